"""The real bot against a Discord whose requests take time, overtake each other, are limited or are lost."""

import asyncio

import pytest

from engine.rules.actions import Verb
from tests.process.dealing import deal_to
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in.faults import failure, reset
from tests.process.stand_in.limits import Limits
from tests.process.stand_in.line import Line

pytestmark = pytest.mark.asyncio(loop_scope="module")

IMPATIENT = True


async def until_a_marker(party):
    while party.next_move()[1].verb is not Verb.PAY:
        await party.advance()
    await party.settled()


def finds(channel):
    return [
        it for it in channel.messages.values() if [a["filename"] for a in it.attachments] == ["marker.jpg"]
    ]


async def test_a_typed_find_is_shown_once_whatever_befalls_its_message(bot):
    async def flip(mishap, carried_out):
        party = await deal_to(Party(bot))
        await until_a_marker(party)
        before, fault = party.saved, party.discord.inject(party.posting, mishap, carried_out=carried_out)
        earlier = len(finds(party.channel))
        party.type_move()
        await until(lambda: party.saved > before)
        await party.settled()
        assert fault.hits and len(finds(party.channel)) == earlier + 1
        assert not any("turns the marker…" in it.content for it in party.channel.messages.values())

    await asyncio.gather(flip(reset, True), flip(failure(503), True), flip(failure(503), False))


async def test_a_turns_dm_whose_answer_was_lost_goes_when_the_move_is_undone(party):
    await party.play_until_last_click_of_turn()
    mover, _ = party.next_move()
    (waiter,) = set(party.people) - {mover}
    inbox = party.discord.world.inbox(waiter.id)
    fault = party.discord.inject(f"POST /channels/{inbox.id}/messages", reset, carried_out=True)
    await party.advance()

    def is_called():
        return any("It's your turn" in it.content for it in inbox.messages.values())

    await until(lambda: fault.hits and is_called() and party.is_settled)
    party.press(mover, "undo")
    await until(lambda: not is_called())


async def test_a_double_tap_in_the_daily_ends_on_the_next_board(party):
    discord, person = party.discord, party.people[0]
    opening = party.say(person, "daily")
    screen = await until(lambda: next((it for it in opening.replies if it.buttons), None))
    while not (pay := [it for it in screen.buttons if it.endswith((":pay", ":try"))]):
        before = screen.buttons
        discord.press(person, screen, before[0])
        await until(lambda before=before: screen.buttons not in (before, []))
    discord.world.line, first = Line(round_trip=0.2, jitter=0.3), len(discord.requests)
    taps = [discord.press(person, screen, pay[0]) for _ in range(2)]

    def uploads():
        return [
            it for it in discord.requests[first:] if it.has_picture and any(t.token in it.line for t in taps)
        ]

    await until(lambda: len(uploads()) == 2)
    await asyncio.sleep(0.6)
    assert screen.buttons and pay[0] not in screen.buttons and "turns the marker…" not in screen.content


async def test_a_channel_at_its_rate_limit_costs_no_other_its_suspense(party):
    other, discord = await deal_to(Party(party.host)), party.discord
    await until_a_marker(other)
    discord.limits = Limits()
    for count in range(2, 7):  # The fifth empties the channel's bucket.
        before = party.board
        party.say(party.people[count % 2], "board")
        await until(lambda before=before: party.live_boards[-1:] not in ([], [before]))
    tapped, shown = other.board, []
    discord.world.line, earlier = Line(round_trip=0.1), len(finds(other.channel))
    other.click_move()
    await other.watch(lambda: shown.append(tapped.content) or len(finds(other.channel)) > earlier)
    assert any("turns the marker…" in it for it in shown)
