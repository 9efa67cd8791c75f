"""The routes and their spots, as they are printed on the sheet."""

from functools import cache

from engine.rules.board import Path, Spot, Way
from engine.rules.editions import Edition
from render.canvas.geometry import Box, Curve, Point, mirrored, polar
from render.canvas.palette import DARK_RED, FLIGHT, GOLD, INK, NAVY, PAPER, RED, ROAD, WHITE, Colour
from render.canvas.pen import Pen
from render.map.labels import label_room
from render.map.layout import AMBUSH_RADIUS, DOT_RADIUS, HOME_RADIUS, PLACE_RADIUS, layout_of

AEROPLANE = mirrored([(0, 9), (1.4, 3.4), (9, 0), (9, -1.8), (1.3, -1), (1, -5.5), (3.6, -8.6), (0, -7.8)])
"""Each corner is so far across, and so far ahead."""


def draw_routes(pen: Pen, edition: Edition) -> None:
    """Draw every route of the edition, and then its spots."""
    board, layout = edition.board, layout_of(edition)
    for way in (Way.AIR, Way.SEA, Way.ROAD):
        for route in board.routes:
            if route.way is way:
                curve = layout.along(way, route.spots)
                draw_route(pen, way, curve)
                if way is Way.AIR:
                    draw_aeroplane(pen, curve, clear_sky(edition, route.spots))
    for spot, point in layout.points.items():
        _draw_spot(pen, edition, spot, point)


def draw_route(pen: Pen, way: Way, curve: Curve) -> None:
    """Draw the line of one route: solid for a road, dashed for a sea lane, and thin for a flight."""
    match way:
        case Way.ROAD:
            pen.line(curve.points, 3.6, ROAD)
        case Way.SEA:
            for dash in curve.dashes(4.5, 5):
                pen.line(dash, 2.6, NAVY)
        case Way.AIR:
            pen.line(curve.points, 1.4, FLIGHT + "84")


def draw_dot(pen: Pen, way: Way, point: Point) -> None:
    """Dark on land and light at sea, so that they differ without colour too."""
    if way is Way.SEA:
        pen.discs(point, (DOT_RADIUS, NAVY), (DOT_RADIUS - 2.2, WHITE))
    else:
        pen.discs(point, (DOT_RADIUS + 1.2, PAPER), (DOT_RADIUS - 0.3, ROAD))


def draw_aeroplane(
    pen: Pen, flight: Curve, share: float, colour: Colour = "#a8706e", size: float = 1
) -> None:
    """An aeroplane `share` of the way along `flight`, heading along it."""
    at, towards = flight.at(flight.length * share), flight.at(flight.length * share + size)
    dx, dy = towards[0] - at[0], towards[1] - at[1]
    pen.polygon([(at[0] + y * dx - x * dy, at[1] + y * dy + x * dx) for x, y in AEROPLANE], colour)


@cache
def clear_sky(edition: Edition, ends: Path) -> float:
    """How far along a flight its aeroplane is: near the middle, but clear of spots and names."""
    layout = layout_of(edition)
    flight = layout.along(Way.AIR, ends)
    span = Box.around(flight.points).grown(40)
    things = [Box(*at, *at).grown(layout.radii[spot]) for spot, at in layout.points.items() if span.holds(at)]
    things += [box for box in label_room(edition).values() if span.overlaps(box)]

    def clearance(share: float) -> float:
        at = flight.at(flight.length * share)
        return min(24, *(thing.distance(at) for thing in things)) - 10 * abs(share - 0.5)

    return max((twentieth / 20 for twentieth in range(4, 17)), key=clearance)


def _draw_spot(pen: Pen, edition: Edition, spot: Spot, point: Point) -> None:
    board = edition.board
    if spot in board.homes:
        _home(pen, point)
    elif spot in board.places:
        pen.disc(point, PLACE_RADIUS - 0.5, RED)
    else:
        if spot in board.ambushes:
            pen.discs(point, (AMBUSH_RADIUS, RED), (AMBUSH_RADIUS - 3.2, PAPER))
        draw_dot(pen, Way.SEA if board.is_at_sea(spot) else Way.ROAD, point)


def _home(pen: Pen, point: Point) -> None:
    """A city gate on a golden rosette."""
    for radius, colour in ((5.6, INK), (4.2, GOLD)):
        for bearing in range(0, 360, 20):
            pen.disc(polar(HOME_RADIUS - 3, bearing, point), radius, colour)
    pen.discs(point, (HOME_RADIUS - 2, GOLD), (HOME_RADIUS - 4.5, DARK_RED), (HOME_RADIUS - 5.7, RED))
    dome = Curve.through([(0, -18), (2.5, -13.5), (7, -9), (6.5, -3)]).points
    arch = Curve.through([(3.6, 13), (3.6, 7), (0, 1.5)]).points
    half = [*dome, (9.5, -3), (9.5, -8), (12, -13), (14.5, -8), (14.5, 13), *arch]
    pen.polygon([(point[0] + x, point[1] + y) for x, y in mirrored(half)], PAPER)
