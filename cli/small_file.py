"""Reading a file that the host has named, and which may be the wrong one."""

from pathlib import Path

from cli.errors import CommandError


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """Read a whole file. Raises `CommandError` if it is missing or too large."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise CommandError(f"{path} can't be read: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise CommandError(f"{path} is too large: the limit is {max_bytes // 1024} KiB.")
    return data
