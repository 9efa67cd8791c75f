"""The check that a board can be drawn. Only `doctor` imports this."""

import time
from contextlib import suppress
from functools import partial

from cli.checks.finding import Finding, problem
from engine import new_game, public_view
from engine.rules.chance import SECRET_BYTES
from render import jobs
from render.worker import WORKER, DrawingError


def draw() -> Finding:
    """Draw a board as the bot does, in a second process."""
    view = public_view(new_game("swedish", ["cairo", "tangier"], bytes(SECRET_BYTES)))
    began = time.monotonic()
    try:
        picture = WORKER.draw(partial(jobs.board, view, ["Åsa", "Väinö"], "sv"))
    except (DrawingError, OSError) as error:
        text = f"It could not be drawn ({_cause(error)}), so boards will have none. Install Pillow from PyPI."
        return problem("Test picture", text, stops_play=False)
    return Finding("Test picture", f"{len(picture) // 1024} KiB, drawn in {time.monotonic() - began:.1f} s")


def _cause(error: Exception) -> str:
    """Name what this build of Pillow lacks, or else give the last line of the error."""
    with suppress(ImportError):
        from render.picture import missing_features

        if missing := missing_features():
            return f"this Pillow lacks {' and '.join(missing)}"
    return (str(error).strip() or type(error).__name__).splitlines()[-1]
