from msgspec.structs import replace

from engine.rules.destinations import destinations
from render import draw_board
from render.canvas.fonts import Face
from render.canvas.geometry import PAGE, Box
from render.canvas.lettering import words
from render.map.layout import layout_of
from render.picture import compose
from render.scenes.close_up import LETTER_RADIUS
from render.scenes.framing import WINDOW, ZOOM, frame
from tests.render.scenes import NAMES, difference, every_throw, opened, throw, view_of, with_player


def test_every_throw_is_framed_with_all_its_paths_in_sight(edition):
    points = layout_of(edition).points
    for start in every_throw(edition):
        framing = frame(edition, *start)
        spots = {spot for path in edition.board.moves(*start).values() for spot in path}
        letters = [Box(*points[spot], *points[spot]).grown(LETTER_RADIUS + 4) for spot in spots]
        assert not framing.hidden(letters), start
        assert Box(0, 0, PAGE, PAGE).encloses(framing.seen), start


def test_each_of_seventeen_destinations_shows_the_letter_of_its_button(edition):
    view = throw("darfur-suakin-1", 6, edition.name)
    image, framing = compose(view, NAMES[:2], "en"), frame(edition, view.player.spot, view.way, view.steps)
    choices = destinations(view)
    assert len(choices) == 17
    for choice in choices:
        size, ink = (35, (255, 255, 255)) if choice.face_down else (31, (0x2E, 0x21, 0x18))
        letter = words(choice.letter, Face.SANS, size, ZOOM, align="centre")
        patch = image.crop(
            letter.at(layout_of(edition).points[choice.spot]).box.moved((-framing.left, -framing.top))
        )
        inked = patch.copy()
        inked.paste(ink, mask=letter.image.point(lambda level: 255 * (level == 255)))
        assert difference(patch, inked) == 0, choice.letter


def test_the_whole_map_can_be_asked_for_while_a_destination_is_chosen():
    choosing = throw("darfur", 3)
    at_rest = opened(draw_board(view_of(("darfur", "cairo")), NAMES[:2], "en"))
    assert difference(opened(draw_board(choosing, NAMES[:2], "en", whole=True)), at_rest) < 1
    assert difference(opened(draw_board(choosing, NAMES[:2], "en")), at_rest) > 10


def test_the_inset_shows_pawns_and_markers_that_are_out_of_sight():
    view = throw("cape_town", 2)
    inset = frame(view.edition, "cape_town", view.way, 2).inset
    assert WINDOW.encloses(inset)
    moved = with_player(view, 1, spot="tangier")
    turned = replace(view, face_down=tuple(place for place in view.face_down if place != "tunis"))
    insets = {compose(it, NAMES[:2], "en").crop(inset).tobytes() for it in (view, moved, turned)}
    assert len(insets) == 3
