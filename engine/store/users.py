"""People's settings, and what we know about reaching them by DM."""

from collections.abc import Mapping

from engine.store import rows
from engine.store.database import OWE_REBUILD, Queries, Statement
from engine.table.account import Account, Notify
from engine.timings import DAY, Seconds

KEPT_WHILE_IDLE = 366 * DAY
"""A year, and the day by which `active_at` may lag."""

_IN_NO_SERVER = """
    NOT EXISTS (SELECT 1 FROM statistics WHERE user_id = users.id)
    AND NOT EXISTS (SELECT 1 FROM champions WHERE user_id = users.id)
    AND NOT EXISTS (
        SELECT 1 FROM players JOIN games ON games.id = game_id
        WHERE user_id = users.id AND has_seat AND guild_id IS NOT NULL
    )
"""


class Users(Queries):
    """Reads and writes the `users` table."""

    async def get(self, user_id: int) -> Account:
        """A person's settings, or the defaults if they have none."""
        found = await self._db.read("SELECT * FROM users WHERE id = ?", [user_id])
        return rows.struct_from(found[0], Account) if found else Account()

    async def update(self, user_id: int, **changes: object) -> None:
        """Set some of `Account`'s fields."""
        await self._db.write(*updating(user_id, changes))

    async def set_notify(self, user_id: int, notify: Notify) -> None:
        """Set when a person gets DMs. This also gives closed DMs a new chance."""
        when_on = {} if notify is Notify.OFF else {"notify_when_on": notify}
        await self.update(user_id, notify=notify, dms_closed=False, must_be_told=False, **when_on)

    # These only update, so that a DM on its way can't bring back someone who was just forgotten.

    async def set_active(self, user_id: int, now: Seconds) -> None:
        """Note that a person has used the bot."""
        await self._db.write("UPDATE users SET active_at = ? WHERE id = ?", [now, user_id])

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        """Remember a person's DM channel, or with None forget it."""
        await self._db.write("UPDATE users SET dm_channel_id = ? WHERE id = ?", [channel_id, user_id])

    async def set_dms_closed(self, user_id: int) -> None:
        """Note that a person can't be sent DMs, and is yet to be told."""
        await self._db.write("UPDATE users SET dms_closed = 1, must_be_told = 1 WHERE id = ?", [user_id])

    async def take_closed_dms_warning(self, user_id: int) -> bool:
        """Whether a person must be told that their DMs are closed. It is true only once."""
        sql = "UPDATE users SET must_be_told = 0 WHERE id = ? AND must_be_told RETURNING id"
        return bool(await self._db.write(sql, [user_id]))

    async def expire(self, now: Seconds) -> Seconds | None:
        """Clear the absences that are over, delete the long idle accounts, and say when more is due."""
        await self._db.write("UPDATE users SET active_at = ? WHERE active_at IS NULL", [now])
        await self._db.write(
            "UPDATE users SET away_until = 0 WHERE away_until > 0 AND away_until <= ?", [now]
        )
        idle = f"SELECT id FROM users WHERE active_at <= :since AND {_IN_NO_SERVER}"
        values = {"since": now - KEPT_WHILE_IDLE}
        if await self._db.read(f"{idle} LIMIT 1", values):
            solo_games = f"DELETE FROM games WHERE guild_id IS NULL AND host_id IN ({idle})", values
            accounts = f"DELETE FROM users WHERE id IN ({idle})", values
            await self._db.write_all(solo_games, accounts, (OWE_REBUILD, [now]))
        (moments,) = await self._db.read(
            "SELECT (SELECT min(away_until) FROM users WHERE away_until > 0), "
            f"(SELECT min(active_at) + {KEPT_WHILE_IDLE} FROM users WHERE active_at > :since)",
            values,
        )
        return min((it for it in moments if it is not None), default=None)

    async def erase_from_logs(self, user_id: int) -> None:
        """Take a person's id and name out of the notes in every game's log."""
        for role in ("about", "by"):
            sql = f"UPDATE log SET {role}_id = NULL, {role}_name = '' WHERE {role}_id = ?"
            await self._db.write(sql, [user_id])

    async def forget(self, user_id: int, now: Seconds) -> None:
        """Remove every trace of a person, who must have been erased from their games first."""
        traces = (
            "games WHERE guild_id IS NULL AND host_id",
            *(f"{it} WHERE user_id" for it in ("outbox", "messages", "champions")),
            *(f"{it}statistics WHERE user_id" for it in ("todays_", "monthly_", "")),
            "users WHERE id",
        )
        deleting: list[Statement] = [(f"DELETE FROM {it} = ?", [user_id]) for it in traces]
        await self._db.write_all(*deleting, (OWE_REBUILD, [now]))


def updating(user_id: int, changes: Mapping[str, object]) -> Statement:
    """The statement that sets some of an account's fields, and creates it if need be."""
    assert changes.keys() <= set(Account.__struct_fields__)
    return (
        f"INSERT INTO users (id, {', '.join(changes)}) VALUES (:id, :{', :'.join(changes)}) "
        f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in changes)}",
        rows.stored_values(changes) | {"id": user_id},
    )
