"""The daily expedition's deals, attempts and results. All of a person's go when their account does."""

from datetime import date

import msgspec
from msgspec.structs import astuple, replace

from engine.computer.guide import EDITION
from engine.daily.attempt import Attempt
from engine.daily.days import Deal, Key
from engine.daily.results import DailyTotals, Result, counted
from engine.store import rows, servers, users
from engine.store.database import Queries
from engine.table.account import THE_DAILY
from engine.table.actor import Actor

_PRACTICES = "SELECT day FROM attempts WHERE user_id = ? AND day LIKE '%p%'"


class Expeditions(Queries):
    """Reads and writes the daily's tables."""

    async def root_secret(self) -> bytes:
        """What every day's deal follows from."""
        return bytes(await self._db.read_value("SELECT secret FROM root_secret"))

    async def deal(self, key: Key) -> Deal | None:
        """A deal, if it has been played and is still kept."""
        query = "SELECT secret, start, purse, par FROM days WHERE day = ?"
        for secret, start, purse, par in await self._db.read(query, [key]):
            home, money = EDITION.board.homes[0], EDITION.start_money
            return Deal(key, secret, start or home, purse or money, par, has_points=start is not None)
        return None

    async def attempt(self, user_id: int, key: Key) -> tuple[Attempt, int] | None:
        """A person's attempt at a deal, if they have begun one, and the step number of its buttons."""
        query = "SELECT home, actions, step FROM attempts WHERE user_id = ? AND day = ?"
        for home, steps, number in await self._db.read(query, [user_id, key]):
            if deal := await self.deal(key):
                return Attempt(replace(deal, start=home), steps.split()), number
        return None

    async def practice(self, user_id: int) -> Key | None:
        """That of a person's latest practice."""
        key: Key | None = await self._db.read_value(_PRACTICES, [user_id])
        return key

    async def begin(self, actor: Actor, deal: Deal) -> None:
        """Save a new attempt, and its deal if that is new too. A practice replaces the person's last."""
        user_id, opening = actor.user_id, [deal.key, deal.secret, deal.par, deal.start, deal.purse]
        await self._db.write_all(
            *([(f"DELETE FROM days WHERE day IN ({_PRACTICES})", [user_id])] if deal.is_practice else ()),
            ("INSERT OR IGNORE INTO users (id) VALUES (?)", [user_id]),
            ("INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", opening),
            ("INSERT INTO attempts VALUES (?, ?, ?, '', 0)", [user_id, deal.key, deal.start]),
        )

    async def save(self, actor: Actor, attempt: Attempt, number: int, result: Result | None) -> None:
        """Save an attempt's steps, and any result."""
        update = "UPDATE attempts SET actions = ?, step = ? WHERE user_id = ? AND day = ?"
        steps = update, [" ".join(map(str, attempt.steps)), number, actor.user_id, attempt.deal.key]
        statements = [users.updating(actor.user_id, {"last_played": THE_DAILY}), steps]
        if result:
            values = [actor.user_id, str(result.day), *astuple(result)[1:]]
            statements.append(("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", values))
        await self._db.write_all(*statements)

    async def result(self, user_id: int, key: Key) -> Result | None:
        """How a person's day ended, if it has."""
        found = await self._db.read("SELECT * FROM results WHERE user_id = ? AND day = ?", [user_id, key])
        return rows.struct_from(found[0], Result) if found else None

    async def totals(self, user_id: int) -> DailyTotals | None:
        """A person's totals, if they have ever brought the diamond home."""
        earlier, results = await self._db.read_all(
            ("SELECT * FROM daily_totals WHERE user_id = ?", [user_id]),
            ("SELECT * FROM results WHERE user_id = ? ORDER BY day", [user_id]),
        )
        totals = msgspec.convert(dict(earlier[0]), DailyTotals) if earlier else None
        return counted(totals, (rows.struct_from(it, Result) for it in results))

    async def expire(self, before: date) -> bool:
        """Delete the deals before a day, with their attempts. Says whether any deal is left."""
        await self._db.write("DELETE FROM days WHERE day < ?", [str(before)])
        return bool(await self._db.read("SELECT 1 FROM days LIMIT 1"))


class Listings(Queries):
    """Who is on which server's daily tables, and where they have shared a result."""

    async def add(self, actor: Actor, since: date) -> None:
        """Put the actor on their server's tables from a day on, or from any earlier first day there."""
        listing = (
            "INSERT INTO listings SELECT ?1, id, ?2, ?3, 0 FROM users WHERE id = ?4 "
            "ON CONFLICT DO UPDATE SET name = ?2, has_left = 0"
        )
        values = [actor.guild_id, actor.name, str(since), actor.user_id]
        await self._db.write_all(servers.creating(actor.guild_id), (listing, values))

    async def remove(self, guild_id: int, user_id: int) -> None:
        """Take someone who has left a server off its tables."""
        sql = "UPDATE listings SET has_left = 1 WHERE guild_id = ? AND user_id = ?"
        await self._db.write(sql, [guild_id, user_id])

    async def is_listed(self, guild_id: int | None, user_id: int) -> bool:
        """Whether a person is on a server's tables."""
        query = "SELECT 1 FROM listings JOIN users ON id = user_id WHERE (id, guild_id) = (?, ?)"
        return bool(await self._db.read(f"{query} AND is_listed AND NOT has_left", [user_id, guild_id]))

    async def is_shared(self, actor: Actor, key: Key) -> bool:
        """Whether the actor has shared a day's result in their channel."""
        query = "SELECT 1 FROM shares WHERE user_id = ? AND day = ? AND channel_id = ?"
        return bool(await self._db.read(query, [actor.user_id, key, actor.channel_id]))

    async def set_shared(self, actor: Actor, key: Key, *, is_shared: bool = True) -> bool:
        """Note that they have, or have not after all. Says whether that is news."""
        insert = "INSERT INTO shares VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        delete = "DELETE FROM shares WHERE (user_id, day, channel_id) = (?, ?, ?)"
        values = [actor.user_id, key, actor.channel_id]
        return bool(await self._db.write(f"{insert if is_shared else delete} RETURNING 1", values))
