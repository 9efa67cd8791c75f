"""The commands of a turn."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.interactions.context import Context, QuestionError, Response
from cogs.interactions.handler import Cog, button, handler
from cogs.interactions.translation import named, option
from cogs.interactions.which import in_waiting_game
from cogs.messages import custom_ids as ids
from cogs.messages import story, typed
from cogs.messages.choices import choices
from cogs.messages.text import MAX_CONTENT
from engine.errors import DamagedGameError, StoreError
from engine.rules.actions import PASS, SAIL, WALK, WORK, Action, Verb
from engine.table import play
from engine.table.intents import Intent, Roll, Undo
from engine.table.refusals import Reason, RefusalError

Choices = list[app_commands.Choice[str]]


class Turn(Cog):
    """Playing by commands. The board's buttons do the same through `take_turn`."""

    @app_commands.command(**named("roll"))
    @handler()
    async def roll(self, context: Context) -> Response:
        """Take the one action that throws the die."""
        return await take_turn(context, Roll())

    @app_commands.command(**named("walk"))
    @handler()
    async def walk(self, context: Context) -> Response:
        """Set off by road."""
        return await take_turn(context, WALK)

    @app_commands.command(**named("sail"))
    @handler()
    async def sail(self, context: Context) -> Response:
        """Set off by sea."""
        return await take_turn(context, SAIL)

    @app_commands.command(**named("passage"))
    @handler()
    async def passage(self, context: Context) -> Response:
        """Work for a free passage."""
        return await take_turn(context, WORK)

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
        return await take_turn(context, Action(Verb(by)))

    @app_commands.command(**named("pass"))
    @handler()
    async def pass_(self, context: Context) -> Response:
        """Leave a marker face down."""
        return await take_turn(context, PASS)

    @app_commands.command(**named("undo"))
    @handler()
    async def undo(self, context: Context) -> Response:
        """Take back the destination or flight just chosen."""
        return await take_turn(context, Undo())

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the legal flights."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the throw's destinations."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.MOVE, so_far)


@button(ids.Act)
async def act(context: Context, pressed: ids.Act) -> Response:
    """Take the action that a button names."""
    return await take_turn(context, pressed.action)


@button(ids.MoreActions)
async def act_from_menu(context: Context, pressed: ids.MoreActions) -> Response:
    """Take the action that was chosen in the menu."""
    chosen = ids.parse("".join(context.values))
    if not isinstance(chosen, ids.Act) or chosen.game != pressed.game:
        raise RefusalError(Reason.UNKNOWN_BUTTON)
    return await take_turn(context.with_actor(step=chosen.step), chosen.action)


@button(ids.TakeBack)
async def take_back(context: Context, pressed: ids.TakeBack) -> Response:
    """Take back the destination or flight just chosen."""
    return await take_turn(context, Undo())


async def take_turn(context: Context, intent: Intent) -> Response:
    """Take an action, by command or by button."""
    context = await in_waiting_game(context)
    changed = await context.change(play.act, intent)
    table, turn, reply, picture = changed.table, changed.before.chapter, None, None
    if (
        changed.result
        and context.is_in_dm_of(table)
        and not context.actor.is_on_message
        and table.chapter > turn
    ):
        # No DM at the bottom tells how the turn came out.
        say, log = context.say(table), await context.history.log(table.id, turn)
        reply = "\n".join(story.tell(say, log, turn, turn + 1, MAX_CONTENT // 2))
        last = [it for it in log if it.turn == turn and it.action][-1]
        if (reveal := last.reveal) and reveal.is_find:
            picture = await context.services.beats.picture(say, reveal)
    if isinstance(intent, Undo) and changed.before.orders.keys() - table.orders.keys():
        reply = context.say(table)("order-cancelled")
    return Response(reply, picture, changed=changed, says_welcome_back=not changed.result)


async def _play_typed(context: Context, verb: Verb, text: str) -> Response:
    """Take the flight or move that `text` surely means, or else one with no place, which is refused."""
    context = await in_waiting_game(context)
    return await take_turn(
        context, typed.meaning(await context.tables.find(context.actor), verb, text) or Action(verb)
    )


async def _suggest(context: Context, verb: Verb, so_far: str) -> Choices:
    with suppress(RefusalError, StoreError, DamagedGameError, QuestionError):
        context = await in_waiting_game(await context.with_account())
        table = await context.tables.find(context.actor)
        if table.waits_for(context.actor.user_id):
            offered, found = choices(context.say(table)), typed.suggestions(table, verb, so_far)
            return [app_commands.Choice(name=offered[it].description, value=it.to) for it in found]
    return []
