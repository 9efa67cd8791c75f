"""An order: "go there", which the bot carries out on a player's turns. It sees only the public view."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from engine.computer.journeys import Journey
from engine.computer.travel import journey_to, quickest, step_towards
from engine.rules.actions import PASS, PAY, TRY, Action
from engine.rules.board import Spot, Way
from engine.rules.events import Embarked, Event, Moved
from engine.rules.state import Phase
from engine.rules.view import PublicView


class Then(StrEnum):
    """What an order does about a face-down marker that the pawn lands on."""

    ASK = "ask"
    PAY = "pay"
    TRY = "try"


class Order(Struct, frozen=True, kw_only=True):
    """Where to go, and what may be spent. It is stored as JSON."""

    to: Spot
    then: Then
    fare_left: int
    seeks_marker: bool
    """Whether `to` had a face-down marker when the order was given."""
    seeks_diamond: bool = False
    """Whether the diamond could then be there."""
    carrier: int | None
    """The seat that had the diamond when the order was given."""
    stop: Spot | None = None
    """A marker along the way that the pawn has landed on, and is to turn before it goes on."""


class Shown(Struct, frozen=True):
    """What a player was shown of a journey when they chose it."""

    fare: int
    has_marker: bool


class Why(StrEnum):
    """The reasons for which an order ends by itself."""

    DONE = "done"
    MARKER_GONE = "marker-gone"
    RULED_OUT = "ruled-out"
    DIAMOND_FOUND = "diamond-found"
    DIAMOND_STOLEN = "diamond-stolen"
    NO_FARE = "no-fare"


class OrderEnd(Struct, frozen=True):
    """Why the order to a place ended. It is stored as JSON."""

    to: Spot
    why: Why


def suggestions(view: PublicView, seat: int, among: Collection[Spot] | None = None) -> list[Journey]:
    """The journeys worth ordering, quickest first: to the markers worth turning, or for a runner home.

    With `among`, they are those to any of these places instead.
    """
    if among is None:
        among = view.edition.board.homes if view.players[seat].carries or not view.sought else view.sought
    return [journey for place, journey in quickest(view, seat).items() if place in among]


def new_order(view: PublicView, journey: Journey, then: Then) -> Order:
    """The order to make a journey, for at most its fare."""
    return Order(
        to=journey.to,
        then=then,
        fare_left=journey.fare,
        seeks_marker=journey.to in view.face_down,
        seeks_diamond=journey.to in view.diamond_places,
        carrier=view.carrier,
    )


def must_ask(view: PublicView, order: Order) -> bool:
    """Whether the order leaves this step to the player on turn."""
    return order.then is Then.ASK and _is_at_marker(view, order)


def next_action(view: PublicView, order: Order) -> Action:
    """What the order has the player on turn do, unless it `must_ask`."""
    if _is_at_marker(view, order):
        wanted = (PAY, TRY, PASS) if order.then is Then.PAY else (TRY, PASS)
        return next(action for action in wanted if action in view.legal_actions)
    if view.phase is Phase.ARRIVED:
        return PASS
    return step_towards(view, order.to, order.fare_left)


def after_step(order: Order, events: Sequence[Event], view: PublicView, seat: int) -> Order:
    """The order once its seat has taken a step, with these events, that led to `view`."""
    for event in events:
        match event:
            case Embarked(fare=fare):
                order = replace(order, fare_left=order.fare_left - fare)
            case Moved(way=way):
                fare, spot = view.edition.air_fare if way is Way.AIR else 0, view.players[seat].spot
                stop = spot if spot in view.face_down else None
                order = replace(order, fare_left=order.fare_left - fare, stop=stop)
    return order


def reason_to_end(view: PublicView, seat: int, order: Order, *, has_moved: bool) -> Why | None:
    """Why the order is over, if it is. Only a seat that `has_moved` can have lost the means to go on."""
    if view.carrier != order.carrier:
        return Why.DIAMOND_FOUND if order.carrier is None else Why.DIAMOND_STOLEN
    if order.seeks_marker and order.to in view.turned:
        return Why.DONE if view.turned[order.to].seat == seat else Why.MARKER_GONE
    if order.seeks_diamond and order.to not in view.diamond_places:
        return Why.RULED_OUT
    if view.players[seat].spot == order.to and (seat != view.seat or view.phase is not Phase.MOVING):
        return None if order.seeks_marker and order.then is not Then.ASK else Why.DONE
    if view.players[seat].money < order.fare_left:
        return Why.NO_FARE
    # Gaining money can also close a cheap way, since only those who have none may work for a passage.
    if has_moved and journey_to(view, seat, order.to, order.fare_left) is None:
        return Why.NO_FARE
    return None


def _is_at_marker(view: PublicView, order: Order) -> bool:
    """Whether this step is about a marker that `then` holds for. A runner passes those along the way."""
    spot = view.player.spot
    if view.phase is Phase.MOVING or spot not in view.face_down:
        return False
    is_stop = view.phase is Phase.ARRIVED or spot == order.stop
    return spot == order.to or (is_stop and not view.player.carries)
