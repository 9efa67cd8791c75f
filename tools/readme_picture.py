"""Draws the picture that the README opens with: `python -m tools.readme_picture`."""

from pathlib import Path

from engine import public_view
from engine.rules.events import Turned
from engine.rules.state import Phase
from engine.rules.view import PublicView
from render import draw_board
from render.pieces.recent import card_event
from render.scenes.whole_map import options_of
from tests.games import reference_games, states_of

TARGET = Path(__file__).parent.parent / "docs" / "board.jpg"
NAMES = ["Astrid", "Bo", "Kaisa", "Eino"]


def appeal(view: PublicView) -> tuple[bool, int, int]:
    """How inviting a position is: a gem just won, several ways to go, and the pawns far apart."""
    event, options = card_event(view), options_of(view)
    gem = isinstance(event, Turned) and event.gain > 0 and view.phase is Phase.BEGINNING
    ways = {way for way, _, _ in options.now}
    spots = {player.spot for player in view.players if player.last_move}
    return gem and 5 <= len(view.turned) <= 16, len(ways) + len(spots), min(5, len(options.places))


def readme_picture() -> bytes:
    """The most inviting position in the Swedish reference games of four players."""
    games = (it for it in reference_games() if it["edition"] == "swedish" and len(it["starts"]) == len(NAMES))
    view = max((public_view(game) for it in games for game in states_of(it)), key=appeal)
    return draw_board(view, NAMES, "en")


if __name__ == "__main__":
    TARGET.write_bytes(readme_picture())
    print(f"Drew {TARGET}")
