"""The async service: who sits where, whose click counts, and when a turn is due."""
