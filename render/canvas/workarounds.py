"""The one place that reaches beneath Pillow's documented interface."""

from functools import cache

from PIL import Image, ImageColor

from render.canvas.palette import Colour


def paste(image: Image.Image, source: Image.Image, x: int, y: int, colour: Colour | None) -> None:
    """Lay `source` over the RGB `image`, or ink it in `colour` if it is a stencil.

    This is `Image.paste` without its checks, which take longer than pasting a small sprite does, some 160
    times for each picture. So both images must be loaded, and `image` must be writable.
    """
    pixels = source.im
    width, height = pixels.size
    box = x, y, x + width, y + height
    if pixels.mode == "RGB":
        image.im.paste(pixels, box)
    else:
        image.im.paste(_ink(colour) if colour else pixels, box, pixels)


@cache
def _ink(colour: Colour) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]
