"""People's settings, and what we know about reaching them by DM."""

from collections.abc import Mapping

from engine.store import rows
from engine.store.database import Database
from engine.table.account import Account, Notify


class Users:
    """Reads and writes the `users` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Account:
        """A person's settings, or the defaults if they have none."""
        found = await self._database.read("SELECT * FROM users WHERE id = ?", [user_id])
        return rows.struct_from(found[0], Account) if found else Account()

    async def update(self, user_id: int, changes: Mapping[str, object]) -> None:
        """Set some of `Account`'s fields."""
        assert changes.keys() <= set(Account.__struct_fields__)
        await self._database.write(
            f"INSERT INTO users (id, {', '.join(changes)}) VALUES (:id, :{', :'.join(changes)}) "
            f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in changes)}",
            rows.stored_values(changes) | {"id": user_id},
        )

    async def set_notify(self, user_id: int, notify: Notify) -> None:
        """Set when a person gets DMs. This also gives closed DMs a new chance."""
        when_on = {} if notify is Notify.OFF else {"notify_when_on": notify}
        await self.update(user_id, {"notify": notify, "dms_closed": False, "must_be_told": False, **when_on})

    # These three only update, so that a DM on its way can't bring back someone who was just forgotten.

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        """Remember a person's DM channel, or with None forget it."""
        await self._database.write("UPDATE users SET dm_channel_id = ? WHERE id = ?", [channel_id, user_id])

    async def set_dms_closed(self, user_id: int) -> None:
        """Note that a person can't be sent DMs, and is yet to be told."""
        await self._database.write(
            "UPDATE users SET dms_closed = 1, must_be_told = 1 WHERE id = ?", [user_id]
        )

    async def set_told(self, user_id: int) -> bool:
        """Note that a person knows of their closed DMs. Says whether they still had to be told."""
        return bool(
            await self._database.write(
                "UPDATE users SET must_be_told = 0 WHERE id = ? AND must_be_told RETURNING id", [user_id]
            )
        )

    async def erase_from_logs(self, user_id: int) -> None:
        """Take a person's id and name out of the notes in every game's log."""
        for role in ("about", "by"):
            await self._database.write(
                f"UPDATE log SET {role}_id = NULL, {role}_name = '' WHERE {role}_id = ?", [user_id]
            )

    async def forget(self, user_id: int) -> None:
        """Remove every trace of a person, who must have given up their seats first."""
        async with self._database.transaction() as writer:
            for sql in (
                "DELETE FROM games WHERE host_id = ? AND guild_id IS NULL",
                "UPDATE games SET host_id = NULL WHERE host_id = ?",
                "UPDATE seats SET user_id = NULL, name = '', language = NULL, given_up = 1 WHERE user_id = ?",
                "DELETE FROM monthly_statistics WHERE user_id = ?",
                "DELETE FROM statistics WHERE user_id = ?",
                "DELETE FROM users WHERE id = ?",
            ):
                await writer.execute_fetchall(sql, [user_id])
        await self._database.scrub()
