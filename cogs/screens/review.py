"""Why an expedition got its points: the costliest choices, each with its picture, and the luck."""

from msgspec.structs import replace

from cogs.screens import custom_ids as ids
from cogs.screens.choices import Choice, choice_of
from cogs.screens.daily import DailyText
from cogs.screens.screen import MapPicture, Screen
from cogs.transport.message import Button, Message
from engine.computer.destinations import Destination
from engine.computer.guide import Places, split
from engine.computer.journeys import Journey
from engine.daily.review import SMALL, Judged, Mistake, Review, explain
from engine.rules.actions import PAY, TRY, Verb
from engine.rules.board import Spot, Way
from engine.rules.events import Moved, Threw, Turned
from engine.rules.goals import is_worth_turning
from render.wording import marker_id

PAGES = 3


def page(say: DailyText, review: Review, number: int) -> Screen:
    """A page, counted from 1. The last also tells of the other choices, and of the luck."""
    key, shown = say.expedition.key, review.mistakes[:PAGES]
    number, view = min(max(number, 1), len(shown)), say.view
    lines = [say("why-nothing")]
    if shown:
        mistake, cost = explain(shown[number - 1]), say.decimal(shown[number - 1].loss)
        lines = [say("why-title", turn=mistake.turn, cost=cost, number=number, count=len(shown))]
        lines += _comparison(DailyText(say.expedition._replace(view=mistake.view), "", say.language), mistake)
        # Without the last marker's card, which would draw the eye from the way.
        view = replace(mistake.view, last_turn=(), route=_way_of(mistake))
        lines += [say("why-picture")] if view.route else []
    if number == len(shown):
        small = sum(it.loss for it in review.choices if it.loss < SMALL)
        sums = {"why-others": sum(it.loss for it in review.mistakes[PAGES:]), "why-small": small}
        lines += ["", *(say(name, cost=say.decimal(it)) for name, it in sums.items() if it >= 0.05)]
        lines.append(_stroke(say, review.stroke))
    buttons = [
        *([Button(ids.DailyWhy(key, number - 1), say("button-earlier"))] if number > 1 else []),
        *([Button(ids.DailyWhy(key, number + 1), say("button-later"))] if number < len(shown) else []),
        Button(ids.DailyShow(key), say("button-result"), emoji="💎"),
    ]
    picture = MapPicture(view, [say.plain_name], say.language, True)
    return Screen(Message("\n".join(lines), [buttons]), picture)


def _way_of(mistake: Mistake) -> tuple[Moved, ...]:
    """Where the guide would have gone, if anywhere."""
    view, better = mistake.view, mistake.better
    if isinstance(better, Journey):
        return tuple(Moved(0, it.way, it.path(view.edition.board)) for it in better.legs)
    if better.verb is Verb.FLY:
        return (Moved(0, Way.AIR, (view.player.spot, better.to)),)
    return (Moved(0, view.way, view.path_to(better.to)),) if better.to else ()


def _comparison(say: DailyText, mistake: Mistake) -> list[str]:
    taken, better = choice_of(say, mistake.taken), choice_of(say, mistake.better)
    view, throw = say.view, say("why-throw", steps=say.view.steps) if taken.action.verb is Verb.MOVE else ""
    spot, money = say.whereabouts(view.player.spot), say.money(view.player.money)
    yours, guides = (f"{it.button.emoji or ''} {it.description}".strip() for it in (taken, better))
    place = say.to_place(mistake.heading) if mistake.heading else ""
    return [
        f"{say('why-where', where=spot, money=money)} {throw}".rstrip(),
        say("why-you.heading" if place else "why-you", place=place, choice=yours),
        say("why-guide", choice=guides),
        *filter(None, [_reason(say, taken, better)]),
    ]


def _reason(say: DailyText, taken: Choice, better: Choice) -> str | None:
    """A plain reason, where one is true of what could be seen at the time."""
    view, money = say.view, say.view.player.money
    if (taken.action, better.action) == (TRY, PAY):
        return say("why-try")
    if (taken.action, better.action) == (PAY, TRY):
        return say("why-pay", money=say.money(money - say.edition.marker_price))
    if isinstance(taken.move, Destination) and taken.move.ambush:
        return say("why-ambush")
    if taken.action in (PAY, TRY) and not is_worth_turning(view, view.player.spot):
        return say("why-no-news")
    yours, guides, places = _marker(say, taken), _marker(say, better), view.diamond_places
    if better.action in (PAY, TRY):
        key = "why-turn" if is_worth_turning(view, view.player.spot) else "why-turn.money"
        key = "why-turn.diamond" if view.player.spot in places else key
        return say(key, places=len(places), left=round(_left(places, view.player.spot)))
    is_slower = _turns_to(taken) >= _turns_to(better) + 0.5
    if better.action.verb is Verb.FLY and not taken.action.to and guides and is_slower:
        return say("why-flight", place=say.to_place(better.action.to))
    if places and yours and guides and yours != guides:
        names = {"yours": say.place(yours), "guides": say.place(guides)}
        more, fewer = _left(places, yours), _left(places, guides)
        if round(more) > round(fewer) > 0:
            return say("why-arrow", more=round(more), fewer=round(fewer), **names)
        if guides in places and yours not in places:
            return say("why-could-hide", **names)
        if is_slower:
            return say("why-nearer", **names)
    if taken.action.verb is Verb.FLY and better.action.verb is not Verb.FLY:
        return say("why-fare", money=say.money(money - say.edition.air_fare))
    return None


def _left(places: Places, marker: Spot) -> float:
    """How many of some places are left to search after a marker, on average."""
    return sum(len(it) ** 2 for it in split(places, marker)) / max(len(places), 1)


def _marker(say: DailyText, choice: Choice) -> Spot | None:
    """The face-down marker that a move turns, or leads to."""
    match choice.move:
        case Journey(to=place) | Destination(onward=Journey(to=place)):
            return place if place in say.view.face_down else None
    return say.view.player.spot if choice.action in (PAY, TRY) else None


def _turns_to(choice: Choice) -> float:
    """Until that marker, with this turn."""
    match choice.move:
        case Journey(turns=turns):
            return turns
        case Destination(onward=Journey(turns=turns)):
            return 1 + turns
    return 1


def _stroke(say: DailyText, stroke: Judged) -> str:
    events = stroke.step.entry.events
    if turned := next((it for it in events if isinstance(it, Turned)), None):
        found = say(f"reveal-found.{marker_id(say.edition, turned.marker)}")
        told = "why-marker.arrow" if turned.place in say.view.arrows else "why-marker"
        what = say(told, found=found, where=say.whereabouts(turned.place))
    else:
        what = say("why-die", die=next((it.die for it in events if isinstance(it, Threw)), 0))
    key = "why-luck" if stroke.luck < 0 else "why-luck.bad"
    return say(key, what=what, turn=stroke.step.turn, turns=say.decimal(abs(stroke.luck)))
