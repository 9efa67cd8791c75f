"""What the passing of time does to a table: reminders, timeouts and expiry."""

import asyncio

from engine.services.repository import Repository
from engine.table import attendance, deadlines, notices, seating, turns
from engine.table.deadlines import Duty
from engine.table.log import Note
from engine.table.model import Ending, Table
from engine.table.private import PrivateTable
from engine.timings import MINUTE

TOO_LATE = 2 * MINUTE
"""If we get to a deadline this late, the machine slept or the disk was full, and nobody could have moved."""


class Timeouts:
    """Carries out a table's duties when the scheduler finds them due."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._now = repository.now
        self._awake_since = self._now()

    def wake_up(self) -> None:
        """Note that players could not reach the bot until now, so that no earlier deadline counts."""
        self._awake_since = self._now()

    async def look_at(self, game_id: int) -> Table:
        """A table as it is saved. Raises `RefusalError` if there is none, or `DamagedGameError`."""
        return (await self._repository.load(game_id)).table

    async def attend(self, game_id: int, *, departed_id: int | None) -> None:
        """Do what is due. `departed_id` is a player who was found to have left the server."""
        async with self._repository.editing(game_id) as private:
            await asyncio.to_thread(self._do_duty, private, departed_id)

    def _do_duty(self, private: PrivateTable, departed_id: int | None) -> None:
        table, now = private.table, self._now()
        duty = deadlines.duty_now(table, now)
        if duty is None:
            return
        due_at = deadlines.duties(table)[duty]
        was_down = due_at < self._awake_since or now - due_at > TOO_LATE
        if duty is Duty.EXPIRE and was_down:
            table.agenda.active_at = table.agenda.alone_since = now
        elif duty is Duty.EXPIRE:
            turns.end(private, Ending.IDLE, now)
        elif duty is Duty.END_AWAY:
            for seat in table.humans:
                if seat.user_id and 0 < seat.away_until <= now:
                    attendance.set_away(private, seat.user_id, 0, now)
            table.agenda.active_at = now
        elif duty is Duty.END_PAUSE:
            attendance.resume(private, None, now)
        elif departed_id is not None and (number := table.seat_of(departed_id)) is not None:
            seating.leave(private, number, now)
        elif duty is Duty.TIME_OUT and was_down:
            deadlines.restart_clock(table)
        elif duty is Duty.TIME_OUT:
            turns.stand_in(private, Note.TIMED_OUT, now)
        else:
            assert table.view
            table.agenda.reminded, table.agenda.quiet_turn = True, 0
            deadlines.make_room_for_reminder(table, now)
            table.post.revise(move=True, ping=True)
            notices.remind(table, table.view.seat, now)
