"""How a command fails: its exit codes, and the error that it prints."""

FAILED, UNUSABLE = 1, 2
"""Exit codes: it went wrong, or it can't work until something that was given is changed."""


class ComplaintError(Exception):
    """Something that the host must put right, in words for them."""
