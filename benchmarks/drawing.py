"""What a picture costs in CPU, bytes and memory: `python -m benchmarks.drawing`. It takes about a minute."""

import platform
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from statistics import mean, median
from typing import NamedTuple

import PIL
import psutil
from PIL import Image

from engine import public_view
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import LANGUAGES
from render import draw_board, jobs
from render.picture import compose
from render.worker import Worker
from tests.games import random_states, reference_games, states_of

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eino"]
STEPS_A_GAME = 150
COLD_RUNS = 3


class Game(NamedTuple):
    """Every step of a game, and what else its pictures need."""

    views: list[PublicView]
    names: list[str]
    language: str


class Cost(NamedTuple):
    """The CPU time of one drawing, and the size of what it gave."""

    milliseconds: float
    kibibytes: float


def games() -> list[Game]:
    """The reference games of four players, in both editions, with the languages in turn."""
    references = [it for it in reference_games() if len(it["starts"]) == 4]
    return [
        Game([public_view(game) for game in states_of(it)], NAMES[:4], LANGUAGES[index % len(LANGUAGES)])
        for index, it in enumerate(references)
    ]


def cost_of(draw: Callable[[], bytes]) -> Cost:
    """Run a drawing in this process."""
    start = time.process_time()
    size = len(draw())
    return Cost((time.process_time() - start) * 1000, size / 1024)


def save_plainly(image: Image.Image) -> bytes:
    """The yardstick: Pillow's JPEG at quality 85."""
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


def boards(title: str, draw: Callable[..., bytes], played: Sequence[Game]) -> None:
    """Draw each step once, as in play, and after each a plain save of a whole map of 1280 pixels."""
    yardstick = partial(save_plainly, compose(played[0].views[0], played[0].names, "en"))
    rows: defaultdict[str, list[tuple[Cost, Cost]]] = defaultdict(list)
    for views, names, language in played:
        for phase in (Phase.BEGINNING, Phase.MOVING):  # The sheets are measured by `cold_start`.
            draw(next(view for view in views if view.phase is phase), names, language)
        for view in views[:STEPS_A_GAME]:
            costs = cost_of(partial(draw, view, names, language)), cost_of(yardstick)
            for kind in ("close-up" if view.phase is Phase.MOVING else "whole map", "all"):
                rows[kind].append(costs)
    for kind, row in sorted(rows.items()):
        taken, plain = (mean(it.milliseconds for it in column) for column in zip(*row, strict=True))
        sizes = [cost.kibibytes for cost, _ in row]
        print(
            f"{title}, {kind}: {len(row)} pictures, mean {taken:.1f} ms = {taken / plain:.2f} plain saves"
            f" of {plain:.1f} ms, mean {mean(sizes):.0f} KiB, at most {max(sizes):.0f} KiB"
        )


def cold_start(game: Game) -> None:
    """The CPU time of a new drawing process until its first picture, and until it has warmed up."""
    first, warm = [], []
    for _ in range(COLD_RUNS):
        worker = Worker()
        worker.draw(partial(jobs.board, game.views[0], game.names, game.language))
        process = newest_child()
        first.append(sum(process.cpu_times()[:2]))
        worker.draw(partial(jobs.warm_up, game.views[0].edition.name, game.language))
        warm.append(sum(process.cpu_times()[:2]))
        worker.stop()
    print(f"a new process: first picture after {median(first):.2f} s, warmed up after {median(warm):.2f} s")


def memory(played: Sequence[Game]) -> None:
    """What a real drawing process holds after the first game, and after all of them. Linux only."""
    worker = Worker()
    for count, (views, names, language) in enumerate(played, start=1):
        for view in views[:STEPS_A_GAME]:
            worker.draw(partial(jobs.board, view, names, language))
        worker.draw(partial(jobs.replay, views, names, language))
        if count in (1, len(played)):
            held = newest_child().memory_full_info()
            print(f"memory after {count} games: PSS {held.pss / 1e6:.0f} MB, RSS {held.rss / 1e6:.0f} MB")
    worker.stop()


def newest_child() -> psutil.Process:
    """The drawing process that was started last."""
    return max(psutil.Process().children(), key=lambda it: it.create_time())


def replays(played: Sequence[Game]) -> None:
    """The GIFs of the games, and of one that is far longer than any real game."""
    endless = Game([public_view(it) for it in random_states("finnish", 5, seed=3, limit=2000)], NAMES, "en")
    for title, group in ((f"{len(played)} games", played), ("2000 random steps", [endless])):
        times, sizes = zip(*(cost_of(partial(jobs.replay, *game)) for game in group), strict=True)
        print(f"replay, {title}: median {median(times):.0f} ms, at most {max(sizes):.0f} KiB")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {platform.machine()}")
    all_games = games()
    cold_start(all_games[0])
    memory(all_games)
    boards("posted", jobs.board, all_games)
    replays(all_games)
    boards("draw_board", draw_board, all_games[:2])
