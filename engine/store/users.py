"""Accounts's settings, and what we know about reaching them by DM."""

import msgspec

from engine.store.database import Database
from engine.table.account import Account, Notify


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Account:
        found = await self._database.read("SELECT * FROM users WHERE id = ?", [user_id])
        return msgspec.convert(dict(found[0]), Account, strict=False) if found else Account()

    async def set_notify(self, user_id: int, notify: Notify) -> None:
        """This also gives closed DMs a new chance."""
        await self._database.write(
            "INSERT INTO users (id, notify) VALUES (:id, :notify) "
            "ON CONFLICT DO UPDATE SET notify = :notify, dms_closed = 0, must_be_told = 0",
            {"id": user_id, "notify": notify},
        )

    # These three only update, so that a DM on its way can't bring back someone who was just forgotten.

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        await self._database.write("UPDATE users SET dm_channel_id = ? WHERE id = ?", [channel_id, user_id])

    async def set_dms_closed(self, user_id: int) -> None:
        await self._database.write(
            "UPDATE users SET dms_closed = 1, must_be_told = 1 WHERE id = ?", [user_id]
        )

    async def set_told(self, user_id: int) -> bool:
        """Whether they still had to be told."""
        return bool(
            await self._database.write(
                "UPDATE users SET must_be_told = 0 WHERE id = ? AND must_be_told RETURNING id", [user_id]
            )
        )

    async def forget(self, user_id: int) -> None:
        """Remove every trace of a person, who must have given up their seats first."""
        async with self._database.transaction() as writer:
            for sql in (
                "DELETE FROM games WHERE host_id = ? AND guild_id IS NULL",
                "UPDATE games SET host_id = NULL WHERE host_id = ?",
                "UPDATE seats SET user_id = NULL, name = '', language = NULL, given_up = 1 WHERE user_id = ?",
                "DELETE FROM statistics WHERE user_id = ?",
                "DELETE FROM users WHERE id = ?",
            ):
                await writer.execute_fetchall(sql, [user_id])
        # The write-ahead log still has the pages as they were.
        await self._database.write("PRAGMA wal_checkpoint(TRUNCATE)")
