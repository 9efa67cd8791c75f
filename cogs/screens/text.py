"""The words for one table in one language, and the care that other people's text needs."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Self

from babel.lists import format_list
from discord.utils import TimestampStyle, format_dt

import locales
from cogs.screens import custom_ids as ids
from cogs.transport.message import length
from engine.computer.journeys import Journey
from engine.rules.actions import Action
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS, Edition
from engine.rules.view import PublicView
from engine.table.intents import HeadFor
from engine.table.model import Computer, Guest
from engine.table.view import TableView
from engine.timings import Seconds
from locales.workarounds import lean_locale
from render.alt_text import whereabouts
from render.wording import EMOJI, whole_turns

_MARKDOWN = re.compile(r"[\\*_~`|>#\[\]-]")
_LINKING = re.compile(r"[@<:]|\.(?=\S)")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def as_text(name: str) -> str:
    """Somebody's name, so that it can't ping, format, link or turn the line around."""
    name = _CONTROLS.sub("", name).strip()
    escaped = _LINKING.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{escaped}\u2069" if is_right_to_left else escaped


def listed(language: str, items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return format_list(items, locale=lean_locale(language))


def decimal(language: str, number: float, sign: str = "") -> str:
    """A number to one decimal. With the `sign` "+", a positive one has that."""
    whole, tenths = f"{number:{sign}.1f}".replace("-", "−").split(".")
    return locales.text(language, "decimal", whole=whole, tenths=tenths)


def link_to(table: TableView) -> str:
    """The address of a table's channel. A board's own would soon lead to a message that is gone."""
    return f"https://discord.com/channels/{table.guild_id or '@me'}/{table.channel_id}"


def moment(seconds: Seconds, style: TimestampStyle = "R") -> str:
    """A time that Discord shows in each reader's language and zone: by default as in "in 2 hours"."""
    return format_dt(datetime.fromtimestamp(seconds, UTC), style)


def mention(command: str, command_ids: Mapping[str, int]) -> str:
    """A command, given by its English name, as one that can be tapped if its id is known."""
    command_id = command_ids.get(command.split()[0])
    return f"</{command}:{command_id}>" if command_id else f"`/{command}`"


def mentions(user_ids: Iterable[int]) -> str:
    """Some accounts, as a message mentions them."""
    return " ".join(f"<@{it}>" for it in user_ids)


def shortened(label: str, longest: int) -> str:
    """Somebody's text for a button or a menu, cut to fit."""
    label = _CONTROLS.sub("", label)
    while length(label) > longest:
        label = f"{label[:-2]}…"
    return label


class GameText(ABC):
    """The words for one game in one language. Calling it gives a message from the catalogues."""

    language: str
    edition: Edition
    view: PublicView
    """A lobby has none."""

    def __call__(self, key: str, /, **values: str | int) -> str:
        return locales.text(self.language, key, visa=self.edition.visa_name, **values)

    @abstractmethod
    def move_id(self, move: Action | HeadFor) -> ids.CustomId:
        """The id of the button that takes an action now, or follows a heading."""

    @abstractmethod
    def menu_id(self) -> ids.CustomId:
        """The id of the menu whose values are such ids."""

    @abstractmethod
    def name(self, number: int, turn: int | None = None) -> str:
        """Who plays a seat, or who played it at an earlier `turn`, for a message's text."""

    @abstractmethod
    def player(self, number: int, turn: int | None = None) -> str:
        """A seat's pawn and name."""

    def money(self, amount: int) -> str:
        """A sum in the edition's currency."""
        return locales.money(self.language, self.edition.currency, amount)

    def steps(self, count: int) -> str:
        """As in "4 steps"."""
        return self("steps", count=count)

    def steps_of(self, journey: Journey) -> str:
        """The same for a journey by road and sea."""
        return self.steps(len(journey.path(self.edition.board)))

    def place(self, place: Spot) -> str:
        """A place's name, as on the map."""
        return self.edition.board.name(place, self.language)

    def decimal(self, number: float) -> str:
        """As in "11.3"."""
        return decimal(self.language, number)

    def to_place(self, place: Spot) -> str:
        """The form that follows a verb of motion: "the Sahara", "Saharaan"."""
        return self("place-reached", id=place, name=self.place(place))

    def turns(self, expected: float) -> str:
        """As in "about 3 turns"."""
        return self("order-turns", turns=whole_turns(expected))

    def distance(self, journey: Journey) -> str:
        """As in "about 3 turns from Cairo"."""
        return self("distance", turns=self.turns(journey.turns), place=self.to_place(journey.to))

    def whereabouts(self, spot: Spot) -> str:
        """As in "at Cairo", or "on the road between…"."""
        return whereabouts(self.edition.board, spot, self.language)


