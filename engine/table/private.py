"""A table together with what must stay hidden."""

from msgspec import Struct, field

from engine.rules import chance
from engine.rules.play import RULES_VERSION
from engine.rules.state import Game
from engine.rules.view import public_view
from engine.table.actor import Actor
from engine.table.log import Entry, Note, Person
from engine.table.model import Ending, Table
from engine.table.results import Result


class PrivateTable(Struct, kw_only=True):
    """A public table, its secret and face-down markers, and what is yet to be saved.

    It holds a `Table` instead of being one, so handing it to code outside the engine is a type error.
    """

    table: Table
    secret: bytes
    rules_version: int = RULES_VERSION
    game: Game | None = None
    before_move: Game | None = None
    """The game before its latest step, if that step can be taken back."""
    new_entries: list[Entry] = field(default_factory=list)
    new_results: list[Result] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.table.fingerprint = chance.fingerprint(self.secret)

    def advance_to(self, game: Game, before_move: Game | None = None) -> None:
        """Set the game, and the view of it that the public table has."""
        self.game, self.table.view = game, public_view(game)
        self.before_move, self.table.can_undo = before_move, before_move is not None

    def set_ending(self, ending: Ending | None) -> None:
        """Say how the game ended. Only then does the public table get the secret."""
        self.table.ending = ending
        self.table.published_secret = self.secret.hex() if ending else None

    def note(self, note: Note, number: int | None = None, by: Actor | None = None) -> None:
        """Log something that happened at the table, to the seat with this `number` or to all."""
        table, seat = self.table, None if number is None else self.table.seats[number]
        self.new_entries.append(
            Entry(
                table.view.turn if table.view else 0,
                number or 0,
                note=note,
                about=Person(seat.user_id, seat.name) if seat else None,
                by=Person(by.user_id, by.name) if by else None,
                pace=table.pace if note is Note.PACE_CHANGED else None,
            )
        )
        table.post.revise()

    def __repr__(self) -> str:
        # A table may end up in a log line, and its secret must not.
        return f"<PrivateTable {self.table.id}>"
