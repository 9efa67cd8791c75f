"""The log, told in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.screens.text import GameText, TableText, as_text, listed
from cogs.transport.message import fit, length
from engine.rules import events
from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Event
from engine.table.log import Entry, Note, Remark
from engine.table.model import Ending
from render.wording import marker_id


def tell(say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, room: int) -> list[str]:
    """The last lines that fit in `room`, of the turns from `from_turn` up to, but not including, `to_turn`.

    The opening is left out.
    """
    entries = [entry for entry in log if max(from_turn, 1) <= entry.turn < to_turn]
    turns = [list(group) for _, group in groupby(entries, key=lambda entry: entry.turn)]
    lines: list[str] = []
    while turns and length("\n".join(lines)) <= room:
        turn = turns.pop()
        notes = [note(say, entry) for entry in turn if entry.note]
        played = [entry for entry in turn if entry.action]
        lines = [*notes, *(turn_lines(say, played) if played else ()), *lines]
    return fit(lines, room)


def opening(say: TableText, log: Sequence[Entry]) -> list[str]:
    """The first board's lines: how to win, any house rules, and who begins."""
    lines = [say("opening-how-to-win"), *say.house_rules()]
    for event in (event for entry in log for event in entry.events if isinstance(event, events.Opened)):
        rounds = (" · ".join(f"{say.pawn(seat)} {die}" for seat, die in throws) for throws in event.rounds)
        lines.append(say("opening-throws", throws="  →  ".join(rounds), name=say.name(event.seat, 1)))
    return lines


def since(say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, room: int) -> str:
    """Like `tell`, but as one text, and from turn 0 with the opening."""
    first = opening(say, log) if from_turn == 0 < to_turn else []
    return "\n".join([*first, *tell(say, log, from_turn, to_turn, room - length("\n".join(first)) - 1)])


def note(say: TableText, entry: Entry) -> str:
    """The sentence for something that happened at the table."""
    table, key = say.table, f"note-{entry.note}"
    # In a lobby nobody takes over a seat, and neither does anyone from the last person to leave.
    if entry.note in (Note.LEFT, Note.KICKED):
        is_last = table.view and table.ending is Ending.DESERTED and entry.turn == table.view.turn
        if not table.view or not entry.turn or (is_last and table.seats[entry.seat].is_human):
            key += ".freed"
    name = (entry.about and as_text(entry.about.name)) or say("name-player", number=entry.seat + 1)
    by = (entry.by and as_text(entry.by.name)) or say("name-someone")
    pace = say(f"pace-{entry.pace or table.pace}.about")
    return say(key, name=name, by=by, pace=pace, actor="person" if entry.by else "nobody")


def turn_lines(say: GameText, entries: Sequence[Entry]) -> Iterator[str]:
    """The sentences for the steps of one turn."""
    turn, seat = entries[0].turn, entries[0].seat
    happened = [(event, entry) for entry in entries for event in entry.events]
    has_moved = any(isinstance(event, events.Moved) for event, _ in happened)
    deeds = [deed for event, entry in happened if (deed := _deed(say, event, entry, has_moved=has_moved))]
    sentence, outcome = f"{say.player(seat, turn)} {listed(say.language, deeds)}", _outcome(say, entries[-1])
    mark = " 🎯" if any(entry.by_order for entry in entries) else ""
    yield (f"{sentence}: {outcome}" if outcome else f"{sentence}.") + mark
    for event, entry in happened:
        name = say.name(event.seat, turn)
        match event:
            case events.Turned(marker=Marker.DIAMOND):
                yield say("story-diamond", name=name)
                if len(say.view.players) > 1:
                    yield say("story-race", visas=_visas_left_at_diamond(say))
            case events.Turned(marker=Marker.VISA, void=False) if entry.remark is not Remark.SPARE_VISA:
                yield say("story-visa", name=name)
            case events.Pointed():
                yield f"🧭 {say('compass-points', arrow=event.arrow, count=event.places_left)}"
            case events.Stole():
                yield say("story-stole", name=name, victim=say.name(event.victim, turn))
            case events.Detained():
                yield say("story-detained", name=name, turns=event.turns)
            case events.Missed():
                yield say("story-missed", player=say.player(event.seat, turn))


def _visas_left_at_diamond(say: GameText) -> int:
    return say.edition.markers[Marker.VISA] - sum(it.void for it in say.view.turned.values())


def _deed(say: GameText, event: Event, entry: Entry, *, has_moved: bool) -> str | None:
    match event:
        case events.Threw(purpose=purpose, die=die):
            kind = purpose if purpose in (Verb.TRY, Verb.ESCAPE) else "move"
            return say(f"deed-threw-{kind}", die=say("die", die=die))
        case events.Turned():
            return None if has_moved else say("deed-turned", where=say.whereabouts(event.place))
        case events.Embarked(fare=0):
            return say("deed-embarked-free")
        case events.Embarked():
            return say("deed-embarked", fare=say.money(event.fare))
        case events.Worked():
            return say("deed-worked")
        case events.Moved(way=Way.AIR):
            return say("deed-flew", place=say.to_place(event.path[-1]), fare=say.money(say.edition.air_fare))
        case events.Moved() if entry.towards:
            return say(f"deed-{event.way}-towards", place=say.to_place(entry.towards))
        case events.Moved():
            return say(f"deed-{event.way}-to", place=say.to_place(event.path[-1]))
        case events.Rewarded():
            return say("deed-rewarded", prize=say.money(event.prize))
        case events.Paid():
            return say("deed-paid", price=say.money(event.price))
        case events.Passed():
            return say("deed-passed")
    return None


def _outcome(say: GameText, entry: Entry) -> str | None:
    """How the turn came out, which its last action tells."""
    if entry.remark is Remark.CANNOT_PAY:
        return say("outcome-cannot-pay")
    for event in reversed(entry.events):
        match event:
            case events.Turned() if entry.remark is Remark.SPARE_VISA:
                return say("outcome-spare-visa", found=say(f"found-{say.edition.visa_name}"))
            case events.Turned():
                return _find(say, event)
            case events.Ambushed():
                ambush = say.edition.board.ambush_at(event.spot)
                return say(f"outcome-{ambush}", ambush="hold" if say.edition.ambushes_hold else "miss")
            case events.Escaped():
                return say("outcome-escaped")
            case events.Threw(purpose=Verb.TRY | Verb.ESCAPE):
                return say("outcome-no-luck")
    return None


def _find(say: GameText, turned: events.Turned) -> str:
    if turned.marker in say.edition.gem_values:
        key = "outcome-gem-doubled" if turned.place == say.edition.gold_coast else "outcome-gem"
        return say(key, gem=say(f"found-{turned.marker}"), gain=say.money(turned.gain))
    if turned.marker is Marker.ROBBER and turned.gain:
        return say("outcome-robbed", loss=say.money(-turned.gain))
    if turned.marker is Marker.ROBBER:
        return say("outcome-spared" if say.view.players[turned.seat].head_start else "outcome-nothing-to-rob")
    found = say(f"found-{marker_id(say.edition, turned.marker)}")
    if turned.void:
        is_first = next((it for it in say.view.turned.values() if it.void), turned) == turned
        return say("outcome-void" if is_first else "outcome-void.again", found=found)
    return f"{found}." if turned.marker is Marker.BLANK else f"{found}!"
