"""The real bot on a real database in a simulated server, seen as its players see it."""

import random
import re
import sqlite3
from contextlib import closing
from functools import partial
from typing import NamedTuple

import discord
from msgspec.structs import replace
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite
from simcord.results import to_discord_message

from cogs.transport.access import NEEDED
from tests.rules.positions import play, with_diamond_found, with_marker

MINUTE, HOUR, DAY = 60, 3600, 86400
BEHIND_MORE = ("where", "signs", "map", "orders", "pause", "seat", "back", "play-out", "settings")


def buttons(message):
    """The message's buttons, by custom_id."""
    return {button.custom_id: button for row in message.components for button in row.children}


class Option(NamedTuple):
    """An option of the menu of further moves."""

    custom_id: str
    label: str


def offered(message, kind):
    """The message's buttons and menu options whose ids are of this kind, by what follows the step."""
    found = list(buttons(message).values())
    for menu in (it for it in found if it.custom_id.startswith(("actions:", "daily-actions:"))):
        found += [Option(it.value, it.label) for it in menu.options]
    return {it.custom_id.split(":", 3)[3]: it for it in found if it.custom_id.startswith(f"{kind}:")}


def actions(message):
    """The legal actions that a message offers, by their spelling. The flights come last."""
    return dict(sorted(offered(message, "act").items(), key=lambda it: it[0].startswith("fly:")))


def mentions(message):
    return [int(user_id) for user_id in re.findall(r"<@(\d+)>", message.content)]


class Reply:
    """All that one interaction was told privately."""

    def __init__(self, result, actor=None):
        assert result.acknowledged
        self.result, self.actor = result, actor
        self.messages = [it.message for it in [result.response, *result.followups] if it and it.ephemeral]
        self.text = "\n".join(message.content for message in self.messages)

    @property
    def message(self):
        return self.messages[-1]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<Reply {self.text!r}>"


class Person:
    def __init__(self, room, member):
        self.room, self.member, self.id, self.name = room, member, member.id, member.name

    async def say(self, command, channel=None, **options):
        options = {name: it.member if isinstance(it, Person) else it for name, it in options.items()}
        return Reply(await self.member.slash(channel or self.room.channel, command, **options))

    async def say_in_dm(self, command, **options):
        return Reply(await self.member.user.slash(command, **options))

    async def press(self, start, message=None):
        """Press the button whose id starts so, or whose action is spelt so. It may be behind More."""
        message = message or self.room.board
        found = actions(message).get(start)
        if isinstance(found, Option):
            return await self.choose("actions:", message, found.custom_id)
        if not found and start in BEHIND_MORE and not any(it.startswith(start) for it in buttons(message)):
            message = (await self.press("more", message)).message
        custom_id = found.custom_id if found else next(it for it in buttons(message) if it.startswith(start))
        return await self.press_id(custom_id, message)

    async def choose(self, start, message, *values):
        """Choose in the menu whose id starts so. A value may be given by its start."""
        menu = next(it for custom_id, it in buttons(message).items() if custom_id.startswith(start))
        values = [next(it.value for it in menu.options if it.value.startswith(value)) for value in values]
        return await self.press_id(menu.custom_id, message, component_type=3, values=values)

    async def open_more(self):
        """The private panel behind the board's last button."""
        return (await self.press("more")).message

    async def fill(self, reply, **answers):
        """Send in the form that a press opened."""
        return Reply(await reply.actor.submit_modal(reply.result, answers))

    async def press_id(self, custom_id, message=None, **data):
        """Press a button that the message need not have, or have any longer."""
        message = message or self.room.board
        stored = self.room.env.backend.get_message(message.channel.id, message.id)
        in_dm = self.room.env.backend.get_channel(message.channel.id).guild_id is None
        actor = self.member.user if in_dm else self.member
        data = {"custom_id": custom_id, "component_type": 2, **data}
        return Reply(await _component_interaction(actor, stored, data), actor)

    @property
    def dms(self):
        return self.member.user.dm_channel.history()

    @property
    def dm(self):
        return self.dms[-1]


