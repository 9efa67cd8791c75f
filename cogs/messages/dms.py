"""Direct messages about a server's game: the turn to play, and the news."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages import ending, orders, story, turn
from cogs.messages.message import Button, Message, Row
from cogs.messages.text import MAX_CONTENT, TableText, as_text, length, link_to
from engine.computer.journeys import Journey
from engine.table.agenda import DmBoard, Notice, NoticeKind
from engine.table.log import Entry, Note
from engine.table.model import Ending


class Venue(NamedTuple):
    """The names of a game's server and channel, where we have them."""

    server: str | None
    channel: str | None

    def __str__(self) -> str:
        return " › ".join(filter(None, (self.server, self.channel and f"#{self.channel}")))


def board(
    say: TableText,
    venue: Venue,
    log: Sequence[Entry],
    story_from: int,
    journeys: Sequence[Journey],
    title: str,
) -> Message:
    """The DM on which a turn is played. `title` is the key of its first line."""
    seat = say.view.seat
    body = turn.in_dm(say, log, orders.menu(say, seat, journeys, prompt="order-menu.instead"))
    head, foot = [say(title), _where(say, venue)], ["", body.content]
    return Message(_around(say, log, story_from, say.table.chapter, head, foot), body.rows)


def shrunk(say: TableText, venue: Venue, log: Sequence[Entry], dm: DmBoard, *, has_next: bool) -> Message:
    """What is left of a turn's DM afterwards: what happened, and the next game that is waiting."""
    table = say.table
    # A later DM for the same turn tells that turn.
    is_replaced = any(it.turn == dm.turn and it.message_id > dm.message_id for it in table.agenda.dms)
    content = _around(say, log, dm.story_from, dm.turn + (not is_replaced), [_where(say, venue)], [])
    buttons = []
    if has_next and not is_replaced:
        buttons.append(Button(ids.NextGame(table.id), say("button-next-game"), ButtonStyle.primary, "➡️"))
    if table.is_running and table.seats[dm.seat].is_human and not is_replaced:
        buttons.append(Button(ids.Orders(table.id, dm.seat), say("button-goto"), emoji="🎯"))
    return Message(content, [buttons])


def order_ended(
    say: TableText, venue: Venue, log: Sequence[Entry], notice: Notice, journeys: Sequence[Journey]
) -> Message:
    """Why an order has ended, what has happened meanwhile, and the menu for the next."""
    seat, player = notice.seat, say.view.players[notice.seat]
    where = say(
        "where-player", name=say.name(seat), where=say.whereabouts(player.spot), money=say.money(player.money)
    )
    head, foot = [*orders.ending(say, seat), _where(say, venue)], ["", where, say("order-next")]
    buttons = [
        Button(ids.Map(say.table.id), say("button-map"), emoji="🗺️"),
        Button(ids.Where(say.table.id, seat), say("button-where"), emoji="🧭"),
    ]
    content = _around(say, log, notice.since_turn, say.table.chapter, head, foot)
    return Message(content, [orders.menu(say, seat, journeys), buttons])


def timed_out(say: TableText, venue: Venue, log: Sequence[Entry], notice: Notice) -> Message:
    """What the computer did with a turn that ran out of time, and the way back."""
    table, foot = say.table, []
    rows: list[Row] = []
    if table.is_running:
        is_absent = table.seats[notice.seat].on_autopilot
        foot.append(
            say("clock-waiting" if table.is_waiting else "dm-autopilot" if is_absent else "dm-seat-kept")
        )
        rows = [
            [
                Button(ids.Back(table.id), say("button-back"), ButtonStyle.primary, "👋"),
                Button(ids.Orders(table.id, notice.seat), say("button-goto"), emoji="🎯"),
            ]
        ]
    head = [say("dm-timed-out"), _where(say, venue)]
    return Message(_around(say, log, notice.since_turn, notice.since_turn + 1, head, foot), rows)


def ended(say: TableText, venue: Venue, log: Sequence[Entry]) -> Message:
    """How a game ended, or that its lobby was closed."""
    by_whom = [story.note(say, it) for it in log if it.note in (Note.ENDED, Note.CONCEDED)]
    lines = [say("dm-ended"), _where(say, venue), *by_whom, ending.farewell(say)]
    if say.table.view:
        lines += [*ending.titles(say, log), ending.secret(say)]
    return Message("\n".join(lines))


def kicked(say: TableText, venue: Venue) -> Message:
    """That the reader has been taken out of a game."""
    return Message(f"{say('dm-kicked')}\n{_where(say, venue)}")


def title_for(notice: Notice) -> str:
    """The key of the first line of a DM that offers a turn."""
    return "dm-reminder" if notice.kind is NoticeKind.REMINDER else "dm-turn"


def _where(say: TableText, venue: Venue) -> str:
    """By name, since a push notification can't show a channel's mention."""
    if say.table.ending is Ending.CHANNEL_GONE:
        return f"📍 {as_text(str(venue))}".rstrip()
    return f"📍 {as_text(str(venue))} · {say('dm-link', link=link_to(say.table))}"


def _around(
    say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, head: list[str], foot: list[str]
) -> str:
    """As much of the story as there is room for between `head` and `foot`."""
    room = MAX_CONTENT - length("\n".join([*head, *foot])) - 1
    return "\n".join([*head, *story.tell(say, log, from_turn, to_turn, room), *foot])
