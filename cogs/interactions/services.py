"""The long-lived parts of the bot that the cogs use."""

from typing import NamedTuple

from cogs.delivery.publisher import Publisher
from cogs.delivery.sender import Sender
from cogs.transport.tasks import BackgroundTasks
from engine.services import Engine


class Services(NamedTuple):
    """What a request is carried out with."""

    engine: Engine
    sender: Sender
    publisher: Publisher
    tasks: BackgroundTasks
    command_ids: dict[str, int]
    """Each top-level command's id, by its English name. It is empty until the commands are synced."""
