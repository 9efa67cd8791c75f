"""The long-lived parts of the bot, which the cogs use."""

import discord

from cogs.delivery.dm_boards import DmBoards
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.notifier import Notifier
from cogs.delivery.publisher import Publisher
from cogs.delivery.rate_limit import RateLimiter
from cogs.delivery.renderer import Renderer
from cogs.delivery.repairs import Repairs
from cogs.delivery.replays import Replays
from cogs.delivery.scheduler import Scheduler
from cogs.delivery.tasks import BackgroundTasks
from cogs.delivery.threads import Threads
from cogs.delivery.uploads import UploadQueue
from engine.services import Engine
from engine.timings import Timings


class Services:
    """Builds the parts that deliver messages, and holds them together with the engine's services."""

    def __init__(
        self, client: discord.AutoShardedClient, engine: Engine, timings: Timings, rate_limiter: RateLimiter
    ) -> None:
        self.engine = engine
        self.timings = timings
        self.command_ids: dict[str, int] = {}
        """Each top-level command's id, by its English name. It is empty until the commands are synced."""
        self.tasks = BackgroundTasks()
        self.renderer = Renderer()
        self.uploads = UploadQueue()
        self.threads = Threads(client, engine, timings)
        self.publisher = Publisher(
            client, engine.outbox, self.renderer, self.uploads, self.threads, rate_limiter, timings
        )
        self.repairs = Repairs(engine, self.publisher, timings)
        self.dm_boards = DmBoards(client, engine, self.renderer, self.uploads, timings)
        self.notifier = Notifier(client, engine, self.dm_boards, timings)
        self.replays = Replays(client, engine, self.renderer, self.uploads, timings)
        self.monitor = ServerMonitor(client, engine)
        self.scheduler = Scheduler(
            client,
            engine,
            timings,
            publisher=self.publisher,
            notifier=self.notifier,
            dm_boards=self.dm_boards,
            threads=self.threads,
            replays=self.replays,
            monitor=self.monitor,
            tasks=self.tasks,
        )
