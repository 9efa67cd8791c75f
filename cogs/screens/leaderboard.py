"""A server's leaderboards, and the posts of a day's podium and a month's champions."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens.screen import MapPicture, Screen
from cogs.screens.text import as_text, listed
from cogs.transport.message import MAX_CONTENT, Button, Message, fit, length
from engine.rules.view import PublicView
from engine.services.leaderboards import LEADERS
from engine.standings import BEST_DAYS, Champion, Contest, Span, Standing, is_day
from locales import text
from render.wording import route_in_words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_NAMES = 10


def leaderboard(
    language: str, contest: Contest, period: str, lines: Sequence[str], champions: Sequence[Champion]
) -> str:
    """A table's `lines` under its title, and after them as many months' champions as there is room for."""
    title = text(language, f"leaderboard-title.{period}", contest=contest)
    small_print = text(language, f"leaderboard-small-print.{contest}", days=BEST_DAYS)
    head = [title, *(lines or [text(language, f"leaderboard-none.{contest}")])]
    by_month = groupby((it for it in champions if it.contest is contest), lambda it: it.month)
    if months := [f"`{month}` {_crowned(language, list(it))}" for month, it in by_month]:
        head.append(text(language, "leaderboard-champions"))
        head += fit(months[::-1], MAX_CONTENT - length("\n".join([*head, small_print])) - 2)[::-1]
    return "\n".join([*head, small_print])


def rows(
    language: str,
    contest: Contest,
    span: Span,
    standings: Sequence[Standing],
    reigning: Sequence[Champion],
    user_id: int | None = None,
) -> list[str]:
    """The lines of the best, and in any case that of the person who asks."""
    lines = []
    for it in (it for line, it in enumerate(standings) if line < LEADERS or it.user_id == user_id):
        place = "`–`" if it.rank is None else _MEDALS.get(it.rank, f"`{it.rank}.`")
        crown = " 👑" if any(champion.user_id == it.user_id for champion in reigning) else ""
        line = " · ".join([f"{place} **{as_text(it.name)}**{crown}", *_figures(language, contest, span, it)])
        lines.append(f"{line} ⬅️" if it.user_id == user_id else line)
    return lines


def podium(language: str, day: Span, lines: Sequence[str], view: PublicView, turns: int | None) -> Screen:
    """A closed day's best, with its deal face up and the guide's route."""
    way = text(language, "podium-guide", turns=turns or 0, route=route_in_words(view, language))
    title, empty = text(language, "podium-title", day=day), text(language, "podium-empty")
    picture = MapPicture(view, [text(language, "podium-guides-name")], language)
    return Screen(Message("\n".join([title, *(lines or [empty]), way]), [[play_button(language)]]), picture)


def coronation(language: str, champions: Sequence[Champion]) -> Screen:
    """A month's champions."""
    lines = [text(language, "champions-title", month=champions[0].month)]
    for contest in Contest:
        if crowned := [it for it in champions if it.contest is contest]:
            lines.append(text(language, f"champions-of.{contest}", names=_crowned(language, crowned)))
    return Screen(Message("\n".join(lines)))


def play_button(language: str) -> Button:
    """The button that opens today's expedition for whoever presses it."""
    return Button(ids.OpenDaily(), text(language, "button-daily-play"), ButtonStyle.primary, "🧭")


def _crowned(language: str, champions: Sequence[Champion]) -> str:
    """Those who share one crown, and their score."""
    names, first = [f"**{as_text(it.name)}**" for it in champions[:_MOST_NAMES]], champions[0]
    names += [f"+{len(champions) - _MOST_NAMES}"] if len(champions) > _MOST_NAMES else []
    unit = "daily-points" if first.contest is Contest.DAILY else "leaderboard-wins"
    return f"👑 {listed(language, names)} · {text(language, unit, count=first.score)}"


def _figures(language: str, contest: Contest, span: Span, it: Standing) -> list[str]:
    if not it.count:
        return [text(language, "leaderboard-not-home")]
    if contest is Contest.GAMES:
        wins = it.score or 0
        rate, won = round(100 * wins / it.count), text(language, "leaderboard-wins", count=wins)
        return [text(language, "leaderboard-figures", wins=won, games=it.count, rate=rate)]
    points = [] if it.score is None else [text(language, "daily-points", count=it.score)]
    return [*points, text(language, "daily-turns" if is_day(span) else "leaderboard-days", count=it.count)]
