from concurrent.futures import ThreadPoolExecutor
from threading import Event

from PIL import Image

from engine.rules.editions import EDITIONS
from render.canvas.geometry import PAGE
from render.canvas.sprites import SHEETS, Cache, Sprite
from render.picture import POSTED_CLOSE_UP, POSTED_MAP
from render.replay import animation
from render.scenes import framing


def square(side):
    return Sprite(Image.new("RGB", (side, side)), 1)


def test_a_full_cache_lets_go_of_what_was_used_longest_ago():
    cache = Cache(megabytes=1)
    draw = cache.memoize(lambda name: square(300))
    old, favourite = draw("old"), draw("favourite")
    for name in range(10):
        assert draw("favourite") is favourite
        draw(name)
        assert cache.nbytes <= cache.limit
    assert draw("old") is not old


def test_threads_share_a_slow_drawing_and_it_holds_up_no_other():
    started, finish, drawn = Event(), Event(), []

    @Cache(megabytes=1).memoize
    def draw(name):
        drawn.append(name)
        if name == "slow":
            started.set()
            finish.wait(10)
        return square(10)

    with ThreadPoolExecutor(3) as pool:
        slow = [pool.submit(draw, "slow") for _ in range(3)]
        started.wait(10)
        draw("quick")
        assert not any(it.done() for it in slow)
        finish.set()
    assert len({it.result() for it in slow}) == 1
    assert drawn == ["slow", "quick"]


def test_every_sheet_that_the_bot_needs_fits_in_the_cache_at_once():
    sheets = sum(
        square(round(PAGE * zoom)).nbytes
        for zoom in (POSTED_MAP.scale, POSTED_CLOSE_UP.scale * framing.ZOOM, animation.ZOOM)
    )
    assert sheets * len(EDITIONS) <= SHEETS.limit
