import pytest

from tests.rules.positions import (
    choices,
    in_both_editions,
    play,
    position,
    rival_walks,
    with_diamond_found,
    with_marker,
    with_turned,
)

GEMS = [
    ("swedish", "ruby", 5000),
    ("swedish", "emerald", 4000),
    ("swedish", "topaz", 3000),
    ("finnish", "ruby", 1000),
    ("finnish", "emerald", 600),
    ("finnish", "topaz", 300),
]


def turn_for_free(game):
    return play(game, "try", die=6)


def arrive_at_tunis(game):
    return play(game, "walk", "move:tunis", die=5)


@pytest.mark.parametrize(("edition", "price"), [("swedish", 1000), ("finnish", 100)])
def test_paying_turns_the_marker_and_ends_the_turn(edition, price):
    game = play(position("tunis", edition=edition, marker="blank", money=price), "pay")
    assert (game.turned["tunis"].marker, game.players[0].money, game.seat) == ("blank", 0, 1)
    assert "tunis" not in game.face_down


@in_both_editions
def test_a_penniless_player_may_try_but_not_pay(edition):
    assert {"pay", "try"} & choices(position("tunis", edition=edition, money=0)) == {"try"}


@in_both_editions
@pytest.mark.parametrize("die", range(1, 7))
def test_a_try_turns_the_marker_free_on_4_5_or_6_and_ends_the_turn_either_way(edition, die):
    before = position("tunis", edition=edition, marker="blank")
    game = play(before, "try", die=die)
    assert ("tunis" in game.turned) == (die >= 4)
    assert (game.players[0].money, game.seat) == (before.player.money, 1)


@in_both_editions
def test_a_marker_is_turned_only_once(edition):
    assert not {"pay", "try"} & choices(with_turned(position("tunis", edition=edition), "tunis"))


@in_both_editions
def test_whoever_stands_on_a_marker_may_turn_it_no_matter_who_came_first(edition):
    game = arrive_at_tunis(position("tangier", edition=edition, rivals=["tunis"]))
    assert play(game, "pay").turned["tunis"].seat == 0


def test_a_swede_who_arrives_on_a_marker_may_pay_try_or_pass():
    assert choices(arrive_at_tunis(position("tangier"))) == {"pay", "try", "pass"}


def test_a_penniless_swede_who_arrives_on_a_marker_may_try_or_pass():
    assert choices(arrive_at_tunis(position("tangier", money=0))) == {"try", "pass"}


def test_a_finn_who_arrives_on_a_marker_may_not_try_until_the_next_turn():
    game = arrive_at_tunis(position("tangier", edition="finnish"))
    assert choices(game) == {"pay", "pass"}
    assert "try" in choices(rival_walks(play(game, "pass")))


def test_the_turn_of_a_penniless_finn_just_ends_on_a_marker():
    assert arrive_at_tunis(position("tangier", edition="finnish", money=0)).seat == 1


@in_both_editions
def test_passing_leaves_the_marker_face_down_and_ends_the_turn(edition):
    game = play(arrive_at_tunis(position("tangier", edition=edition)), "pass")
    assert "tunis" in game.face_down
    assert game.seat == 1


@in_both_editions
def test_arriving_by_air_on_a_marker_gives_the_same_choice(edition):
    assert {"pay", "pass"} <= choices(play(position("cairo", edition=edition, money=9000), "fly:suakin"))


@in_both_editions
def test_the_turn_ends_at_once_where_no_marker_is_face_down(edition):
    assert arrive_at_tunis(with_turned(position("tangier", edition=edition), "tunis")).seat == 1


@pytest.mark.parametrize(("edition", "gem", "value"), GEMS)
def test_a_gem_is_sold_to_the_bank_at_once(edition, gem, value):
    assert turn_for_free(position("tunis", edition=edition, marker=gem, money=0)).players[0].money == value


@pytest.mark.parametrize(("edition", "gem", "value"), GEMS)
def test_a_gem_at_the_gold_coast_pays_double(edition, gem, value):
    game = turn_for_free(position("gold_coast", edition=edition, marker=gem, money=0))
    assert game.players[0].money == 2 * value


@in_both_editions
def test_a_blank_does_nothing(edition):
    before = position("tunis", edition=edition, marker="blank")
    assert turn_for_free(before).players == before.players


@in_both_editions
def test_a_robber_takes_all_the_money(edition):
    assert turn_for_free(position("tunis", edition=edition, marker="robber")).players[0].money == 0


@in_both_editions
@pytest.mark.parametrize("treasure", ["diamond", "visa"])
def test_a_robber_never_takes_the_diamond_or_a_visa(edition, treasure):
    game = position("tunis", edition=edition, marker="robber", carries=treasure)
    assert turn_for_free(game).players[0].carries == treasure


@in_both_editions
def test_the_finder_keeps_the_diamond(edition):
    game = turn_for_free(position("tunis", edition=edition, marker="diamond"))
    assert (game.players[0].carries, game.winner) == ("diamond", None)


@in_both_editions
def test_a_visa_turned_after_the_diamond_is_kept(edition):
    game = turn_for_free(with_diamond_found(position("tunis", edition=edition, marker="visa")))
    assert (game.players[0].carries, game.turned["tunis"].void) == ("visa", False)


@in_both_editions
def test_a_visa_turned_before_the_diamond_is_worthless_for_good(edition):
    game = position("tunis", edition=edition, marker="visa", rivals=["sahara"])
    game = play(turn_for_free(with_marker(game, "sahara", "diamond")), "pay")
    assert game.diamond_found
    assert (game.players[0].carries, game.turned["tunis"].void) == (None, True)


@in_both_editions
def test_the_finder_of_the_diamond_does_not_trade_it_for_a_visa(edition):
    game = with_diamond_found(position("tunis", edition=edition, marker="visa", carries="diamond"))
    assert turn_for_free(game).players[0].carries == "diamond"
