"""Looking back at finished games."""

from contextlib import suppress

from msgspec.structs import replace

from engine import record
from engine.computer import Level
from engine.rules.actions import Action, IllegalActionError
from engine.rules.play import apply
from engine.rules.view import PublicView, public_view
from engine.services.repository import Service
from engine.table.log import Entry
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.table.results import solo_level
from engine.table.turns import opening_position
from engine.table.view import TableView


class History(Service):
    """Logs, records and solo results."""

    async def log(self, game_id: int, from_turn: int = 0) -> list[Entry]:
        """What has happened in a game, from a turn on."""
        return await self._store.games.log(game_id, from_turn)

    async def solo_results(self, user_id: int) -> dict[Level, list[bool]]:
        """For each level, whether the person won each of their solo games against it that had a winner."""
        found: dict[Level, list[bool]] = {it: [] for it in Level}
        for seats, winner in await self._store.games.won_solo_games(user_id):
            if level := solo_level(seats):
                found[level].append(seats[winner].is_human)
        return found

    async def record(self, game_id: int) -> bytes:
        """The game's record, as a JSON file."""
        private, _ = await self._repository.load(game_id)
        table = private.table
        if table.ending is None or private.game is None:
            raise RefusalError(Reason.NOT_OVER)
        starts = [seat.start for seat in table.seats]
        return record.write(private.game, starts, await self._store.games.log(game_id))

    async def last_won(self, channel_id: int) -> TableView:
        """The channel's latest game that had a winner."""
        game_id = await self._store.games.last_won_in_channel(channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_REPLAY)
        return await self._repository.view(game_id)


def journey(table: Table, log: list[Entry]) -> list[PublicView]:
    """A finished game at every step."""
    assert table.view and table.published_secret
    game = opening_position(table, bytes.fromhex(table.published_secret), table.view.rules_version)
    views = []
    # If a rule has been corrected since, the journey skips from there to the end that was saved.
    with suppress(IllegalActionError):
        for entry in log:
            if entry.action:
                views.append(replace(public_view(game), pawns=table.pawns))
                game, _ = apply(game, Action.parse(entry.action))
    return [*views, table.view]
