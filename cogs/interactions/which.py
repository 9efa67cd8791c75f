"""Which game a command in a DM means, and which seat a keeper of guests means."""

from collections.abc import Callable
from dataclasses import replace

from cogs.delivery.access import venue
from cogs.interactions.context import Context, QuestionError, Response
from cogs.interactions.handler import press
from cogs.screens import custom_ids as ids
from cogs.screens import lists
from cogs.screens.custom_ids import CustomId
from cogs.screens.orders import seat_button
from cogs.screens.text import shortened
from cogs.transport.message import MAX_ROWS, ROW_WIDTH, Button, Message
from engine.table import checks
from engine.table.view import TableView

Fits = Callable[[TableView], object]


def has_started(table: TableView) -> bool:
    """What most commands ask of a game."""
    return table.view is not None


def is_own_turn(table: TableView) -> bool:
    """What a command for a turn asks of a game."""
    return table.waits_for(table.viewer)


async def carry_out(
    context: Context, button: Callable[[TableView], CustomId], fits: Fits = has_started
) -> Response:
    """Carry out a command by pressing its `button` for the game that it means.

    In a server that is the channel's. In a DM it is the one game that it `fits`, and a daily that is under
    way fits every command. With several, the person is asked, and gets the buttons to press.
    """
    actor, language = context.actor, context.language()
    if not actor.in_dm:
        return await press(context, button(await context.find()))
    games, has_daily = await own_games(context)
    fitting = [it for it in games if fits(it)]
    if len(fitting) + has_daily > 1:
        daily = Button(ids.OpenDaily(), context.text("which-game.daily"), emoji="🧭")
        return which_game(context, fitting, button, [daily] if has_daily else [])
    if has_daily:
        return replace(await press(context, ids.OpenDaily()), remark=context.text("which-game.buttons"))
    if not fitting and len(games) > 1:
        listing = lists.games(language, actor.user_id, games)
        return Response(f"{context.text('reply-none-fits')}\n{listing}")
    # A game that the command doesn't fit refuses it, and says why.
    table = next(iter(fitting or games), None) or await context.find()
    return await press(context.with_actor(game_id=table.id), button(table))


def which_game(
    context: Context, games: list[TableView], button: Callable[[TableView], CustomId], others: list[Button]
) -> Response:
    """Ask which game a command in a DM means, with a button for each, after any `others`."""
    buttons = list(others)
    for table in games:
        label = context.text("games-solo") if table.is_solo else str(venue(context.interaction.client, table))
        buttons.append(Button(button(table), shortened(label or context.text("game-title"), 80)))
    return Response(Message(context.text("which-game"), [buttons[: MAX_ROWS * ROW_WIDTH]]))


async def only_game(context: Context, fits: Fits = has_started) -> TableView | None:
    """The game that a command would mean without asking, if there is one."""
    if not context.actor.in_dm:
        return await context.find()
    games, _ = await own_games(context)
    meant = [it for it in games if fits(it)] or games
    return meant[0] if len(meant) == 1 else None


async def meant_seat(context: Context, button: Callable[[int, int], CustomId]) -> tuple[TableView, int]:
    """Find the running game, and the number of the person's seat in it, that a request means.

    If that is unclear, it raises a `QuestionError` that has a `button` for the id of each of their seats.
    """
    actor, table = context.actor, await context.find(checks.require_running, who=checks.meant_seat)
    if (number := checks.meant_seat(table, actor)) is None:
        say, own = context.say(table), table.seats_of(actor.user_id)
        buttons = [seat_button(say, it, button(table.id, table.seats[it].id)) for it in own]
        raise QuestionError(Message(say("which-seat"), [buttons]), table)
    return table, number


async def own_games(context: Context) -> tuple[list[TableView], bool]:
    """The unfinished games in which the person has a seat, and whether their daily is under way."""
    return [it for it in await context.games() if it.seats_of(it.viewer)], await has_daily_under_way(context)


async def has_daily_under_way(context: Context) -> bool:
    """Whether the person has begun a daily that can still be played."""
    expedition = await context.engine.expeditions.current(context.actor.user_id)
    return expedition is not None and not expedition.is_over
