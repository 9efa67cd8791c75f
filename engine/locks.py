"""A lock per resource, which is forgotten as soon as nobody holds it or waits for it."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """Gives each id its own lock: `async with locks[game_id]`."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
