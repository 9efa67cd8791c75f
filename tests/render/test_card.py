"""The big events: the card, the golden frame and the race."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from engine import apply, legal_actions, public_view
from engine.rules.actions import Action
from engine.rules.compass import Arrow
from engine.rules.editions import Marker
from engine.rules.events import Missed, Stole, Turned
from engine.rules.house_rules import HouseRule
from engine.rules.play import abandon
from engine.rules.state import Phase
from locales import text
from render.canvas.fonts import Face, fit
from render.canvas.geometry import PAGE
from render.picture import compose, draw_to_post
from render.pieces.recent import card_event, starts_a_run
from render.scenes.card import CARD, DETAIL_SIZE, HEADLINE_SIZE, LARGE_CARD
from render.scenes.panels import HIDDEN, PLAYERS
from render.wording import meaning
from tests.render.scenes import (
    NAMES,
    before_a_theft,
    dealt,
    difference,
    finding,
    opened,
    table,
    view_of,
    with_player,
)

TEXT_ROOM = 0.945 * (CARD.width - 14)


def drawn(view, language="en"):
    return compose(view, NAMES[:2], language)


def on_a_phone(view):
    return drawn(view).crop(CARD).reduce(4)


def has_golden_frame(view):
    return drawn(view).getpixel((8, 640)) == (0xFF, 0xD4, 0x3B)


def theft():
    return public_view(apply(before_a_theft(), Action.parse("move:darfur-suakin-2"))[0])


def win():
    game = with_player(
        table(("cairo-omdurman-1", "tangier"), phase=Phase.MOVING, steps=1), 0, carries=Marker.DIAMOND
    )
    return public_view(apply(game, Action.parse("move:cairo"))[0])


def test_each_kind_of_event_is_told_from_every_other_at_a_glance(edition):
    views = [finding(marker, edition=edition.name) for marker in Marker]
    views += [finding(Marker.VISA, edition=edition.name, race=True), theft(), win(), view_of()]
    assert all(difference(a, b) > 12 for a, b in combinations(map(on_a_phone, views), 2))


def test_only_the_diamond_a_theft_and_a_win_get_the_golden_frame():
    assert all(map(has_golden_frame, [finding(Marker.DIAMOND), theft(), win()]))
    assert not any(map(has_golden_frame, [finding(Marker.RUBY), finding(Marker.VISA, race=True), view_of()]))


def alone(marker, place, edition):
    """A lone player's game under `compass`, just after paying to turn `marker`."""
    game = table((place,), edition.name, house_rules=(HouseRule.COMPASS,))
    return apply(dealt(game, marker, place), Action.parse("pay"))


def large_card(view):
    posted = opened(draw_to_post(view, NAMES[:1], "en"))
    return posted.resize((350, 350)).crop(LARGE_CARD.scaled(350 / PAGE))


@pytest.mark.parametrize("place", ["darfur", "slave_coast"])
@pytest.mark.parametrize("marker", Marker)
def test_a_lone_players_find_is_a_large_card_until_the_next_move(edition, marker, place):
    game, events = alone(marker, place, edition)
    assert (Missed(0) in events) == (marker is Marker.BLANK and place == "slave_coast")
    view = public_view(game)
    assert card_event(view) == view.turned[place]
    assert large_card(view).width > 100
    assert difference(large_card(view), large_card(replace(view, last_turn=()))) > 25
    game, _ = apply(game, Action.parse("walk"))
    assert card_event(public_view(game)) is None
    while game.phase is Phase.MOVING:
        game, _ = apply(game, legal_actions(game)[0])
    assert card_event(public_view(game)) is None


def test_a_lone_players_card_shows_the_compass_arrow(edition):
    view = public_view(alone(Marker.RUBY, "darfur", edition)[0])
    cards = [large_card(replace(view, arrows={"darfur": arrow})) for arrow in Arrow]
    assert all(difference(a, b) > 1 for a, b in combinations(cards, 2))


def test_a_game_that_is_abandoned_has_its_title_and_no_card():
    game, _ = apply(table(("darfur", "cairo")), Action.parse("pay"))
    assert drawn(public_view(abandon(game))).crop(CARD) == drawn(view_of(("congo", "congo"))).crop(CARD)


@pytest.mark.parametrize(
    ("view", "said"),
    [
        (finding(Marker.RUBY), "+5000 kr"),
        (finding(Marker.RUBY, "gold_coast"), "+10000 kr"),
        (finding(Marker.ROBBER), "−4000 kr"),
        (finding(Marker.ROBBER, money=1000), "takes nothing"),
        (finding(Marker.ROBBER, head_start=True), "takes nothing"),
        (finding(Marker.BLANK), "nothing here"),
        (finding(Marker.BLANK, "slave_coast", "finnish"), "miss 3 turns"),
        (finding(Marker.VISA), "too early"),
        (finding(Marker.VISA, race=True), "Hurry home!"),
        (finding(Marker.VISA, race=True, carries=Marker.DIAMOND), "a spare"),
    ],
)
def test_the_card_says_what_the_marker_means_for_its_finder(view, said):
    assert meaning_in(view, "en") == said


def test_no_word_on_a_card_is_cut(edition, language):
    views = [finding(marker, "slave_coast", edition.name, money=20_000) for marker in Marker]
    views += [finding(Marker.ROBBER, edition=edition.name, head_start=True)]
    details = [meaning_in(view, language) for view in views]
    details += [
        text(language, "picture-card-home", home=edition.board.name(it, language))
        for it in edition.board.homes
    ]
    for line in details:
        assert fit(line, Face.SANS, DETAIL_SIZE, TEXT_ROOM)[0] == line
    for kind in (*Marker, "horseshoe", "stolen", "won"):
        line = text(language, f"picture-card-{kind}")
        assert fit(line, Face.SERIF, HEADLINE_SIZE, TEXT_ROOM)[0] == line


def test_of_several_turns_the_card_shows_the_biggest_event():
    blank, diamond = Turned(0, "tunis", Marker.BLANK), Turned(1, "sahara", Marker.DIAMOND)
    ruby, robber = Turned(0, "congo", Marker.RUBY, 5000), Turned(1, "wadai", Marker.ROBBER, -1000)
    for events, biggest in (
        ((blank, ruby), ruby),
        ((ruby, robber), ruby),
        ((diamond, ruby), diamond),
        ((diamond, Stole(0, 1), ruby), Stole(0, 1)),
    ):
        assert card_event(replace(view_of(), last_turn=events)) == biggest


def test_the_race_shows_how_far_each_runner_is_from_home_and_the_visas_left():
    view = replace(finding(Marker.VISA, race=True), last_turn=())
    farther = [with_player(view, seat, spot="luanda") for seat in (0, 1)]
    assert len({drawn(it).crop(PLAYERS).tobytes() for it in (view, *farther)}) == 3
    heading = HIDDEN._replace(bottom=HIDDEN.top + 40)
    fewer = replace(view, turned={**view.turned, "tunis": Turned(0, "tunis", Marker.VISA)})
    assert len({drawn(it).crop(heading).tobytes() for it in (view, fewer, view_of())}) == 3


def meaning_in(view, language):
    turned = card_event(view)
    return meaning(view.edition, turned, language, starts_a_run=starts_a_run(view, turned))
