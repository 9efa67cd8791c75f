import re

import pytest
from msgspec.structs import replace

from engine import apply, public_view
from engine.rules.actions import Action
from engine.rules.editions import EDITIONS, Marker
from engine.rules.play import abandon
from render.alt_text import describe, whereabouts
from tests.render.scenes import NAMES, before_a_theft, finding, table, view_of


def test_it_says_whose_turn_it_is_and_where_everyone_stands():
    view = view_of(("darfur", "sahara-darfur-1", "tunis~cairo~3"))
    assert describe(view, NAMES[:3], "en") == (
        "Map of Africa. It is Ada’s turn. Markers face down: 30. Ada: at Darfur, with 5000 kr."
        " Bo: on the road between Sahara (1 step) and Darfur, with 5000 kr."
        " Cleo: at sea between Cairo (2 steps) and Tunis, with 5000 kr."
    )


def test_it_tells_the_card_and_the_race():
    assert describe(finding(Marker.VISA, race=True), NAMES[:2], "en") == (
        "Map of Africa. It is Bo’s turn. Ada turned the marker at Darfur: a valid visa."
        " The race home is on. Markers face down: 28. Visas left: 7."
        " Bo: at Congo, with 5000 kr and the diamond. About 4 turns from Cairo."
        " Ada: at Darfur, with 4000 kr and a visa. About 3 turns from Cairo."
    )


def test_every_marker_has_its_own_words(edition, language):
    views = [finding(marker, edition=edition.name) for marker in Marker]
    views.append(finding(Marker.VISA, edition=edition.name, race=True))
    sentences = {re.search(r"Darfur\w*: .*?[.!]", describe(view, NAMES[:2], language))[0] for view in views}
    assert len(sentences) == len(views)


def test_it_tells_of_a_theft():
    stolen, _ = apply(before_a_theft(), Action.parse("move:darfur-suakin-2"))
    assert "Ada stal diamanten från Bo!" in describe(public_view(stolen), NAMES[:2], "sv")


def test_what_does_not_fit_is_left_out_in_whole_sentences(language):
    view = finding(Marker.VISA, edition="finnish", race=True)
    runner = replace(view.players[0], spot="limpopo_fork-victoria_falls-1", money=100_000)
    described = describe(replace(view, players=(runner,) * 5), ["W" * 500] * 5, language)
    assert 800 < len(described) <= 1024
    assert described.endswith(".")


def test_it_says_how_the_game_ended():
    ended = public_view(abandon(table()))
    assert "ended without a winner" in describe(ended, NAMES[:2], "en")
    assert "Bo has won" in describe(replace(ended, winner=1), NAMES[:2], "en")


def test_a_name_that_the_picture_cannot_show_is_still_read_out():
    assert "山田: at Cairo" in describe(view_of(), ["山田", ""], "en")
    assert "Player 2: at Tangier" in describe(view_of(), ["山田", ""], "en")


def test_five_long_names_fit_in_the_limit_wherever_they_stand(edition, language):
    view = view_of(["cairo"] * 5, edition.name)
    for spot in edition.board.spots:
        player = replace(view.player, spot=spot, money=100_000, carries=Marker.VISA)
        described = describe(replace(view, players=(player,) * 5), ["W" * 500] * 5, language)
        assert len(described) <= 1024
        assert described.count("100000") == 5


def test_it_refuses_what_the_picture_refuses():
    with pytest.raises(ValueError, match="language"):
        describe(view_of(), NAMES[:2], "de")


@pytest.mark.parametrize(
    ("spot", "phrase"),
    [
        ("cairo", "at Cairo"),
        ("atlas_fork-sahara-1", "on the road between Marrakesh (2 steps) and Sahara"),
        ("luanda-zambezi_fork-7", "on the road between Mozambique (3 steps) and Luanda"),
        ("st_helena~gambia_fork~8", "at sea between Dakar (2 steps) and St. Helena"),
        ("atlas_fork", "on the road between Marrakesh (1 step) and Tangier"),
    ],
)
def test_near_a_junction_it_names_the_route_that_the_pawn_is_on(spot, phrase):
    assert whereabouts(EDITIONS["swedish"].board, spot, "en") == phrase


def test_a_place_gets_the_case_or_the_preposition_that_its_language_asks_for(edition):
    board = edition.board
    for place in board.places:
        phrase = whereabouts(board, place, "fi")
        assert re.fullmatch(rf"{board.name(place, 'fi')[:4]}.*(ss|ll)[aä]", phrase), phrase
    assert [whereabouts(board, "cape_town", it) for it in ("fi", "sv")] == ["Kapkaupungissa", "i Kapstaden"]
    assert whereabouts(board, "gold_coast", "sv") == "på Guldkusten"


def test_a_dot_is_told_by_the_places_at_the_ends_of_its_own_route(edition):
    board = edition.board
    for route in board.routes:
        for end in {route.spots[0], route.spots[-1]} & set(board.places):
            for dot in route.spots[1:-1]:
                assert board.name(end, "en") in whereabouts(board, dot, "en"), dot
