"""The daily expedition's deals, attempts and results. All of a person's go when their account does."""

from datetime import date

import msgspec
from msgspec.structs import astuple, replace

from engine.computer.guide import EDITION
from engine.daily.attempt import Attempt
from engine.daily.days import Deal, Key
from engine.daily.results import DailyTotals, Result, counted
from engine.store import rows, users
from engine.store.database import Database, Statement
from engine.table.account import THE_DAILY
from engine.table.actor import Actor

_PRACTICES = "SELECT day FROM attempts WHERE user_id = ? AND day LIKE '%p%'"


class Expeditions:
    """Reads and writes the daily's tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def root_secret(self) -> bytes:
        """What every day's deal follows from."""
        return bytes((await self._database.read("SELECT secret FROM root_secret"))[0][0])

    async def deal(self, key: Key) -> Deal | None:
        """A deal, if it has been played and is still kept."""
        query = "SELECT secret, start, purse, par FROM days WHERE day = ?"
        for secret, start, purse, par in await self._database.read(query, [key]):
            home, money = EDITION.board.homes[0], EDITION.start_money
            return Deal(key, secret, start or home, purse or money, par, has_points=start is not None)
        return None

    async def attempt(self, user_id: int, key: Key) -> tuple[Attempt, int] | None:
        """A person's attempt at a deal, if they have begun one, and the step number of its buttons."""
        query = "SELECT home, actions, step FROM attempts WHERE user_id = ? AND day = ?"
        for home, steps, number in await self._database.read(query, [user_id, key]):
            if deal := await self.deal(key):
                return Attempt(replace(deal, start=home), steps.split()), number
        return None

    async def practice(self, user_id: int) -> Key | None:
        """That of a person's latest practice."""
        return next((key for (key,) in await self._database.read(_PRACTICES, [user_id])), None)

    async def begin(self, actor: Actor, deal: Deal) -> None:
        """Save a new attempt, and its deal if that is new too. A practice replaces the person's last."""
        user_id = actor.user_id
        await self._database.write_all(
            [
                *([(f"DELETE FROM days WHERE day IN ({_PRACTICES})", [user_id])] if deal.is_practice else ()),
                ("INSERT INTO users (id) VALUES (?) ON CONFLICT DO NOTHING", [user_id]),
                (
                    "INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    [deal.key, deal.secret, deal.par, deal.start, deal.purse],
                ),
                ("INSERT INTO attempts VALUES (?, ?, ?, '', 0)", [user_id, deal.key, deal.start]),
            ]
        )

    async def save(self, actor: Actor, attempt: Attempt, number: int, result: Result | None) -> None:
        """Save an attempt's steps, and any result."""
        statements: list[Statement] = [
            users.updating(actor.user_id, {"last_played": THE_DAILY}),
            (
                "UPDATE attempts SET actions = ?, step = ? WHERE user_id = ? AND day = ?",
                [" ".join(map(str, attempt.steps)), number, actor.user_id, attempt.deal.key],
            ),
        ]
        if result:
            values = [actor.user_id, str(result.day), *astuple(result)[1:]]
            statements.append(("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", values))
        await self._database.write_all(statements)

    async def result(self, user_id: int, key: Key) -> Result | None:
        """How a person's day ended, if it has."""
        found = await self._database.read(
            "SELECT * FROM results WHERE user_id = ? AND day = ?", [user_id, key]
        )
        return rows.struct_from(found[0], Result) if found else None

    async def totals(self, user_id: int) -> DailyTotals | None:
        """A person's totals, if they have ever brought the diamond home."""
        earlier, results = await self._database.read_all(
            [
                ("SELECT * FROM daily_totals WHERE user_id = ?", [user_id]),
                ("SELECT * FROM results WHERE user_id = ? ORDER BY day", [user_id]),
            ]
        )
        totals = msgspec.convert(dict(earlier[0]), DailyTotals) if earlier else None
        return counted(totals, (rows.struct_from(it, Result) for it in results))

    async def list_in_server(self, actor: Actor, since: date) -> None:
        """Put the actor on their server's tables from a day on, or from any earlier first day there."""
        server = "INSERT OR IGNORE INTO servers (id, edition, language) VALUES (?, '', '')", [actor.guild_id]
        listing = (
            "INSERT INTO listings SELECT ?1, id, ?2, ?3, 0 FROM users WHERE id = ?4 "
            "ON CONFLICT DO UPDATE SET name = ?2, has_left = 0"
        )
        await self._database.write_all(
            [server, (listing, [actor.guild_id, actor.name, str(since), actor.user_id])]
        )

    async def unlist(self, guild_id: int, user_id: int) -> None:
        """Take someone who has left a server off its tables."""
        sql = "UPDATE listings SET has_left = 1 WHERE guild_id = ? AND user_id = ?"
        await self._database.write(sql, [guild_id, user_id])

    async def is_listed(self, guild_id: int, user_id: int) -> bool:
        """Whether a person is on a server's tables."""
        query = "SELECT 1 FROM listings JOIN users ON id = user_id WHERE (id, guild_id) = (?, ?)"
        return bool(await self._database.read(f"{query} AND is_listed AND NOT has_left", [user_id, guild_id]))

    async def is_shared(self, actor: Actor, key: Key) -> bool:
        """Whether the actor has shared a day's result in their channel."""
        query = "SELECT 1 FROM shares WHERE user_id = ? AND day = ? AND channel_id = ?"
        return bool(await self._database.read(query, [actor.user_id, key, actor.channel_id]))

    async def set_shared(self, actor: Actor, key: Key, *, is_shared: bool) -> bool:
        """Note that they have, or have not after all. Says whether that is news."""
        insert = "INSERT INTO shares VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        delete = "DELETE FROM shares WHERE (user_id, day, channel_id) = (?, ?, ?)"
        values = [actor.user_id, key, actor.channel_id]
        return bool(await self._database.write(f"{insert if is_shared else delete} RETURNING 1", values))

    async def expire(self, before: date) -> bool:
        """Delete the deals before a day, with their attempts. Says whether any deal is left."""
        await self._database.write("DELETE FROM days WHERE day < ?", [str(before)])
        return bool(await self._database.read("SELECT 1 FROM days LIMIT 1"))
