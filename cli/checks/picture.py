"""The check that a board can be drawn. Only `doctor` imports this."""

import time
from functools import partial

from cli.checks.finding import Finding, problem
from engine import new_game, public_view
from engine.rules.chance import SECRET_BYTES
from render import draw_board
from render.worker import WORKER


def draw() -> Finding:
    """Draw a board as the bot does, in a second process."""
    view = public_view(new_game("swedish", ["cairo", "tangier"], bytes(SECRET_BYTES)))
    began = time.monotonic()
    try:
        picture = WORKER.draw(partial(draw_board, view, ["Åsa", "Väinö"], "sv"))
    except Exception as error:  # Whatever went wrong is the finding.
        cause = (str(error).strip() or type(error).__name__).splitlines()[-1]
        text = f"It could not be drawn ({cause}), so boards will have none. Install Pillow again from PyPI."
        return problem("Test picture", text, stops_play=False)
    return Finding("Test picture", f"{len(picture) // 1024} KiB, drawn in {time.monotonic() - began:.1f} s")
