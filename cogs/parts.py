"""The long-lived parts of the bot, which `bot.py` builds and the cogs use."""

from dataclasses import dataclass

from cogs.delivery.messenger import Messenger
from cogs.delivery.painter import Painter
from cogs.delivery.publisher import Publisher
from cogs.delivery.timekeeper import Timekeeper
from cogs.delivery.work import Work
from engine.store import Store
from engine.tables.clocks import Clocks
from engine.tables.history import History
from engine.tables.posts import Posts
from engine.tables.service import Tables


@dataclass(frozen=True)
class Parts:
    store: Store
    tables: Tables
    clocks: Clocks
    posts: Posts
    history: History
    painter: Painter
    publisher: Publisher
    messenger: Messenger
    timekeeper: Timekeeper
    work: Work
