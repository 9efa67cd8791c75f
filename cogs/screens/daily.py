"""The daily expedition's screens: a turn, the end, and the line that is shared."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import story, turn
from cogs.screens.choices import choices, notes_of, rows_of
from cogs.screens.leaderboard import play_button
from cogs.screens.text import GameText, as_text, moment
from cogs.screens.where import compass_signs, where
from cogs.transport.message import Button, Message, fit
from engine.computer.travel import way_home
from engine.daily.attempt import MOST_TURNS
from engine.daily.days import closes_at, ends_at
from engine.daily.results import LONGEST_GAP, DailyTotals, Result
from engine.daily.review import SMALL, Review
from engine.rules.actions import Action
from engine.rules.state import Phase
from engine.services.expeditions import Expedition
from engine.table.intents import HeadFor
from engine.timings import Seconds
from render.wording import EMOJI, compass_reading, route_in_words


class DailyText(GameText):
    """The words for one person's expedition."""

    def __init__(self, expedition: Expedition, plain_name: str, language: str) -> None:
        self.expedition = expedition
        self.plain_name = plain_name
        self.language = language
        self.view, self.edition = expedition.view, expedition.view.edition

    def move_id(self, move: Action | HeadFor) -> ids.CustomId:
        """A `daily:` or a `go:` id."""
        kind = ids.DailyAct if isinstance(move, Action) else ids.DailyGo
        return kind(self.expedition.key, self.expedition.step, move.verb, move.to)

    def menu_id(self) -> ids.CustomId:
        """The id of the menu of further actions."""
        return ids.DailyMenu(self.expedition.key)

    def name(self, number: int = 0, turn: int | None = None) -> str:
        """The player."""
        return as_text(self.plain_name)

    def player(self, number: int = 0, turn: int | None = None) -> str:
        """The pawn and the player."""
        return f"{EMOJI[0]} **{self.name()}**"


def board(say: DailyText, now: Seconds, *, is_first: bool, in_words: bool, yesterday: date | None) -> Message:
    """A turn: what the last tap has led to, the compass or the way home, and the moves.

    The opening also has the idea, if it `is_first` of all the person's days, and the way to `yesterday`.
    """
    it, view, offered = say.expedition, say.view, choices(say)
    # While a destination is chosen, the call to the player tells the throw.
    played = (entry for entry in it.latest if view.phase is not Phase.MOVING or entry.turn < view.turn)
    turns = (list(steps) for _, steps in groupby(played, lambda entry: entry.turn))
    told = fit([line for steps in turns for line in story.turn_lines(say, steps)], 900)
    if view.player.carries:
        facts = [f"💎 🏠 {say('near-home', turns=say.turns(way_home(view, 0).turns))}"]
    elif not it.step:
        signs = " ".join([*compass_signs(say), say("daily-arrow-only")])
        facts = [say("daily-idea"), f"-# {signs}"] if is_first else []
    elif any(line.startswith("🧭") for line in told):
        facts = []
    else:
        facts = [f"🧭 {line}" for line in compass_reading(view, say.language)]
    is_late = not it.is_practice and now >= ends_at(it.day)
    lines = [
        say("daily-turn.practice" if it.is_practice else "daily-turn", turn=it.turn, par=say.decimal(it.par)),
        *([say("daily-late", when=moment(closes_at(it.day)))] if is_late else []),
        *([where(say, 0), *compass_signs(say), say("daily-arrow-only")] if in_words else [*told, *facts]),
        turn.call(say, say.player()),
        *notes_of(offered),
    ]
    others = [Button(ids.DailyUndo(it.key, it.step), say("button-undo"), emoji="↩️")] if it.can_undo else []
    others += [] if in_words else [Button(ids.DailyWhere(it.key), say("button-where"), emoji="🧭")]
    others += _yesterday(say, yesterday if in_words or not it.step else None)
    return Message("\n".join(lines), [*rows_of(say, offered), others])


