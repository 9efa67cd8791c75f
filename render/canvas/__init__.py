"""Drawing tools that know nothing of the game."""
