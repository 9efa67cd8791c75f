"""Which game a command in a DM means, and which seat a keeper of guests means."""

from collections.abc import Callable

from cogs.delivery.access import venue
from cogs.interactions.context import Context, QuestionError
from cogs.messages import custom_ids as ids
from cogs.messages import lists
from cogs.messages.custom_ids import CustomId
from cogs.messages.message import Message
from cogs.messages.orders import seat_button
from engine.table.model import Table


async def in_meant_game(
    context: Context, button: Callable[[Table], CustomId] | None = None, *, solo: bool = True
) -> Context:
    """Point a command in a DM at the one game that is waiting for the person, or else at their only one.

    With several, it raises a `QuestionError` that has a `button` for each. Without `button` the command is
    one for a turn, and the buttons bring up the boards. `solo` says whether a solo game may be meant.
    """
    actor = context.actor
    if not actor.in_dm or actor.game_id is not None:
        return context
    running = [
        it for it in await context.accounts.games_of(actor.user_id) if it.view and (solo or not it.is_solo)
    ]
    waiting = [it for it in running if it.waits_for(actor.user_id)]
    if len(games := waiting or running) < 2:
        return context.changed(game_id=games[0].id) if games else context
    if not waiting and button is None:
        listing = lists.games(context.language(), actor.user_id, running)
        raise QuestionError(Message(f"{context.text('reply-none-waiting')}\n{listing}"))
    venues = [(it, venue(context.interaction.client, it)) for it in games]
    raise QuestionError(lists.which_game(context.language(), venues, button or (lambda it: ids.Open(it.id))))


async def meant_seat(context: Context, button: Callable[[int, int], CustomId]) -> tuple[Table, int]:
    """Find the running game and the person's seat in it that a request means.

    If that is unclear, it raises a `QuestionError` that has a `button` for each of their seats.
    """
    table, number = await context.tables.find_seat(context.actor)
    if number is None:
        say, numbers = context.say(table), table.seats_of(context.actor.user_id)
        buttons = [seat_button(say, it, button(table.id, it)) for it in numbers]
        raise QuestionError(Message(say("which-seat"), [buttons]))
    return table, number
