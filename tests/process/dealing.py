"""Games put straight into the database, for when a known secret or a head start is needed."""

import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from msgspec.structs import replace

from cogs.delivery.jobs import Alarm, ShowBoard
from cogs.delivery.slots import Board
from engine.computer import Level
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.store import Store
from engine.table import clock
from engine.table.account import Notify
from engine.table.change import JobRow, MessageRow, Owner, Planned
from engine.table.model import Computer, Person
from locales import DEFAULT_LANGUAGE
from tests.process.host import GIVE_UP_AFTER
from tests.process.party import Party
from tests.process.script import LONGER_THAN_ANY_GAME, Script
from tests.tables import Sitting

SHORT_GAME = (83, 8)
"""A seed with which two players soon finish, and the step of their last click."""


@asynccontextmanager
async def opened(database: Path) -> AsyncIterator[Store]:
    store = Store(database, busy_timeout=GIVE_UP_AFTER)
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
    owes: Sequence[JobRow] = (),
    card: MessageRow | None = None,
    parent_id: int | None = None,
) -> Sitting:
    """Save a game for the party, with so many steps taken and its board yet to be posted.

    Its players want a DM at every turn. It is over only if `steps` is `LONGER_THAN_ANY_GAME`.
    """
    rng, edition = random.Random(seed), party.options.get("edition", DEFAULT_EDITION)
    holders = [Person(it.id, it.name) for it in party.people]
    holders += [Computer(number + 1, Level.EASY) for number in range(party.computers)]
    starts = [rng.choice(EDITIONS[edition].board.homes) for _ in holders]
    sitting = Sitting(
        holders,
        starts,
        rng.randbytes(32),
        time.time(),
        guild_id=party.channel.guild_id,
        channel_id=party.channel.id,
        parent_id=parent_id,
        edition=edition,
        language=party.options.get("language", DEFAULT_LANGUAGE),
    ).start()
    private, table = sitting.private, sitting.table
    script = Script(edition, starts, private.secret, party.by_headings)
    while table.step < steps and (move := script.at(table.step)):
        sitting.act(move.heading or move.action)
    if table.ending and steps < LONGER_THAN_ANY_GAME:
        return await deal(store, party, rng.getrandbits(32), steps, owes, card, parent_id)
    for person in party.people:
        await store.users.set_notify(person.id, Notify.ALWAYS)
    for it in table.attendance.values():
        it.acted_at = 0
    private.accounts, chapter = {}, table.chapter
    board = MessageRow(kind=Board.kind, wish=Board(chapter=chapter, pings=True).wish(), story_from=0)
    await store.games.add(
        private, private, Planned([ShowBoard().at(None), *owes], [*filter(None, [card]), board])
    )
    if card:
        _, (saved, _) = await store.games.load(table.id)
        await store.outbox.note_ahead(replace(card, id=saved.id))
    private.new_entries = []
    party.scripts[table.id] = script
    return sitting


async def post_board(store: Store, sitting: Sitting, message_id: int, at: float) -> None:
    """Save that a dealt game's board went up at a moment, and count its results."""
    private, before = sitting.private, sitting.private.copy()
    clock.board_lost(private, at)  # Dealing has started it, at the present time.
    clock.follow(private, at, was_waiting=False, is_shown_at_once=True)
    _, (board,) = await store.games.load(private.table.id)
    board.channel_id, board.message_id = private.table.channel_id, message_id
    alarms = [Alarm().at(min(duties.values()))] if (duties := clock.duties(private)) else []
    board.story_from = private.table.chapter
    await store.games.save(before, private, Planned(alarms, [board], done=[ShowBoard.kind]), sitting.results)
    known = {"finished" if private.table.ending else "messages": [board]}
    await store.outbox.note(Owner("game", private.table.id), **known)


async def deal_to(party: Party, seed: int = 4) -> Party:
    """Deal a game while the bot runs, and have its board posted.

    With the default seed, two players begin with turns of two clicks each.
    """
    async with opened(party.host.database) as store:
        await deal(store, party, seed)
    party.say(party.people[0], "board")
    await party.settled()
    return party
