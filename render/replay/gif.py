"""A GIF written frame by frame, each holding only what changed. No frame is kept once it is written."""

from collections.abc import Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image

from render.canvas.geometry import Box
from render.canvas.sprites import Stamp, paste_stamps

UNCHANGED = 255
"""The palette's transparent index, which leaves the previous frame showing."""


class GifWriter:
    """Writes a looping GIF in memory, from lists of stamps."""

    def __init__(self, sheet: Image.Image, sample: Image.Image) -> None:
        """Every frame is `sheet` with stamps on it, in the colours that best match `sample`."""
        self._sheet = sheet
        self._palette = sample.quantize(UNCHANGED, Image.Quantize.FASTOCTREE)
        self._shown: dict[Stamp, Box] = {}
        """The stamps of the latest frame, and what each covers."""
        self._file = BytesIO()
        screen = Image.new("P", sheet.size)
        screen.putpalette(bytes(self._palette.getpalette() or ()).ljust(3 * (UNCHANGED + 1), b"\0"))
        self._file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])

    @property
    def size(self) -> int:
        """The bytes written so far."""
        return self._file.tell()

    def add(self, stamps: Sequence[Stamp], milliseconds: int) -> None:
        """Add a frame. Only the boxes of the stamps that came or went since the last one are drawn."""
        whole = Box(0, 0, *self._sheet.size)
        before, shown = self._shown, {it: self._shown.get(it) or it.box for it in stamps}
        changed = sorted({it.box for it in before.keys() ^ shown.keys()}) if before else [whole]
        self._shown = shown
        # A frame in which nothing changes still takes its time.
        boxes = [_pixels(box, whole) for box in changed] or [(0, 0, 1, 1)]
        left, top, right, bottom = _pixels(Box.around(it for box in boxes for it in Box(*box).corners), whole)
        frame = Image.new("P", (right - left, bottom - top), UNCHANGED)
        covering = [(it, shown[it]) for it in stamps]
        for box in boxes:
            patch, touches = self._sheet.crop(box), Box(*box).overlaps
            paste_stamps(patch, [stamp for stamp, covered in covering if touches(covered)], box[:2])
            patch = patch.quantize(palette=self._palette, dither=Image.Dither.NONE)
            frame.paste(patch, (box[0] - left, box[1] - top))
        options = {"duration": milliseconds, "transparency": UNCHANGED, "disposal": 1}
        self._file.writelines(GifImagePlugin.getdata(frame, (left, top), **options))

    def finish(self) -> bytes:
        """The whole file."""
        return self._file.getvalue() + b";"


def _pixels(box: Box, within: Box) -> tuple[int, int, int, int]:
    (left, top), (right, bottom) = map(within.nearest, box.corners[::2])
    return int(left), int(top), int(right), int(bottom)
