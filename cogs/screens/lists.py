"""Lists of games, and a person's statistics."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean

from cogs.screens import custom_ids as ids
from cogs.screens.text import TableText, as_text, decimal, link_to, moment
from cogs.transport.message import MAX_CONTENT, Button, Message, length
from engine.computer import Level
from engine.daily.results import DailyTotals
from engine.table.results import Totals
from engine.table.view import TableView
from engine.timings import Seconds
from locales import text

PAGE = 8
"""How many of a server's games are listed at a time."""


def games(
    language: str, user_id: int, tables: Sequence[TableView], away_until: Seconds = 0, has_daily: bool = False
) -> str:
    """A person's unfinished games, with their orders, and whether they are away."""
    lines = [text(language, "games-title" if tables or has_daily else "games-none")]
    if has_daily:
        lines.append(text(language, "games-daily"))
    if away_until:
        lines.append(text(language, "games-away", until=moment(away_until, "f")))
    for index, table in enumerate(tables):
        say = TableText(table, language)
        # Discord shows such a link as the server's and the channel's name.
        line = " · ".join([_state(say, user_id), *_orders(say), link_to(table)])
        if length("\n".join([*lines, line])) > MAX_CONTENT - 50:
            lines.append(text(language, "games-more", count=len(tables) - index))
            break
        lines.append(line)
    return "\n".join(lines)


def of_server(language: str, tables: Sequence[TableView], page: int, total: int) -> Message:
    """One page of a server's unfinished games. Pages count from 1."""
    pages = max(math.ceil(total / PAGE), 1)
    lines = [text(language, "list-title", count=total)]
    for table in tables:
        host = f"<@{table.host_id}>" if table.host_id else "–"
        line = "list-running" if table.view else "list-lobby"
        facts = text(language, line, players=len(table.seats), host=host, when=moment(table.active_at))
        lines.append(f"- {link_to(table)} · {facts}")
    if pages == 1:
        return Message("\n".join(lines))
    buttons = [
        Button(ids.GameList(page - 1), text(language, "button-earlier"), disabled=page <= 1),
        Button(ids.GameList(page + 1), text(language, "button-later"), disabled=page >= pages),
    ]
    return Message("\n".join([*lines, f"-# {page}/{pages}"]), [buttons])


def stats(language: str, name: str, totals: Totals | None, more: Sequence[str]) -> str:
    """A person's statistics in a server, followed by `more`."""
    if totals is None:
        return "\n".join([text(language, "stats-none", name=as_text(name)), *more])
    figures = {it: getattr(totals, it) for it in ("games", "wins", "diamonds", "robbed")}
    head = text(language, "stats", name=as_text(name), fastest=totals.fastest_win or 0, **figures)
    return "\n".join([head, *more])


def own_stats(language: str, name: str, solo: Mapping[Level, Sequence[bool]], more: Sequence[str]) -> str:
    """A person's solo wins against each level, followed by `more`."""
    lines = [
        text(language, "stats-solo", level=text(language, f"level-{level}"), wins=sum(won), games=len(won))
        for level, won in solo.items()
    ]
    if not any(solo.values()) and not more:
        return text(language, "stats-own-none")
    return "\n".join([f"### 📊 {as_text(name)}", *lines, *more])


def daily_stats(language: str, totals: DailyTotals | None, now: Seconds) -> list[str]:
    """A person's streak, best and mean against par, if they have finished an expedition."""
    if totals is None:
        return []
    mean, streak = decimal(language, totals.over_par / totals.finished, "+"), totals.streak_at(now)
    return [
        text(language, "stats-daily", streak=streak, best=totals.best, mean=mean, finished=totals.finished),
        *([text(language, "stats-points", points=round(fmean(totals.points)))] if totals.points else []),
    ]


def _state(say: TableText, user_id: int) -> str:
    table = say.table
    if table.view is None:
        return say("games-hosting" if table.host_id == user_id else "games-lobby")
    if table.waits_for(user_id):
        return say("games-your-turn")
    return say("games-waiting", name=say.name(table.view.seat))


def _orders(say: TableText) -> list[str]:
    lines = []
    for number, order in say.table.orders.items():
        whose = f"{say.name(number)}: " if say.table.seats[number].is_guest else ""
        lines.append(f"🎯 {whose}{say.place(order.to)}")
    return lines
