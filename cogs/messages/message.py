"""A message before it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages.custom_ids import CustomId
from locales import text

_WIDTH = 5


class Button(NamedTuple):
    """A button, which `cogs.buttons` answers by its id."""

    custom_id: CustomId
    label: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Message:
    """Text and rows of buttons."""

    content: str
    rows: Sequence[Sequence[Button]] = ()
    """A row of more than five buttons wraps."""

    def view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        rows = [row[start : start + _WIDTH] for row in self.rows for start in range(0, len(row), _WIDTH)]
        for number, row in enumerate(rows):
            for button in row:
                view.add_item(
                    discord.ui.Button(
                        custom_id=str(button.custom_id),
                        label=button.label,
                        style=button.style,
                        emoji=button.emoji,
                        disabled=button.disabled,
                        row=number,
                    )
                )
        # discord.py then doesn't keep it. A button says all that is needed in its custom_id.
        view.stop()
        return view


def confirmation(language: str, question: str, custom_id: CustomId) -> Message:
    key = f"confirm-{question}"
    yes = Button(custom_id, text(language, f"{key}.yes"), ButtonStyle.danger)
    return Message(text(language, key), [[yes, Button(ids.Cancel(), text(language, "button-cancel"))]])
