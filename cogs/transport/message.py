"""A message or a form before it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, SelectOption

MAX_ROWS, ROW_WIDTH, MAX_OPTIONS = 5, 5, 25
MAX_CONTENT = 2000

CustomId = object
"""Anything whose `str` is the id."""


class Button(NamedTuple):
    """A button. Its id is all its state."""

    custom_id: CustomId
    label: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    disabled: bool = False


def primary_if(stands_out: bool) -> ButtonStyle:
    """The style of a button that may be the one to press."""
    return ButtonStyle.primary if stands_out else ButtonStyle.secondary


@dataclass(frozen=True)
class Menu:
    """A drop-down menu, which takes a whole row."""

    custom_id: CustomId
    placeholder: str
    options: Sequence[SelectOption] = ()
    takes_many: bool = False
    """Whether any number of options may be ticked, rather than exactly one."""
    people: int = 0
    """For a menu of the server's members, which has no options of ours: how many may be chosen."""


def option(
    value: object, label: str, about: str = "", emoji: str | None = None, *, is_on: bool = False
) -> SelectOption:
    """One of a menu's options."""
    return SelectOption(label=label, value=str(value), description=about or None, emoji=emoji, default=is_on)


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Message:
    """Text, and rows of buttons or menus."""

    content: str
    rows: Sequence[Row] = ()
    """A row of more than five buttons wraps, and an empty one is left out."""
    mentions: Sequence[int] = ()
    """The only users whom it may ping."""

    @property
    def buttons(self) -> list[Button]:
        """The buttons of all its rows."""
        return [button for row in self.rows if not isinstance(row, Menu) for button in row]

    @property
    def custom_ids(self) -> list[str]:
        """The id of each button and menu, in the order in which they are shown."""
        rows = wrapped(self.rows)
        return [str(it.custom_id) for row in rows for it in ([row] if isinstance(row, Menu) else row)]

    def view(self) -> discord.ui.View:
        """The rows as discord.py takes them."""
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(wrapped(self.rows)):
            for item in _items(row):
                item.row = number
                view.add_item(item)
        # discord.py then doesn't keep it. A button says all that is needed in its custom_id.
        view.stop()
        return view


class Attachment(NamedTuple):
    """A file, with its description for screen readers."""

    data: bytes
    filename: str
    alt_text: str


class Field(NamedTuple):
    """One question of a form: a line of text, or with `options` a menu."""

    key: str
    label: str
    hint: str | None = None
    options: Sequence[SelectOption] = ()
    max_length: int = 64


@dataclass(frozen=True)
class Form:
    """What Discord calls a modal."""

    custom_id: CustomId
    title: str
    fields: Sequence[Field]

    def modal(self) -> discord.ui.Modal:
        """The form as discord.py takes it."""
        modal = discord.ui.Modal(title=self.title, custom_id=str(self.custom_id), timeout=None)
        for it in self.fields:
            answer: discord.ui.Item[Any] = (
                discord.ui.Select(custom_id=it.key, options=list(it.options), required=False, min_values=0)
                if it.options
                else discord.ui.TextInput(custom_id=it.key, max_length=it.max_length)
            )
            modal.add_item(discord.ui.Label(text=it.label, description=it.hint, component=answer))
        modal.stop()  # Like a view, it is then not kept.
        return modal


def wrapped(rows: Sequence[Row]) -> list[Row]:
    """The rows as Discord shows them: none empty, and none with more than five buttons."""
    shown: list[Row] = []
    for row in rows:
        if not isinstance(row, Menu):
            shown += [row[start : start + ROW_WIDTH] for start in range(0, len(row), ROW_WIDTH)]
        elif row.options or row.people:
            shown.append(row)
    return shown


def length(text: str) -> int:
    """Counted the strictest way, in which an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def fit(lines: Sequence[str], room: int) -> list[str]:
    """The last lines that fit, after an ellipsis if some had to go."""
    for start in range(len(lines) + 1):
        kept = ["…", *lines[start:]] if start else list(lines)
        if length("\n".join(kept)) <= room:
            return kept
    return []


def with_footnote(message: Message, note: str) -> Message:
    """Add a line of small print to a message. If it is full, its first lines make room."""
    return replace(message, content="\n".join(fit([*message.content.split("\n"), f"-# {note}"], MAX_CONTENT)))


def _items(row: Row) -> list[discord.ui.Item[Any]]:
    if not isinstance(row, Menu):
        return [discord.ui.Button(**it._replace(custom_id=str(it.custom_id))._asdict()) for it in row]
    common: dict[str, Any] = {"custom_id": str(row.custom_id), "placeholder": row.placeholder}
    if row.people:
        return [discord.ui.UserSelect(**common, max_values=row.people)]
    options = list(row.options[:MAX_OPTIONS])
    if row.takes_many:  # Discord may refuse a required menu that can be left empty.
        common.update(min_values=0, max_values=len(options))
    return [discord.ui.Select(**common, options=options, required=not row.takes_many)]
