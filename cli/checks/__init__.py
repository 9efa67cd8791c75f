"""The checks of a set-up. `diamanten doctor` makes them all, and `diamanten run` the quick ones."""
