import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from engine.rules.editions import EDITIONS
from render.canvas.fonts import Face, legible
from render.canvas.geometry import Box
from render.canvas.pen import words
from render.map.labels import labels_of
from render.picture import compose
from render.scenes.panels import PLAYERS, printable
from tests.render.scenes import view_of


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Åsa Öhrn-Mäkelä", "Åsa Öhrn-Mäkelä"),
        ("Дмитрий", "Дмитрий"),
        ("Αθηνά", "Αθηνά"),
        ("A\u030asa", "Åsa"),
        ("𝓐𝓭𝓪", "Ada"),
        ("👑 Ada 👑", "Ada"),
        ("Z\u0334\u0322a\u0337l\u0338g\u0335o", "Zalgo"),
        ("\u202eAda\x00\nLovelace", "Ada Lovelace"),
    ],
)
def test_a_name_keeps_all_that_the_font_can_show(name, shown):
    assert printable([name], "en") == [shown]


@pytest.mark.parametrize(
    "name", ["", "   ", "🎉🎉", "محمد", "שרה 7", "山田太郎", "\u200b", "\u3164", "\ud83d"]
)
def test_a_name_that_cannot_be_shown_becomes_the_number_of_the_seat(name):
    assert printable(["Ada", name], "sv") == ["Ada", "Spelare 2"]


@settings(derandomize=True, database=None, max_examples=40, deadline=None)
@given(st.text(max_size=80))
def test_no_name_is_wider_than_its_room(name):
    assert words(legible(name), Face.SANS, 31, 1, room=180).image.width <= 180 + 6


def test_a_very_long_name_stays_inside_the_panel():
    view = view_of()
    short, long = (compose(view, [name, name], "en") for name in ("I", "W" * 5000))
    assert PLAYERS.grown(-9).encloses(Box(*ImageChops.difference(short, long).getbbox()))


def test_every_name_on_the_map_is_in_the_language_of_the_game(language):
    for edition in EDITIONS.values():
        for place in edition.board.places:
            printed = " ".join(line.words for line in labels_of(edition, language)[place].lines)
            assert printed.casefold().startswith(edition.board.name(place, language).casefold())
