"""The words for one table in one language, and the care that other people's text needs."""

import re
import unicodedata
from collections.abc import Sequence

import locales
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS, Edition, Marker
from engine.table.model import Table
from render.pieces.pawns import EMOJI

MAX_CONTENT = 2000

_MARKDOWN = re.compile(r"[\\*_~`|>#\[\]-]")
_LINKING = re.compile(r"[@<:]|\.(?=\S)")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def as_text(name: str) -> str:
    """Somebody's name, so that it can't ping, format, link or turn the line around."""
    name = _CONTROLS.sub("", name).strip()
    escaped = _LINKING.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", name))
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{escaped}\u2069" if is_right_to_left else escaped


def length(text: str) -> int:
    """Counted the strictest way, in which an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def fit(lines: Sequence[str], room: int) -> list[str]:
    """The last lines that fit, after an ellipsis if some had to go."""
    for start in range(len(lines) + 1):
        kept = ["…"] * (start > 0) + list(lines[start:])
        if length("\n".join(kept)) <= room:
            return kept
    return []


def listed(language: str, items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return locales.text(language, "list-and", first=", ".join(items[:-1]), last=items[-1])


def marker_key(edition: Edition, marker: Marker) -> str:
    return edition.visa_name if marker is Marker.VISA else marker.value


def link_to(table: Table) -> str:
    board = f"/{table.post.live.message_id}" if table.post.live else ""
    return f"https://discord.com/channels/{table.guild_id or '@me'}/{table.channel_id}{board}"


class TableText:
    def __init__(self, table: Table, language: str | None = None) -> None:
        self.table = table
        self.language = language or table.language
        self.edition = EDITIONS[table.edition]

    def __call__(self, key: str, /, **values: str | int) -> str:
        return locales.text(self.language, key, visa=self.edition.visa_name, **values)

    def money(self, amount: int) -> str:
        return locales.money(self.language, self.edition.currency, amount)

    def place(self, place: Spot) -> str:
        return self.edition.board.name(place, self.language)

    def to_place(self, place: Spot) -> str:
        """The form that follows a verb of motion: "the Sahara", "Saharaan"."""
        return self("place-reached", id=place, name=self.place(place))

    def names(self) -> list[str]:
        """Unescaped, for the picture."""
        return [self._raw_name(number) for number in range(len(self.table.seats))]

    def name(self, number: int) -> str:
        return as_text(self._raw_name(number)) or self("name-player", number=number + 1)

    def player(self, number: int) -> str:
        return f"{EMOJI[number]} **{self.name(number)}**"

    def _raw_name(self, number: int) -> str:
        seats = self.table.seats
        if seats[number].began_human:
            return seats[number].name or self("name-player", number=number + 1)
        return self("name-computer", number=sum(not seat.began_human for seat in seats[: number + 1]))
