"""The daily expedition's screens: the idea, a turn, the end, and the line that is shared."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import story, turn
from cogs.screens.choices import choices, notes_of, rows_of
from cogs.screens.lists import place_sign
from cogs.screens.text import GameText, as_text, moment
from cogs.screens.where import compass_signs, where
from cogs.transport.message import Button, Message
from engine import daily
from engine.computer.travel import way_home
from engine.daily import DailyTotals, Finisher
from engine.rules.actions import Action, Verb
from engine.rules.board import Spot
from engine.rules.events import Moved
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.services.expeditions import Expedition
from engine.timings import Seconds
from locales import text
from render.pawns import EMOJI
from render.wording import compass_reading

_LISTED = 10


class DailyText(GameText):
    """The words for one person's expedition."""

    def __init__(self, expedition: Expedition, plain_name: str, language: str) -> None:
        self.expedition = expedition
        self.plain_name = plain_name
        self.language = language
        self.edition = daily.EDITION

    @property
    def view(self) -> PublicView:
        """The game."""
        return self.expedition.view

    def action_id(self, action: Action) -> ids.CustomId:
        """A `daily:` id."""
        return ids.DailyAct(self.expedition.day, self.expedition.step, *action)

    def heading_id(self, verb: Verb, to: Spot) -> ids.CustomId:
        """A `go:` id."""
        return ids.DailyGo(self.expedition.day, self.expedition.step, verb, to)

    def menu_id(self) -> ids.CustomId:
        """The id of the menu of further actions."""
        return ids.DailyMenu(self.expedition.day)

    def name(self, number: int = 0, turn: int | None = None) -> str:
        """The player."""
        return as_text(self.plain_name)

    def player(self, number: int = 0, turn: int | None = None) -> str:
        """The pawn and the player."""
        return f"{EMOJI[0]} **{self.name()}**"


def introduction(language: str, par: int, *, in_server: bool, has_record_of: date | None) -> Message:
    """The idea in two lines, and a button for each home."""
    lines = [text(language, "daily-title"), text(language, "daily-idea", par=par)]
    lines += [text(language, "daily-listed")] if in_server else []
    board = daily.EDITION.board
    starts = [
        Button(
            ids.OpenDaily(it),
            text(language, "button-daily-start", place=board.name(it, language)),
            ButtonStyle.primary,
        )
        for it in board.homes
    ]
    return Message("\n".join(lines), [starts, _record(language, has_record_of)])


def board(say: DailyText, now: Seconds, *, tells_of_listing: bool = False, in_words: bool = False) -> Message:
    """A turn: what just happened, the compass or the way home, and the actions."""
    it, view, offered = say.expedition, say.view, choices(say)
    told = [] if view.phase is Phase.MOVING else _latest_turn(say)
    if view.player.carries:
        facts = [f"💎 🏠 {say.distance(way_home(view, 0))}"]
    elif any(line.startswith("🧭") for line in told):
        facts = []
    elif not it.log:
        facts = compass_signs(say)
    else:
        facts = [f"🧭 {line}" for line in compass_reading(view, say.language)]
    lines = [
        say("daily-turn", turn=it.turn, par=it.par),
        *([say("daily-late", when=moment(daily.closes_at(it.day)))] if now >= daily.ends_at(it.day) else []),
        *([where(say, 0), *compass_signs(say)] if in_words else [*told, *facts]),
        turn.call(say, say.player()),
        *notes_of(offered),
        *([say("daily-listed")] if tells_of_listing else []),
    ]
    undo = [Button(ids.DailyUndo(it.day, it.step), say("button-undo"), emoji="↩️")] if it.can_undo else []
    words = [] if in_words else [Button(ids.DailyWhere(it.day), say("button-where"), emoji="🧭")]
    return Message("\n".join(lines), [*rows_of(say, offered), [*undo, *words]])


def ending(
    say: DailyText,
    totals: DailyTotals | None,
    finishers: Sequence[Finisher],
    user_id: int,
    now: Seconds,
    *,
    can_share: bool,
) -> Message:
    """The score against par, the route, the streak and the best, and the server's table."""
    it, buttons = say.expedition, []
    if it.score is None:
        lines = [
            say(
                "daily-out-of-turns" if it.turn > daily.MOST_TURNS else "daily-too-late",
                turns=daily.MOST_TURNS,
            )
        ]
    else:
        lines = [say("daily-home", score=it.score), _against_par(say, it.score)]
    lines.append(f"🗺️ {_route(say)}")
    lines += [say("daily-record", streak=totals.streak_at(now), best=totals.best)] if totals else []
    if finishers:
        shown = [row for n, row in enumerate(finishers) if n < _LISTED or row.user_id == user_id]
        lines += [say("daily-table"), *(_row(say, row, user_id) for row in shown)]
    if can_share:
        buttons.append(Button(ids.DailyShare(it.day), say("button-share"), ButtonStyle.success, "📣"))
    if now < daily.ends_at(it.day):
        lines.append(say("daily-next", when=moment(daily.ends_at(it.day))))
    else:
        buttons.append(play_button(say.language))
    return Message(
        "\n".join(lines), [buttons, _record(say.language, it.day if now >= daily.closes_at(it.day) else None)]
    )


def shared(say: DailyText, streak: int) -> Message:
    """One line that gives nothing away, with a button for others."""
    it = say.expedition
    key = "daily-shared.lost" if it.score is None else "daily-shared"
    line = say(key, name=say.name(), day=str(it.day), score=it.score or 0, par=it.par)
    return Message(f"{line} · 🔥 {streak}" if streak else line, [[play_button(say.language)]])


def _latest_turn(say: DailyText) -> list[str]:
    log = say.expedition.log
    return list(story.turn_lines(say, [it for it in log if it.turn == log[-1].turn])) if log else []


def _against_par(say: DailyText, score: int) -> str:
    par = say.expedition.par
    return say(
        f"daily-par.{'under' if score < par else 'over' if score > par else 'even'}",
        par=par,
        by=abs(score - par),
    )


def _route(say: DailyText) -> str:
    """The places that the pawn stopped at, with a sign where the diamond was."""
    view, board = say.view, say.edition.board
    moves = [it for entry in say.expedition.log for it in entry.events if isinstance(it, Moved)]
    stops = [moves[0].path[0] if moves else view.player.spot, *(it.path[-1] for it in moves)]
    signs = {place: " 💎" if it.marker == "diamond" else "" for place, it in view.turned.items()}
    places = (place for place, _ in groupby(it for it in stops if it in board.places))
    return " → ".join(say.place(it) + signs.get(it, "") for it in places)


def _row(say: DailyText, row: Finisher, user_id: int) -> str:
    arrow = " ⬅️" if row.user_id == user_id else ""
    return f"{place_sign(row.rank)} {as_text(row.name)} · {say('daily-turns', count=row.score)}{arrow}"


def play_button(language: str) -> Button:
    """The button that opens today's expedition for whoever presses it."""
    return Button(ids.OpenDaily(), text(language, "button-daily-play"), ButtonStyle.primary, "🧭")


def _record(language: str, day: date | None) -> list[Button]:
    return [Button(ids.DailyRecord(day), text(language, "button-daily-record"), emoji="📜")] if day else []
