"""The end of a game: who won, how near the others came, their titles, and where the diamond was."""

from collections import defaultdict
from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import story
from cogs.screens.text import TableText, listed, mentions
from cogs.transport.message import Button, Message
from engine.computer import Level
from engine.computer.travel import turns_to_fetch, way_home
from engine.rules.editions import Marker
from engine.table.log import Entry, Note
from engine.table.model import Ending
from engine.table.results import exclusion, solo_level
from engine.titles import Title, TitleKind, award
from render.wording import marker_id

_IN_MONEY = (TitleKind.MOST_ROBBED, TitleKind.RICHEST, TitleKind.FIRST_TO_CAPE_TOWN)


def last_board(say: TableText, log: Sequence[Entry]) -> Message:
    """The last board, below its story. It pings the winner, and those who get no DM about the end."""
    table, winner = say.table, say.view.winner
    seat = None if winner is None else table.seats[winner]
    winners = [seat.user_id] if seat and seat.user_id else []
    unreached = [] if table.is_solo else sorted(table.without_dms.difference(winners))
    lines = [farewell(say, mention=True), *standings(say, log), *diamond(say), *exclusions(say, log)]
    pinged = [it for it in (*winners, *unreached) if it not in table.asleep]
    return Message("\n".join([*lines, *_calling(unreached)]), [buttons(say)], pinged)


def closed_lobby(say: TableText, log: Sequence[Entry]) -> Message:
    """What takes the place of a lobby that never began, or of a game that can't be read."""
    lines = [*(story.note(say, it) for it in log if it.note is Note.ENDED), farewell(say)]
    if say.table.ending is Ending.DAMAGED:  # It may well have begun, and has no record to hold its secret.
        lines.append(say("secret", secret=say.table.published_secret or ""))
    unreached = sorted(say.table.without_dms) if say.table.ending is Ending.IDLE else []
    pinged = [it for it in unreached if it not in say.table.asleep]
    return Message("\n".join([*lines, *_calling(unreached)]), mentions=pinged)


def farewell(say: TableText, *, mention: bool = False) -> str:
    """How the game ended."""
    table = say.table
    if table.view is None and table.ending is Ending.IDLE:
        return say("ending-idle.lobby")
    if table.view is None or table.view.winner is None:
        return say(f"ending-{table.ending}")
    number = table.view.winner
    seat, winner, name = table.seats[number], table.view.players[number], say.name(number)
    if mention and seat.user_id:
        name = f"{name} (<@{seat.user_id}>)" if seat.is_guest else f"<@{seat.user_id}>"
    carries = "diamond" if winner.carries is Marker.DIAMOND else say.edition.visa_name
    return say("ending-won", name=name, home=say.to_place(winner.spot), carries=carries)


def standings(say: TableText, log: Sequence[Entry]) -> list[str]:
    """A line for each player who came near or has earned a title. It takes the whole log."""
    taken_over = {
        number: sum(len(entry.events) for entry in log if entry.turn < seat.earlier[-1].until_turn)
        for number, seat in enumerate(say.table.seats)
        if seat.earlier
    }
    awarded = award(say.view, [event for entry in log for event in entry.events], taken_over)
    lines = []
    for number in range(len(say.table.seats)):
        facts = [*_how_near(say, number), *([_title(say, awarded[number])] if number in awarded else [])]
        lines += [" · ".join([f"{say.pawn(number)} {say.name(number)}", *facts])] if facts else []
    return lines


def exclusions(say: TableText, log: Sequence[Entry]) -> list[str]:
    """Whose seats don't count in the statistics, and why. And who has lost a game that nobody won."""
    table, names = say.table, defaultdict[str, list[str]](list)
    for number, seat in enumerate(table.seats):
        if seat.user_id and number == table.seat_of(seat.user_id) and not table.is_solo:
            why = exclusion(table, seat.user_id, log)
            if why or table.ending is not Ending.WON:
                names[why or "loss"].append(say.name(number))
    return [say(f"uncounted.{why}", names=listed(say.language, it)) for why, it in names.items()]


def buttons(say: TableText) -> list[Button]:
    """Rematch and the game's record, and for one who has beaten `easy` alone a game against `hard`."""
    table, winner = say.table, say.view.winner
    is_easy = table.is_solo and solo_level(table.seats) is Level.EASY
    harder = Button(ids.Solo(Level.HARD, table.id), say("button-solo-hard"), ButtonStyle.success, "🔥")
    record = Button(ids.Record(table.id), say("button-record"), emoji="📜")
    return [rematch(say), *([harder] if is_easy and winner in table.seats_of(table.host_id) else []), record]


def rematch(say: TableText) -> Button:
    """The button for another game like this one."""
    return Button(ids.Rematch(say.table.id), say("button-rematch"), ButtonStyle.primary, "🔁")


def _how_near(say: TableText, number: int) -> list[str]:
    """How many turns a player who did not win lacked, by where the markers really lay."""
    view = say.view
    if number == view.winner:
        return []
    if view.players[number].carries:
        return [say("near-home", turns=say.turns(way_home(view, number).turns))]
    wanted = Marker.VISA if view.diamond_found else Marker.DIAMOND
    if not (places := [place for place, it in view.left_face_down.items() if it is wanted]):
        return []
    turns = say.turns(turns_to_fetch(view, number, places))
    return [say("near-marker", turns=turns, marker=marker_id(say.edition, wanted))]


def _title(say: TableText, title: Title) -> str:
    if isinstance(value := title.value, float):
        return say(f"title-{title.kind}", value=say.decimal(value))
    return say(f"title-{title.kind}", value=say.money(value) if title.kind in _IN_MONEY else value)


def diamond(say: TableText) -> list[str]:
    """Where the diamond lay, if it was never found."""
    places = [place for place, marker in say.view.left_face_down.items() if marker is Marker.DIAMOND]
    return [say("ending-diamond", where=say.whereabouts(place)) for place in places]


def _calling(user_ids: list[int]) -> list[str]:
    return [f"-# 📣 {mentions(user_ids)}"] if user_ids else []
