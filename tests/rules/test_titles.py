"""The titles at the end of a game."""

from collections import Counter

import pytest

from engine import apply, new_game, public_view
from engine.rules import events
from engine.rules.actions import Action, Verb
from engine.rules.board import Way
from engine.rules.editions import Marker
from engine.rules.play import abandon
from engine.titles import Title, TitleKind, award
from tests.games import house_rule_games, reference_games, set_up
from tests.rules.positions import SECRET

WALK_OF_TWO = ("cairo", "cairo-omdurman-1", "cairo-omdurman-2")


def titles(*happened, seats=2, **options):
    game = abandon(new_game("swedish", ["cairo"] * seats, SECRET, **options))
    return award(public_view(game), [*game.last_turn, *happened])


def throws(seat, *dice, purpose=Verb.WALK):
    return [events.Threw(seat, die, purpose) for die in dice]


def kinds(awarded):
    return {title.kind for title in awarded.values()}


@pytest.mark.parametrize(
    ("happened", "kind", "value"),
    [
        ([events.Stole(1, 0), events.Stole(0, 1), events.Stole(1, 0)], "most_thefts", 2),
        ([events.Turned(1, "tunis", Marker.ROBBER, -4000)], "most_robbed", 4000),
        (
            [events.Turned(0, "tunis", Marker.BLANK), events.Turned(1, "dakar", Marker.DIAMOND)],
            "found_diamond",
            2,
        ),
        ([events.Moved(1, Way.ROAD, WALK_OF_TWO)] * 10, "longest_journey", 20),
        ([*throws(0, 4), *throws(1, 1, 2, 3)], "unluckiest_dice", 2.0),
        ([*throws(0, 4), *throws(1, 4, 5, 6)], "luckiest_dice", 5.0),
        ([events.Turned(1, "tunis", Marker.ROBBER, 0)] * 3, "most_markers", 3),
        ([events.Moved(1, Way.AIR, ("cairo", "suakin"))] * 2, "most_flights", 2),
        (
            [events.Moved(0, Way.ROAD, WALK_OF_TWO), events.Moved(1, Way.SEA, WALK_OF_TWO)] * 5,
            "most_steps_at_sea",
            10,
        ),
        ([events.Rewarded(1, 5000)], "first_to_cape_town", 5000),
        ([events.Missed(1), *throws(1, 6, 6, 6, purpose=Verb.ESCAPE), *throws(0, 3)], "most_turns_lost", 4),
        (
            [events.Turned(0, "tunis", Marker.BLANK), events.Turned(1, "dakar", Marker.RUBY, 5000)] * 2,
            "most_gems",
            2,
        ),
        (
            [events.Turned(1, "tunis", Marker.BLANK), events.Turned(0, "dakar", Marker.RUBY, 5000)] * 2,
            "most_blanks",
            2,
        ),
    ],
)
def test_a_title_goes_to_the_one_who_holds_it_with_its_value(happened, kind, value):
    assert titles(*happened)[1] == Title(kind, value)


def test_a_tie_gives_the_superlative_to_nobody():
    assert titles(*[events.Moved(seat, Way.ROAD, WALK_OF_TWO) for seat in (0, 1)] * 10) == {}


@pytest.mark.parametrize(
    "happened",
    [[*throws(0, 6, 6), *throws(1, 4, 4, 4)], [*throws(0, 4, 4), *throws(1, 1, 1)], throws(1, 1, 1, 1)],
    ids=["above the mean", "too few throws", "nobody to compare with"],
)
def test_nobody_is_called_unlucky_without_cause(happened):
    assert "unluckiest_dice" not in kinds(titles(*happened))


def test_no_title_is_given_for_little_or_for_a_head_start():
    assert titles(events.Moved(1, Way.ROAD, WALK_OF_TWO), head_starts=[1]) == {}


def test_in_whole_games_every_title_differs_and_agrees_with_the_games_own_steps():
    seen = set()
    for reference in reference_games() + house_rule_games():
        game = set_up(reference)
        log, flights, thefts = list(game.last_turn), Counter(), Counter()
        for seat, _, action, *_ in reference["steps"]:
            before = game.players[seat]
            game, happened = apply(game, Action.parse(action))
            log += happened
            flights[seat] += action.startswith("fly:")
            thefts[seat] += ":" in action and game.players[seat].carries != before.carries
        figures = {
            TitleKind.RICHEST: Counter({seat: player.money for seat, player in enumerate(game.players)}),
            TitleKind.MOST_MARKERS: Counter(turned.seat for turned in game.turned.values()),
            TitleKind.MOST_FLIGHTS: flights,
            TitleKind.MOST_THEFTS: thefts,
        }
        awarded = award(public_view(game), log)
        assert len(kinds(awarded)) == len(awarded)
        for seat, (kind, value) in awarded.items():
            if kind in figures:
                seen.add(kind)
                assert figures[kind].pop(seat) == value > max(figures[kind].values(), default=0)
    assert seen == set(figures)
