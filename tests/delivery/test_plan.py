"""What the plan opens and owes for a change. No Discord takes part."""

import pytest
from msgspec.structs import replace

from cogs.delivery import slots
from cogs.delivery.slots import Board, Find, TurnDm, Why
from engine.rules.actions import PAY, WALK
from engine.table import clock, lobby, play, seats
from engine.table.account import Notify
from engine.table.change import Owner
from engine.table.model import Pace
from engine.table.play import bring_board
from engine.timings import HOUR, MINUTE
from tests.rules.positions import with_marker
from tests.table.test_clock import sleep


async def opened(club, kind):
    return slots.of_kind(kind, slots.read((await club.tables.look(1)).messages))


async def owed(club):
    """The seconds until each job, but for the alarm."""
    jobs = (await club.tables.look(1)).jobs
    return {it.kind: round(it.due_at - club.time) for it in jobs if it.kind != "alarm"}


async def unposted(club, actor, request, *given):
    await club.tables.change(replace(actor, game_id=1), lambda *usual: request(*usual, *given))
    return [it for it in await opened(club, Board | Find) if not it.is_sent]


async def tapping(club, person):
    (board,) = await opened(club, Board)
    return replace(person, message_id=board.row.message_id, step=(await club.table()).step)


@pytest.mark.parametrize(("by", "new_boards"), [("button", 0), ("command", 1)])
async def test_a_button_edits_the_board_and_a_command_brings_it_down_without_a_ping(club, by, new_boards):
    await club.start()
    await club.arrange(spot="darfur", die=3)
    await club.post_board()
    player = await club.current()
    boards = await unposted(club, await tapping(club, player) if by == "button" else player, play.act, WALK)
    assert [it.pings for it in boards] == [False] * new_boards and (await owed(club))["board"] == 15


@pytest.mark.parametrize(
    ("notify", "idle", "dm_after", "pings"),
    [
        (Notify.ALWAYS, 0, 0, False),
        (Notify.AWAY, 0, MINUTE, True),
        (Notify.AWAY, 11 * MINUTE, 0, False),
        (Notify.OFF, 0, None, True),
    ],
)
async def test_a_turn_brings_a_dm_or_a_ping(club, notify, idle, dm_after, pings):
    await club.start(pace=Pace.DAILY)
    player = await club.finish_turn()
    await club.engine.users.set_notify(player.user_id, notify)
    await club.wait(idle)
    (board,) = await unposted(club, club.mum, clock.skip)
    dms = [it.due_at - club.time for it in await opened(club, TurnDm) if it.row.user_id == player.user_id]
    assert (board.pings, dms) == (pings, [] if dm_after is None else [dm_after])


async def test_a_dm_that_waits_is_withdrawn_when_its_player_moves(club):
    await club.start(pace=Pace.DAILY)
    await club.finish_turn()
    await club.finish_turn()
    player = await club.current()
    assert [it.row.user_id for it in await opened(club, TurnDm)] == [player.user_id]
    await club.arrange(spot="darfur", die=3)
    await club.ask(player, play.act, WALK)
    assert await opened(club, TurnDm) == []


async def test_a_sleepers_dm_is_due_in_the_morning(club):
    await club.start(pace=Pace.DAILY)
    sleeper = await club.other()
    await club.wait(HOUR)
    await sleep(club, sleeper, hours=8)
    await club.finish_turn()
    jobs = (await club.tables.look(1)).jobs
    assert [it.due_at - club.time for it in jobs if (it.kind, it.user_id) == ("dm", sleeper.user_id)] == [
        8 * HOUR
    ]


async def test_whoever_presses_start_gets_no_dm_for_the_first_turn(club):
    await club.open(club.mum)
    await club.ask(club.mum, lobby.add_guest, "Pia", None, head_start=False)
    await club.ask(club.mum, lobby.start)
    assert await opened(club, TurnDm) == []


async def test_asking_in_a_dm_brings_the_turn_there_whatever_the_settings(club):
    await club.start()
    player = await club.current()
    await club.engine.users.set_notify(player.user_id, Notify.OFF)
    assert await unposted(club, replace(player, guild_id=None, channel_id=99), bring_board) == []
    assert [it.why for it in await opened(club, TurnDm)] == [Why.ASKED]


@pytest.mark.parametrize(
    ("where", "marker", "is_on_board", "has_own_message"),
    [
        ("button", "ruby", True, False),
        ("command", "ruby", False, True),
        ("dm", "ruby", False, False),
        ("dm", "diamond", False, True),
    ],
)
async def test_a_find_is_shown_where_it_was_made_and_news_in_the_channel(
    club, where, marker, is_on_board, has_own_message
):
    await club.start()
    await club.arrange(lambda game: with_marker(game, "darfur", marker), spot="darfur")
    await club.post_board()
    player = await club.current()
    actors = {"button": await tapping(club, player), "dm": replace(player, guild_id=None, channel_id=99)}
    new = await unposted(club, actors.get(where, player), play.act, PAY)
    assert [type(it) for it in new] == [Find] * has_own_message + [Board]
    assert bool((await opened(club, Board))[0].find) == is_on_board


async def test_a_board_that_was_never_posted_hands_its_story_and_its_ping_to_the_next(club):
    await club.start(club.ada, club.bo, club.cy)
    for person in club.people:
        await club.engine.users.set_notify(person.user_id, Notify.OFF)
    await unposted(club, club.mum, clock.skip)
    skipped, second = await unposted(club, club.mum, clock.skip)
    assert (skipped.row.story_from, skipped.until, second.row.story_from) == (1, 1, 1)
    *_, moved = await unposted(club, club.mum, bring_board)
    assert moved.pings and moved.row.story_from == 1


async def test_news_waits_for_the_board_but_word_of_the_end_does_not(club):
    await club.start(club.ada, club.bo, club.cy)
    await unposted(club, club.mum, seats.kick, club.cy.user_id)
    await unposted(club, club.mum, seats.stop, seats.Stakes.END)
    due = await club.engine.outbox.due_in(Owner("game", 1), club.time)
    assert sorted(it.kind for it in due) == ["ended", "ended"] and "kicked" in await owed(club)