class TableText(GameText):
    """The words for a game at a table, which also has names and settings."""

    def __init__(self, table: TableView, language: str | None = None) -> None:
        self.table = table
        self.language = language or table.language
        self.edition = EDITIONS[table.edition]
        if table.view:
            self.view = table.view

    @classmethod
    def for_viewer(cls, table: TableView) -> Self:
        """The words in the language of the account whose view of the table this is."""
        seen = table.attendance.get(table.viewer or 0)
        return cls(table, table.account.language or (seen.language if seen else None))

    def move_id(self, move: Action | HeadFor) -> ids.CustomId:
        """An `act:` or a `go:` id."""
        kind = ids.Act if isinstance(move, Action) else ids.Go
        return kind(self.table.id, self.view.step, move.verb, move.to)

    def menu_id(self) -> ids.CustomId:
        """The id of the menu of further actions."""
        return ids.MoreActions(self.table.id, self.view.step)

    def names(self) -> list[str]:
        """Each seat's name, unescaped, for the picture."""
        return [self.plain_name(number) for number in range(len(self.table.seats))]

    def plain_name(self, number: int, turn: int | None = None) -> str:
        """Who plays a seat, or who played it at an earlier `turn`. Unescaped, for buttons and menus."""
        seats = self.table.seats
        holder = seats[number].holder if turn is None else seats[number].holder_at(turn)
        if isinstance(holder, Computer):
            # The table's own language, so that a computer has one name in the channel and in every DM.
            names = locales.text(self.table.language, "computer-names").split()
            again, index = divmod(holder.number - 1, len(names))
            return f"{names[index]} {again + 1}" if again else names[index]
        if isinstance(holder, Guest):
            # A guest's name was distinct when it was given, but not from that of whoever joined later.
            others = (self.plain_name(n).casefold() for n, it in enumerate(seats) if not it.is_guest)
            if holder.name.casefold() in others:
                return f"{holder.name} ({number + 1})"
        return holder.name or self("name-player", number=number + 1)

    def name(self, number: int, turn: int | None = None) -> str:
        """Like `plain_name`, for a message's text."""
        return as_text(self.plain_name(number, turn)) or self("name-player", number=number + 1)

    def people(self, user_ids: Sequence[int]) -> str:
        """Some of the players, by their accounts, as in "Ada and Bo"."""
        numbers = (self.table.seat_of(it) for it in user_ids)
        return listed(self.language, [self.name(it) for it in numbers if it is not None])

    def house_rules(self) -> list[str]:
        """A line that names the table's house rules and one for its head starts, where it has any."""
        rules = [self(f"house-{rule}") for rule in self.table.house_rules]
        ahead = [self.name(number) for number, seat in enumerate(self.table.seats) if seat.head_start]
        lines = {"line-house-rules": rules, "line-head-starts": ahead}
        return [self(key, names=listed(self.language, names)) for key, names in lines.items() if names]

    def player(self, number: int, turn: int | None = None) -> str:
        """A seat's pawn and name."""
        seat = self.table.seats[number]
        is_computer = isinstance(seat.holder if turn is None else seat.holder_at(turn), Computer)
        return f"{self.pawn(number)} **{self.name(number, turn)}**{' 🤖' if is_computer else ''}"

    def pawn(self, number: int) -> str:
        """A seat's pawn, as an emoji."""
        return EMOJI[self.table.pawns[number]]
