"""The long-lived parts of the bot, which `bot.py` builds and the cogs use."""

from dataclasses import dataclass

from cogs.delivery.notifier import Notifier
from cogs.delivery.publisher import Publisher
from cogs.delivery.renderer import Renderer
from cogs.delivery.scheduler import Scheduler
from cogs.delivery.tasks import BackgroundTasks
from engine.services.history import History
from engine.services.outbox import Outbox
from engine.services.tables import Tables
from engine.services.timeouts import Timeouts
from engine.store import Store


@dataclass(frozen=True)
class Services:
    store: Store
    tables: Tables
    timeouts: Timeouts
    outbox: Outbox
    history: History
    renderer: Renderer
    publisher: Publisher
    notifier: Notifier
    scheduler: Scheduler
    tasks: BackgroundTasks
