"""People who play by `/goto` alone, in such a way that the game's secret settles every order."""

import asyncio
from contextlib import suppress
from typing import NamedTuple, Self

from engine.table import orders, playing
from engine.table.actor import Actor
from engine.table.private import PrivateTable
from engine.table.refusals import RefusalError
from tests.process.dealing import deal, opened
from tests.process.host import Host, until
from tests.process.party import Party


class Planned(NamedTuple):
    step: int
    seat: int
    to: str


def plan(private: PrivateTable) -> list[Planned]:
    """Play a game out in memory. Whoever has no order gives the quickest, and the player on turn is last."""
    table, planned = private.table, []
    while table.ending is None and (view := table.view):
        idle = [number for number, seat in enumerate(table.seats) if not seat.standing_order]
        number = min(idle, key=lambda it: it == view.seat)
        seat = table.seats[number]
        actor = Actor(user_id=seat.user_id, name=seat.name, channel_id=table.channel_id, guild_id=None)
        for journey in orders.suggestions(view, number):
            with suppress(RefusalError):  # They are there already.
                playing.give_order(private, actor, number, journey.to, orders.Then.PAY, None, 0)
                break
        planned.append(Planned(view.step, number, journey.to))
    return planned


class OrderingParty:
    """Three people who give the orders of a plan, one after the other."""

    def __init__(self, party: Party, private: PrivateTable) -> None:
        self.party, self._game = party, private.table.id
        self._actions = party.logged_actions(self._game)
        private.new_entries.clear()
        self.plan = plan(private)
        self._actions += [str(it.action) for it in private.new_entries if it.action]
        self.sent = self.confirmed = 0
        """How many of the orders have been typed, and how many the bot has answered for."""

    @classmethod
    async def dealt(cls, host: Host, seed: int, steps: int) -> Self:
        party = Party(host, ["Ada", "Bo", "Cleo"])
        async with opened(host.database) as store:
            return cls(party, await deal(store, party, seed, steps))

    @property
    def saved(self) -> int:
        """How many of the orders the database has, played or standing."""
        query = """SELECT step, number, json_extract(standing_order, '$.to')
            FROM games JOIN seats ON game_id = games.id WHERE games.id = ?"""
        seats = self.party.host.sql(query, self._game)
        return sum(it.step < seats[0][0] or it in seats for it in self.plan)

    @property
    def is_done(self) -> bool:
        return self.saved == len(self.plan)

    @property
    def kept_to_plan(self) -> bool:
        """Whether the log has every step of the whole game, once."""
        return self.party.logged_actions(self._game) == self._actions

    async def play(self) -> None:
        """Go on from the last order that was saved, as people would after a look at `/games`."""
        self.confirmed = self.saved
        while self.confirmed < len(self.plan):
            _, seat, to = self.plan[self.confirmed]
            self.sent = self.confirmed + 1
            order = self.party.say(self.party.people[seat], "goto", to=to, then="pay")
            await until(lambda order=order: order.reply or order.is_dismissed)
            if order.reply.startswith("Too many requests"):
                await asyncio.sleep(0.5)
            else:
                self.confirmed = self.sent
