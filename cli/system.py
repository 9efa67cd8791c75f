"""What a command asks of the system: to be told to stop, to have a database to itself, and a file."""

import asyncio
import errno
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import filelock

from cli.errors import CommandError
from engine.store import file

# SIGBREAK is how Windows says Ctrl-Break, and how its service wrappers ask a program to stop.
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def on_stop(handler: Callable[..., object]) -> Iterator[None]:
    """Handle Ctrl-C and SIGTERM with `handler` during the block. Windows lacks `loop.add_signal_handler`."""
    before = {number: signal.signal(number, handler) for number in _STOP_SIGNALS}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextmanager
def stop_event() -> Iterator[asyncio.Event]:
    """Give an event of the running loop, which is set if the process is told to stop during the block."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    with on_stop(lambda *_: loop.call_soon_threadsafe(stop.set)):
        yield stop


def lock(database: Path) -> AbstractContextManager[object]:
    """Take the database's lock, which the system releases however this process ends."""
    file.check_writable(database)
    try:
        # Not a soft lock, which is only a file: it can outlive a crash, and SQLite needs real ones too.
        return filelock.FileLock(f"{database.resolve()}.lock", fallback_to_soft=False).acquire(timeout=0)
    except filelock.Timeout:
        raise CommandError(
            f"Another Diamanten is already running on {database}. Stop that one first."
        ) from None
    except OSError as error:
        if error.errno in (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP):
            raise CommandError(f"The disk of {database} can't lock files. Use a local disk.") from None
        raise file.explain(error, database, "can't be used") from error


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
