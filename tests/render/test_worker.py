import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from engine.rules.editions import EDITIONS
from render import draw_board
from render.picture import warm_up
from render.worker import WORKER, DrawingError
from tests.render.scenes import throw, view_of

START = view_of()
QUICK = partial(bytes, 3)


def test_each_thread_gets_the_picture_that_it_would_have_drawn_itself():
    drawings = [partial(draw_board, START, [f"Ada {n}", "Bo"], "sv") for n in range(8)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(WORKER.draw, drawings)) == [drawing() for drawing in drawings]


def test_drawing_ahead_makes_both_sheets_of_every_edition(monkeypatch):
    warm_up()
    monkeypatch.delattr("render.map.sheet.terrain")
    for edition in EDITIONS:
        for view in (view_of(edition=edition), throw("cairo", 3, edition)):
            assert draw_board(view, ["Ada", "Bo"], "fi").startswith(b"\xff\xd8")


def test_a_drawing_that_fails_says_why_and_spoils_no_other():
    with pytest.raises(DrawingError, match="2 players need 2 names"):
        WORKER.draw(partial(draw_board, START, ["Ada"], "sv"))
    assert WORKER.draw(QUICK) == bytes(3)


def test_a_drawing_that_ends_the_process_is_given_up_and_the_next_is_made():
    with pytest.raises(ChildProcessError):
        WORKER.draw(partial(os._exit, 1))
    assert WORKER.draw(QUICK) == bytes(3)


def test_a_process_that_hangs_is_replaced(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr("render.worker.TIMEOUT", 0.1)
        WORKER.draw(partial(time.sleep, 600))
    assert WORKER.draw(QUICK) == bytes(3)


def test_a_script_without_a_main_guard_runs_once_and_leaves_no_process(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("from render.worker import WORKER\nprint(WORKER.draw(bytes))")
    # The drawing process shares the script's stderr, so this returns only when both have ended.
    done = subprocess.run(
        [sys.executable, script],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "b''\n", "")
