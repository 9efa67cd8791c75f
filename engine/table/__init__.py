"""A table's state, and the pure functions that change it. Nothing here waits, saves or knows Discord."""
