"""Direct messages about a server's game: the turn to play, and the news."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import ending, extras, orders, story, turn
from cogs.screens.board import caption
from cogs.screens.text import TableText, as_text, link_to
from cogs.transport.message import MAX_CONTENT, Button, Message, length
from engine.rules.reveals import Reveal
from engine.table.log import Entry, Note
from engine.table.model import Ending
from engine.table.orders import suggestions


class Venue(NamedTuple):
    """The names of a game's server and channel, where we have them."""

    server: str | None
    channel: str | None

    def __str__(self) -> str:
        return " › ".join(filter(None, (self.server, self.channel and f"#{self.channel}")))


def board(say: TableText, venue: Venue, log: Sequence[Entry], story_from: int, title: str) -> Message:
    """The DM on which a turn is played. `title` is the key of its first line."""
    body = turn.in_dm(say, log)
    head, foot = [say(title), _where(say, venue)], ["", body.content]
    return Message(_around(say, log, story_from, say.table.chapter, head, foot), body.rows)


def shrunk(say: TableText, venue: Venue, log: Sequence[Entry], turns: range, find: Reveal | None) -> str:
    """What is left of a turn's DM afterwards: what happened."""
    foot = [caption(say, find)] if find and find.turn not in turns else []
    return _around(say, log, turns.start, turns.stop, [_where(say, venue)], foot)


def afterwards(say: TableText, seat: int, *, has_next: bool, can_undo: bool) -> list[Button]:
    """The buttons under that: Undo, the next game that is waiting, and orders."""
    table, buttons = say.table, extras.undo(say, seat) if can_undo else []
    if has_next:
        buttons.append(Button(ids.NextGame(table.id), say("button-next-game"), ButtonStyle.primary, "➡️"))
    if table.is_running and seat in table.seats_of(table.viewer):
        buttons.append(Button(ids.Orders(table.id, table.seats[seat].id), say("button-goto"), emoji="🎯"))
    return buttons


def order_ended(say: TableText, venue: Venue, log: Sequence[Entry], seat: int) -> Message:
    """Why an order has ended, what has happened meanwhile, and the menu for the next."""
    table, spot, money = say.table, say.view.players[seat].spot, say.view.players[seat].money
    where = say("where-player", name=say.name(seat), where=say.whereabouts(spot), money=say.money(money))
    head, foot = [*orders.ending(say, seat), _where(say, venue)], ["", where, say("order-next")]
    in_words = Button(ids.Where(table.id, table.seats[seat].id), say("button-where"), emoji="🧭")
    story_from = table.attendance[table.viewer or 0].called_on + 1
    content = _around(say, log, story_from, table.chapter, head, foot)
    menu = orders.menu(say, seat, suggestions(say.view, seat))
    return Message(content, [menu, [extras.whole_map(say), in_words]])


def timed_out(say: TableText, venue: Venue, log: Sequence[Entry], turn: int) -> Message:
    """What the computer did with a turn that ran out of time, and the way back while it is needed."""
    table, foot, buttons = say.table, [], []
    if table.misses(table.viewer):
        key = "dm-autopilot" if table.is_absent(table.viewer) else "dm-seat-kept"
        foot.append(say("clock-waiting" if table.is_waiting else key))
        back = Button(ids.Back(table.id), say("button-back"), ButtonStyle.primary, "👋")
        buttons = [back, extras.go_to(say)]
    head = [say("dm-timed-out"), _where(say, venue)]
    return Message(_around(say, log, turn, turn + 1, head, foot), [buttons])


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
