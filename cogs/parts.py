"""The long-lived parts of the bot, which `bot.py` builds and the cogs use."""

from dataclasses import dataclass

from cogs.delivery.messenger import Messenger
from cogs.delivery.painter import Painter
from cogs.delivery.publisher import Publisher
from cogs.delivery.timekeeper import Timekeeper
from cogs.delivery.work import Work
from engine.services.history import History
from engine.services.outbox import Outbox
from engine.services.tables import Tables
from engine.services.timeouts import Timeouts
from engine.store import Store


@dataclass(frozen=True)
class Parts:
    store: Store
    tables: Tables
    clocks: Timeouts
    posts: Outbox
    history: History
    painter: Painter
    publisher: Publisher
    messenger: Messenger
    timekeeper: Timekeeper
    work: Work
