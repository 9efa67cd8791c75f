"""Reading a text file that an editor on any system may have saved."""

import json
from pathlib import Path

from cli.errors import CommandError


def read_text(path: Path, max_bytes: int) -> str:
    """Read a file in UTF-8, UTF-16, UTF-32 or Windows-1252, and return it with no BOM and plain line ends.

    Raises `CommandError` if it is missing, too large or not text.
    """
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise CommandError(f"{path} can't be read: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise CommandError(f"{path} is too large: the limit is {max_bytes // 1024} KiB.")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if not encoding.startswith("utf-8"):
            raise CommandError(f"{path} is cut short, or is not text.") from None
        text = data.decode("cp1252", errors="replace")  # What older Windows editors call ANSI.
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
