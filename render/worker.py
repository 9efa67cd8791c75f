"""A second process that does the drawing.

Pillow lets go of Python's global lock at every paste, so a thread that draws beside a busy event loop
spends most of its time waiting to get it back, and so does the loop. This is not `multiprocessing`, whose
workers import the whole bot again, rerun a script that has no main guard, and outlive a bot that is killed.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Lock, Thread
from typing import IO

from render.picture import draw_ahead

PATIENCE = 60
"""Seconds for one drawing, after which the process is taken to hang."""
AT_ONCE = 2

# Or glibc keeps scratch memory for each thread, and asks the system anew for that of most pictures.
_ONE_HEAP = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(8 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(24 * 2**20),
}

Drawing = Callable[[], bytes]
"""It must pickle, as a `partial` of `draw_board` does."""


class DrawingError(Exception):
    """The message has the traceback from the other process."""


class Studio:
    """For any number of threads. Its process is started again if it dies, and ends with this one."""

    def __init__(self) -> None:
        self._artist: _Artist | None = None
        self._lock = Lock()

    def open(self) -> None:
        """Start the process now, so that the first picture need not wait for it."""
        self._living_artist()

    def draw(self, drawing: Drawing) -> bytes:
        """Blocks. Raises `DrawingError`, or `OSError` if a second process fails too."""
        try:
            return self._living_artist().draw(drawing)
        except OSError:
            return self._living_artist().draw(drawing)

    def _living_artist(self) -> "_Artist":
        with self._lock:
            if self._artist is None or self._artist.is_gone:
                self._artist = _Artist()
            return self._artist


STUDIO = Studio()


class _Artist:
    """One process. Orders go to its standard input with a number, and come back on its output."""

    def __init__(self) -> None:
        self.is_gone = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_HEAP | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        self._numbers = count()
        self._orders: dict[int, Future[bytes]] = {}
        self._ordering = Lock()
        Thread(target=self._collect, name="studio", daemon=True).start()

    def draw(self, drawing: Drawing) -> bytes:
        assert self._process.stdin
        picture: Future[bytes] = Future()
        try:
            with self._ordering:
                if self.is_gone:
                    raise ChildProcessError("the drawing process has ended")
                self._orders[number := next(self._numbers)] = picture
                _send(self._process.stdin, (number, drawing))
            return picture.result(PATIENCE)
        except OSError:
            self.is_gone = True
            self._process.kill()
            raise

    def _collect(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    number, result = pickle.load(self._process.stdout)
                    if isinstance(result, bytes):
                        self._orders.pop(number).set_result(result)
                    else:
                        self._orders.pop(number).set_exception(DrawingError(result))
            self._process.kill()
            with self._ordering:
                self.is_gone = True
            for picture in self._orders.values():
                picture.set_exception(ChildProcessError("the drawing process has ended"))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    # A bot that is told to stop still needs pictures for the work in hand.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    easels, answering = ThreadPoolExecutor(AT_ONCE), Lock()
    easels.submit(draw_ahead)

    def fill(number: int, drawing: Drawing) -> None:
        result: bytes | str
        try:
            result = drawing()
        except Exception:
            result = traceback.format_exc()
        with answering:
            _send(sys.stdout.buffer, (number, result))

    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            easels.submit(fill, *pickle.load(sys.stdin.buffer))
    os._exit(0)  # The bot is gone, so nobody wants what is half drawn.


if __name__ == "__main__":
    _serve()
