"""The long-lived parts of the bot, which the cogs use."""

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.outbox import OutboxLoop
from cogs.delivery.repairs import Repairs
from cogs.transport.rate_limit import RateLimiter
from cogs.transport.tasks import BackgroundTasks
from engine.services import Engine
from engine.timings import Timings


class Services(Courier):
    """What jobs work with, and the little more that requests need."""

    def __init__(
        self, client: discord.AutoShardedClient, engine: Engine, timings: Timings, rate_limiter: RateLimiter
    ) -> None:
        super().__init__(client, engine, timings, rate_limiter)
        self.command_ids: dict[str, int] = {}
        """Each top-level command's id, by its English name. It is empty until the commands are synced."""
        self.tasks = BackgroundTasks()
        self.repairs = Repairs(engine, self.ledger, self.publisher, timings)
        self.outbox = OutboxLoop(self, self.tasks)
