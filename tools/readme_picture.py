"""Draws the picture that the README opens with: `python -m tools.readme_picture`."""

from pathlib import Path

from engine import public_view
from engine.rules.view import PublicView
from render import draw_board
from render.pieces.recent import just_thrown, just_turned
from tests.games import reference_games, states_of

TARGET = Path(__file__).parent.parent / "docs" / "board.jpg"
NAMES = ["Astrid", "Bo", "Kaisa", "Eino"]


def liveliness(view: PublicView) -> tuple[bool, int, int]:
    """A gem just won with the die, about ten markers turned, and players who travel in different ways."""
    turned, board = just_turned(view), view.edition.board
    gem = turned is not None and turned.gain > 0 and just_thrown(view) is not None
    ways = {player.last_move.way for player in view.players if player.last_move}
    spots = {player.spot for player in view.players if player.spot not in board.homes}
    return gem and 6 <= len(view.turned) <= 14, len(ways) + len(spots), len(view.turned)


def readme_picture() -> bytes:
    games = (it for it in reference_games() if it["edition"] == "swedish" and len(it["starts"]) == len(NAMES))
    view = max((public_view(game) for it in games for game in states_of(it)), key=liveliness)
    return draw_board(view, NAMES, "en", whole=True)


if __name__ == "__main__":
    TARGET.write_bytes(readme_picture())
    print(f"Drew {TARGET}")
