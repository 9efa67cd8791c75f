"""The drawing process that `render.worker` starts.

It reads pickled `(number, pickled drawing)` from standard input. To standard output it writes pickled
`(number, picture or traceback)`, and `None` as a heartbeat while it has work.
"""

import os
import pickle
import signal
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Condition, Lock, Thread

AT_ONCE = 2
"""So that a replay, which takes a second, doesn't hold up the boards."""
HEARTBEAT = 0.2
"""Seconds."""


class _Server:
    """Takes drawings from the bot, and answers each when it is done."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(AT_ONCE)
        self._writing = Lock()
        self._in_hand = 0
        self._changed = Condition()

    def serve(self) -> None:
        """Until the bot closes the pipe, or dies."""
        Thread(target=self._beat, daemon=True).start()
        self._send(None)
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                number, pickled = pickle.load(sys.stdin.buffer)
                self._count(+1)
                self._threads.submit(self._draw, number, pickled)

    def _draw(self, number: int, pickled: bytes) -> None:
        result: bytes | str
        try:
            result = pickle.loads(pickled)()
        except Exception:
            result = traceback.format_exc()
        self._send((number, result))
        self._count(-1)

    def _count(self, change: int) -> None:
        with self._changed:
            self._in_hand += change
            self._changed.notify()

    def _beat(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._in_hand)
            time.sleep(HEARTBEAT)
            if self._in_hand:
                self._send(None)

    def _send(self, message: object) -> None:
        with self._writing, suppress(OSError):  # The bot may be gone.
            sys.stdout.buffer.write(pickle.dumps(message))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    # A bot that is told to stop still needs pictures for the work in hand.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    _Server().serve()
    os._exit(0)  # Nobody wants what is half drawn.
