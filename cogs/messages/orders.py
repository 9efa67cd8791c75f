"""Orders in words: the menu of places to go to, and the private panel that shows a seat's order."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption

from cogs.messages import custom_ids as ids
from cogs.messages.message import Button, Menu, Message
from cogs.messages.text import TableText, shortened
from engine.computer.journeys import Journey
from engine.table.orders import Order, Then


def menu(
    say: TableText, seat: int, journeys: Sequence[Journey], then: Then = Then.ASK, prompt: str = "order-menu"
) -> Menu:
    """The places to send a seat to, each with its turns and fare. The pawn's own place is not among them."""
    options = [
        SelectOption(label=place(say, it), value=f"{it.to}:{it.fare}", description=cost(say, it))
        for it in journeys
        if it.turns
    ]
    return Menu(ids.GoTo(say.table.id, seat, then), say(prompt), options)


def place(say: TableText, journey: Journey) -> str:
    """Where a journey goes, with the sign for a marker or a home."""
    is_home = journey.to in say.edition.board.homes
    return say.place(journey.to) + (" ❓" if journey.to in say.view.face_down else " 🏠" * is_home)


def cost(say: TableText, journey: Journey) -> str:
    """As in "about 2 turns · 1000 kr"."""
    fare = say.money(journey.fare) if journey.fare else say("fare-free")
    return f"{say('order-turns', turns=max(round(journey.turns), journey.turns > 0))} · {fare}"


def panel(say: TableText, seat: int, journeys: Sequence[Journey]) -> Message:
    """A seat's order with the buttons that change it, or if it has none the menu to give one."""
    table, order = say.table, say.table.seats[seat].standing_order
    others = [it for it in table.seats_of(table.seats[seat].user_id) if it != seat]
    lines = [say.player(seat)] * bool(others) + ending(say, seat)
    lines.append(given(say, order) if order else say("order-none"))
    buttons = []
    if order:
        for then in Then:
            style = ButtonStyle.primary if then is order.then else ButtonStyle.secondary
            buttons.append(Button(ids.SetThen(table.id, seat, then), say(f"then-{then}.button"), style))
        buttons.append(
            Button(ids.CancelOrder(table.id, seat), say("button-cancel-order"), ButtonStyle.danger)
        )
    switches = [seat_button(say, it, ids.Orders(table.id, it)) for it in others]
    places = menu(say, seat, journeys, order.then if order else Then.ASK)
    return Message("\n".join(lines), [buttons, places, switches])


def given(say: TableText, order: Order) -> str:
    """What an order does, and what it may still spend."""
    return say(
        "order-given",
        place=say.to_place(order.to),
        fares=say("order-fares", fare=say.money(order.fare_left)) if order.fare_left else say("order-free"),
        then=say(f"then-{order.then}.about", price=say.money(say.edition.marker_price)),
    )


def ending(say: TableText, seat: int) -> list[str]:
    """The line that says why a seat's order has ended, if it just has."""
    end = say.table.seats[seat].order_end
    return [say(f"order-{end.why}", place=say.to_place(end.to))] if end else []


def seat_button(say: TableText, seat: int, custom_id: ids.CustomId) -> Button:
    """A button with a seat's name, for someone who has several."""
    return Button(custom_id, shortened(say.plain_name(seat), 34) or str(seat + 1))
