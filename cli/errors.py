"""How a command fails: its exit codes, and the error that it prints."""

import sys

FAILED = 1
"""The command went wrong, or its answer is no. After `run`, a service manager should start it again."""
UNUSABLE = 2
"""The command can't work until a setting, a file or the installation is changed."""
INTERRUPTED = 130
"""Ctrl-C ended the command before its work was done."""


class CommandError(Exception):
    """Something that the host must put right. The message is printed, and the exit code is `UNUSABLE`."""


def missing_module(error: ImportError) -> str:
    """Say which part of Python or which library is missing, and how to get it."""
    name = (error.name or "").partition(".")[0]
    if name in sys.stdlib_module_names:
        return f"This Python lacks {name.lstrip('_')}, which Diamanten needs. Install a complete one."
    if name == "simcord":
        return "The demo needs simcord: install Diamanten with its extra, as in pipx install '.[demo]'."
    return f"A library can't be loaded ({error}). Install Diamanten again."
