"""The bot's end of a second process that does the drawing. `render.worker_main` is the other end.

Pillow lets go of Python's global lock at every paste, so a thread that draws beside a busy event loop
spends most of its time waiting to get it back, and so does the loop. This is not `multiprocessing`, whose
workers import the whole bot again, rerun a script that has no main guard, and outlive a bot that is killed.
"""

import atexit
import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import NamedTuple

log = logging.getLogger(__name__)

# Settings for glibc's malloc. Without them it keeps a heap for each thread, which wastes memory, and gets
# each picture's pixels from the system anew, which wastes time. Other systems ignore them.
_ONE_HEAP = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(6 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(12 * 2**20),
}
_TICK = 0.1
_TRIES = 2

Drawing = Callable[[], bytes]
"""It must pickle, as a `partial` of `draw_board` does."""


class Timeouts(NamedTuple):
    """Seconds after which the process is killed. The next drawing, or one that is owed, gets a new one."""

    silence: float = 3
    """Without a picture or a heartbeat, while there is work. A slow machine still sends heartbeats."""
    start: float = 10
    """The same, before its first sign of life."""
    drawing: float = 60
    """With heartbeats, but without finishing the drawing that has waited longest."""
    idle: float = 300
    """Without work, after a drawing that was said to be the last. That gives its memory back."""


class DrawingError(Exception):
    """A drawing raised an exception. The message has the traceback from the other process."""


@dataclass
class _Job:
    """A drawing that is owed, and how many processes have been given it."""

    pickled: bytes
    picture: Future[bytes] = field(default_factory=Future)
    tries: int = 0
    is_last: bool = False


class Worker:
    """Runs drawings in a process that starts with the first one, and is replaced if it dies or freezes."""

    def __init__(self, timeouts: Timeouts = Timeouts()) -> None:  # noqa: B008 (a tuple)
        self._timeouts = timeouts
        self._process: _Process | None = None
        self._lock = Lock()

    def submit(self, drawing: Drawing, *, is_last: bool = False) -> Future[bytes]:
        """Queue a drawing, and return its future picture. `is_last` says that no more are expected.

        The future can't be cancelled. It fails with `DrawingError` if the drawing does, and with `OSError`
        if two processes in a row do.
        """
        job = _Job(pickle.dumps(drawing), is_last=is_last)
        job.picture.set_running_or_notify_cancel()
        self._send(job)
        return job.picture

    def draw(self, drawing: Drawing) -> bytes:
        """Submit a drawing and wait for its picture."""
        return self.submit(drawing).result()

    def stop(self) -> None:
        """Kill the process, and fail the drawings in hand. A later drawing starts a new one."""
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.stop()

    def _send(self, job: _Job) -> None:
        job.tries += 1
        try:
            if job.tries > _TRIES:
                raise ChildProcessError("two drawing processes in a row failed")
            with self._lock:
                while not self._running_process().accept(job):
                    pass
        except OSError as error:
            job.picture.set_exception(error)

    def _running_process(self) -> "_Process":
        if self._process is None or self._process.has_ended:
            self._process = _Process(self._timeouts, retry=self._send)
        return self._process


class _Process:
    """One process, with a thread that writes to it, one that reads from it, and a watchdog.

    They are daemon threads, so a pipe that is full or silent never holds up the bot's exit.
    """

    def __init__(self, timeouts: Timeouts, retry: Callable[[_Job], None]) -> None:
        self.has_ended = False
        self._timeouts, self._retry = timeouts, retry
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-m", "render.worker_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_HEAP | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        self._numbers = count()
        self._jobs: dict[int, _Job] = {}
        self._lock = Lock()
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        self._has_work = Event()
        self._messages_read = 0
        self._is_stopped = self._is_killed = self._may_end = False
        for loop in (self._write, self._read, self._watch):
            Thread(target=loop, name=f"drawing{loop.__name__}", daemon=True).start()

    def accept(self, job: _Job) -> bool:
        """Queue the job. False if the process has just ended."""
        with self._lock:
            if not self.has_ended:
                self._jobs[number := next(self._numbers)] = job
                self._unsent.put(pickle.dumps((number, job.pickled)))
                self._has_work.set()
                self._may_end = job.is_last
            return not self.has_ended

    def stop(self) -> None:
        """Kill the process, and don't retry its jobs."""
        self._is_stopped = True
        self._popen.kill()

    def _write(self) -> None:
        assert self._popen.stdin
        with suppress(OSError), self._popen.stdin as pipe:
            while message := self._unsent.get():
                pipe.write(message)
                pipe.flush()

    def _read(self) -> None:
        assert self._popen.stdout
        # Whatever can't be read, as a message cut short, means the same: this process is of no more use.
        with suppress(Exception), self._popen.stdout as pipe:
            while True:
                answer = pickle.load(pipe)
                self._messages_read += 1
                if answer is not None:  # None is a heartbeat.
                    self._finish(*answer)
        self._popen.kill()
        with self._lock:
            self.has_ended = True
        self._unsent.put(b"")
        self._has_work.set()
        code = self._popen.wait()
        if not (self._is_stopped or self._is_killed):
            log.warning("The drawing process ended with code %d, and is replaced", code)
        for job in self._jobs.values():
            if self._is_stopped:
                job.picture.set_exception(ChildProcessError("the drawing process was stopped"))
            else:
                self._retry(job)

    def _finish(self, number: int, result: bytes | str) -> None:
        with self._lock:
            picture = self._jobs.pop(number).picture
            if not self._jobs:
                self._has_work.clear()
        if isinstance(result, bytes):
            picture.set_result(result)
        else:
            picture.set_exception(DrawingError(result))

    def _watch(self) -> None:
        # It counts its own ticks and reads no clock, so that a machine that was asleep kills nothing.
        read, oldest, silent, waited = 0, None, 0.0, 0.0
        while self._wait_for_work():
            time.sleep(_TICK)
            with self._lock:
                now_read, now_oldest = self._messages_read, next(iter(self._jobs), None)
            silent = silent + _TICK if now_read == read else 0
            waited = waited + _TICK if now_oldest == oldest and oldest is not None else 0
            read, oldest = now_read, now_oldest
            if silent > (self._timeouts.silence if read else self._timeouts.start):
                return self._kill(f"has not answered for {silent:.0f} s")
            if waited > self._timeouts.drawing:
                return self._kill(f"has spent {waited:.0f} s on one picture")
        return None

    def _wait_for_work(self) -> bool:
        """Return True once there is work, and False if the process has ended or is ended for being idle."""
        while not self._has_work.wait(self._timeouts.idle):
            with self._lock:
                if self._may_end and not self._jobs:
                    self.has_ended = True
                    self.stop()
        return not self.has_ended

    def _kill(self, why: str) -> None:
        log.warning("The drawing process %s, and is replaced", why)
        self._is_killed = True
        self._popen.kill()


WORKER = Worker()
"""The one that every bot in this process shares."""
# A process that is frozen would not notice that its input has closed, and would outlive the bot.
atexit.register(WORKER.stop)
