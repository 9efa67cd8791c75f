"""The rules of the game: pure, synchronous, and ignorant of who is playing."""
