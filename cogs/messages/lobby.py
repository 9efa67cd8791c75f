"""The lobby: its settings, who has joined, and its buttons."""

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages.message import Button, Message
from cogs.messages.text import TableText
from engine.computer import Level
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.table.model import Pace


def title(say: TableText) -> str:
    return f"## 💎 {say('game-title')}"


def lobby(say: TableText) -> Message:
    table = say.table
    lines = [
        title(say),
        "",
        f"{say(f'edition-{table.edition}')} · {say(f'language-{table.language}')}",
        say("lobby-pace", pace=say(f"pace-{table.pace}.about")),
        say("lobby-seats", taken=len(table.seats), least=MIN_PLAYERS, most=MAX_PLAYERS),
        *(_seat(say, number) for number in range(len(table.seats))),
        say("lobby-small-print"),
        say("fingerprint", fingerprint=table.fingerprint),
    ]
    return Message("\n".join(lines), _buttons(say))


def _seat(say: TableText, number: int) -> str:
    seat = say.table.seats[number]
    level = "" if seat.is_human else f" · 🤖 {say(f'level-{seat.level}')}"
    return f"{say.player(number)} · {say.place(seat.start)}{level}"


def _buttons(say: TableText) -> list[list[Button]]:
    table, paces = say.table, list(Pace)
    next_pace = paces[(paces.index(table.pace) + 1) % len(paces)]
    joins = [
        Button(ids.Join(table.id, home), say("button-join", place=say.place(home)), ButtonStyle.primary)
        for home in say.edition.board.homes
    ]
    computers = [
        Button(ids.AddComputer(table.id, it), say(f"button-computer-{it}"), emoji="🤖") for it in Level
    ]
    if len(table.humans) < len(table.seats):
        computers.append(Button(ids.RemoveComputer(table.id), say("button-dismiss")))
    return [
        [*joins, Button(ids.Leave(table.id), say("button-leave"))],
        [
            Button(ids.ToggleDms(), say("button-dms"), emoji="🔔"),
            Button(ids.Rules(table.edition, 1), say("button-rules"), emoji="📖"),
        ],
        computers,
        [
            Button(
                ids.SetPace(table.id, next_pace),
                say("button-pace", pace=say(f"pace-{table.pace}")),
                emoji="⏳",
            ),
            Button(ids.Start(table.id), say("button-start"), ButtonStyle.success),
        ],
    ]
