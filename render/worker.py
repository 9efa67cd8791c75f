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

from render.picture import warm_up

TIMEOUT = 60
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


class Worker:
    """For any number of threads. Its process is started again if it dies, and ends with this one."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._lock = Lock()

    def open(self) -> None:
        """Start the process now, so that the first picture need not wait for it."""
        self._running_process()

    def draw(self, drawing: Drawing) -> bytes:
        """Blocks. Raises `DrawingError`, or `OSError` if a second process fails too."""
        try:
            return self._running_process().draw(drawing)
        except OSError:
            return self._running_process().draw(drawing)

    def _running_process(self) -> "_Process":
        with self._lock:
            if self._process is None or self._process.is_gone:
                self._process = _Process()
            return self._process


WORKER = Worker()


class _Process:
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
        self._jobs: dict[int, Future[bytes]] = {}
        self._sending = Lock()
        Thread(target=self._collect, name="drawing", daemon=True).start()

    def draw(self, drawing: Drawing) -> bytes:
        assert self._process.stdin
        picture: Future[bytes] = Future()
        try:
            with self._sending:
                if self.is_gone:
                    raise ChildProcessError("the drawing process has ended")
                self._jobs[number := next(self._numbers)] = picture
                _send(self._process.stdin, (number, drawing))
            return picture.result(TIMEOUT)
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
                        self._jobs.pop(number).set_result(result)
                    else:
                        self._jobs.pop(number).set_exception(DrawingError(result))
            self._process.kill()
            with self._sending:
                self.is_gone = True
            for picture in self._jobs.values():
                picture.set_exception(ChildProcessError("the drawing process has ended"))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    # A bot that is told to stop still needs pictures for the work in hand.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threads, answering = ThreadPoolExecutor(AT_ONCE), Lock()
    threads.submit(warm_up)

    def run(number: int, drawing: Drawing) -> None:
        result: bytes | str
        try:
            result = drawing()
        except Exception:
            result = traceback.format_exc()
        with answering:
            _send(sys.stdout.buffer, (number, result))

    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            threads.submit(run, *pickle.load(sys.stdin.buffer))
    os._exit(0)  # The bot is gone, so nobody wants what is half drawn.


if __name__ == "__main__":
    _serve()
