import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from itertools import combinations
from math import dist
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

import render
from engine import public_view
from engine.rules.actions import Verb
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Moved, Threw, Turned
from engine.rules.play import abandon
from render import draw_board
from render.canvas.geometry import PAGE, Box
from render.map.layout import layout_of
from render.picture import compose, draw_to_post, missing_features
from render.pieces.pawns import PAWN_RADIUS, PAWNS, pawn
from render.pieces.placement import place_pawns
from render.scenes.panels import HIDDEN, PLAYERS
from render.wording import EMOJI
from tests.games import reference_games, states_of
from tests.render.scenes import NAMES, around, difference, opened, table, throw, view_of, with_player
from tools.readme_picture import TARGET, readme_picture


def drawn(view):
    return compose(view, NAMES[: len(view.players)], "en")


def seen_at(view, spot):
    return around(drawn(view), layout_of(view.edition).points[spot]).tobytes()


def with_turned(view, turned):
    face_down = tuple(place for place in view.face_down if place != turned.place)
    return replace(view, face_down=face_down, turned={turned.place: turned})


def test_a_game_is_drawn_from_start_to_finish_as_small_square_jpegs(edition, language):
    reference = next(
        it for it in reference_games() if it["edition"] == edition.name and len(it["starts"]) == 5
    )
    games = list(states_of(reference))
    for game in [*games[:: len(games) // 6], *games[-2:]]:
        picture = draw_board(public_view(game), names=NAMES, language=language)
        assert (opened(picture).format, opened(picture).size) == ("JPEG", (1280, 1280))
        assert len(picture) <= 500 * 1024


def test_the_package_offers_one_name():
    assert render.__all__ == ["draw_board"]


@pytest.mark.parametrize(
    ("names", "language", "message"),
    [
        (["Ada", "Bo"], "de", "must be one of sv, en, fi, not 'de'"),
        (["Ada"], "sv", "2 players need 2 names, not 1"),
        ("Bo", "sv", "not one string"),
    ],
)
def test_a_wrong_call_is_told_what_is_wrong(names, language, message):
    with pytest.raises(ValueError, match=message):
        draw_board(view_of(), names, language)


def test_the_picture_gives_away_nothing_about_the_deal():
    game = table()
    dealt = dict(zip(game.face_down, reversed(game.face_down.values()), strict=True))
    other = replace(game, face_down=dealt, secret=b"x" * 32)
    assert draw_board(public_view(game), NAMES[:2], "sv") == draw_board(public_view(other), NAMES[:2], "sv")


def test_a_new_process_draws_the_same_bytes_as_one_that_has_drawn_much():
    program = (
        "from hashlib import sha256; from render import draw_board; from tests.render.scenes import throw;"
        "print(sha256(draw_board(throw('darfur', 6), ['Ada', 'Bo'], 'fi')).hexdigest())"
    )
    root, environment = Path(__file__).parents[2], os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=root, env=environment, text=True)
    assert printed.strip() == sha256(draw_board(throw("darfur", 6), ["Ada", "Bo"], "fi")).hexdigest()


def test_threads_that_draw_at_once_get_the_same_pictures_as_one_alone():
    views = [throw("sahara", steps) for steps in range(1, 7)] + [view_of()] * 2
    jobs = [(view, [f"Thread {number}", "Bo"], "sv") for number, view in enumerate(views)] * 2
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda job: draw_board(*job), jobs))
    assert together == [draw_board(*job) for job in jobs]


def test_every_kind_of_marker_has_its_own_face_and_an_early_visa_is_crossed_out(edition):
    view = view_of(edition=edition.name)
    turns = [Turned(0, "darfur", marker) for marker in Marker] + [Turned(0, "darfur", Marker.VISA, void=True)]
    faces = {seen_at(with_turned(view, turned), "darfur") for turned in turns}
    assert len(faces | {seen_at(view, "darfur")}) == len(turns) + 1


def test_the_marker_just_turned_stands_out_until_the_next_player_acts():
    turned = Turned(1, "darfur", Marker.RUBY, 5000)
    earlier = with_turned(view_of(), turned)
    just_now = replace(earlier, last_turn=(turned,))
    next_turn = replace(just_now, this_turn=(Threw(0, 2, Verb.WALK),))
    assert seen_at(just_now, "darfur") != seen_at(earlier, "darfur") == seen_at(next_turn, "darfur")


def test_a_turned_marker_leaves_the_count_of_the_hidden():
    view = view_of()
    after = with_turned(view, Turned(0, "darfur", Marker.ROBBER))
    assert drawn(view).crop(HIDDEN) != drawn(after).crop(HIDDEN)


