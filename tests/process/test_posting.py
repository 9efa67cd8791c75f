"""A move is saved, and then Discord lets the bot down."""

import asyncio
import math
import time

import pytest

from locales import text
from tests.process.dealing import deal_to
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in.faults import Hang, failure, rate_limit, reset

pytestmark = pytest.mark.asyncio(loop_scope="module")

IMPATIENT = True


async def in_trouble(party, mishap, *, carried_out=False, new_board=True):
    """A party makes a move whose first post runs into `mishap`, and then only waits."""
    if new_board:
        await party.play_until_last_click_of_turn()
    request = party.posting if new_board else f"PATCH .*/{party.board.id}|PATCH /webhooks/.*-{{click}}/"
    before, click = party.shown, party.click_move()
    times = 1 if new_board else 2  # An edit is tried with the click's token, and then by id.
    fault = party.discord.inject(request.format(click=click.id), mishap, times=times, carried_out=carried_out)
    await until(lambda: party.saved > before)
    await party.settled()
    assert fault.hits
    assert party.kept_to_script


async def test_whatever_befalls_a_new_board_there_is_soon_exactly_one(bot):
    mishaps = [failure(500), failure(503), rate_limit(0.2), Hang(), reset]
    cases = [(await deal_to(Party(bot)), it, done) for it in mishaps for done in (False, True)]
    await asyncio.gather(*(in_trouble(party, it, carried_out=done) for party, it, done in cases))


async def test_whatever_befalls_an_edit_the_board_catches_up(bot):
    mishaps = [failure(503), rate_limit(0.2), Hang(), reset]
    cases = [(await deal_to(Party(bot)), it) for it in mishaps]
    await asyncio.gather(*(in_trouble(party, it, new_board=False) for party, it in cases))


async def test_a_board_that_got_through_unconfirmed_is_removed_once_its_nonce_is_forgotten(party):
    party.discord.world.nonce_window = 0
    await in_trouble(party, reset, carried_out=True)
    story = party.board.content.partition("\n\n")[0]
    assert [it for it in party.channel.messages.values() if story in it.content] == [party.board]


async def test_a_channel_that_hangs_holds_up_no_other(party):
    other = await deal_to(Party(party.host))
    await party.play_until_last_click_of_turn()
    fault = party.discord.inject(party.posting, hang := Hang(), times=math.inf)
    party.click_move()
    await until(lambda: fault.hits)
    await other.play_turn()
    hang.released.set()
    party.say(party.people[0], "board")
    await party.settled()


async def test_a_global_limit_that_outlasts_the_bots_patience_does_not_silence_it_for_good(party):
    await in_trouble(party, rate_limit(2.5, is_global=True))


@pytest.mark.parametrize("retry_after", [5, 3000])
@pytest.mark.parametrize("by_token", [False, True])
async def test_a_board_too_old_to_edit_is_replaced_at_once(party, retry_after, by_token):
    party.discord.world.token_life *= by_token
    old_board = party.board
    edits = f"PATCH .*/{old_board.id}|PATCH /webhooks" if by_token else f"PATCH .*/{old_board.id}"
    fault = party.discord.inject(edits, rate_limit(retry_after, code=30046), times=math.inf)
    click = await party.advance()
    await party.settled()
    assert party.board is not old_board
    assert (fault.hits, click.reply) == (1 + by_token, "")


async def test_a_rate_limit_with_a_long_window_holds_nothing_back_while_it_has_room(party):
    party.discord.world.limit_window = 600
    for _ in range(4):  # Two new boards.
        assert not (await party.advance()).reply


async def test_a_board_is_not_tried_again_before_discord_allows_it(party):
    await party.play_until_last_click_of_turn()
    party.discord.inject(party.posting, rate_limit(900))
    clicked_at, click = time.time(), await party.advance()
    assert click.reply == text("en", "reply-not-shown")
    assert (
        party.host.sql("SELECT due_at FROM outbox WHERE owner = ? AND kind = 'board'", party.saved[0])[0][0]
        >= clicked_at + 900
    )


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_after_the_gateway_drops_and_a_removal_meanwhile_is_noticed(party, resumable):
    gateway, before = party.discord.gateway, party.shown
    connections, former = gateway.logins + gateway.resumes, await deal_to(Party(party.host))
    gateway.drop(resumable=resumable)
    party.discord.kick(former.channel)
    party.click_move()
    await until(lambda: gateway.logins + gateway.resumes > connections)
    if resumable:  # Discord then sends what the bot has missed.
        await until(lambda: party.shown > before)
    await party.play_turn()
    await party.settled()
    assert party.kept_to_script
    removed = "SELECT 1 FROM servers WHERE id = ? AND removed_at"
    await until(lambda: party.host.sql(removed, former.channel.guild_id))
