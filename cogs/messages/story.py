"""The log, told in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cogs.messages.text import TableText, fit, length, listed, marker_key
from engine.rules import events
from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Event
from engine.table.model import Entry
from render.pieces.pawns import EMOJI


def tell(say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, room: int) -> list[str]:
    """The last lines that fit in `room`, of the turns from `from_turn` up to, but not including, `to_turn`.

    The opening is left out.
    """
    entries = [entry for entry in log if max(from_turn, 1) <= entry.turn < to_turn]
    turns = [list(group) for _, group in groupby(entries, key=lambda entry: entry.turn)]
    lines: list[str] = []
    while turns and length("\n".join(lines)) <= room:
        turn = turns.pop()
        notes = [say(f"note-{entry.note}", name=say.name(entry.seat)) for entry in turn if entry.note]
        played = [entry for entry in turn if entry.action]
        lines = [*notes, *(_turn(say, played) if played else ()), *lines]
    return fit(lines, room)


def opening(say: TableText, log: Sequence[Entry]) -> list[str]:
    lines = [say("opening-how-to-win")]
    for event in (event for entry in log for event in entry.events if isinstance(event, events.Opened)):
        rounds = (" · ".join(f"{EMOJI[seat]} {die}" for seat, die in throws) for throws in event.rounds)
        lines.append(say("opening-throws", throws="  →  ".join(rounds), name=say.name(event.seat)))
    return [*lines, say("fingerprint", fingerprint=say.table.fingerprint)]


def _turn(say: TableText, entries: Sequence[Entry]) -> Iterator[str]:
    happened = [event for entry in entries for event in entry.events]
    deeds = [deed for entry in entries for event in entry.events if (deed := _deed(say, event, entry))]
    sentence = f"{say.player(entries[0].seat)} {listed(say.language, deeds)}"
    outcome = _outcome(say, [event for event in happened if not isinstance(event, events.Missed)])
    yield f"{sentence}: {outcome}" if outcome else f"{sentence}."
    for event in happened:
        match event:
            case events.Turned(marker=Marker.DIAMOND):
                yield say("story-diamond", name=say.name(event.seat))
            case events.Turned(marker=Marker.VISA, void=False):
                yield say("story-visa", name=say.name(event.seat))
            case events.Detained():
                yield say("story-detained", name=say.name(event.seat), turns=event.turns)
            case events.Missed():
                yield say("story-missed", player=say.player(event.seat))


def _deed(say: TableText, event: Event, entry: Entry) -> str | None:
    match event:
        case events.Threw():
            return say(f"deed-threw-{event.purpose}", die=event.die)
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


def _outcome(say: TableText, happened: Sequence[Event]) -> str | None:
    for event in reversed(happened):
        match event:
            case events.Turned():
                return _find(say, event)
            case events.Ambushed():
                peril = "pirates" if say.edition.board.is_at_sea(event.spot) else "sandstorm"
                return say(f"outcome-{peril}", ambush="hold" if say.edition.ambushes_hold else "miss")
            case events.Escaped():
                return say("outcome-escaped")
            case events.Threw(purpose=Verb.TRY | Verb.ESCAPE):
                return say("outcome-no-luck")
    return None


def _find(say: TableText, turned: events.Turned) -> str:
    if turned.marker in say.edition.gem_values:
        key = "outcome-gem-doubled" if turned.place == say.edition.gold_coast else "outcome-gem"
        return say(key, gem=say(f"found-{turned.marker}"), gain=say.money(turned.gain))
    if turned.marker is Marker.ROBBER:
        return (
            say("outcome-robbed", loss=say.money(-turned.gain))
            if turned.gain
            else say("outcome-nothing-to-rob")
        )
    found = say(f"found-{marker_key(say.edition, turned.marker)}")
    if turned.void:
        return say("outcome-void", found=found)
    return f"{found}." if turned.marker is Marker.BLANK else f"{found}!"
