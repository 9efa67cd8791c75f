"""Reading a text file that an editor on any system may have saved."""

import json
from pathlib import Path


class UnreadableError(Exception):
    """The message says why, in words for whoever named the file."""


def read_text(path: Path, max_bytes: int) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with or without a BOM, with plain line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableError(f"{path} can't be read: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise UnreadableError(f"{path} is too large: the limit is {max_bytes // 1024} KiB.")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if not encoding.startswith("utf-8"):
            raise UnreadableError(f"{path} is cut short, or is not text.") from None
        text = data.decode("cp1252", errors="replace")  # What older Windows editors call ANSI.
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
