"""Looking back at finished games."""

from contextlib import suppress

from engine import record
from engine.rules.actions import Action, IllegalActionError
from engine.rules.play import apply, new_game
from engine.rules.view import PublicView, public_view
from engine.services.repository import Repository
from engine.table.model import Entry, Table
from engine.table.refusals import Reason, RefusalError


class History:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._games = repository.store.games

    async def record(self, game_id: int) -> bytes:
        """The game's record, as a JSON file."""
        table = await self._repository.load(game_id)
        if table.ending is None or table.game is None:
            raise RefusalError(Reason.NOT_OVER)
        starts = [seat.start for seat in table.seats]
        return record.write(table.game, starts, await self._games.log(game_id), table.rules_version)

    async def last_won(self, channel_id: int) -> Table:
        game_id = await self._games.last_won_in_channel(channel_id)
        if game_id is None:
            raise RefusalError(Reason.NO_REPLAY)
        return (await self._repository.load(game_id)).public()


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
