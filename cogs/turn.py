"""The commands of a turn."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from cogs.delivery.channel import button_ids
from cogs.interactions import obstacles
from cogs.interactions.context import Context, Origin, QuestionError, Response
from cogs.interactions.handler import Cog, handler
from cogs.interactions.translation import named, option
from cogs.interactions.which import in_meant_game, meant_seat
from cogs.messages import custom_ids as ids
from cogs.messages import story, typed
from cogs.messages.choices import choices
from cogs.messages.message import Message
from cogs.messages.orders import seat_button
from cogs.messages.text import MAX_CONTENT, link_to
from cogs.messages.where import where
from engine.errors import DamagedGameError, StoreError
from engine.rules.actions import PASS, SAIL, WALK, WORK, Action, Verb
from engine.table.intents import Intent, Roll, Undo
from engine.table.refusals import Reason, RefusalError

Choices = list[app_commands.Choice[str]]


class Turn(Cog):
    """Playing by commands. The board's buttons do the same through `play`."""

    @app_commands.command(**named("roll"))
    @handler()
    async def roll(self, context: Context) -> Response:
        """Take the one action that throws the die."""
        return await play(context, Roll())

    @app_commands.command(**named("walk"))
    @handler()
    async def walk(self, context: Context) -> Response:
        """Set off by road."""
        return await play(context, WALK)

    @app_commands.command(**named("sail"))
    @handler()
    async def sail(self, context: Context) -> Response:
        """Set off by sea."""
        return await play(context, SAIL)

    @app_commands.command(**named("passage"))
    @handler()
    async def passage(self, context: Context) -> Response:
        """Work for a free passage."""
        return await play(context, WORK)

    @app_commands.command(**named("fly"))
    @option("to", key="airport")
    @handler()
    async def fly(self, context: Context, to: str) -> Response:
        """Fly to a place."""
        return await _play_typed(context, Verb.FLY, to)

    @app_commands.command(**named("move"))
    @option("to", key="destination")
    @handler()
    async def move(self, context: Context, to: str) -> Response:
        """Choose a throw's destination."""
        return await _play_typed(context, Verb.MOVE, to)

    @app_commands.command(**named("flip"))
    @option("by", (Verb.PAY, Verb.TRY))
    @handler()
    async def flip(self, context: Context, by: str) -> Response:
        """Pay or try for a marker."""
        return await play(context, Action(Verb(by)))

    @app_commands.command(**named("pass"))
    @handler()
    async def pass_(self, context: Context) -> Response:
        """Leave a marker face down."""
        return await play(context, PASS)

    @app_commands.command(**named("undo"))
    @handler()
    async def undo(self, context: Context) -> Response:
        """Take back the destination or flight just chosen."""
        return await play(context, Undo())

    @app_commands.command(**named("where"))
    @handler(needs_channel=False)
    async def where(self, context: Context) -> Response:
        """Give the board in words."""
        return await show_where(await in_meant_game(context, lambda it: ids.Where(it.id)))

    @app_commands.command(**named("hint"))
    @handler(needs_channel=False)
    async def hint(self, context: Context) -> Response:
        """Say what the hard computer would do."""
        table, action = await context.tables.hint((await in_meant_game(context)).actor)
        say = context.say(table)
        choice = choices(say)[action]
        return Response(Message(say("reply-hint", choice=choice.description), [[choice.button]]))

    @app_commands.command(**named("board"))
    @handler(draws=True)
    async def board(self, context: Context) -> Response:
        """Post the board again, at the bottom of the channel."""
        return await bring_board(await in_meant_game(context))

    @app_commands.command(**named("pause"))
    @handler()
    async def pause(self, context: Context) -> Response:
        """Stop the clock for up to an hour."""
        return await pause(await in_meant_game(context, lambda it: ids.Pause(it.id), solo=False))

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the legal flights."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the throw's destinations."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.MOVE, so_far)


async def play(context: Context, intent: Intent | None) -> Response:
    """Take an action, or with no intent just say "I'm back"."""
    context = await in_meant_game(context)
    # A button on the board changes the board where it is. Anything else brings it down to the player.
    played = await context.tables.act(context.actor, intent, move_board=context.origin is not Origin.MESSAGE)
    table, reply = played.table, None
    if not played.has_moved:
        reply = context.say(table)("reply-back")
    elif (
        context.is_in_dm_of(table)
        and context.origin is not Origin.MESSAGE
        and table.chapter != played.from_turn
    ):
        # No DM at the bottom tells how the turn came out.
        log = await context.history.log(table.id, played.from_turn)
        reply = "\n".join(
            story.tell(context.say(table), log, played.from_turn, played.from_turn + 1, MAX_CONTENT)
        )
    return Response(
        reply, changed=table, also_changed=await end_being_away(context), made_a_move=played.has_moved
    )


