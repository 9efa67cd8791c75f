"""A game's thread or forum post: opened once whatever goes wrong, and archived last."""

import asyncio
import math

import pytest

from engine.table.change import MessageRow
from locales import text
from tests.process.dealing import SHORT_GAME, deal, opened
from tests.process.host import until
from tests.process.party import Party
from tests.process.stand_in.faults import Hang, failure, pass_through, rate_limit
from tests.process.stand_in.world import Message

pytestmark = pytest.mark.asyncio(loop_scope="module")

QUICK_START = True

OPENING_REQUESTS = [(False, "posting"), (False, "starting"), (True, "starting")]
"""The card, the thread from it and a forum post: whether in a forum, and the pattern's name in `Hall`."""


class Hall(Party):
    """A server whose games get threads under `parent`. `channel` follows the thread once it is known."""

    def __init__(self, host, *, forum=False):
        super().__init__(host)
        self.hall, self.is_forum = self.channel, forum
        self.parent = self.discord.add_forum(self.hall.guild_id) if forum else self.hall
        self.starting = f"POST /channels/{self.parent.id}/(messages/.*/)?threads"
        self.posting = f"POST /channels/{self.hall.id}/messages$"

    async def play(self):
        if self.is_forum:
            async with opened(self.host.database) as store:
                await store.servers.update(self.hall.guild_id, {"channel_id": self.parent.id})
        return self.discord.say(self.people[0], self.hall, "play")

    @property
    def threads(self):
        """Those that people are shown."""
        return [it for it in self.discord.world.threads(self.parent) if not it.is_archived]

    @property
    def games(self):
        found = self.host.sql("SELECT channel_id, id FROM games WHERE guild_id = ?", self.hall.guild_id)
        return [(channel_id, game in self.host.unsettled) for channel_id, game in found]

    async def has_one_lobby_in_one_thread(self):
        await until(lambda: self.games and not self.games[0][1])
        (self.channel,) = self.threads
        assert self.games == [(self.channel.id, False)]
        cards = [*self.hall.messages]
        for post in self.discord.world.threads(self.parent) * self.is_forum:
            cards += [it for it in post.messages if it == post.id]
        assert cards == [self.channel.id]
        assert len([it for it in self.channel.messages if it != self.channel.id]) == 1
        assert any(it.startswith("start:") for it in self.board.buttons)


async def test_killed_at_any_stage_of_opening_a_game_has_one_card_and_one_thread(bot):
    discord, faults = bot.discord, []

    async def stopped_at(request, *, carried_out=False, forum=False):
        hall = Hall(bot, forum=forum)
        faults.append(discord.inject(request(hall), Hang(), carried_out=carried_out))
        await hall.play()
        return hall

    halls = [
        await stopped_at(lambda it: it.posting),
        remembered := await stopped_at(lambda it: it.posting, carried_out=True),
        forgotten := await stopped_at(lambda it: it.posting, carried_out=True),
        await stopped_at(lambda it: it.starting),
        await stopped_at(lambda it: it.starting, carried_out=True),
        await stopped_at(lambda it: it.starting, forum=True),
        await stopped_at(lambda it: it.starting, carried_out=True, forum=True),
    ]
    await until(lambda: all(it.hits for it in faults))
    # The others get no further, so the next message anywhere is the first in the new thread.
    halls.append(await stopped_at(lambda it: rf"POST /channels/(?!{it.hall.id})\d+/messages$"))
    await until(lambda: faults[-1].hits)
    await bot.kill()
    assert [len(it.hall.messages) for it in halls] == [0, 1, 1, 1, 1, 0, 0, 1]
    assert [len(it.threads) for it in halls] == [0, 0, 0, 0, 1, 0, 1, 1]
    remembered.hall.shows_history = False
    forgotten.hall.nonces.clear()

    await bot.start()
    for hall in halls:
        await hall.has_one_lobby_in_one_thread()


async def test_a_request_that_went_through_but_was_answered_with_an_error_leaves_one_thread(bot):
    async def open_despite(status, forum, request):
        hall = Hall(bot, forum=forum)
        fault = bot.discord.inject(getattr(hall, request), failure(status), carried_out=True)
        await hall.play()
        await hall.has_one_lobby_in_one_thread()
        assert fault.hits

    # discord.py itself repeats a request after a 500, but not after a 503.
    await asyncio.gather(*(open_despite(status, *it) for status in (500, 503) for it in OPENING_REQUESTS))


@pytest.mark.parametrize("forum", [False, True])
@pytest.mark.parametrize("limit", ["rate", "number"])
async def test_at_a_limit_on_threads_the_player_is_told_and_nothing_is_left(bot, limit, forum):
    hall = Hall(bot, forum=forum)
    if limit == "rate":
        bot.discord.inject(hall.starting, rate_limit(240), times=math.inf)
    else:
        bot.discord.world.most_threads = 0
    command = await hall.play()
    assert await until(lambda: command.reply) == text("en", "refusal-too_many_threads")
    assert (hall.games, hall.hall.messages, bot.discord.world.threads(hall.parent)) == ([], {}, [])


