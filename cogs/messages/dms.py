"""Direct messages, and the buttons that say when to send them."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import board, story
from cogs.messages import custom_ids as ids
from cogs.messages.message import Button, Message
from cogs.messages.text import MAX_CONTENT, TableText, as_text, length, link_to
from engine.table import deadlines
from engine.table.account import Notify
from engine.table.agenda import Notice, NoticeKind
from engine.table.log import Entry
from engine.table.model import Ending, Table
from locales import text


def dm(
    table: Table, notice: Notice, log: Sequence[Entry], server: str | None, channel: str | None
) -> Message:
    seat = table.seats[notice.seat]
    say = TableText(table, seat.language)
    head = [say(f"dm-{notice.kind}"), whereabouts(table, server, channel)]
    until_turn, foot = 0, []
    match notice.kind:
        case NoticeKind.TURN:
            until_turn = table.chapter
        case NoticeKind.TIMED_OUT:
            until_turn = notice.since_turn + 1
            if table.is_paused:
                foot.append(say("clock-paused"))
            elif table.is_running:
                foot.append(say("dm-autopilot" if seat.on_autopilot else "dm-seat-kept"))
        case NoticeKind.ENDED:
            foot += [board.farewell(say), board.secret(say)]
    if notice.kind in (NoticeKind.TURN, NoticeKind.REMINDER) and (deadline := deadlines.deadline(table)):
        foot.append(say("clock-deadline", when=f"<t:{int(deadline)}:R>"))
    if table.ending is not Ending.CHANNEL_GONE:
        foot.append(say("dm-link", link=link_to(table)))
    room = MAX_CONTENT - length("\n".join([*head, *foot])) - 1
    news = story.tell(say, log, notice.since_turn, until_turn, room)
    return Message("\n".join([*head, *news, *foot]), [mode_buttons(say.language, seat.notify)])


def whereabouts(table: Table, server: str | None, channel: str | None) -> str:
    """With the names where we have them, since a push notification can't show a channel's mention."""
    where = as_text(f"#{channel}") if channel else f"<#{table.channel_id}>"
    return f"📍 {as_text(server)} › {where}" if server else f"📍 {where}"


def mode_changed(language: str, mode: Notify) -> Message:
    return Message(text(language, f"mode-{mode}.about"), [mode_buttons(language, mode)])


def mode_buttons(language: str, current: Notify) -> list[Button]:
    return [
        Button(
            ids.SetNotify(mode),
            text(language, f"mode-{mode}.button"),
            ButtonStyle.primary if mode is current else ButtonStyle.secondary,
        )
        for mode in Notify
    ]
