"""People who play by `/goto` alone, in such a way that the game's secret settles every order."""

import asyncio
import json
from contextlib import suppress
from typing import NamedTuple, Self

from engine.table import orders, play
from engine.table.refusals import RefusalError
from tests.process.dealing import deal, opened
from tests.process.host import Host, until
from tests.process.party import Party
from tests.tables import Sitting


class Planned(NamedTuple):
    step: int
    seat: int
    to: str
    fare: int


def plan(sitting: Sitting) -> list[Planned]:
    """Play a game out in memory. Whoever has no order gives the quickest, and the player on turn is last."""
    table, planned = sitting.table, []
    while table.ending is None and (view := table.view):
        idle = [number for number in range(len(table.seats)) if number not in sitting.private.orders]
        number = min(idle, key=lambda it: it == view.seat)
        for journey in orders.suggestions(view, number):
            with suppress(RefusalError):  # They are there already.
                shown = orders.Shown(journey.fare, has_marker=False)
                sitting.ask(table.seats[number].user_id, play.give_order, journey.to, orders.Then.PAY, shown)
                break
        planned.append(Planned(view.step, number, journey.to, journey.fare))
    return planned


class OrderingParty:
    """Three people who give the orders of a plan, one after the other."""

    def __init__(self, party: Party, sitting: Sitting) -> None:
        self.party, self._game = party, sitting.table.id
        self._actions = party.logged_actions(self._game)
        self.plan = plan(sitting)
        self._actions += [str(it.action) for it in sitting.log if it.action]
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
        ((step, standing),) = self.party.host.sql("SELECT step, orders FROM games WHERE id = ?", self._game)
        given = {(step, int(seat), order["to"]) for seat, order in json.loads(standing).items()}
        return sum(it.step < step or it[:3] in given for it in self.plan)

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
            _, seat, to, fare = self.plan[self.confirmed]
            self.sent = self.confirmed + 1
            order = self.party.say(self.party.people[seat], "goto", to=f"{to}/{fare}", then="pay")
            await until(lambda order=order: order.reply or order.is_dismissed)
            if order.reply.startswith("Too many requests"):
                await asyncio.sleep(0.5)
            else:
                self.confirmed = self.sent
