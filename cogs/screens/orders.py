"""Orders in words: the menu of places to go to, and the private panel that shows a seat's order."""

import re
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens.extras import cancel
from cogs.screens.text import TableText, shortened
from cogs.transport.message import Button, Menu, Message, option, primary_if
from engine.computer.journeys import Journey
from engine.table.orders import Order, Shown, Then
from engine.table.refusals import UnseenError


def menu(say: TableText, seat: int, journeys: Sequence[Journey], prompt: str = "order-menu") -> Menu:
    """The places to send a seat to, each with its turns and fare. The pawn's own place is not among them."""
    order = say.table.orders.get(seat)
    then = order.then if order else say.table.account.last_then
    price = say.money(say.edition.marker_price)
    markers = "" if then is Then.ASK else f" · {say(f'order-then.{then}', price=price)}"
    options = [option(offer(say, it), place(say, it), cost(say, it) + markers) for it in journeys if it.turns]
    return Menu(ids.GoTo(say.table.id, say.table.seats[seat].id, then), say(prompt), options)


def offer(say: TableText, journey: Journey) -> str:
    """A journey's place and fare, and a "?" if it has a face-down marker, as in "tunis/1000?"."""
    return f"{journey.to}/{journey.fare}{'?' if journey.to in say.view.face_down else ''}"


def read_offer(text: str) -> tuple[str, Shown | None]:
    """What `offer` has spelt, or for any other text that text itself, of which nothing was shown."""
    found = re.fullmatch(r"([a-z_]+)/([0-9]{1,9})(\??)", text)
    return (found[1], Shown(int(found[2]), has_marker=bool(found[3]))) if found else (text, None)


def question(say: TableText, error: UnseenError, then: Then) -> Message:
    """Asks whether to make a journey, with all that was not shown of it."""
    seat_id, to = say.table.seats[error.number].id, error.journeys[0].to
    money = say.money(say.view.players[error.number].money)
    go_to, ways = partial(ids.GoTo, say.table.id, seat_id, then), error.journeys
    buttons = [Button(go_to(offer(say, it)), cost(say, it), ButtonStyle.primary, "🎯") for it in ways]
    words = say(f"refusal-{error.reason}", place=say.to_place(to), money=money)
    return Message(words, [buttons, [cancel(say.language)]])


def place(say: TableText, journey: Journey) -> str:
    """Where a journey goes, with the sign for a marker or a home."""
    sign = "❓" if journey.to in say.view.face_down else "🏠" if journey.to in say.edition.board.homes else ""
    return f"{say.place(journey.to)} {sign}".rstrip()


def cost(say: TableText, journey: Journey) -> str:
    """As in "about 2 turns · 1000 kr"."""
    fare = say.money(journey.fare) if journey.fare else say("fare-free")
    return f"{say.turns(journey.turns)} · {fare}"


def panel(say: TableText, seat: int, journeys: Sequence[Journey]) -> Message:
    """A seat's order with the buttons that change it, or if it has none the menu to give one."""
    table, order = say.table, say.table.orders.get(seat)
    others = [it for it in table.seats_of(table.seats[seat].user_id) if it != seat]
    lines = [say.player(seat), *ending(say, seat)] if others else ending(say, seat)
    lines.append(given(say, order) if order else say("order-none"))
    buttons, own = [], (table.id, table.seats[seat].id)
    if order:
        for it in Then:
            style = primary_if(it is order.then)
            buttons.append(Button(ids.SetThen(*own, it), say(f"then-{it}.button"), style))
        buttons.append(Button(ids.CancelOrder(*own), say("button-cancel-order"), ButtonStyle.danger))
    switches = [seat_button(say, it, ids.Orders(table.id, table.seats[it].id)) for it in others]
    return Message("\n".join(lines), [buttons, menu(say, seat, journeys), switches])


def given(say: TableText, order: Order) -> str:
    """What an order does, and what it may still spend."""
    fares = say("order-fares", fare=say.money(order.fare_left)) if order.fare_left else say("order-free")
    then = say(f"then-{order.then}.about", price=say.money(say.edition.marker_price))
    return say("order-given", place=say.to_place(order.to), fares=fares, then=then)


def ending(say: TableText, seat: int) -> list[str]:
    """The line that says why a seat's order has ended, if it just has."""
    end = say.table.order_ends.get(seat)
    return [say(f"order-{end.why}", place=say.to_place(end.to))] if end else []


def seat_button(say: TableText, seat: int, custom_id: ids.CustomId) -> Button:
    """A button with a seat's name, for someone who has several."""
    return Button(custom_id, shortened(say.plain_name(seat), 34) or str(seat + 1))