async def end_being_away(context: Context) -> list[int]:
    """Give someone who has made a move their turns back in all their games, and return those."""
    if not context.account.away_until:
        return []
    _, game_ids = await context.accounts.set_away(context.actor.user_id, 0)
    return game_ids


async def bring_board(context: Context) -> Response:
    """Bring the board down to the player. In a DM that is their turn, or if it isn't theirs the map."""
    table = await context.tables.find(context.actor)
    if not context.is_in_dm_of(table):
        return Response(changed=await context.tables.move_board(context.actor))
    if not table.waits_for(context.actor.user_id):
        return await show_map(context)
    return Response(changed=await context.tables.bring_to_dm(context.actor))


async def answer_old_button(context: Context) -> Response:
    """Answer a press on an id that this release doesn't know, by bringing up the board as it is now."""
    if (game_id := await _game_of_message(context)) is None:
        raise RefusalError(Reason.OLD_BUTTON)
    context = context.changed(game_id=game_id, message_id=None)
    table = await context.tables.find(context.actor)
    if table.channel_id == context.actor.channel_id and (obstacle := obstacles.known_beforehand(context)):
        raise obstacle
    reply = context.say(table)("reply-old-button", link=link_to(table))
    return replace(await bring_board(context), reply=reply)


async def _game_of_message(context: Context) -> int | None:
    """Find the unfinished game that the pressed message is about, or else the one that `/board` means."""
    actor, message = context.actor, context.interaction.message
    if actor.in_dm:
        if message:
            named = [it.game for it in map(ids.parse, button_ids(message)) if isinstance(it, ids.AtTable)]
            for table in await context.accounts.games_of(actor.user_id):
                if table.id in named or (table.view and link_to(table) in message.content):
                    return table.id
        game_id = (await in_meant_game(context)).actor.game_id
    else:
        # A card has the same id as its game's thread.
        game_id = await context.tables.open_in_channel(message.id) if message else None
    return game_id or await context.tables.open_in_channel(actor.channel_id)


async def open_next_game(context: Context, after: int) -> Response:
    """Bring the turn that has waited longest for the person to their DMs, the game `after` last of all."""
    user_id = context.actor.user_id
    waiting = [
        it for it in await context.accounts.games_of(user_id) if it.waits_for(user_id) and not it.is_solo
    ]
    if not waiting:
        return Response(context.text("reply-none-waiting"))
    table = min(waiting, key=lambda it: (it.id == after, it.agenda.stepped_at))
    return await bring_board(context.changed(game_id=table.id, message_id=None))


async def show_map(context: Context) -> Response:
    """Show the whole map privately."""
    table = await context.tables.find(context.actor)
    return Response(context.say(table)("reply-map"), await context.services.renderer.board(table, whole=True))


async def show_where(context: Context) -> Response:
    """Give the board in words, from the asker's seat if they have one."""
    table, number = await context.tables.find_running(context.actor), None
    if table.seats_of(context.actor.user_id):
        table, number = await meant_seat(context, ids.Where)
    say = context.say(table)
    others = [it for it in table.seats_of(context.actor.user_id) if it != number]
    return Response(
        Message(where(say, number), [[seat_button(say, it, ids.Where(table.id, it)) for it in others]])
    )


async def pause(context: Context) -> Response:
    """Stop the clock."""
    table = await context.tables.pause(context.actor)
    return Response(context.say(table)("reply-paused") if context.actor.in_dm else None, changed=table)


async def _play_typed(context: Context, verb: Verb, text: str) -> Response:
    """Take the flight or move that `text` surely means, or else one with no place, which is refused."""
    context = await in_meant_game(context)
    return await play(
        context, typed.meaning(await context.tables.find(context.actor), verb, text) or Action(verb)
    )


async def _suggest(context: Context, verb: Verb, so_far: str) -> Choices:
    with suppress(RefusalError, StoreError, DamagedGameError, QuestionError):
        context = await in_meant_game(await context.with_account())
        table = await context.tables.find(context.actor)
        if table.waits_for(context.actor.user_id):
            offered, found = choices(context.say(table)), typed.suggestions(table, verb, so_far)
            return [app_commands.Choice(name=offered[it].description, value=it.to) for it in found]
    return []
