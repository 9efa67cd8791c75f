"""What a stranger's server and a home's line may be like."""

import asyncio
import math
import re

import pytest
from discord import ChannelType, Permissions

from locales import text
from tests.process.dealing import deal, deal_to, opened
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in import payloads
from tests.process.stand_in.faults import failure, reset
from tests.process.stand_in.line import Line

pytestmark = pytest.mark.asyncio(loop_scope="module")

IMPATIENT = True


def move_to(party, **fields):
    """Have the party play in a new channel or thread of its server."""
    party.channel = party.discord.world.add_channel(party.channel.guild_id, **fields)
    if not party.channel.parent:
        party.discord.gateway.dispatch("CHANNEL_CREATE", payloads.channel(party.channel))


def games_in(party):
    return party.host.sql("SELECT id FROM games WHERE channel_id = ?", party.channel.id)


async def test_on_a_slow_line_a_backlog_is_sent_once_and_a_move_overtakes_it(party):
    host, discord = party.host, party.discord
    owed = [Party(host) for _ in range(16)]
    async with opened(host.database) as store:
        for it in owed:
            await deal(store, it, seed=1)
    size = next(it.size for it in reversed(discord.requests) if it.has_picture)
    # Sent all at once, every one of them would take 2.7 s, and the bot gives up after 2.
    discord.world.line = line = Line(round_trip=0.02, upload_speed=size * 8 * 6)
    for it in owed:
        discord.gateway.dispatch("GUILD_CREATE", payloads.guild(discord.world, it.channel.guild_id))
    await until(lambda: line.uploaded > size)
    await party.advance()
    assert sum(bool(it.shown) for it in owed) < len(owed) - 4
    await until(lambda: all(it.shown for it in owed))
    assert "could not be posted" not in host.log and line.uploaded < size * 20


async def test_where_uploads_are_refused_the_game_goes_on_without_pictures_and_says_why(party):
    party.channel.takes_uploads, why = False, text("en", "file-refused")
    for _ in range(3):  # An edit, a new board, and an edit.
        click = await party.advance()
        assert party.board.content.endswith(why) and not party.board.attachments and not click.reply
    look = party.discord.press(party.people[0], party.board, f"map:{party.shown[0]}")
    assert (await until(lambda: look.reply)).endswith(why)
    party.channel.takes_uploads = True
    await party.advance()
    assert why not in party.board.content and party.board.attachments


async def test_a_private_thread_is_told_to_mention_the_bot_and_no_lobby_holds_it(bot):
    party = Party(bot)
    move_to(party, kind=ChannelType.private_thread, parent=party.channel, has_bot=False)
    refused = await party.advance()
    assert "no game was opened" in refused.reply and "mention <@1000>" in refused.reply
    assert games_in(party) == []
    bot.discord.add_to_thread(party.channel)
    assert not (await party.advance()).reply and len(party.live_boards) == 1


async def test_a_game_goes_on_as_soon_as_the_bot_is_let_back_into_its_thread(bot):
    party = Party(bot)
    move_to(party, kind=ChannelType.private_thread, parent=party.channel)
    await deal_to(party)
    await party.play_until_last_click_of_turn()
    party.channel.has_bot = False
    click = await party.advance()
    assert click.reply.startswith("That is saved") and "mention <@1000>" in click.reply
    bot.discord.add_to_thread(party.channel)
    await asyncio.wait_for(party.settled(), 30)  # The next try by the clock is a minute away.


async def test_a_lobby_that_is_refused_on_a_later_try_frees_its_channel_too(bot):
    party = Party(bot)
    bot.discord.inject(party.posting, failure(503))
    bot.discord.inject(party.posting, failure(403, 50013))
    assert (await party.advance()).reply == text("en", "reply-not-shown")
    await until(lambda: not games_in(party))


async def test_a_voice_channels_chat_is_told_that_the_bot_needs_connect(bot):
    party = Party(bot)
    move_to(party, kind=ChannelType.voice)
    assert "**Connect**" in (await party.advance()).reply
    assert games_in(party) == []


async def test_a_server_without_the_bot_gets_the_invite_and_then_one_welcome(bot):
    party, discord = Party(bot), bot.discord
    discord.kick(party.channel)
    link = re.search(r"https://\S+", (await party.advance()).reply)[0]
    assert "scope=bot" in link and f"guild_id={party.channel.guild_id}" in link and games_in(party) == []
    assert Permissions(int(re.search(r"permissions=(\d+)", link)[1])) == Permissions(
        view_channel=True,
        read_message_history=True,
        send_messages=True,
        send_messages_in_threads=True,
        attach_files=True,
        create_public_threads=True,
    )

    discord.world.nonce_window = 0
    discord.invite(party.channel)
    discord.invite(party.channel)
    await party.advance()
    await until(lambda: len(party.channel.messages) > 1)
    (welcome,) = [it for it in party.channel.messages.values() if not it.components]
    game = next(it for it in discord.application.commands if it["name"] == "game")
    assert f"</game new:{game['id']}>" in welcome.content


async def test_a_request_that_a_second_copy_has_answered_is_left_to_it_and_logged(party):
    before, click = party.saved, party.click_move()
    click.acknowledged_after = 0
    await until(lambda: "A second copy of the bot is running" in party.host.log)
    await party.advance(lambda: party.say(party.people[0], "games"))
    assert party.saved == before and len(party.host.errors) == 1
    party.host.log = ""


async def test_an_acknowledgement_or_an_event_that_comes_twice_is_no_second_copy(party):
    (game, step), click = party.saved, party.click_move()
    fault = party.discord.inject(f"POST /interactions/{click.id}", failure(502), carried_out=True)
    party.discord.gateway.dispatch("INTERACTION_CREATE", payloads.interaction(click))
    await until(lambda: party.saved > (game, step))
    await party.settled()
    assert fault.hits and party.saved == (game, step + 1) and not click.reply


async def test_a_sweep_that_fails_is_owed_until_it_is_done(party):
    party.discord.world.nonce_window = 0
    await party.play_until_last_click_of_turn()
    party.discord.inject(party.posting, reset, carried_out=True)
    fault = party.discord.inject(f"GET /channels/{party.channel.id}/messages", failure(503), times=math.inf)
    party.click_move()
    planned = "SELECT 1 FROM outbox WHERE owner = ? AND kind = 'tidy' AND due_at"
    await until(lambda: fault.hits and party.host.sql(planned, party.saved[0]))
    assert len(party.live_boards) == 2
    fault.end()
    party.click_move()
    await party.settled()
