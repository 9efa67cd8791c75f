"""The printed board, which is the same in every game of an edition."""
