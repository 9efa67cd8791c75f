"""Games put straight into the database, for when a known secret or a head start is needed."""

import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from engine.computer import Level
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.store import Store
from engine.table import turns
from engine.table.account import Notify
from engine.table.agenda import Notice
from engine.table.card import Card
from engine.table.model import Pace, Seat, Table
from engine.table.private import PrivateTable
from locales import DEFAULT_LANGUAGE
from tests.process.party import Party
from tests.process.script import LONGER_THAN_ANY_GAME, Script

SHORT_GAME = (83, 8)
"""A seed with which two players soon finish, and the step of their last click."""


@asynccontextmanager
async def opened(database: Path) -> AsyncIterator[Store]:
    store = Store(database)
    await store.database.open()
    try:
        yield store
    finally:
        await store.database.close()


async def deal(
    store: Store,
    party: Party,
    seed: int,
    steps: int = 0,
    owes: Sequence[Notice] = (),
    card: Card | None = None,
) -> PrivateTable:
    """Save a game for the party, with so many steps taken and its board yet to be posted.

    Its players want a DM at every turn. It is over only if `steps` is `LONGER_THAN_ANY_GAME`.
    """
    rng, now = random.Random(seed), time.time()
    edition = party.options.get("edition", DEFAULT_EDITION)
    homes = EDITIONS[edition].board.homes
    seats = [Seat(start=rng.choice(homes), user_id=it.id, name=it.name) for it in party.people]
    seats += [Seat(start=rng.choice(homes), level=Level.EASY) for _ in range(party.computers)]
    table = Table(
        guild_id=party.channel.guild_id,
        channel_id=party.channel.id,
        host_id=party.people[0].id,
        edition=edition,
        language=party.options.get("language", DEFAULT_LANGUAGE),
        pace=Pace.DAILY,
        seats=seats,
        card=card,
    )
    private = PrivateTable(table=table, secret=rng.randbytes(32))
    script = Script(edition, [seat.start for seat in seats], private.secret)
    turns.start(private, now)
    while private.game and private.game.step < steps and (move := script.at(private.game.step)):
        turns.act(private, move.action, now)
    if table.ending and steps < LONGER_THAN_ANY_GAME:
        return await deal(store, party, rng.getrandbits(32), steps, owes, card)
    table.agenda.active_at, table.agenda.notices = now, list(owes)
    for person in party.people:
        await store.users.set_notify(person.id, Notify.ALWAYS)
    await store.games.add(private, due_at=None)
    party.scripts[table.id] = script
    return private


async def deal_to(party: Party, seed: int = 4) -> Party:
    """Deal a game while the bot runs, and have its board posted.

    With the default seed, two players begin with turns of two clicks each.
    """
    async with opened(party.host.database) as store:
        await deal(store, party, seed)
    party.say(party.people[0], "board")
    await party.settled()
    return party
