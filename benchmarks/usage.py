"""What the bot takes of the machine, its drawing process included, and how fast that machine is."""

import math
import os
import platform
import time
import timeit
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from statistics import median
from typing import NamedTuple

import psutil
from PIL import Image

from benchmarks.drawing import save_plainly
from engine import new_game, public_view
from render.picture import compose
from tests.process.host import Host


class Memory(NamedTuple):
    """Bytes held by both processes."""

    alone: int
    """Their PSS if no other program ran: what each has to itself, and each mapped file once."""
    pss: int
    """As Linux reports it. Every other Python process, the benchmark included, takes a share of the files."""

    def __str__(self) -> str:
        return f"{self.alone / 1e6:.0f} MB (PSS as reported: {self.pss / 1e6:.0f} MB)"


class Usage:
    """Reads a running bot's memory and CPU time. Linux only."""

    def __init__(self, host: Host) -> None:
        self._bot = psutil.Process(host.process.pid)

    def memory(self) -> Memory:
        """What it holds now. Reading it takes some milliseconds."""
        own, pss, files = 0, 0, Counter[str]()
        for process in self._processes():
            maps = process.memory_maps()
            own += sum(it.anonymous for it in maps)
            pss += sum(it.pss for it in maps)
            files |= Counter({it.path: it.rss - it.anonymous for it in maps})  # The larger of the two.
        return Memory(own + files.total(), pss)

    def cpu_seconds(self) -> tuple[float, float]:
        """What the bot's own process and the drawing process have used so far."""
        own, *drawing = (sum(it.cpu_times()[:2]) for it in self._processes())
        return own, sum(drawing)

    def _processes(self) -> list[psutil.Process]:
        # Listed anew each time, since the drawing process starts with the first picture.
        return [self._bot, *self._bot.children()]


def plain_save(repeat: int = 21) -> float:
    """The yardstick: the CPU seconds that saving a map of 1280 pixels as a plain JPEG takes just now."""
    save = partial(save_plainly, _map())
    return median(timeit.repeat(save, timer=time.process_time, number=1, repeat=repeat))


@cache
def _map() -> Image.Image:
    return compose(public_view(new_game("swedish", ["cairo"] * 2, bytes(32))), ["Ada", "Bo"], "en")


def describe_speed() -> None:
    """Print the yardstick, since a shared machine's speed changes from minute to minute."""
    print(f"  the machine now saves a plain JPEG in {plain_save() * 1000:.1f} ms", flush=True)


def describe_machine() -> None:
    """Print what the figures were taken on."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    """The value that `share` of them are within."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def milliseconds(values: Sequence[float]) -> str:
    """A summary of some times, given in seconds."""
    middle, nearly_all, worst = (percentile(values, share) * 1000 for share in (0.5, 0.99, 1))
    return f"median {middle:.1f} ms, 99% within {nearly_all:.1f} ms, worst {worst:.0f} ms"


def verdict(aims: dict[str, bool]) -> bool:
    """Print each aim as met or missed, and say whether all were met."""
    for title, is_met in aims.items():
        print(f"{'met' if is_met else 'MISSED'}: {title}")
    return all(aims.values())
