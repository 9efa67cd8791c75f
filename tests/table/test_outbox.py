"""When the outbox plans to try again."""

from msgspec.structs import replace

from engine.table.board_sync import Fault
from engine.table.model import Pace


async def test_posts_that_failed_together_are_not_tried_again_together(club):
    pauses = []
    for channel_id in range(12):
        table = await club.engine.lobbies.open(replace(club.mum, channel_id=channel_id), pace=Pace.LIVE)
        await club.engine.outbox.failed(table.id, Fault.PASSING, is_repeat=False)
        pauses.append((await club.engine.timeouts.look_at(table.id)).post.retry_at - club.time)
    assert len(set(pauses)) == 12 and 0.75 <= min(pauses) < 0.9 and 1.1 < max(pauses) <= 1.25
