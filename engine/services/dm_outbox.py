"""The saved account of what the DMs that offer a turn show, kept for whoever sends and edits them."""

from engine.services.repository import Repository
from engine.table import dm_sync
from engine.table.agenda import DmBoard
from engine.table.board_sync import Fault


class DmOutbox:
    """Saves each step in the delivery of a turn's DM. `dm_sync` decides what a step means."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository

    async def sent(self, game_id: int, dm: DmBoard) -> None:
        """Save that a DM offers a turn."""
        async with self._repository.editing(game_id) as private:
            dm_sync.add(private.table, dm)

    async def edited(self, game_id: int, dm: DmBoard, step: int) -> None:
        """Save that a DM now shows `step`."""
        async with self._repository.editing(game_id) as private:
            dm_sync.confirm_edit(private.table, dm, step)

    async def shrunk(self, game_id: int, dm: DmBoard) -> None:
        """Save that a DM has lost its action buttons."""
        async with self._repository.editing(game_id) as private:
            dm_sync.drop(private.table, dm)

    async def failed(self, game_id: int, dm: DmBoard, fault: Fault) -> None:
        """Plan another try at a DM that could not be edited, unless it is gone."""
        async with self._repository.editing(game_id) as private:
            if fault in (Fault.PASSING, Fault.REFUSED):
                dm_sync.fail(private.table, dm, self._repository.now())
            else:
                dm_sync.drop(private.table, dm)
