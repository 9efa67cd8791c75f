import pytest

from engine.rules import events
from engine.rules.editions import EDITIONS
from engine.rules.state import Player
from tests.rules.positions import choices, in_both_editions, play, position, rival_walks

PRIZES = [("swedish", 5000), ("finnish", 500)]
AMBUSHES = [
    ("sahara-darfur-1", "walk", "sahara-darfur-2"),
    ("st_helena", "sail", "st_helena~gambia_fork~1"),
    ("st_helena", "sail", "benguela_fork~st_helena~7"),
]
NEAR_CAPE_TOWN = "walvis_bay-cape_town-3"


def turns_missed(game):
    """How many turns seat 0 misses before playing again, against one rival."""
    missed = -1
    while game.seat != 0:
        game = rival_walks(game)
        missed += 1
    return missed


@in_both_editions
@pytest.mark.parametrize("treasure", ["diamond", "visa"])
@pytest.mark.parametrize(("airport", "home"), [("suakin", "cairo"), ("tripoli", "tangier")])
def test_the_diamond_or_a_visa_wins_at_either_home(edition, treasure, airport, home):
    game = play(position(airport, edition=edition, carries=treasure), f"fly:{home}")
    assert (game.winner, choices(game)) == (0, set())


@in_both_editions
@pytest.mark.parametrize(("spot", "way"), [("tangier-tunis-1", "walk"), ("tangier~tunis~1", "sail")])
def test_winning_takes_no_exact_throw(edition, spot, way):
    assert play(position(spot, edition=edition, carries="diamond"), way, "move:tangier", die=6).winner == 0


@in_both_editions
def test_walking_through_a_home_does_not_win(edition):
    game = position("tangier-tunis-1", edition=edition, carries="diamond")
    assert play(game, "walk", "move:atlas_fork", die=2).winner is None


@in_both_editions
def test_coming_home_empty_handed_just_ends_the_turn(edition):
    game = play(position("suakin", edition=edition), "fly:cairo")
    assert (game.winner, game.seat) == (None, 1)


@pytest.mark.parametrize(("edition", "prize"), PRIZES)
def test_the_first_to_reach_cape_town_gets_the_prize_in_time_to_pay_for_its_marker(edition, prize):
    game = play(position(NEAR_CAPE_TOWN, edition=edition, money=0), "walk", "move:cape_town", die=1)
    assert game.player.money == prize
    assert "pay" in choices(game)


@pytest.mark.parametrize(("edition", "prize"), PRIZES)
def test_the_prize_is_paid_to_those_who_fly_in_too(edition, prize):
    game = position("walvis_bay", edition=edition, money=EDITIONS[edition].air_fare)
    assert play(game, "fly:cape_town").player.money == prize


@in_both_editions
def test_the_second_to_reach_cape_town_gets_nothing(edition):
    game = position(NEAR_CAPE_TOWN, edition=edition, rivals=[Player(NEAR_CAPE_TOWN, 0)])
    game = play(game, "walk", "move:cape_town", "pass", die=1)
    assert play(game, "walk", "move:cape_town", die=1).players[1].money == 0


@pytest.mark.parametrize(("start", "way", "dot"), AMBUSHES)
def test_a_swede_who_lands_on_a_ringed_dot_misses_one_turn(start, way, dot):
    assert turns_missed(play(position(start), way, f"move:{dot}", die=1)) == 1


@in_both_editions
def test_passing_over_a_ringed_dot_is_harmless(edition):
    game = rival_walks(play(position("sahara", edition=edition), "walk", "move:sahara-darfur-3", die=3))
    assert (game.seat, choices(game)) == (0, {"walk"})


@pytest.mark.parametrize(("start", "way", "dot"), AMBUSHES)
def test_a_finn_who_lands_on_a_ringed_dot_can_only_try_to_escape(start, way, dot):
    game = rival_walks(play(position(start, edition="finnish"), way, f"move:{dot}", die=1))
    assert (game.seat, choices(game)) == (0, {"escape"})


@pytest.mark.parametrize("die", range(1, 7))
def test_a_1_or_2_frees_a_finn_to_move_on_the_turn_after(die):
    game = play(position("sahara-darfur-2", edition="finnish", held=True), "escape", die=die)
    assert (game.seat, game.players[0].spot) == (1, "sahara-darfur-2")
    assert choices(rival_walks(game)) == ({"walk"} if die <= 2 else {"escape"})


@pytest.mark.parametrize(("edition", "turns"), [("swedish", 1), ("finnish", 3)])
def test_a_blank_at_the_slave_coast_costs_turns(edition, turns):
    assert turns_missed(play(position("slave_coast", edition=edition, marker="blank"), "pay")) == turns


@in_both_editions
@pytest.mark.parametrize("marker", ["topaz", "robber", "visa"])
def test_any_other_marker_at_the_slave_coast_costs_no_turn(edition, marker):
    assert turns_missed(play(position("slave_coast", edition=edition, marker=marker), "pay")) == 0


@in_both_editions
def test_a_missed_turn_passes_by_itself_with_no_action(edition):
    before = position("tunis", edition=edition, marker="blank", rivals=[Player("cairo", 0, turns_to_miss=1)])
    game = play(before, "pay")
    assert (game.seat, game.step, game.last_turn[-1]) == (0, before.step + 1, events.Missed(1))


def test_play_goes_on_when_everyone_must_miss_a_turn():
    game = position("slave_coast", marker="blank", rivals=[Player("sahara-darfur-2", 0, turns_to_miss=1)])
    game = play(game, "pay")
    assert (game.seat, game.last_turn[-2:]) == (1, (events.Missed(1), events.Missed(0)))


@in_both_editions
def test_the_ambush_is_a_sandstorm_ashore_and_pirates_at_sea(edition):
    board = position("cairo", edition=edition).edition.board
    assert {spot: board.ambush_at(spot) for spot in board.spots if board.ambush_at(spot)} == {
        "sahara-darfur-2": "sandstorm",
        "st_helena~gambia_fork~1": "pirates",
        "benguela_fork~st_helena~7": "pirates",
    }
