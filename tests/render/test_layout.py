import tomllib
from importlib.resources import files
from itertools import combinations
from math import dist

import pytest

from engine.rules.board import Way
from render.canvas.geometry import PAGE, Box
from render.map.geography import geography, mask_of
from render.map.labels import labels_of
from render.map.layout import layout_of
from render.map.ornaments import BORDER, COMPASS, COMPASS_RADIUS, TITLE
from render.pieces.letters import LETTER_RADIUS
from render.scenes.card import CARD, LARGE_CARD
from render.scenes.panels import HIDDEN, PLAYERS, players_box
from tests.render.scenes import every_throw

FURNITURE = [TITLE, CARD, HIDDEN, PLAYERS, Box(*COMPASS, *COMPASS).grown(COMPASS_RADIUS)]
FURNITURE += [LARGE_CARD, players_box(1, has_card=True)]
INSIDE_THE_BORDER = Box(0, 0, PAGE, PAGE).grown(-BORDER)


def line_of(edition, route):
    curve = layout_of(edition).along(route.way, route.spots)
    return [curve.at(distance) for distance in range(0, round(curve.length), 3)]


def test_every_spot_has_a_point_and_every_place_and_ringed_dot_a_label(edition):
    board, layout = edition.board, layout_of(edition)
    assert sorted(layout.points) == board.spots
    assert set(layout.labels) == set(board.places) | board.ambushes


def test_every_curve_in_the_data_belongs_to_a_route(edition):
    data = tomllib.loads((files("render") / "data" / "layouts" / f"{edition.name}.toml").read_text("utf-8"))
    curves = {(way, start, end) for way in Way for start, ends in data[way].items() for end in ends}
    assert curves <= {(route.way, route.spots[0], route.spots[-1]) for route in edition.board.routes}


def test_no_two_dots_or_markers_overlap(edition):
    layout = layout_of(edition)
    for a, b in combinations(layout.points, 2):
        assert dist(layout.points[a], layout.points[b]) > layout.radii[a] + layout.radii[b] + 8, (a, b)


@pytest.mark.parametrize("prize_taken", [False, True])
def test_no_label_overlaps_a_dot_a_marker_or_another_label(edition, language, prize_taken):
    layout, labels = layout_of(edition), labels_of(edition, language, prize_taken=prize_taken)
    for name, label in labels.items():
        for spot, point in layout.points.items():
            assert label.box.distance(point) > layout.radii[spot], (name, spot)
    for a, b in combinations(labels, 2):
        assert not labels[a].box.overlaps(labels[b].box), (a, b)


def test_every_label_is_on_the_page_beside_its_own_spot_and_clear_of_the_panels(edition, language):
    layout = layout_of(edition)
    for spot, label in labels_of(edition, language).items():
        assert INSIDE_THE_BORDER.encloses(label.box), spot
        assert not any(label.box.overlaps(box) for box in FURNITURE), spot
        assert label.box.distance(layout.points[spot]) < layout.radii[spot] + 20, spot


def test_no_road_or_sea_lane_runs_through_a_label(edition, language):
    routes = [route for route in edition.board.routes if route.way is not Way.AIR]
    points = [point for route in routes for point in line_of(edition, route)]
    for spot, label in labels_of(edition, language).items():
        assert not any(map(label.box.holds, points)), spot


def test_road_dots_are_on_land_and_sea_dots_in_water(edition):
    land, lakes = mask_of(geography().shores, 1), mask_of(geography().lakes, 1)
    for spot, (x, y) in layout_of(edition).points.items():
        if spot not in edition.board.places:
            pixel = round(x), round(y)
            assert bool(land.getpixel(pixel)) != edition.board.is_at_sea(spot), spot
            assert not lakes.getpixel(pixel), spot


def test_no_route_passes_through_a_place_that_it_does_not_serve(edition):
    layout = layout_of(edition)
    for route in edition.board.routes:
        line = line_of(edition, route)
        for place in set(edition.board.places) - set(route.spots):
            nearest = min(dist(point, layout.points[place]) for point in line)
            assert nearest > layout.radii[place] + 4, (route.spots[0], route.spots[-1], place)


def test_no_road_or_sea_lane_touches_a_dot_of_another(edition):
    layout = layout_of(edition)
    for route in edition.board.routes:
        if route.way is not Way.AIR:
            line = line_of(edition, route)
            span = Box.around(line).grown(20)
            for spot, at in layout.points.items():
                if spot not in route.spots and span.holds(at):
                    assert min(dist(point, at) for point in line) > layout.radii[spot] + 4, (route, spot)


def test_no_route_leaves_the_page_or_runs_under_a_panel(edition):
    for route in edition.board.routes:
        for point in line_of(edition, route):
            assert INSIDE_THE_BORDER.holds(point), route
            assert not any(box.holds(point) for box in FURNITURE), route


def test_the_letters_of_a_throw_never_overlap(edition):
    points = layout_of(edition).points
    for start in every_throw(edition):
        for a, b in combinations(edition.board.moves(*start), 2):
            assert dist(points[a], points[b]) >= 2 * LETTER_RADIUS, (a, b)
