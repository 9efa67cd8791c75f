"""The whole map before the throw: the highlighted routes, and the large names."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from engine import public_view
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.state import Phase
from render.canvas.geometry import PAGE, Box
from render.map.layout import layout_of
from render.picture import compose
from render.pieces.placement import place_pawns
from render.pieces.stamps import pawn_boxes
from render.scenes.card import CARD
from render.scenes.panels import HIDDEN, PLAYERS
from render.scenes.whole_map import namer_for, options_of
from tests.render.scenes import NAMES, around, table, view_of, with_player

BLUE, RED = (0x1F, 0x78, 0xE0), (0xC0, 0x23, 0x1F)


def at(spot, turned=(), edition="swedish", **player):
    game = with_player(table((spot, "tangier"), edition), 0, **player)
    return public_view(replace(game, face_down={k: v for k, v in game.face_down.items() if k not in turned}))


def ends(steps, way):
    return {end for its_way, _, end in steps if its_way is way}


def pixels(image, colour):
    return sum(count for count, it in image.getcolors(10**6) if it == colour)


def test_each_way_leads_to_its_first_places():
    options = options_of(at("cairo"))
    assert options.places == ["omdurman", "suakin", "tunis"]
    assert ends(options.now, Way.AIR) == {"suakin"}
    assert {"suakin", "tunis"} <= ends(options.now, Way.SEA)
    assert not options.later


def test_the_places_named_are_those_of_the_buttons():
    assert options_of(at("slave_coast-chad_fork-1")).places == ["slave_coast", "congo", "darfur"]


def test_without_money_no_flight_stands_out_and_the_sea_lanes_are_for_later():
    options = options_of(at("cairo", money=0))
    assert {way for way, _, _ in options.now} == {Way.ROAD}
    assert {"suakin", "tunis"} <= ends(options.later, Way.SEA)


def test_a_player_who_is_held_has_nowhere_to_go():
    assert options_of(at("sahara-darfur-2", edition="finnish", held=True)) == ([], [], [])


def test_past_a_turned_marker_the_way_goes_on_to_a_face_down_one():
    options = options_of(at("cairo-omdurman-2", turned=["omdurman"]))
    assert options.places[0] == "darfur" and (Way.ROAD, "omdurman-darfur-2", "darfur") in options.now


def test_a_runner_is_shown_the_shortest_way_home():
    options = options_of(at("congo", carries=Marker.DIAMOND, money=0))
    assert options.places[0] == "cairo"
    assert len({it for it in options.now if "cairo" in it[2]}) == 4


def test_only_the_routes_of_the_player_on_turn_are_in_a_pawns_colour():
    image, points = compose(at("cairo"), NAMES[:2], "en"), layout_of(view_of().edition).points
    for spot, is_open in (("cairo-omdurman-2", True), ("tunis~cairo~2", True), ("tangier-tunis-2", False)):
        assert bool(pixels(around(image, points[spot]), BLUE)) == is_open, spot


def test_the_marker_on_offer_is_named_in_large_letters():
    point = layout_of(view_of().edition).points["st_helena"]
    arrived = view_of(("st_helena", "cairo"), phase=Phase.ARRIVED)
    away = view_of(("cairo", "cairo"))
    red = [pixels(around(compose(it, NAMES[:2], "en"), point, 240), RED) for it in (arrived, away)]
    assert red[0] > red[1] + 3000


@pytest.mark.parametrize("language", ["sv", "fi"])
def test_from_any_spot_the_large_names_cover_no_pawn_panel_or_each_other(edition, language):
    for spot in edition.board.spots:
        view = view_of([spot, spot, spot, "cairo", "tangier"], edition.name)
        options, placements = options_of(view), place_pawns(view)
        namer = namer_for(view, language, [CARD, *pawn_boxes(view, placements)], options.now)
        boxes = [tag.box for tag in namer.tags(options.places).values()]
        assert len(boxes) == len(options.places)
        for box in boxes:
            covered = sum(box.overlap(it) for it in [*pawn_boxes(view, placements), CARD, HIDDEN, PLAYERS])
            assert box.overlap(Box(0, 0, PAGE, PAGE)) - covered > 0.97 * box.width * box.height, spot
        assert not any(a.overlap(b) > 100 for a, b in combinations(boxes, 2)), spot
