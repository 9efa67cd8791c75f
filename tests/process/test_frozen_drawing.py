"""A running bot whose drawing process stops responding."""

from signal import SIGTERM

import psutil

from tests.process.dealing import deal_to
from tests.process.party import Party
from tests.process.test_stopping import stop

QUICK_START = True


def freeze_drawing(host):
    (process,) = psutil.Process(host.process.pid).children()
    process.suspend()
    return process


async def test_the_board_comes_from_a_new_process_and_a_frozen_one_does_not_hold_up_stopping(host):
    await host.start()
    party = await deal_to(Party(host))
    first = freeze_drawing(host)
    await party.advance()
    assert party.board.attachments
    assert "The drawing process has not answered for 3 s, and is replaced" in host.log
    assert not first.is_running()

    second, saved = freeze_drawing(host), party.saved
    party.do_next()
    await party.watch(lambda: party.saved != saved)
    await stop(host, SIGTERM)
    # Killed as the bot exits, it may be left for the system to reap.
    assert not second.is_running() or second.status() == psutil.STATUS_ZOMBIE