async def test_a_forum_with_only_moderated_tags_is_named_as_the_cause(bot):
    hall = Hall(bot, forum=True)
    hall.parent = bot.discord.add_forum(hall.hall.guild_id, has_free_tag=False)
    async with opened(bot.database) as store:
        await store.servers.update(hall.hall.guild_id, {"members": True})
    cause = text("en", "refusal-no_free_tag", channel=f"<#{hall.parent.id}>")
    command = await hall.play()
    assert await until(lambda: command.reply) == cause and hall.games == []
    setup = hall.say(hall.people[0], "game setup")
    assert cause in await until(lambda: setup.reply)


async def test_a_rate_limit_whose_window_is_minutes_long_refuses_nothing_until_it_is_used_up(bot):
    bot.discord.world.limit_window = 300
    hall = Hall(bot)
    for _ in range(3):
        command = hall.say(hall.people[0], "play", pace="daily")
        assert "Your game is open" in await until(lambda command=command: command.reply)
    assert len(hall.threads) == 3


async def test_what_went_through_unconfirmed_is_removed_too_when_a_game_is_given_up(bot):
    async def give_up(forum, request):
        hall = Hall(bot, forum=forum)
        bot.discord.inject(getattr(hall, request), failure(500), carried_out=True)
        bot.discord.inject(getattr(hall, request), rate_limit(240))
        command = await hall.play()
        assert await until(lambda: command.reply) == text("en", "refusal-too_many_threads")
        assert (hall.games, hall.hall.messages, hall.threads) == ([], {}, [])

    await asyncio.gather(*(give_up(*it) for it in OPENING_REQUESTS))


@pytest.mark.parametrize("forum", [False, True])
async def test_whoever_joins_by_the_card_joins_the_thread_silently_even_if_it_was_archived(bot, forum):
    hall = Hall(bot, forum=forum)
    await hall.play()
    await hall.has_one_lobby_in_one_thread()
    thread, bo = hall.channel, hall.people[1]
    bot.discord.threads.set_archived(thread, True)
    card = (thread if forum else hall.hall).messages[thread.id]
    bot.discord.press(bo, card, card.buttons[0])
    await until(lambda: bo.id in thread.members)
    assert bo.id not in thread.pinged and not any(it.is_system for it in thread.messages.values())


async def about_to_be_won(bot, *, forum):
    """A hall whose game in a thread is a click from its end, and the game's card."""
    hall = Hall(bot, forum=forum)
    card = Message(hall.hall)
    hall.channel = bot.discord.threads.add(hall.parent, card.id, "A game")
    card.channel = hall.channel if forum else hall.hall
    card.channel.messages[card.id] = card
    saved = MessageRow(kind="card", wish="{}", channel_id=card.channel.id, message_id=card.id)
    async with opened(bot.database) as store:
        if forum:
            await store.servers.update(hall.hall.guild_id, {"channel_id": hall.parent.id})
        await deal(store, hall, *SHORT_GAME, card=saved, parent_id=hall.parent.id)
    hall.say(hall.people[0], "board")
    await hall.settled()
    return hall, card


@pytest.mark.parametrize("forum", [False, True])
async def test_a_thread_is_archived_last_a_forum_post_is_left_open_and_rematch_works(bot, forum):
    hall, card = await about_to_be_won(bot, forum=forum)
    thread, first = hall.channel, len(bot.discord.requests)
    bot.discord.inject(f"POST /channels/{thread.id}/messages", pass_through)  # The last board.
    replay = bot.discord.inject(f"POST /channels/{thread.id}/messages", failure(503))
    await hall.play_to_end()
    await until(lambda: "won!" in card.content)
    await until(
        lambda: not bot.sql("SELECT 1 FROM outbox JOIN games ON id = owner WHERE channel_id = ?", thread.id)
    )
    *_, last_board, last = thread.messages.values()
    assert replay.hits and last.attachments[0]["filename"] == "replay.gif" and "won!" in card.content
    made = [it.line for it in bot.discord.requests[first:] if str(thread.id) in it.line]
    assert thread.is_archived != forum
    assert forum or made.index(f"PATCH /channels/{thread.id}") == len(made) - 1

    links = []
    for message in (last_board, card):
        rematch = next(it for it in message.buttons if it.startswith("rematch"))
        click = bot.discord.press(hall.people[0], message, rematch)
        links.append((await until(lambda click=click: click.reply)).split()[-1])
    (new,) = [it for it in hall.threads if it is not thread]
    assert all(it.endswith(f"/{new.id}") for it in links)
    await until(lambda: any(it.startswith("start:") for m in new.messages.values() for it in m.buttons))
