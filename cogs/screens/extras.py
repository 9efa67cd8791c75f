"""The buttons that are no move. A board shows few, and the rest are behind More."""

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens.text import TableText, shortened
from cogs.transport.message import Button
from engine.rules.legal import can_still_win
from engine.rules.state import Phase
from engine.table.model import Pace
from locales import text


def undo(say: TableText, seat: int) -> list[Button]:
    """Undo, while it works. It says whose move it takes back, unless that is the move of `seat`."""
    table, view = say.table, say.view
    if table.undoer is None or (table.viewer and table.undoer not in table.seats_of(table.viewer)):
        return []
    name = shortened(say.plain_name(table.undoer), 16)
    label = say("button-undo") if table.undoer == seat else say("button-undo.named", name=name)
    return [Button(ids.TakeBack(table.id, view.step), label, emoji="↩️")]


def most_useful(say: TableText, *, in_dm: bool) -> list[Button]:
    """The one button that a board has room for, if any is worth it."""
    table, view = say.table, say.view
    buttons = for_now(say, view.seat, is_mover=in_dm)
    if view.phase is Phase.ARRIVED:  # Its picture is not the map.
        buttons.append(whole_map(say))
    elif view.phase is Phase.BEGINNING and table.pace is not Pace.LIVE and not in_dm and not table.is_solo:
        buttons.append(go_to(say))
    return buttons[:1]


def for_now(say: TableText, seat: int | None, *, is_mover: bool) -> list[Button]:
    """What the state of the table calls for, the most pressing first. `seat` is the one that reads it."""
    table, buttons = say.table, []
    if table.is_overdue and not is_mover:
        buttons.append(Button(ids.CallTime(table.id, table.step), say("button-call-time"), emoji="⏭️"))
    if table.stoppers:
        buttons.append(Button(ids.Stop(table.id), say("button-stop.answer"), emoji="🏳️"))
    back = Button(ids.Back(table.id), say("button-back"), emoji="👋")
    if table.is_waiting:
        buttons.append(back)
    if table.paused_until:
        buttons.append(Button(ids.Resume(table.id), say("button-resume"), ButtonStyle.success, "▶️"))
    if seat is not None and not can_still_win(say.view, seat):
        play_out = ids.PlayOut(table.id, table.seats[seat].id)
        buttons.append(Button(play_out, say("button-play-out"), emoji="🤖"))
    if is_mover:
        return buttons
    if not table.is_waiting and any(map(table.is_on_autopilot, table.seats)):
        buttons.append(back)
    if any(it.is_open for it in table.seats) and not table.is_solo:
        buttons.append(Button(ids.TakeSeat(table.id), say("button-take-seat"), emoji="🪑"))
    return buttons


def go_to(say: TableText) -> Button:
    """The button for giving an order."""
    return Button(ids.Orders(say.table.id), say("button-goto"), emoji="🎯")


def whole_map(say: TableText) -> Button:
    """The button that shows the map privately."""
    return Button(ids.Map(say.table.id), say("button-map"), emoji="🗺️")


def for_reading(say: TableText) -> list[Button]:
    """The buttons that explain the board."""
    return [
        Button(ids.Where(say.table.id), say("button-where"), emoji="🧭"),
        whole_map(say),
        Button(ids.Signs(say.table.id), say("button-signs"), emoji="ℹ️"),
    ]


def cancel(language: str) -> Button:
    """The button that dismisses a private question."""
    return Button(ids.Cancel(), text(language, "button-cancel"))
