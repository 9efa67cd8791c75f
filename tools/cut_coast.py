"""Rebuilds data/coast.json from world-atlas: `python -m tools.cut_coast land-50m.json`."""

import json
import sys
from collections.abc import Iterator
from itertools import accumulate
from math import dist
from pathlib import Path
from typing import Any

from render.canvas.geometry import Box, Point

# In degrees, and wider than the page, so that the cut edges are never seen.
KEPT = Box(-28, -44, 61, 45)
FINEST = 0.07


def shores(topology: dict[str, Any]) -> Iterator[list[Point]]:
    """The outer ring of each polygon in a TopoJSON file, whose arcs are quantised and delta-coded."""
    (sx, sy), (dx, dy) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [(x * sx + dx, y * sy + dy) for x, y in accumulate(arc, lambda a, b: (a[0] + b[0], a[1] + b[1]))]
        for arc in topology["arcs"]
    ]
    for outer, *_ in topology["objects"]["land"]["geometries"][0]["arcs"]:
        yield [point for index in outer for point in (arcs[index] if index >= 0 else arcs[~index][::-1])]


def cut(shore: list[Point]) -> list[Point]:
    """The shore pressed in to the edges of `KEPT`, with fewer points."""
    kept: list[Point] = []
    for lon, lat in shore:
        x, y = KEPT.nearest((lon, lat))
        point = round(x, 2), round(y, 2)
        if not kept or dist(point, kept[-1]) >= (FINEST if KEPT.holds((lon, lat)) else 1):
            kept.append(point)
    return kept


def main(source: str) -> None:
    """Write coast.json from the TopoJSON file `source`."""
    topology = json.loads(Path(source).read_text(encoding="utf-8"))
    rings = [cut(shore) for shore in shores(topology) if any(map(KEPT.holds, shore))]
    lines = [json.dumps(ring, separators=(",", ":")) for ring in rings if len(ring) > 2]
    target = Path(__file__).parents[1] / "render" / "data" / "coast.json"
    target.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
