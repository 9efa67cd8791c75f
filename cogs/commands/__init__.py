"""Slash commands and buttons. A button and its command end in the same function."""
