"""A reveal in words: one sentence while a marker is being turned, and one for what it was."""

from cogs.screens.text import GameText
from engine.rules.editions import Marker
from engine.rules.events import Escaped, Stole, Turned
from engine.rules.reveals import Reveal
from render.wording import marker_id


def suspense(say: GameText, reveal: Reveal) -> str | None:
    """The words that stand alone for a beat: that a marker is being turned, or how a throw went."""
    name = say.name(reveal.seat, reveal.turn)
    if not isinstance(reveal.outcome, Turned):
        return outcome(say, reveal, name) if reveal.throw else None
    if reveal.throw:
        return say("reveal-turning.tried", name=name, die=reveal.throw.die)
    return say("reveal-turning", name=name)


def outcome(say: GameText, reveal: Reveal, name: str, victim: str = "") -> str:
    """What came of it. It is also the picture's alt text, so it has no formatting."""
    die = reveal.throw.die if reveal.throw else 0
    match it := reveal.outcome:
        case Stole():
            return say("reveal-stole", name=name, victim=victim)
        case Escaped():
            return say("reveal-escaped", name=name, die=die)
        case Turned():
            found = say(f"reveal-found.{marker_id(say.edition, it.marker)}")
            key = _kind(say, reveal, it)
            words = say(f"reveal-{key}", name=name, found=found, sum=say.money(abs(it.gain)))
            if pointed := reveal.pointed:
                words += f" {say('compass-points', arrow=pointed.arrow, count=pointed.places_left)}"
            return words
    return say("reveal-no-luck", name=name, die=die)


def _kind(say: GameText, reveal: Reveal, turned: Turned) -> str:
    match turned.marker:
        case Marker.DIAMOND:
            return "diamond"
        case Marker.ROBBER:
            return "robbed" if turned.gain else "not-robbed"
        case Marker.VISA:
            return "early" if turned.void else "spare" if reveal.is_spare else "visa"
        case Marker.BLANK:
            return "fever" if turned.place == say.edition.slave_coast else "blank"
    return "gem"
