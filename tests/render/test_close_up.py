from itertools import chain

import pytest
from msgspec.structs import replace

from engine import public_view
from engine.computer.destinations import destinations
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.events import Turned
from engine.rules.state import Phase
from render.canvas.geometry import PAGE, Box
from render.canvas.sprites import Sprite, paste_stamps
from render.map.layout import layout_of
from render.picture import compose
from render.pieces.letters import LETTER_RADIUS, letter_boxes, letter_stamps
from render.pieces.placement import place_pawns
from render.pieces.stamps import pawn_boxes
from render.scenes.close_up import namer_for, names_in
from render.scenes.framing import WINDOW, ZOOM, frame
from tests.render.scenes import NAMES, before_a_theft, every_throw, finding, throw, with_player

NAVY = (0x1F, 0x4E, 0x72)


def names_of(view, language="en"):
    choices, framing = destinations(view)[0], frame(view.edition, view.player.spot, view.way, view.steps)
    labels = names_in(view, choices, framing, namer_for(view, choices, framing, language))
    return {" ".join(line.words for line in label.lines).casefold(): label for label in labels}


def test_every_throw_is_framed_with_all_its_paths_in_sight(edition):
    points = layout_of(edition).points
    for start in every_throw(edition):
        framing = frame(edition, *start)
        paths = [
            path for exact in (False, True) for path in edition.board.moves(*start, exact=exact).values()
        ]
        letters = [Box.square(points[spot], LETTER_RADIUS + 4) for path in paths for spot in path]
        assert not framing.hidden(letters), start
        assert Box(0, 0, PAGE, PAGE).encloses(framing.seen), start


@pytest.mark.parametrize("whole", [False, True])
def test_the_best_six_of_seventeen_destinations_show_the_letters_of_their_buttons(edition, whole):
    view = throw("darfur-suakin-1", 6, edition.name)
    image = compose(view, NAMES[:2], "en", whole=whole)
    framing, choices = frame(edition, view.player.spot, view.way, view.steps), [*chain(*destinations(view))]
    zoom, corner = (1, (0, 0)) if whole else (ZOOM, (framing.left, framing.top))
    assert len(choices) == 17
    for choice in choices[:6]:
        _, letter = letter_stamps(view, [choice], zoom)
        patch = image.crop(letter.box.moved((-corner[0], -corner[1])))
        solid = Sprite(letter.sprite.image.point(lambda level: 255 * (level == 255)), zoom)
        inked = patch.copy()
        paste_stamps(inked, [letter._replace(sprite=solid)], (letter.left, letter.top))
        assert patch == inked, choice.letter


def test_every_destination_is_named_in_sight_and_clear_of_pawns_and_letters(edition):
    board = edition.board
    for spot, way, steps in every_throw(edition):
        # A rival stands on one of the destinations. The names are longest in Finnish.
        view = throw(spot, steps, edition.name, way, rival=next(iter(board.moves(spot, way, steps))))
        choices, names = destinations(view)[0], names_of(view, "fi")
        framing = frame(edition, spot, way, steps)
        pieces = pawn_boxes(view, place_pawns(view, [it.spot for it in choices])) + letter_boxes(
            view, choices
        )
        for choice in choices:
            ahead = [place for place, _ in board.places_ahead(choice.path, way)]
            places = [choice.spot] if choice.spot in board.places else ahead
            wanted = [board.name(place, "fi").casefold() for place in places]
            box = next((names[words].box for words in names if any(it in words for it in wanted)), None)
            assert box, (spot, steps, choice.spot)
            covered = sum(box.overlap(it) for it in [*pieces, framing.covered])
            shown = box.overlap(framing.seen) - covered
            assert shown > 0.93 * box.width * box.height, (spot, steps, choice.spot)


def test_a_destination_on_the_way_out_of_sight_gets_a_signpost():
    names = names_of(throw("st_helena", 3, way=Way.SEA))
    arrows = [names[place].lines[-1].arrow for place in ("dakar", "cape town", "st. helena")]
    assert arrows == [0, 135, None]


def test_a_destination_that_steals_the_diamond_is_flagged():
    stealing = public_view(before_a_theft())
    for whole in (False, True):
        navy = [
            dict(map(reversed, compose(view, NAMES[:2], "en", whole=whole).getcolors(10**6))).get(NAVY, 0)
            for view in (stealing, replace(stealing, house_rules=()))
        ]
        assert navy[0] > navy[1] + 4000


def test_the_strip_shows_the_race():
    view = replace(finding(Marker.VISA, race=True), phase=Phase.MOVING, steps=2, this_turn=(), last_turn=())
    fewer_visas = replace(view, turned={**view.turned, "tunis": Turned(0, "tunis", Marker.VISA)})
    views = [view, with_player(view, 0, spot="sahara"), fewer_visas]
    assert len({compose(it, NAMES[:2], "en").crop((700, 1140, 1266, 1266)).tobytes() for it in views}) == 3


def test_the_inset_shows_pawns_and_markers_that_are_out_of_sight():
    view = throw("cape_town", 2)
    inset = frame(view.edition, "cape_town", view.way, 2).inset
    assert WINDOW.encloses(inset)
    moved = with_player(view, 1, spot="tangier")
    turned = replace(view, face_down=tuple(place for place in view.face_down if place != "tunis"))
    insets = {compose(it, NAMES[:2], "en").crop(inset).tobytes() for it in (view, moved, turned)}
    assert len(insets) == 3
