"""The bot's side of drawing: what it asks of the drawing process, and what it remembers."""

import asyncio
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from cogs.delivery.renderer import Renderer
from cogs.screens.screen import map_of
from engine.rules.state import Phase
from engine.table.model import Pace, Person, Seat, Table
from render import jobs
from render.picture import draw_to_post
from render.worker import WORKER
from tests.render.scenes import throw, view_of


class CountingWorker:
    """The real drawing process, and a list of what it was asked for."""

    def __init__(self):
        self.asked = []
        self.expects_more = True

    def submit(self, drawing, *, is_last=False):
        self.asked.append(drawing)
        self.expects_more = not is_last
        return WORKER.submit(drawing)

    def count(self, job):
        return sum(it.func is job for it in self.asked)


@pytest.fixture
def worker():
    return CountingWorker()


def picture_of(view, names=("Ada", "Bo"), whole=False, **changes):
    seats = [Seat(id=n, start="cairo", holder=Person(n + 1, name)) for n, name in enumerate(names)]
    settings = {"guild_id": 1, "channel_id": 2, "host_id": 1, "edition": "swedish", "language": "en"}
    return map_of(Table(pace=Pace.LIVE, seats=seats, view=view, **settings | changes), whole=whole)


async def test_a_board_that_is_asked_for_at_once_and_again_is_drawn_once(worker):
    renderer = Renderer(worker)
    renderer.start_drawing(picture_of(view_of()))
    pictures = await asyncio.gather(*(renderer.draw(picture_of(view_of())) for _ in range(3)))
    pictures.append(await renderer.draw(picture_of(view_of(step=9), whole=True)))
    assert {it.data for it in pictures} == {draw_to_post(view_of(), ["Ada", "Bo"], "en")}
    assert worker.count(jobs.board) == 1


async def test_whatever_shows_in_the_picture_has_it_drawn_again(worker):
    renderer, view = Renderer(worker), throw("cairo", 2)
    tables = [picture_of(view), picture_of(replace(view, steps=3)), picture_of(view, ["Eva", "Bo"])]
    pictures = [await renderer.draw(it) for it in (*tables, picture_of(view, language="sv"))]
    pictures.append(await renderer.draw(picture_of(view, whole=True)))
    assert len({it.data for it in pictures}) == 5


async def test_one_who_stops_waiting_takes_the_picture_from_nobody_else(worker):
    renderer = Renderer(worker)
    impatient, patient = (asyncio.create_task(renderer.draw(picture_of(view_of()))) for _ in range(2))
    await asyncio.sleep(0)
    impatient.cancel()
    assert (await patient).filename == "board.jpg"


@pytest.mark.parametrize(("kibibytes", "drawings"), [(1, 4), (300, 3), (900, 2)])
async def test_the_cache_keeps_as_many_of_the_latest_pictures_as_fit(worker, kibibytes, drawings):
    renderer = Renderer(worker, cache_bytes=kibibytes * 1024)
    for spot in ("cairo", "darfur", "darfur", "cairo"):
        await renderer.draw(picture_of(view_of((spot, "tangier"))))
    assert worker.count(jobs.board) == drawings


async def test_a_failure_is_logged_and_not_remembered(worker, caplog):
    renderer, one_name_short = Renderer(worker), picture_of(view_of(), ["Ada"])
    assert [await renderer.draw(one_name_short) for _ in range(2)] == [None, None]
    assert caplog.text.count("A picture could not be drawn") == worker.count(jobs.board) == 2


async def test_only_an_edition_that_has_a_lobby_or_a_game_gets_its_sheets_drawn(worker):
    renderer = Renderer(worker)
    assert not worker.asked
    for _ in range(2):
        renderer.warm_up("swedish", "en")
    assert [(it.func, it.args) for it in worker.asked] == [(jobs.warm_up, ("swedish", "en"))]


async def test_the_drawing_process_may_end_after_a_game_and_is_warmed_up_for_the_next(worker):
    renderer = Renderer(worker)
    await renderer.draw(picture_of(view_of()))
    assert worker.expects_more
    await renderer.draw(picture_of(view_of(phase=Phase.OVER)))
    assert not worker.expects_more
    renderer.warm_up("swedish", "en")
    assert worker.count(jobs.warm_up) == 2


def test_the_bots_own_process_loads_no_pillow():
    program = "import sys, bot; print('PIL' in sys.modules)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True) == "False\n"
