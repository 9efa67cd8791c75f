"""Where the log goes, and what is kept out of it."""

import logging
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

MAX_BYTES, OLD_FILES = 2 * 2**20, 3
"""The size at which the log file is rotated, and how many earlier ones are kept."""


class _Formatter(logging.Formatter):
    """Formats a line without the token, whichever library logs it."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        """Return the record's line, with any traceback."""
        return without_token(super().format(record), self._token)


class _LogFile(RotatingFileHandler):
    """A rotating file that only its owner can read, and that goes on after the disk has been full."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", MAX_BYTES, OLD_FILES, "utf-8", delay=True, errors="backslashreplace")

    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).touch(mode=0o600)
        return super()._open()

    def doRollover(self) -> None:
        """Rotate the files, unless somebody is reading one, which keeps Windows from renaming it."""
        with suppress(PermissionError):
            super().doRollover()

    def handleError(self, record: logging.LogRecord) -> None:
        """Drop the line, which the console has too, and open the file anew for the next."""
        stream, self.stream = self.stream, None
        with suppress(OSError):
            if stream:
                stream.close()


def without_token(text: str, token: str | None) -> str:
    """Blank out the token, unless it is so short that it is a slip, and might be part of any word."""
    return text.replace(token, "[token]") if token and len(token) > 10 else text


def log_file(database: Path) -> Path:
    """Return the path of the log that is kept beside a database."""
    return database.with_name(f"{database.name}.log")


def set_up_logging(level: str, token: str | None, file: Path | None = None) -> None:
    """Log to the console, and to `file` if it is given. This replaces any earlier set-up.

    A record with `extra={"file_only": True}` is left out of the console.
    """
    console = logging.StreamHandler()
    console.addFilter(lambda record: not getattr(record, "file_only", False))
    handlers: list[logging.Handler] = [console, _LogFile(file)] if file else [console]
    for handler in handlers:
        handler.setFormatter(_Formatter(token))
    logging.basicConfig(level=level, handlers=handlers, force=True)
    # At DEBUG these log whole payloads and SQL values: interaction tokens, and the secrets of games.
    for name in ("aiosqlite", "discord", "PIL", "filelock", "asyncio"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
