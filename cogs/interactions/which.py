"""Which game a command in a DM means, and which seat a keeper of guests means."""

from collections.abc import Callable

from cogs.delivery.access import venue
from cogs.interactions.context import Context, QuestionError
from cogs.messages import custom_ids as ids
from cogs.messages import lists
from cogs.messages.custom_ids import CustomId
from cogs.messages.message import Message
from cogs.messages.orders import seat_button
from engine.table import checks
from engine.table.view import TableView


async def in_waiting_game(context: Context) -> Context:
    """Point a command for a turn, in a DM, at the one game that is waiting for the person.

    If none is, it is their only one. With several, it raises a `QuestionError` whose buttons bring up boards.
    """
    actor = context.actor
    if not actor.in_dm or actor.game_id is not None:
        return context
    games = [it for it in await context.accounts.games_of(actor.user_id) if it.view or it.is_solo]
    waiting = [it for it in games if it.waits_for(actor.user_id) or it.view is None]
    if not waiting and len(games) > 1:
        listing = lists.games(context.language(), actor.user_id, games)
        raise QuestionError(Message(f"{context.text('reply-none-waiting')}\n{listing}"))
    return _in_one_of(context, waiting or games, lambda it: ids.Open(it.id))


async def in_fitting_game(
    context: Context,
    button: Callable[[TableView], CustomId],
    fits: Callable[[TableView], object] = lambda it: it.view,
) -> Context:
    """Point a command in a DM at the one game of the person's that it `fits`: by default, that has started.

    With several, it raises a `QuestionError` that has a `button` for each, which carries the command out.
    """
    actor = context.actor
    if not actor.in_dm or actor.game_id is not None:
        return context
    games = [it for it in await context.accounts.games_of(actor.user_id) if it.seats_of(actor.user_id)]
    # A game that it doesn't fit refuses it, and says why.
    return _in_one_of(context, [it for it in games if fits(it)] or games[:1], button)


async def meant_seat(context: Context, button: Callable[[int, int], CustomId]) -> tuple[TableView, int]:
    """Find the running game, and the number of the person's seat in it, that a request means.

    If that is unclear, it raises a `QuestionError` that has a `button` for the id of each of their seats.
    """
    actor = context.actor
    table = await context.tables.find(actor, checks.require_running, lambda it: checks.meant_seat(it, actor))
    if (number := checks.meant_seat(table, actor)) is None:
        say = context.say(table)
        buttons = [
            seat_button(say, it, button(table.id, table.seats[it].id)) for it in table.seats_of(actor.user_id)
        ]
        raise QuestionError(Message(say("which-seat"), [buttons]), table)
    return table, number


def _in_one_of(context: Context, games: list[TableView], button: Callable[[TableView], CustomId]) -> Context:
    if len(games) < 2:
        return context.with_actor(game_id=games[0].id) if games else context
    venues = [(it, venue(context.interaction.client, it)) for it in games]
    raise QuestionError(lists.which_game(context.language(), venues, button))