def ending(
    say: DailyText,
    totals: DailyTotals | None,
    table: Sequence[str],
    now: Seconds,
    *,
    can_share: bool,
    yesterday: date | None,
) -> Message:
    """The turns told apart into par, choices and luck. Then the route, the streak and the server's table."""
    it, result = say.expedition, say.expedition.result
    if result is None or result.turns is None:
        lines = [say("daily-out-of-turns" if result else "daily-too-late", turns=MOST_TURNS)]
    else:
        lines = [say("daily-home", score=result.turns), _sum(say, result, result.turns)]
    lines += [squares(it.review)] if it.review else []
    lines.append(f"🗺️ {route_in_words(it.view, say.language)}")
    why = Button(ids.DailyWhy(it.key, 1), say("button-why"), ButtonStyle.primary, "🔍")
    buttons = [why] if it.review else []
    another = Button(ids.Practise(), say("button-another"), emoji="🔁")
    if it.is_practice:
        return Message("\n".join([*lines, say("daily-practice")]), [[*buttons, another]])
    lines += _streak(say, totals, now) if totals else []
    lines += [say("daily-table"), *table] if table else []
    if can_share:
        buttons.append(Button(ids.DailyShare(it.key), say("button-share"), ButtonStyle.success, "📣"))
    if now < ends_at(it.day):
        lines.append(say("daily-next", when=moment(ends_at(it.day))))
    more = [play_button(say.language)] if now >= ends_at(it.day) else []
    more += _yesterday(say, yesterday)
    if now >= closes_at(it.day):
        more.append(Button(ids.DailyRecord(it.key), say("button-daily-record"), emoji="📜"))
    return Message("\n".join(lines), [[*buttons, another], more])


def shared(say: DailyText, streak: int) -> Message:
    """A line and a row of squares that give nothing of the way, with a button for others."""
    it, result = say.expedition, say.expedition.result
    turns = result.turns if result else None
    key = "daily-shared.lost" if turns is None else "daily-shared"
    parts = [say(key, name=say.name(), day=it.key, score=turns or 0, par=say.decimal(it.par))]
    if result and result.points is not None:
        parts.append(f"**{say('daily-points', count=result.points)}**")
    parts += [f"🔥 {streak}"] if streak else []
    lines = [" · ".join(parts), *([squares(it.review)] if it.review else [])]
    return Message("\n".join(lines), [[play_button(say.language)]])


def squares(review: Review) -> str:
    """One for each choice: green within the guide's own error, yellow under a turn, and otherwise red."""
    return "".join("🟩" if it.loss < SMALL else "🟨" if it.loss < 1 else "🟥" for it in review.choices)


def _sum(say: DailyText, result: Result, turns: int) -> str:
    if result.lost is None or result.points is None:
        return say("daily-par", par=say.decimal(result.par))
    par, lost = round(result.par, 1), round(result.lost, 1)
    luck = round(turns - par - lost, 1)  # Of the rounded figures, so that the line adds up.
    figures = {"par": par, "lost": lost, "luck": abs(luck)}
    key, points = "daily-sum.lucky" if luck < 0 else "daily-sum", say("daily-points", count=result.points)
    return say(key, turns=turns, points=points, **{name: say.decimal(it) for name, it in figures.items()})


def _streak(say: DailyText, totals: DailyTotals, now: Seconds) -> list[str]:
    it, streak = say.expedition, totals.streak_at(now)
    if it.result and it.result.turns:
        return [say("daily-record", streak=streak, best=totals.best)]
    is_at_stake = streak and totals.last_day < it.day
    when = moment(ends_at(totals.last_day + LONGEST_GAP), "f")
    return [say("daily-record.missed", streak=streak, when=when)] if is_at_stake else []


def _yesterday(say: DailyText, day: date | None) -> list[Button]:
    return [Button(ids.DailyShow(str(day)), say("button-yesterday"), emoji="🌙")] if day else []
