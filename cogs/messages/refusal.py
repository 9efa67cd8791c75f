"""A refusal in words: its cause, and what to do instead."""

from cogs.messages.choices import choices
from cogs.messages.message import Message
from cogs.messages.text import TableText, listed
from engine.rules.actions import Verb
from engine.rules.state import MAX_PLAYERS, MIN_PLAYERS
from engine.table.intents import throwing_actions
from engine.table.refusals import Reason, RefusalError
from locales import text

_DIFFER_IN_DMS = (Reason.NO_GAME, Reason.GAME_OVER, Reason.CHANNEL_TAKEN)


def refusal(error: RefusalError, language: str, *, in_dm: bool) -> Message:
    key, table = f"refusal-{error.reason}", error.table
    if in_dm and error.reason in _DIFFER_IN_DMS:
        key += ".dm"
    values = {"least": MIN_PLAYERS, "most": MAX_PLAYERS, **error.values}
    if table is None or table.view is None or not table.is_running:
        return Message(text(language, key, **values))
    say, view = TableText(table, language), table.view
    offered = choices(say)
    goals = [action for action in offered if action.to]
    values |= {
        "name": say.name(view.seat),
        "money": say.money(view.player.money),
        "price": say.money(say.edition.marker_price),
        "sea_fare": say.money(say.edition.sea_fare),
        "air_fare": say.money(say.edition.air_fare),
        "flights": listed(language, [say.place(it.to) for it in goals if it.verb is Verb.FLY]),
        "destinations": "\n".join(offered[action].label for action in goals),
    }
    buttons = (
        [offered[action] for action in throwing_actions(view)] if error.reason is Reason.WHICH_THROW else []
    )
    return Message(say(key, **values), [buttons])
