"""Several things at the very same moment."""

import pytest

from locales import text
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in.limits import Limits

pytestmark = pytest.mark.asyncio(loop_scope="module")

QUICK_START = True


def told(interactions):
    return [it.reply for it in interactions if it.reply]


async def test_fifty_clicks_at_once_on_one_button_make_one_move(party):
    game, step = party.shown
    clicks = [party.click_move() for _ in range(50)]
    await until(lambda: len(told(clicks)) == 49)
    await party.settled()
    assert party.saved == (game, step + 1)
    assert party.kept_to_script
    assert all(
        reply.startswith(("That button is from earlier", "Too many requests")) for reply in told(clicks)
    )
    assert all(it.acknowledged_after is not None for it in clicks)


@pytest.mark.parametrize("first", ["click_move", "type_move"])
async def test_a_click_and_a_command_at_once_make_one_move(party, first):
    game, step = party.shown
    second = {"click_move": "type_move", "type_move": "click_move"}[first]
    both = [getattr(party, first)(), getattr(party, second)()]
    await until(lambda: told(both))
    await party.settled()
    assert party.saved == (game, step + 1)
    assert len(told(both)) == 1


@pytest.mark.parametrize("dm_is_first", [True, False])
async def test_a_click_in_the_dm_and_one_in_the_channel_at_once_make_one_move(party, dm_is_first):
    await party.play_turn()
    (game, step), (player, action) = party.shown, party.next_move()
    button, inbox = f"act:{game}:{step}:{action}", party.discord.world.inbox(player.id)
    dm = await until(lambda: next((it for it in inbox.messages.values() if button in it.buttons), None))
    assert dm.attachments
    messages = [dm, party.board] if dm_is_first else [party.board, dm]
    both = [party.discord.press(player, message, button) for message in messages]
    await until(lambda: told(both) and button not in dm.buttons)
    await party.settled()
    assert party.saved == (game, step + 1) and party.kept_to_script
    assert [it.startswith("That button is from earlier") for it in told(both)] == [True]


async def test_of_six_who_join_at_once_five_get_a_seat(bot):
    party = Party(bot, ["Ada", "Bo", "Cleo", "Dag", "Eino", "Fia"])
    await party.advance()
    joins = [party.press(person, "join:") for person in party.people]
    await until(
        lambda: told(joins) and sum(f"**{it.name}**" in party.board.content for it in party.people) == 5
    )
    assert told(joins) == [text("en", "refusal-table_full", most=5)]
    seated = {it.person.id for it in joins if not it.reply}
    assert {
        it for (it,) in bot.sql("SELECT user_id FROM players WHERE game_id = ? AND has_seat", party.saved[0])
    } == seated
    assert len(party.live_boards) == 1


async def test_two_new_games_at_once_open_one_lobby(bot):
    party = Party(bot)
    admins = [person._replace(is_admin=True) for person in party.people]
    both = [party.say(admin, "game new") for admin in admins]
    await until(lambda: all(it.reply or it.is_dismissed for it in both))
    assert told(both) == [text("en", "refusal-channel_taken")]
    assert len(party.live_boards) == 1
    assert bot.sql("SELECT count(*) FROM games WHERE channel_id = ?", party.channel.id) == [(1,)]


async def test_more_lobbies_at_once_than_discord_allows_in_a_second_all_get_through(bot):
    bot.discord.limits = Limits()
    parties = [Party(bot) for _ in range(70)]
    commands = [party.do_next() for party in parties]
    await until(lambda: all(it.reply or it.is_dismissed for it in commands))
    assert told(commands) == []
    assert all(len(party.live_boards) == 1 for party in parties)
