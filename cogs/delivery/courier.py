"""The parts that get messages out to Discord, which is all that a job has to work with."""

import discord

from cogs.delivery.beats import Beats
from cogs.delivery.dm_boards import DmBoards
from cogs.delivery.dm_channels import DmChannels
from cogs.delivery.ledger import Ledger
from cogs.delivery.moments import Moments
from cogs.delivery.monitor import ServerMonitor
from cogs.delivery.publisher import Publisher
from cogs.delivery.renderer import Renderer
from cogs.delivery.replays import Replays
from cogs.delivery.threads import Threads
from cogs.transport.channel import Channel
from cogs.transport.rate_limit import RateLimiter
from cogs.transport.uploads import UploadQueue
from engine.services import Engine
from engine.timings import Timings


class Courier:
    """Builds the parts, and holds them together with the engine."""

    def __init__(
        self, client: discord.AutoShardedClient, engine: Engine, timings: Timings, rate_limiter: RateLimiter
    ) -> None:
        self.client = client
        self.engine = engine
        self.timings = timings
        self.renderer = Renderer()
        self.uploads = UploadQueue()
        self.beats = Beats(self.renderer, self.uploads, timings)
        self.ledger = Ledger(engine, timings)
        self.dm_channels = DmChannels(client, engine)
        self.monitor = ServerMonitor(client, engine, self.ledger)
        self.threads = Threads(client, engine, self.ledger, timings)
        self.replays = Replays(client, engine, self.renderer, self.uploads, timings)
        self.dm_boards = DmBoards(
            client, engine, self.ledger, self.renderer, self.uploads, self.beats, timings
        )
        moments = Moments(self.ledger, self.beats)
        self.publisher = Publisher(
            client,
            engine,
            self.ledger,
            self.renderer,
            self.uploads,
            self.threads,
            moments,
            rate_limiter,
            timings,
        )

    def channel(self, channel_id: int, language: str) -> Channel:
        """A channel to write in."""
        return Channel(self.client, channel_id, language, self.timings.request)
