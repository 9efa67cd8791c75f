"""The commands of a turn."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command, press
from cogs.interactions.translation import option
from cogs.interactions.which import carry_out, is_own_turn, only_game, own_games
from cogs.screens import board, story, typed
from cogs.screens import custom_ids as ids
from cogs.screens.choices import by_action, choices
from cogs.screens.refusal import refusal
from cogs.screens.screen import Screen
from cogs.transport.message import MAX_CONTENT, Message
from engine.errors import DamagedGameError, StoreError
from engine.rules.actions import Action, Verb
from engine.table import attendance, play
from engine.table.account import THE_DAILY
from engine.table.intents import Intent, Roll, Undo
from engine.table.refusals import IllegalIntentError, Reason, RefusalError
from engine.table.view import TableView

Choices = list[app_commands.Choice[str]]


class Turn(Cog):
    """Playing by commands. The board's buttons do the same through `take_turn`."""

    @command("roll")
    async def roll(self, context: Context) -> Response:
        """Take the one action that throws the die."""
        return await _play(context, None)

    @command("walk")
    async def walk(self, context: Context) -> Response:
        """Set off by road."""
        return await _play(context, Verb.WALK)

    @command("sail")
    async def sail(self, context: Context) -> Response:
        """Set off by sea."""
        return await _play(context, Verb.SAIL)

    @command("passage")
    async def passage(self, context: Context) -> Response:
        """Work for a free passage."""
        return await _play(context, Verb.WORK)

    @command("fly")
    @option("to", key="airport")
    async def fly(self, context: Context, to: str) -> Response:
        """Fly to a place."""
        return await _play(context, Verb.FLY, to)

    @command("move")
    @option("to", key="destination")
    async def move(self, context: Context, to: str) -> Response:
        """Choose a throw's destination."""
        return await _play(context, Verb.MOVE, to)

    @command("flip")
    @option("by", (Verb.PAY, Verb.TRY))
    async def flip(self, context: Context, by: str) -> Response:
        """Pay or try for a marker."""
        return await _play(context, Verb(by))

    @command("pass")
    async def pass_(self, context: Context) -> Response:
        """Leave a marker face down."""
        return await _play(context, Verb.PASS)

    @command("undo")
    async def undo(self, context: Context) -> Response:
        """Take back the destination or flight just chosen: in a DM, wherever that was."""
        last = context.account.last_played if context.actor.in_dm else None
        if last is None:
            return await carry_out(context, lambda it: ids.TakeBack(it.id, it.step))
        if last != THE_DAILY:
            return await take_turn(context.with_actor(game_id=last), Undo())
        expedition = await context.engine.expeditions.under_way(context.actor.user_id)
        if expedition is None or not expedition.can_undo:
            raise RefusalError(Reason.NO_UNDO)
        return await press(context, ids.DailyUndo(expedition.key, expedition.step))

    @fly.autocomplete("to")
    async def flights(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the legal flights."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.FLY, so_far)

    @move.autocomplete("to")
    async def destinations(self, interaction: discord.Interaction, so_far: str) -> Choices:
        """Suggest the throw's destinations."""
        return await _suggest(Context.of(interaction, self.dispatcher.services), Verb.MOVE, so_far)


@button(ids.Act)
@button(ids.Go)
async def act(context: Context, pressed: ids.Act | ids.Go) -> Response:
    """Make the move that a button names."""
    return await take_turn(context, ids.intent_of(pressed))


@button(ids.MoreActions)
async def act_from_menu(context: Context, pressed: ids.MoreActions) -> Response:
    """Take the action that was chosen in the menu."""
    chosen = ids.parse(context.value)
    if not isinstance(chosen, ids.Act | ids.Go) or chosen.game != pressed.game:
        raise RefusalError(Reason.OLD_BUTTON)
    return await act(context.with_actor(step=chosen.step), chosen)


@button(ids.TakeBack)
async def take_back(context: Context, pressed: ids.TakeBack) -> Response:
    """Take back the destination or flight just chosen."""
    return await take_turn(context, Undo())


@button(ids.Typed)
async def act_as_typed(context: Context, pressed: ids.Typed) -> Response:
    """Carry out a command. It brings an absent player back even if the rules refuse it."""
    try:
        return await take_turn(context, Action(pressed.verb, pressed.to) if pressed.verb else Roll())
    except IllegalIntentError as error:
        if error.table is None or not error.table.is_absent(context.actor.user_id):
            raise
        why = refusal(error, context.language(error.table), in_dm=context.actor.in_dm)
        return Response(why, changed=await context.change(attendance.come_back))


async def take_turn(context: Context, intent: Intent) -> Response:
    """Take an action, by command or by button."""
    changed = await context.change(play.act, intent)
    table, turn, reply, picture = changed.table, changed.before.chapter, None, None
    is_typed_in_dm = context.is_in_dm_of(table) and not context.actor.is_on_message
    if changed.result and is_typed_in_dm and table.chapter > turn:
        # No DM at the bottom tells how the turn came out.
        say, log = context.say(table), await context.engine.history.log(table.id, turn)
        reply = "\n".join(story.tell(say, log, turn, turn + 1, MAX_CONTENT // 2))
        last = [it for it in log if it.turn == turn and it.action][-1]
        if (reveal := last.reveal) and reveal.is_find:
            picture = board.picture_of(say, reveal)
    if isinstance(intent, Undo) and changed.before.orders.keys() - table.orders.keys():
        reply = context.say(table)("order-cancelled")
    screen = Screen(Message(reply), picture) if reply else None
    return Response(screen, changed=changed, says_welcome_back=not changed.result)


async def _play(context: Context, verb: Verb | None, text: str = "") -> Response:
    """Play a command for a turn. A flight or a move that `text` doesn't surely name is refused."""

    def as_button(table: TableView) -> ids.Typed:
        action = typed.meaning(table, verb, text) if verb and text else None
        return ids.Typed(table.id, table.step, verb, action.to if action else "")

    user_id = context.actor.user_id
    games, has_daily = await own_games(context) if context.actor.in_dm else ([], False)
    if not has_daily and not any(map(is_own_turn, games)) and sum(it.misses(user_id) for it in games) > 1:
        return await press(context, ids.BackEverywhere())  # No move is at stake, so there is nothing to ask.
    return await carry_out(context, as_button, lambda it: is_own_turn(it) or it.misses(user_id))


async def _suggest(context: Context, verb: Verb, so_far: str) -> Choices:
    with suppress(RefusalError, StoreError, DamagedGameError):
        context = await context.with_account()
        if (table := await only_game(context, is_own_turn)) and is_own_turn(table):
            offered, found = by_action(choices(context.say(table))), typed.suggestions(table, verb, so_far)
            return [app_commands.Choice(name=offered[it].description, value=it.to) for it in found]
    return []
