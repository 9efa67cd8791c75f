"""The saved account of how far a game's thread has come, kept for whoever starts it."""

from msgspec.structs import replace

from engine.services.repository import Repository
from engine.table.agenda import Notice
from engine.table.board_sync import LAST_TRY, TIDYING_BACK_OFF, back_off
from engine.table.card import Stage
from engine.table.model import Table


class ThreadOutbox:
    """Saves each step before the next is taken, so that starting a thread can go on after a crash."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository

    async def advance(
        self, game_id: int, stage: Stage, thread_id: int | None = None, card_id: int | None = None
    ) -> Table:
        """Save the stage that has been reached, and the ids once they are known.

        Discord gives a thread the id of the message that it starts from, so either tells the other.
        """
        async with self._repository.editing(game_id) as private:
            table = private.table
            assert table.card
            table.card.stage, table.channel_id = stage, thread_id or table.channel_id
            table.card.message_id = card_id or thread_id or table.card.message_id
        return table

    async def card_shown(self, game_id: int, notice: Notice) -> None:
        """Strike off a change of the card, which has been made or never can be."""
        async with self._repository.editing(game_id) as private:
            agenda = private.table.agenda
            agenda.notices = [it for it in agenda.notices if it != notice]

    async def card_failed(self, game_id: int, notice: Notice) -> None:
        """Plan another try at a change of the card, unless there have been enough."""
        due_at = self._repository.now() + back_off(TIDYING_BACK_OFF, notice.tries)
        again = [replace(notice, due_at=due_at, tries=notice.tries + 1)] * (notice.tries + 1 < LAST_TRY)
        async with self._repository.editing(game_id) as private:
            agenda = private.table.agenda
            if notice in agenda.notices:
                agenda.notices = [it for it in agenda.notices if it != notice] + again
