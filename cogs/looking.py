"""Looking at a game without playing: its board, its map, the board in words, and a hint."""

from dataclasses import replace

from cogs.interactions import obstacles
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.which import carry_out, is_own_turn, meant_seat, only_game
from cogs.screens import custom_ids as ids
from cogs.screens.choices import choice_of
from cogs.screens.orders import seat_button
from cogs.screens.screen import Screen, map_of
from cogs.screens.text import link_to
from cogs.screens.where import signs, where
from cogs.transport.channel import button_ids
from cogs.transport.message import Message
from engine.rules.actions import Action
from engine.table import checks, play
from engine.table.refusals import Reason, RefusalError


class Looking(Cog):
    """The commands that show how a game stands."""

    @command("where", needs_channel=False)
    async def where(self, context: Context) -> Response:
        """Give the board in words."""
        return await carry_out(context, lambda it: ids.Where(it.id))

    @command("hint", needs_channel=False)
    async def hint(self, context: Context) -> Response:
        """Say what the hard computer would do."""
        return await carry_out(context, lambda it: ids.Hint(it.id), is_own_turn)

    @command("board", draws=True)
    async def board(self, context: Context) -> Response:
        """Post the board again, at the bottom of the channel."""
        return await carry_out(context, lambda it: ids.Open(it.id), lambda it: it.view or it.is_solo)


@button(ids.Hint, needs_channel=False)
async def give_hint(context: Context, pressed: ids.Hint) -> Response:
    """Say what the hard computer would do."""
    table, move = await context.engine.tables.hint(context.actor)
    say = context.say(table)
    choice = choice_of(say, move)
    words = say("reply-hint" if isinstance(move, Action) else "reply-hint.heading", choice=choice.description)
    return Response(Message(f"{words}\n{choice.note}".strip(), [[choice.button]]), about=table)


@button(ids.Where, needs_channel=False)
async def show_where(context: Context, pressed: ids.Where) -> Response:
    """Give the board in words, from the asker's seat if they have one."""
    table, number = await context.find(checks.require_running), None
    if table.seats_of(table.viewer):
        table, number = await meant_seat(context, ids.Where)
    say = context.say(table)
    others = [it for it in table.seats_of(table.viewer) if it != number]
    switches = [seat_button(say, it, ids.Where(table.id, table.seats[it].id)) for it in others]
    return Response(Message(where(say, number), [switches]), about=table)


@button(ids.Signs, needs_channel=False)
async def show_signs(context: Context, pressed: ids.Signs) -> Response:
    """Explain the signs on the buttons and the map."""
    return Response(signs(context.say(await context.find())))


@button(ids.Map, draws=True)
async def show_map(context: Context, pressed: ids.Map | None = None) -> Response:
    """Show the whole map privately."""
    table = await context.find()
    return Response(Screen(Message(context.say(table)("reply-map")), map_of(table, whole=True)), about=table)


@button(ids.Open, draws=True)
async def bring_board(context: Context, pressed: ids.Open | None = None) -> Response:
    """Bring the board down to the player. In a DM that is their turn, or if it isn't theirs the map."""
    table = await context.find()
    if context.is_in_dm_of(table) and not table.waits_for(context.actor.user_id):
        return await show_map(context)
    return Response(changed=await context.change(play.bring_board, whole_map=True))


@button(ids.NextGame, draws=True)
async def open_next_game(context: Context, pressed: ids.NextGame) -> Response:
    """Bring the turn that has waited longest for the person to their DMs, the one just played last of all."""
    waiting = [it for it in await context.games() if is_own_turn(it) and not it.is_solo]
    if not waiting:
        return Response(context.text("reply-none-waiting"))
    table = min(waiting, key=lambda it: (it.id == pressed.after, it.stepped_at))
    return await bring_board(context.with_actor(game_id=table.id, message_id=None))


async def answer_old_button(context: Context) -> Response:
    """Answer a press on an id that this release doesn't know, by bringing up the board as it is now."""
    if (game_id := await _game_of_message(context)) is None:
        raise RefusalError(Reason.OLD_BUTTON)
    context = context.with_actor(game_id=game_id, message_id=None)
    table = await context.find()
    if table.channel_id == context.actor.channel_id and (obstacle := obstacles.known_beforehand(context)):
        raise obstacle
    reply = context.say(table)("reply-old-button", link=link_to(table))
    return replace(await bring_board(context), remark=reply)


async def _game_of_message(context: Context) -> int | None:
    """Find the unfinished game that the pressed message is about, or else the one that `/board` means."""
    actor, message = context.actor, context.interaction.message
    if actor.in_dm:
        if message:
            named = [it.game for it in map(ids.parse, button_ids(message)) if isinstance(it, ids.AtTable)]
            for table in await context.games():
                if table.id in named or (table.view and link_to(table) in message.content):
                    return table.id
        game_id = only.id if (only := await only_game(context)) else None
    else:
        # A card has the same id as its game's thread.
        game_id = await context.engine.tables.open_in_channel(message.id) if message else None
    return game_id or await context.engine.tables.open_in_channel(actor.channel_id)
