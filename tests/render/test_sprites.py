from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

from cachetools import FIFOCache
from PIL import Image

from engine.rules.editions import EDITIONS
from render.canvas.geometry import PAGE
from render.canvas.sprites import SHEETS, Sprite, Stamp, kept_in, paste_stamps
from render.picture import POSTED_CLOSE_UP, POSTED_MAP
from render.replay import animation
from render.scenes import framing


def square(side):
    return Sprite(Image.new("RGB", (side, side)), 1)


def test_functions_that_share_a_cache_keep_their_own_sprites():
    kept = kept_in(FIFOCache(10))
    small, large = kept(lambda name: square(1)), kept(lambda name: square(2))
    assert small("a") is small("a") is not large("a")


def test_threads_share_a_slow_drawing_and_it_holds_up_no_other():
    started, finish, drawn = Event(), Event(), []

    @kept_in(FIFOCache(10))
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


def test_stamps_are_pasted_as_pillow_would_paste_them_also_over_the_edge():
    noise = Image.frombytes("RGBA", (20, 30), Random(1).randbytes(2400))
    for source, colour in ((noise, None), (noise.convert("RGB"), None), (noise.convert("L"), "#c0231f")):
        for corner in ((5, 5), (-7, 25), (35, -9), (-99, 0), (0, 99)):
            ours, pillows = (Image.new("RGB", (40, 40), "#faf2dc") for _ in range(2))
            paste_stamps(ours, [Stamp(Sprite(source, 1), *corner, colour)])
            pillows.paste(colour or source, corner, None if source.mode == "RGB" else source)
            assert ours == pillows


def test_every_sheet_that_the_bot_needs_fits_in_the_cache_at_once():
    sheets = sum(
        square(round(PAGE * zoom)).nbytes
        for zoom in (POSTED_MAP.scale, POSTED_CLOSE_UP.scale * framing.ZOOM, animation.ZOOM)
    )
    assert sheets * len(EDITIONS) <= SHEETS.maxsize
