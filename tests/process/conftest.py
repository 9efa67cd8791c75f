import sys

import pytest
import pytest_asyncio

from engine.timings import Timings
from tests.process.dealing import deal_to
from tests.process.host import GIVE_UP_AFTER, Host
from tests.process.party import Party
from tests.process.stand_in.server import StandIn
from tests.process.stand_in.world import World

collect_ignore_glob = ["*"] if sys.platform == "win32" else []

SHORT_PAUSES = Timings(request=2, database_retry=1, posting=1, servers_arriving=0.2, beat=0)


def timings_of(module):
    """With `QUICK_START` a module's bots are ready sooner, and with `IMPATIENT` all pauses are short."""
    if getattr(module, "IMPATIENT", False):
        return SHORT_PAUSES
    return Timings(servers_arriving=0.2, beat=0) if getattr(module, "QUICK_START", False) else None


def put_right(discord):
    """End all faults and limits. Even Discord's three seconds to answer are too few on a busy machine."""
    discord.faults, discord.limits = [], None
    for setting in ("line", "nonce_window", "limit_window", "token_life", "most_threads"):
        setattr(discord.world, setting, getattr(World(), setting))
    discord.world.time_to_acknowledge = GIVE_UP_AFTER


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        put_right(stand_in)
        yield stand_in


@pytest.fixture
async def host(discord, tmp_path, request):
    """A bot of the test's own, which is not yet started."""
    async with Host(discord, tmp_path, timings_of(request.module)) as host:
        yield host
    print(host.log)
    assert not host.errors


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory, request):
    """One running bot for a whole module, whose tests must run in the module's event loop."""
    timings = timings_of(request.module)
    async with StandIn() as discord, Host(discord, tmp_path_factory.mktemp("bot"), timings) as host:
        await host.start()
        yield host


@pytest_asyncio.fixture(loop_scope="module")
async def bot(shared_host):
    """The shared bot, with Discord put right again after the test."""
    shared_host.log = ""
    put_right(shared_host.discord)
    yield shared_host
    put_right(shared_host.discord)
    print(shared_host.log)
    assert not shared_host.errors


@pytest_asyncio.fixture(loop_scope="module")
async def party(bot):
    """Ada and Bo have a server of their own on the shared bot, with the first board of a game in it."""
    return await deal_to(Party(bot))