class Room:
    def __init__(self, env, database, new_bot):
        self.env, self.database, self.new_bot = env, database, new_bot
        self.server = env.create_guild("The Family")
        # The bot has what its invite asks for and no more, so @everyone's permissions go to a role.
        roles = env.backend.guilds[self.server.id].roles
        everyone, bots = roles[self.server.id], next(it for it in roles.values() if it.managed)
        self._people = self.server.create_role(
            "People", permissions=discord.Permissions(everyone.permissions)
        )
        env.backend.edit_role(self.server.id, everyone.id, {"permissions": 0})
        env.backend.edit_role(self.server.id, bots.id, {"permissions": NEEDED.value})
        self.channel = self.server.create_text_channel("games")
        self._admins = self.server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.people = {}
        self.admin = self.add("Mum", admin=True)
        self.ada, self.bo, self.cy = self.add("Ada"), self.add("Bo"), self.add("Cy")

    def add(self, name, admin=False, nick=None):
        roles = [self._people, *[self._admins] * admin]
        member = self.server.add_member(self.env.create_user(name), roles=roles, nick=nick)
        self.people[member.id] = Person(self, member)
        return self.people[member.id]

    @property
    def engine(self):
        return self.env.bot.services.engine

    @property
    def messages(self):
        return self.channel.history()

    @property
    def live_boards(self):
        return [
            it
            for it in self._with_buttons()
            if any(b.startswith(("act:", "go:", "start:")) for b in buttons(it))
        ][::-1]

    @property
    def board(self):
        """The last message with buttons."""
        return next(self._with_buttons())

    def _with_buttons(self):
        """Latest first. Unlike `messages`, it copies only those that are asked for."""
        for _, stored in sorted(self.env.backend.messages.get(self.channel.id, {}).items(), reverse=True):
            if stored.components and stored.visible_to(None):
                yield to_discord_message(self.env, stored)

    @property
    def current(self):
        (user_id,) = mentions(self.board)
        return self.people[user_id]

    @property
    def other(self):
        return self.bo if self.current is self.ada else self.ada

    @property
    def is_over(self):
        return any(it.startswith("rematch") for it in buttons(self.board))

    async def open(self, *players, **options):
        await self.admin.say("game new", **options)
        for player in players:
            await player.say("join", start="cairo")

    async def start(self, *players, computers=(), **options):
        await self.open(*(players or (self.ada, self.bo)), **options)
        for level in computers:
            await self.admin.say("game computer", level=level)
        await self.admin.say("game start")

    async def finish_turn(self):
        """Play the rest of the turn by buttons, and return who played it."""
        player, board = self.current, self.board
        while self.board.id == board.id:
            await player.press(next(iter(actions(self.board))))
        return player

    async def rig(self, change):
        """Change the saved game behind the bot's back."""
        await self.rig_table(self.game_id, lambda it, now: it.advance_to(change(it.game)))

    async def rig_table(self, game_id, change):
        # As the bot, or simcord would not wait for the outbox's work that this sets off.
        with self.env._bot_scope():
            await self.engine.tables.change_unasked(game_id, change)
        await self.env.settle()

    async def state(self, person=None):
        return await self.engine.tables.view(self.game_id, person and person.id)

    async def holders(self):
        return [getattr(it.holder, "name", "Computer") for it in (await self.state()).seats]

    async def arrange(self, spot, *, marker=None, marker_at=None, die=None, diamond_found=False, **player):
        """Put the player on turn somewhere, and load the die for the next throw."""

        def put(game):
            game = with_marker(game, marker_at or spot, marker) if marker else game
            game = with_diamond_found(game) if diamond_found else game
            players = list(game.players)
            players[game.seat] = replace(game.player, spot=spot, **player)
            return play(replace(game, players=tuple(players)), die=die)

        await self.rig(put)
        await self.current.say("board")

    async def win(self):
        """Have the player on turn walk home with the diamond."""
        winner = self.current
        await self.arrange("cairo-omdurman-1", carries="diamond", diamond_found=True, die=1)
        await winner.press("walk")
        await winner.press("move:cairo")
        return winner

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0):
        await self.env.bot.close()
        if down_for:
            await self.wait(down_for)
        await self.env.restart_bot(self.new_bot())

    async def deny(self, *permissions, channel=None):
        """Take permissions from the bot in the channel. With none, it has them all again."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(target_id=self.env.bot.user.id, type=1, allow=0, deny=denied)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    @property
    def game_id(self):
        return self.sql("SELECT max(id) FROM games WHERE channel_id = ?", self.channel.id)[0][0]

    @property
    def step(self):
        return self.sql("SELECT step FROM games WHERE id = ?", self.game_id)[0][0]

    @property
    def saved(self):
        """All that a refusal must leave as it was."""
        games = self.sql("SELECT id, pace, ending, state, seats, attendance, orders FROM games")
        return games, self.sql("SELECT * FROM log")

    def download(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    def requests(self, since=0):
        """The requests that count towards Discord's global limit."""
        made = self.env.http_requests[since:]
        return [it for it in made if not it.path.startswith(("/interactions", "/webhooks"))]

    def pings(self, person, since=0):
        """How many of the channel's new messages were allowed to ping the person."""
        posts = [it.json for it in self.requests(since) if (it.method, it.path) == ("POST", self.path)]
        return sum(person.id in map(int, post["allowed_mentions"].get("users", ())) for post in posts)

    def joined_silently(self, since=0):
        """Those whom an edit has mentioned in the channel, which makes them members of a thread."""
        edits = [it.json for it in self.env.http_requests[since:] if it.method == "PATCH" and it.json]
        allowed = (
            (it, int(user)) for it in edits for user in it.get("allowed_mentions", {}).get("users", ())
        )
        return {user_id for it, user_id in allowed if f"<@{user_id}>" in it["content"]}

    @property
    def path(self):
        return f"/channels/{self.channel.id}/messages"

    @property
    def mark(self):
        return len(self.env.http_requests)


def seeded_secrets(seed):
    return partial(random.Random(seed).randbytes, 32)
