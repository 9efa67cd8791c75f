"""The lobby: who has joined, and how to join and start. And its card, where it has a thread."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens import ending, story
from cogs.screens.text import TableText, as_text, listed, mentions
from cogs.transport.message import Button, Message
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.table.log import Entry
from engine.table.model import Computer, Ending, Pace

_NOTES_SHOWN = 2


def title(say: TableText) -> str:
    """The game's name, as a heading."""
    return f"## 💎 {say('game-title')}"


def heading(say: TableText) -> str:
    """What stays in the channel of a lobby: the game's name, and its fingerprint."""
    return f"{title(say)}\n{say('fingerprint', fingerprint=say.table.fingerprint)}"


def lobby(say: TableText, log: Sequence[Entry]) -> Message:
    """The lobby's message. All but joining and starting is behind its button for settings."""
    table, invited = say.table, say.table.invited
    notes = [story.note(say, it) for it in log if it.note][-_NOTES_SHOWN:]
    lines = [title(say), "", *_summary(say, "lobby-which-pace"), *notes]
    pinged: list[int] = []
    joins = [] if table.is_solo else _joins(say)
    is_rematch = bool(invited and table.rematch_of)
    if invited:
        key = "lobby-invited" if is_rematch else "lobby-invited.plain"
        lines.append(say(key, names=mentions(invited)))
        pinged += invited if is_rematch else ()
    if table.host_id and table.by_member and table.is_full:
        lines.append(say("lobby-full", host=f"<@{table.host_id}>"))
        pinged.append(table.host_id)
    elif table.anyone_starts:
        lines.append(say("lobby-anyone-starts"))
    elif table.host_id and table.parent_id:  # A mention also brings them into the thread.
        lines.append(say("lobby-host", host=f"<@{table.host_id}>"))
        pinged.append(table.host_id)
    lines.append(say("lobby-small-print.solo" if table.is_solo else "lobby-small-print"))
    lines.append(say("fingerprint", fingerprint=table.fingerprint))
    invite = Button(ids.Invite(table.id), say("button-invite"), emoji="✉️")
    rows = [
        [Button(ids.Accept(table.id), say("button-accept"), ButtonStyle.primary, "🔁")] if is_rematch else [],
        [*(joins or [guest_button(say)]), Button(ids.Leave(table.id), say("button-leave"))],
        pace_buttons(say, [Pace.LIVE, Pace.DAILY]),
        [
            Button(ids.Start(table.id), say("button-start"), ButtonStyle.success),
            *([] if table.is_solo or table.is_full else [invite]),
            Button(ids.More(table.id), say("button-settings"), emoji="⚙️"),
        ],
    ]
    return Message("\n".join(lines), rows, pinged)


def card(say: TableText) -> Message:
    """A game as the channel above its thread sees it: the seats, then that it is on, then how it ended."""
    table, heading = say.table, f"### 💎 {say('game-title')}"
    if table.view is None and table.ending is None:
        lines = [heading, *_summary(say, "lobby-pace"), say("card-small-print")]
        return Message("\n".join(lines), [] if table.is_full else [_joins(say)])
    players = listed(say.language, [say.player(number) for number in range(len(table.seats))])
    if table.ending is None:
        return Message(f"{heading}\n{say('card-playing', players=players)}")
    if table.view is None:
        return Message(f"{heading}\n{ending.farewell(say)}")
    result = say("card-won", name=say.name(table.view.seat)) if table.ending is Ending.WON else None
    return Message(f"{heading}\n{result or ending.farewell(say)}\n{players}", [[ending.rematch(say)]])


def left_out(say: TableText, names: Sequence[str]) -> list[str]:
    """Says which of a keeper's guests got no seat in a rematch, if any."""
    return [say("reply-left-out", names=listed(say.language, list(map(as_text, names))))] if names else []


def thread_name(say: TableText) -> str:
    """The name of a game's thread. It has the game's number, so that a forum post can be found again."""
    return f"💎 {say('game-title')} {say.table.id}"


def guest_button(say: TableText) -> Button:
    """The button that opens the form for a guest."""
    return Button(ids.AskGuest(say.table.id), say("button-guest"), emoji="👥")


def pace_buttons(say: TableText, paces: Iterable[Pace] = Pace) -> list[Button]:
    """A button for each pace, with a tick on the table's. A solo game has none."""
    table = say.table
    return [
        Button(ids.SetPace(table.id, it), say(f"pace-{it}.button"), emoji="✅" if it is table.pace else None)
        for it in paces
        if not table.is_solo
    ]


def _summary(say: TableText, pace_key: str) -> list[str]:
    table = say.table
    return [
        f"{say(f'edition-{table.edition}')} · {say(f'language-{table.language}')}",
        *([] if table.is_solo else [say(pace_key, pace=say(f"pace-{table.pace}.about"))]),
        *say.house_rules(),
        say("lobby-seats", taken=len(table.seats), least=MIN_PLAYERS, most=MAX_PLAYERS),
        *(_seat(say, number) for number in range(len(table.seats))),
    ]


def _seat(say: TableText, number: int) -> str:
    seat = say.table.seats[number]
    own = None if seat.is_guest else say.table.attendance.get(seat.user_id or 0)
    facts = [say.player(number) + (" 👑" if own and own.is_champion else ""), say.place(seat.start)]
    if isinstance(seat.holder, Computer):
        facts.append(say(f"level-{seat.holder.level}"))
    elif seat.is_guest and (keeper := say.table.seat_of(seat.user_id)) is not None:
        facts.append(say("lobby-guest", keeper=say.name(keeper)))
    return " · ".join(facts)


def _joins(say: TableText) -> list[Button]:
    return [
        Button(ids.Join(say.table.id, home), say("button-join", place=say.place(home)), ButtonStyle.primary)
        for home in say.edition.board.homes
    ]
