"""Direct messages about a server's game: the turn to play, and the news."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import ending, extras, orders, story, turn
from cogs.screens.board import caption
from cogs.screens.text import TableText, as_text, link_to
from cogs.transport.message import MAX_CONTENT, Button, Menu, Message, length
from engine.computer.journeys import Journey
from engine.rules.reveals import Reveal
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
    menu: Menu,
    title: str,
) -> Message:
    """The DM on which a turn is played. `title` is the key of its first line."""
    body = turn.in_dm(say, log, menu)
    head, foot = [say(title), _where(say, venue)], ["", body.content]
    return Message(_around(say, log, story_from, say.table.chapter, head, foot), body.rows)


def shrunk(
    say: TableText,
    venue: Venue,
    log: Sequence[Entry],
    turns: range,
    seat: int | None = None,
    *,
    has_next: bool = False,
    can_undo: bool = False,
    find: Reveal | None = None,
) -> Message:
    """What is left of a turn's DM afterwards: what happened, the next game that is waiting, and orders."""
    table = say.table
    buttons = extras.undo(say, seat) if can_undo and seat is not None else []
    if has_next:
        buttons.append(Button(ids.NextGame(table.id), say("button-next-game"), ButtonStyle.primary, "➡️"))
    if table.is_running and seat is not None and seat in table.seats_of(table.viewer):
        buttons.append(Button(ids.Orders(table.id, table.seats[seat].id), say("button-goto"), emoji="🎯"))
    foot = [caption(say, find)] if find and find.turn not in turns else []
    return Message(_around(say, log, turns.start, turns.stop, [_where(say, venue)], foot), [buttons])


def order_ended(
    say: TableText,
    venue: Venue,
    log: Sequence[Entry],
    seat: int,
    story_from: int,
    journeys: Sequence[Journey],
) -> Message:
    """Why an order has ended, what has happened meanwhile, and the menu for the next."""
    table, player = say.table, say.view.players[seat]
    where = say(
        "where-player", name=say.name(seat), where=say.whereabouts(player.spot), money=say.money(player.money)
    )
    head, foot = [*orders.ending(say, seat), _where(say, venue)], ["", where, say("order-next")]
    buttons = [
        Button(ids.Map(table.id), say("button-map"), emoji="🗺️"),
        Button(ids.Where(table.id, table.seats[seat].id), say("button-where"), emoji="🧭"),
    ]
    content = _around(say, log, story_from, table.chapter, head, foot)
    return Message(content, [orders.menu(say, seat, journeys), buttons])


def timed_out(say: TableText, venue: Venue, log: Sequence[Entry], turn: int) -> Message:
    """What the computer did with a turn that ran out of time, and the way back while it is needed."""
    table, foot, buttons = say.table, [], []
    if table.misses(table.viewer):
        is_absent = table.is_absent(table.viewer)
        foot.append(
            say("clock-waiting" if table.is_waiting else "dm-autopilot" if is_absent else "dm-seat-kept")
        )
        buttons = [
            Button(ids.Back(table.id), say("button-back"), ButtonStyle.primary, "👋"),
            Button(ids.Orders(table.id), say("button-goto"), emoji="🎯"),
        ]
    return Message(
        _around(say, log, turn, turn + 1, [say("dm-timed-out"), _where(say, venue)], foot), [buttons]
    )


def ended(say: TableText, venue: Venue, log: Sequence[Entry]) -> Message:
    """How a game ended, with its last round, or that its lobby was closed."""
    table, head = say.table, [say("dm-ended"), _where(say, venue)]
    if table.view is None:
        by_whom = [story.note(say, it) for it in log if it.note in (Note.ENDED, Note.CONCEDED)]
        return Message("\n".join([*head, *by_whom, ending.farewell(say)]))
    foot = [ending.farewell(say), *ending.standings(say, log), *ending.diamond(say)]
    foot += ending.exclusions(say, log)
    buttons = ending.buttons(say) if table.ending is not Ending.CHANNEL_GONE else ending.buttons(say)[1:]
    last_round = table.chapter - len(table.seats)
    return Message(_around(say, log, last_round, table.chapter, head, foot), [buttons])


def rival_can_win(say: TableText, venue: Venue, seat: int) -> Message:
    """Word to a player on orders, with the way to change them."""
    lines = [say("dm-rival-can-win", name=say.name(seat)), *turn.race(say), _where(say, venue)]
    return Message("\n".join(lines), [[extras.go_to(say), *extras.for_reading(say)[:2]]])


def news(say: TableText, venue: Venue, words: str) -> Message:
    """A line about a game, and which game that is."""
    return Message(f"{words}\n{_where(say, venue)}")


def game_line(say: TableText, venue: Venue) -> str:
    """Small print that names the game which a reply in a DM is about."""
    return f"-# 📍 {say('games-solo')}" if say.table.is_solo else f"-# {_where(say, venue)}"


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
