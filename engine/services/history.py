"""Looking back at finished games."""

from contextlib import suppress

from engine import record
from engine.rules.actions import Action, IllegalActionError
from engine.rules.play import apply, new_game
from engine.rules.view import PublicView, public_view
from engine.services.repository import Repository
from engine.table.log import Entry
from engine.table.model import Table
from engine.table.refusals import Reason, RefusalError
from engine.table.results import Totals


class History:
    """Logs, records and statistics."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._store = repository.store
        self._games = repository.store.games

    async def log(self, game_id: int, from_turn: int = 0) -> list[Entry]:
        """What has happened in a game, from a turn on."""
        return await self._games.log(game_id, from_turn)

    async def last_settings(self, guild_id: int) -> tuple[str, str] | None:
        """The edition and language of the server's latest game."""
        return await self._store.servers.last_settings(guild_id)

    async def totals(self, guild_id: int, user_id: int) -> Totals | None:
        """A person's statistics in a server, if they have finished a game there."""
        return await self._store.statistics.of(guild_id, user_id)

    async def leaders(self, guild_id: int, limit: int) -> list[Totals]:
        """Those who have won the most ranked games in a server, the best first."""
        return await self._store.statistics.leaders(guild_id, limit)

    async def record(self, game_id: int) -> bytes:
        """The game's record, as a JSON file."""
        private = await self._repository.load(game_id)
        table = private.table
        if table.ending is None or private.game is None:
            raise RefusalError(Reason.NOT_OVER)
        starts = [seat.start for seat in table.seats]
        return record.write(private.game, starts, await self._games.log(game_id), private.rules_version)

    async def last_won(self, channel_id: int) -> Table:
        game_id = await self._games.last_won_in_channel(channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_REPLAY)
        return (await self._repository.load(game_id)).table


def journey(table: Table, log: list[Entry]) -> list[PublicView]:
    """A finished game at every step."""
    assert table.view and table.published_secret
    game = new_game(
        table.edition, [seat.start for seat in table.seats], bytes.fromhex(table.published_secret)
    )
    views = []
    # If a rule has been corrected since, the journey skips from there to the end that was saved.
    with suppress(IllegalActionError):
        for entry in log:
            if entry.action:
                views.append(public_view(game))
                game, _ = apply(game, Action.parse(entry.action))
    return [*views, table.view]