def test_the_panel_tells_of_the_turn_the_die_the_money_and_each_state():
    view = view_of()
    states = [{"money": 0}, {"held": True}, {"turns_to_miss": 1}, {"turns_to_miss": 3}, {"has_passage": True}]
    states += [{"spot": "tunis~cairo~2"}, {"carries": Marker.DIAMOND}, {"carries": Marker.VISA}]
    views = [view, replace(view, seat=1), *(with_player(view, 1, **state) for state in states)]
    views += [replace(view, last_turn=(Threw(1, die, Verb.TRY),)) for die in range(1, 7)]
    assert len({drawn(it).crop(PLAYERS).tobytes() for it in views}) == len(views)


def test_a_pawn_is_seen_to_carry_the_diamond_or_a_visa():
    view = view_of(("cairo", "sahara-darfur-5"))
    carrying = [with_player(view, 1, carries=marker) for marker in (None, Marker.DIAMOND, Marker.VISA)]
    assert len({seen_at(it, "sahara-darfur-5") for it in carrying}) == 3


def test_two_players_who_took_the_same_road_each_leave_a_trail():
    path = ("sahara", *(f"sahara-darfur-{i}" for i in range(1, 7)))
    view = view_of((path[-1], path[-1], "cairo"), seat=2)
    for seat in (0, 1):
        view = with_player(view, seat, last_move=Moved(seat, Way.ROAD, path))
    road = around(drawn(view), layout_of(view.edition).points[path[3]])
    colours = {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in road.getcolors(10_000)}
    assert {PAWNS[0].colour, PAWNS[1].colour} <= colours


@pytest.mark.parametrize("count", [2, 3, 5])
def test_pawns_that_share_a_spot_all_show(edition, count):
    page = Box(0, 0, PAGE, PAGE).grown(-PAWN_RADIUS)
    for spot in edition.board.spots:
        points = [placement.point for placement in place_pawns(view_of([spot] * count, edition.name))]
        assert all(dist(a, b) > 1.6 * PAWN_RADIUS for a, b in combinations(points, 2)), spot
        assert all(map(page.holds, points)), spot


def test_the_five_pawns_differ_in_shape_even_without_colour():
    silhouettes = [pawn(seat, 1).image.getchannel("A").resize((32, 32)) for seat in range(5)]
    assert all(difference(a, b) > 5 for a, b in combinations(silhouettes, 2))
    assert len(set(EMOJI)) == len({it.colour for it in PAWNS}) == 5


def test_the_final_picture_reveals_what_was_left_face_down():
    ended = public_view(abandon(table()))
    faces = {seen_at(replace(ended, left_face_down={"darfur": marker}), "darfur") for marker in Marker}
    assert len(faces | {seen_at(view_of(), "darfur")}) == len(Marker) + 1


def test_what_the_bot_posts_is_the_same_picture_in_far_fewer_bytes():
    for view, size, limit in ((view_of(("darfur", "cairo")), 896, 190), (throw("darfur", 6), 800, 160)):
        posted, full = draw_to_post(view, NAMES[:2], "sv"), draw_board(view, NAMES[:2], "sv")
        assert (opened(posted).format, opened(posted).size) == ("JPEG", (size, size))
        assert len(posted) < limit * 1024
        # Sprites snap to whole pixels at each size, so edges differ a little.
        assert difference(opened(posted).resize((160, 160)), opened(full).resize((160, 160))) < 4


def test_a_python_without_memfd_create_draws_the_same_bytes(monkeypatch):
    """Such as conda-forge's, and any on macOS or Windows."""
    usual = draw_board(view_of(), NAMES[:2], "sv")
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert draw_board(view_of(), NAMES[:2], "sv") == usual


def test_a_pillow_that_cannot_draw_is_told_what_it_lacks(monkeypatch):
    assert missing_features() == []
    monkeypatch.setitem(sys.modules, "PIL._imagingft", None)
    assert missing_features() == ["FreeType"]


def test_the_readme_shows_the_board_as_it_is_drawn_today():
    # Loosely, since other versions of FreeType and libjpeg move some pixels a little.
    with Image.open(TARGET) as shipped:
        assert difference(shipped.reduce(8), opened(readme_picture()).reduce(8)) < 0.5


def test_the_documented_names_can_be_imported():
    from render.replay import animation, draw_replay

    assert (draw_board, draw_replay) == (render.picture.draw_board, animation.draw_replay)
    assert not hasattr(render, "draw_anything_else")
