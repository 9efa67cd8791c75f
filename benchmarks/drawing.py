"""How long a picture takes, against the floor of only encoding it: `python -m benchmarks.drawing`."""

import platform
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import product
from statistics import median, quantiles

import PIL
import psutil
from PIL import Image

from engine import public_view
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import LANGUAGES
from render import draw_board
from render.canvas.sprites import SHEETS, SPRITES
from render.picture import compose, warm_up
from render.replay.animation import draw_replay
from tests.games import random_states, reference_games, states_of

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eino"]
COLD_RUNS = 5
STEPS_A_GAME = 150


def timed(work: Callable[..., bytes], *arguments: object) -> tuple[float, int]:
    """The CPU time that the work takes, in milliseconds, and the size of its result in KiB."""
    start = time.process_time()
    result = work(*arguments)
    return (time.process_time() - start) * 1000, len(result) // 1024


def save_plainly(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


def games() -> Iterator[tuple[list[PublicView], str]]:
    for index, reference in enumerate(reference_games()):
        yield [public_view(game) for game in states_of(reference)], LANGUAGES[index % len(LANGUAGES)]


def warm() -> None:
    """Each step is drawn as in play, where a new sum of money or trail must be made first, and then again."""
    rows: defaultdict[str, list[tuple[float, float, int]]] = defaultdict(list)
    for views, language in games():
        names = NAMES[: len(views[0].players)]
        for phase in (Phase.BEGINNING, Phase.MOVING):
            draw_board(next(view for view in views if view.phase is phase), names, language)
        for view in views[:STEPS_A_GAME]:
            framing = "close-up" if view.phase is Phase.MOVING else "whole map"
            drawings = {kind: timed(draw_board, view, names, language) for kind in ("in play", "again")}
            floor, _ = timed(save_plainly, compose(view, names, language))
            for kind, (taken, size) in drawings.items():
                rows[f"{framing}, {kind}"].append((taken, floor, size))
    for title, results in sorted(rows.items()):
        takens, floors, sizes = zip(*results, strict=True)
        ratios = [taken / floor for taken, floor, _ in results]
        print(
            f"{title}: {len(results)} pictures, {median(takens):.1f} ms, floor {median(floors):.1f} ms,"
            f" ratio {median(ratios):.2f} (95th percentile {quantiles(ratios, n=20)[-1]:.2f},"
            f" worst {max(ratios):.2f}), at most {max(sizes)} KiB"
        )
    resident = psutil.Process().memory_info().rss
    for title, weight in (("sheets", SHEETS.nbytes), ("sprites", SPRITES.nbytes), ("process", resident)):
        print(f"memory, {title}: {weight / 1e6:.0f} MB")


def cold() -> None:
    for start, phase in product(("cold", "warmed-up"), (Phase.BEGINNING, Phase.MOVING)):
        command = [sys.executable, "-m", "benchmarks.drawing", start, phase]
        runs = [float(subprocess.check_output(command)) for _ in range(COLD_RUNS)]
        print(f"first picture, {start}, {phase}: {median(runs):.0f} ms (worst {max(runs):.0f} ms)")


def first_picture(start: str, phase: Phase) -> None:
    if start == "warmed-up":
        warm_up()
    view = next(public_view(game) for game in random_states("swedish", 5, seed=1) if game.phase is phase)
    print(timed(draw_board, view, NAMES, "sv")[0])


def replays() -> None:
    endless = [public_view(game) for game in random_states("finnish", 5, seed=3, limit=2000)]
    for title, group in (("reference games", [views for views, _ in games()]), ("2000 steps", [endless])):
        results = [timed(draw_replay, views, NAMES[: len(views[0].players)], "en") for views in group]
        takens, sizes = zip(*results, strict=True)
        print(
            f"replay, {title}: {median(takens):.0f} ms (worst {max(takens):.0f} ms), at most {max(sizes)} KiB"
        )


if __name__ == "__main__":
    if sys.argv[1:]:
        first_picture(sys.argv[1], Phase(sys.argv[2]))
    else:
        print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {platform.machine()}; medians")
        cold()
        warm()
        replays()
