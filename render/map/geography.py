"""The coastline and the lie of the land, on the page."""

import json
import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.canvas.geometry import PAGE, Curve, Point, project

Outline = list[Point]


class Geography(NamedTuple):
    """The outlines and curves of the land. `abroad` is Europe and Asia, which are drawn paler."""

    shores: list[Outline]
    abroad: Outline
    rivers: list[Curve]
    lakes: list[Outline]
    deserts: list[Outline]
    forests: list[Outline]
    mountains: list[Curve]


@cache
def geography() -> Geography:
    """The land as the files in data/ have it, projected on the page."""
    folder = files("render") / "data"
    coast = json.loads((folder / "coast.json").read_text(encoding="utf-8"))
    data = tomllib.loads((folder / "geography.toml").read_text(encoding="utf-8"))
    return Geography(
        shores=[*map(_projected, coast), *map(_rounded, data["islets"])],
        abroad=_projected(data["abroad"]),
        rivers=[Curve.through(_projected(river)) for river in data["rivers"].values()],
        lakes=[_rounded(lake) for lake in data["lakes"].values()],
        deserts=[_projected(desert) for desert in data["deserts"].values()],
        forests=[_projected(forest) for forest in data["forests"].values()],
        mountains=[Curve.through(_projected(ridge)) for ridge in data["mountains"].values()],
    )


def mask_of(outlines: list[Outline], zoom: float) -> Image.Image:
    """The page at `zoom`, white inside the outlines and black outside, with hard edges."""
    mask = Image.new("L", (round(PAGE * zoom),) * 2)
    draw = ImageDraw.Draw(mask)
    for outline in outlines:
        draw.polygon([(x * zoom, y * zoom) for x, y in outline], 255)
    return mask


def _projected(degrees: list[list[float]]) -> Outline:
    return [project(lon, lat) for lon, lat in degrees]


def _rounded(degrees: list[list[float]]) -> Outline:
    return list(Curve.through(_projected([*degrees, degrees[0]])).points)
