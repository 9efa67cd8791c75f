"""Being told to stop, on any system."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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
