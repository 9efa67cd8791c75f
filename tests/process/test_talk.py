"""What the bot says to Discord when nothing goes wrong."""

import pytest

from locales import text
from tests.process.host import until
from tests.process.party import Party

pytestmark = pytest.mark.asyncio(loop_scope="module")

QUICK_START = True


@pytest.mark.parametrize(("locale", "language"), [("sv-SE", "sv"), ("fi", "fi"), ("de", "en")])
async def test_a_private_reply_is_in_the_language_of_whoever_gets_it(party, locale, language):
    visitor = party.people[0]._replace(id=7, name="Visitor", locale=locale)
    click = await party.advance(lambda: party.press(visitor, "act:"))
    assert click.reply == text(language, "refusal-not_seated")
    assert all(reply.is_private for reply in click.replies)


async def test_a_game_is_played_from_its_lobby_to_its_first_turn(bot):
    party = Party(bot, computers=1, edition="finnish", language="fi")
    await party.start()
    await party.settled()
    assert party.kept_to_script


async def turn_with_its_dm(party, act):
    """The turn's interactions, and the counted requests made for it."""
    bot, game = party.host, party.shown[0]
    start = len(bot.discord.requests)
    interactions = await party.play_turn(act)
    inbox = bot.discord.world.inbox(party.next_move()[0].id)
    await until(lambda: any(dm.buttons[:1] == party.board.buttons[:1] for dm in inbox.messages.values()))
    inboxes = [bot.discord.world.inbox(it.id) for it in party.people]
    await until(lambda: sum(bool(dm.attachments) for it in inboxes for dm in it.messages.values()) == 1)
    await party.settled()
    assert party.shown[0] == game
    channels = [party.channel, *inboxes]
    ours = (*(f"/channels/{it.id}/" for it in channels), "/users/")
    made = [it.line for it in bot.discord.requests[start:] if it.is_counted]
    return interactions, [line for line in made if line.split()[1].startswith(ours)]


async def open_dms(party):
    """That takes one more request for each person, once."""
    for _ in party.people:
        await turn_with_its_dm(party, party.click_move)


async def test_a_turn_by_buttons_takes_three_counted_requests(party):
    """The new board, the next player's DM, and shrinking the DM that was not played on."""
    await open_dms(party)
    for _ in range(2):
        _, requests = await turn_with_its_dm(party, party.click_move)
        assert [line.split()[0] for line in requests] == ["POST", "POST", "PATCH"]


async def test_a_turn_by_commands_takes_two_counted_requests_a_command_and_those_for_the_dms(party):
    await open_dms(party)
    for _ in range(2):
        commands, requests = await turn_with_its_dm(party, party.type_move)
        finds = {"pay": (1,), "try": (0, 1)}.get(party.logged_actions(party.saved[0])[-1], (0,))
        assert len(requests) - 2 * len(commands) - 2 in finds
