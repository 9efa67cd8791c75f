"""What lets hundreds of bots run in one process, quickly and on a busy machine."""

import pickle
from contextlib import suppress

from cachetools import LRUCache
from discord import app_commands
from simcord.env import Env

from render.worker import WORKER

TRIES = 8

_drawings = LRUCache(200)
_commands = {}


class PatientEnv(Env):
    """Waits again when the bot has not settled in time.

    One long timeout would not do, since simcord waits in real time for every timer that is due within it.
    """

    async def _settle_internal(self, *, _deadline=None, **options):
        for _ in range(TRIES - 1):
            with suppress(TimeoutError):
                return await super()._settle_internal(**options)
        return await super()._settle_internal(**options)

    async def _advance_to(self, target, deadline):
        await super()._advance_to(target, deadline + TRIES * self.settle_timeout)


def share_work_between_bots(monkeypatch):
    """Have each picture drawn and each command translated only by the first bot that needs it."""
    submit = WORKER.submit

    def submit_once(drawing, **options):
        key = pickle.dumps(drawing)
        if (picture := _drawings.get(key)) is None or (picture.done() and picture.exception()):
            picture = _drawings[key] = submit(drawing, **options)
        return picture

    monkeypatch.setattr(WORKER, "submit", submit_once)
    for kind in (app_commands.Command, app_commands.Group):
        monkeypatch.setattr(kind, "get_translated_payload", _once(kind.get_translated_payload))


def _once(translate):
    async def translated(command, tree, translator):
        if command.qualified_name not in _commands:
            _commands[command.qualified_name] = await translate(command, tree, translator)
        return _commands[command.qualified_name]

    return translated
