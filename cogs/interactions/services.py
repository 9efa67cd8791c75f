"""The long-lived parts of the bot, which the cogs use."""

import discord

from cogs.delivery.notifier import Notifier
from cogs.delivery.publisher import Publisher
from cogs.delivery.rate_limit import RateLimiter
from cogs.delivery.renderer import Renderer
from cogs.delivery.scheduler import Scheduler
from cogs.delivery.tasks import BackgroundTasks
from engine.services import Engine
from engine.timings import Timings


class Services:
    """Builds the parts that deliver messages, and holds them together with the engine's services."""

    def __init__(
        self, client: discord.AutoShardedClient, engine: Engine, timings: Timings, rate_limiter: RateLimiter
    ) -> None:
        self.engine = engine
        self.timings = timings
        self.tasks = BackgroundTasks()
        self.renderer = Renderer()
        self.publisher = Publisher(client, engine.outbox, self.renderer, rate_limiter, timings)
        self.notifier = Notifier(client, engine, self.renderer, self.tasks)
        self.scheduler = Scheduler(client, engine, timings, self.publisher, self.notifier, self.tasks)
