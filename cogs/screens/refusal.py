"""A refusal in words: its cause, and only such advice as can be followed now."""

from cogs.screens import custom_ids as ids
from cogs.screens.choices import by_action, choices, rows_of
from cogs.screens.text import TableText, link_to
from cogs.transport.message import Button, Message
from engine.rules.actions import Verb
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.table.intents import throwing_actions
from engine.table.refusals import IllegalIntentError, Reason, RefusalError
from locales import text

_DIFFER_IN_DMS = (Reason.NO_GAME, Reason.GAME_OVER, Reason.CHANNEL_TAKEN)
_WITHOUT_A_SEAT = (Reason.ALREADY_STARTED, Reason.NOT_SEATED)
_COMMANDS = {Verb.WORK: "passage", Verb.PAY: "flip", Verb.TRY: "flip", Verb.ESCAPE: "roll"}


def refusal(error: RefusalError, language: str, *, in_dm: bool) -> Message:
    """The reply to a refused request. A player whose turn it is also gets the buttons that would work."""
    key, table = f"refusal-{error.reason}", error.table
    values = {"least": MIN_PLAYERS, "most": MAX_PLAYERS, **error.values}
    is_server_game_over = error.reason is Reason.GAME_OVER and table and not table.is_solo
    if in_dm and error.reason in _DIFFER_IN_DMS and not is_server_game_over:
        key += ".dm"
    seat = table.seat_of(table.viewer) if table else None
    if table:
        values["link"] = link_to(table)
    if table and "place" in error.values:
        values["place"] = TableText(table, language).place(str(error.values["place"]))
    if table and "seat" in error.values:
        values["seat"] = TableText(table, language).name(int(error.values["seat"]))
    if table is None or not table.is_running:
        if error.reason is Reason.NOT_STARTED and seat is not None:
            key += ".seated"
        elif error.reason is Reason.NOT_SEATED:
            key += ".lobby"
        return Message(text(language, key, **values))
    say = TableText(table, language)
    view, edition = say.view, say.edition
    prices = {"price": edition.marker_price, "sea_fare": edition.sea_fare, "air_fare": edition.air_fare}
    values |= {name: say.money(it) for name, it in prices.items()}
    values |= {"name": say.name(view.seat), "money": say.money(view.player.money)}
    if error.reason is Reason.ALREADY_PAUSED:
        return Message(say(key), [[Button(ids.Resume(table.id), say("button-resume"), emoji="▶️")]])
    if not isinstance(error, IllegalIntentError):
        if error.reason is Reason.ALREADY_STARTED and seat is not None:
            key += ".seated"
        elif error.reason in _WITHOUT_A_SEAT and any(it.is_open for it in table.seats):
            take = Button(ids.TakeSeat(table.id), say("button-take-seat"), emoji="🪑")
            return Message(say("refusal-not_seated.open"), [[take]])
        is_own_turn = error.reason is Reason.STALE_BUTTON and table.waits_for(table.viewer)
        return Message(say(f"{key}.own" if is_own_turn else key, **values))
    offered = choices(say)
    if error.reason is Reason.WHICH_THROW:
        return Message(say(key), [[by_action(offered)[action].button for action in throwing_actions(view)]])
    names = dict.fromkeys(_COMMANDS.get(action.verb, str(action.verb)) for action in view.legal_actions)
    commands = ", ".join(f"`/{say(f'command-{name}')}`" for name in names)
    advice = say("refusal-instead", commands=commands)
    return Message(f"{say(key, **values)}\n{advice}", rows_of(say, offered))
