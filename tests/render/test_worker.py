import os
import subprocess
import sys
import time
from functools import partial
from textwrap import dedent

import psutil
import pytest

from render import draw_board
from render.map import sheet
from render.picture import draw_samples, draw_to_post
from render.worker import WORKER, DrawingError, Timeouts, Worker
from tests.render.scenes import throw, view_of

START = view_of()
QUICK = partial(bytes, 3)
LONG_ENOUGH = 30


@pytest.fixture
def worker():
    """One that gives up on silence quickly."""
    worker = Worker(Timeouts(silence=0.8))
    yield worker
    worker.stop()


def process_of(worker):
    return psutil.Process(
        int(worker.submit(partial(eval, "b'%d' % __import__('os').getpid()")).result(LONG_ENOUGH))
    )


def run_script(folder, source):
    script = folder / "script.py"
    script.write_text(source)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # The drawing process shares the script's stderr, so this returns only when both have ended.
    done = subprocess.run(
        [sys.executable, script], env=environment, capture_output=True, text=True, timeout=60
    )
    return done.returncode, done.stdout, done.stderr


def test_each_drawing_gives_the_picture_that_it_would_have_drawn_here():
    drawings = [partial(draw_to_post, START, [f"Ada {n}", "Bo"], "sv") for n in range(8)]
    pictures = [WORKER.submit(drawing) for drawing in drawings]
    assert [picture.result(LONG_ENOUGH) for picture in pictures] == [drawing() for drawing in drawings]


def test_warming_up_makes_both_sheets_of_the_edition(monkeypatch):
    draw_samples("swedish", "sv")
    monkeypatch.delattr(sheet, "terrain")
    for view in (view_of(), throw("cairo", 3)):
        assert draw_to_post(view, ["Ada", "Bo"], "fi").startswith(b"\xff\xd8")


def test_a_drawing_that_fails_says_why_and_spoils_no_other():
    with pytest.raises(DrawingError, match="2 players need 2 names"):
        WORKER.submit(partial(draw_board, START, ["Ada"], "sv")).result(LONG_ENOUGH)
    assert WORKER.submit(QUICK).result(LONG_ENOUGH) == bytes(3)


def test_a_drawing_that_ends_the_process_is_given_up_and_the_next_is_made(worker, caplog):
    with pytest.raises(ChildProcessError):
        worker.submit(partial(os._exit, 7)).result(LONG_ENOUGH)
    assert worker.submit(QUICK).result(LONG_ENOUGH) == bytes(3)
    assert "ended with code 7" in caplog.text


def test_a_frozen_process_is_replaced_even_when_its_pipe_is_full(worker, caplog):
    frozen = process_of(worker)
    frozen.suspend()
    large, small = worker.submit(partial(bytes, bytearray(2**21))), worker.submit(QUICK)
    assert (len(large.result(LONG_ENOUGH)), small.result(LONG_ENOUGH)) == (2**21, bytes(3))
    assert not frozen.is_running()
    assert "has not answered for 1 s, and is replaced" in caplog.text


def test_a_slow_drawing_is_not_taken_for_a_frozen_process(worker):
    before = process_of(worker)
    worker.submit(partial(eval, "__import__('time').sleep(1.3) or b''")).result(LONG_ENOUGH)
    assert process_of(worker) == before


def test_a_drawing_that_never_ends_is_given_up(caplog):
    worker = Worker(Timeouts(drawing=0.2))
    with pytest.raises(ChildProcessError):
        worker.submit(partial(time.sleep, 600)).result(LONG_ENOUGH)
    assert "on one picture" in caplog.text


def test_an_idle_process_ends_only_after_the_last_drawing_and_the_next_gets_a_new_one(caplog):
    worker = Worker(Timeouts(idle=0.05))
    first = process_of(worker)
    time.sleep(0.3)
    assert process_of(worker) == first
    worker.submit(QUICK, is_last=True).result(LONG_ENOUGH)
    first.wait(LONG_ENOUGH)
    assert process_of(worker) != first
    assert not caplog.text
    worker.stop()


def test_stopping_fails_what_a_frozen_process_owes_without_waiting_for_it():
    worker = Worker(Timeouts(silence=600))
    frozen = process_of(worker)
    frozen.suspend()
    owed = worker.submit(partial(bytes, bytearray(2**21)))
    worker.stop()
    with pytest.raises(ChildProcessError, match="stopped"):
        owed.result(LONG_ENOUGH)
    assert not frozen.is_running()


def test_a_program_exits_and_ends_a_frozen_process_whose_pipe_is_full(tmp_path):
    script = """
        import psutil
        from functools import partial
        from render.worker import WORKER
        WORKER.draw(bytes)
        psutil.Process().children()[0].suspend()
        WORKER.submit(partial(bytes, bytearray(2**21)))
    """
    assert run_script(tmp_path, dedent(script)) == (0, "", "")


def test_a_process_that_cannot_be_started_fails_the_drawing(worker, monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    with pytest.raises(FileNotFoundError):
        worker.submit(QUICK).result(LONG_ENOUGH)


def test_a_script_without_a_main_guard_runs_once_and_leaves_no_process(tmp_path):
    script = "from render.worker import WORKER\nprint(WORKER.draw(bytes))"
    assert run_script(tmp_path, script) == (0, "b''\n", "")
