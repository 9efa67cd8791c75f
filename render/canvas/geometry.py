"""Points, boxes and curves. The map is a square page of `PAGE` units, with y growing downwards."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil, cos, dist, radians, sin
from typing import NamedTuple, Self

PAGE = 1280
UNITS_PER_DEGREE = 15.8

Point = tuple[float, float]


def project(lon: float, lat: float) -> Point:
    """Where a longitude and a latitude lie on the page."""
    return (lon + 24) * UNITS_PER_DEGREE, (40.9 - lat) * UNITS_PER_DEGREE


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point `radius` from `centre`, on a compass bearing."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def arc(radius: float, start: int, end: int, centre: Point = (0, 0)) -> list[Point]:
    """Points along a circle, clockwise from the bearing `start` to `end`."""
    return [polar(radius, start + (end - start) * i / 24, centre) for i in range(25)]


def star(points: int, outer: float, inner: float) -> list[Point]:
    """The corners of a star round the origin, with a point straight up."""
    return [polar(inner if i % 2 else outer, 180 * i / points) for i in range(2 * points)]


def mirrored(half: Sequence[Point]) -> list[Point]:
    """The outline of a symmetrical shape, from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def between(a: Point, b: Point, share: float) -> Point:
    """The point `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        """The smallest box that holds `points`."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def square(cls, centre: Point, reach: float) -> Self:
        """The square that reaches so far from `centre` to each side."""
        return cls(centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach)

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        """The point in the middle."""
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        """The four corners, clockwise from the upper left."""
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, by: float) -> "Box":
        """The box with each side moved outwards, or inwards if `by` is negative."""
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, by: Point) -> "Box":
        """The box shifted across and down."""
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def nearest(self, point: Point) -> Point:
        """The point of the box that is nearest to `point`."""
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)

    def scaled(self, by: float) -> "Box":
        """The box with every coordinate multiplied."""
        return Box(self.left * by, self.top * by, self.right * by, self.bottom * by)

    def encloses(self, other: "Box") -> bool:
        """Whether all of `other` is inside."""
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def holds(self, point: Point) -> bool:
        """Whether the point is inside or on the edge."""
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        """Whether the two share some area."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def overlaps_any(self, others: Iterable["Box"]) -> bool:
        """Whether it overlaps one of `others`. Much quicker than asking for each."""
        left, top, right, bottom = self
        return any(left < c and a < right and top < d and b < bottom for a, b, c, d in others)

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        left, top, right, bottom = self
        a, b, c, d = other
        if left < c and a < right and top < d and b < bottom:
            return (min(right, c) - max(left, a)) * (min(bottom, d) - max(top, b))
        return 0

    def distance(self, point: Point) -> float:
        """How far `point` is from the box. It is 0 inside."""
        return dist(point, self.nearest(point))


class Curve:
    """A line of many short segments, measured along its length."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._marks = [0.0, *accumulate(dist(a, b) for a, b in pairwise(points))]
        self.length = self._marks[-1]

    @classmethod
    def through(cls, knots: Sequence[Point]) -> Self:
        """The smoothest curve through `knots`: a natural cubic spline."""
        spans = [dist(a, b) for a, b in pairwise(knots)]
        xs, ys = (_spline([knot[axis] for knot in knots], spans) for axis in (0, 1))
        return cls([*zip(xs, ys, strict=True), knots[-1]])

    def at(self, distance: float) -> Point:
        """The point so far along the curve."""
        index = min(max(bisect_right(self._marks, distance), 1), len(self._marks) - 1)
        start, end = self._marks[index - 1 : index + 1]
        return between(self.points[index - 1], self.points[index], (distance - start) / (end - start or 1))

    def part(self, start: float, end: float) -> list[Point]:
        """The points of the curve between two distances along it."""
        inner = self.points[bisect_right(self._marks, start) : bisect_right(self._marks, end)]
        return [self.at(start), *inner, self.at(end)]

    def dashes(self, dash: float, gap: float) -> Iterator[list[Point]]:
        """Dashes of about that length, stretched so that there is half a gap at each end."""
        count = max(1, round(self.length / (dash + gap)))
        period = self.length / count
        for index in range(count):
            yield self.part(index * period + gap / 2, (index + 1) * period - gap / 2)


def _spline(values: list[float], spans: list[float]) -> Iterator[float]:
    # The second derivative at each knot, from a tridiagonal system solved by elimination.
    slopes = [(b - a) / span for (a, b), span in zip(pairwise(values), spans, strict=True)]
    factors, bends = [0.0], [0.0]
    for i in range(1, len(spans)):
        pivot = 2 * (spans[i - 1] + spans[i]) - spans[i - 1] * factors[-1]
        factors.append(spans[i] / pivot)
        bends.append((6 * (slopes[i] - slopes[i - 1]) - spans[i - 1] * bends[-1]) / pivot)
    bends.append(0.0)
    for i in reversed(range(1, len(spans))):
        bends[i] -= factors[i] * bends[i + 1]
    for i, span in enumerate(spans):
        samples = max(3, ceil(span / 5))
        for t in (n / samples for n in range(samples)):
            sag = t * (1 - t) * ((2 - t) * bends[i] + (1 + t) * bends[i + 1]) * span**2 / 6
            yield values[i] + slopes[i] * span * t - sag
