import pytest

from tests.rules.positions import (
    choices,
    in_both_editions,
    play,
    position,
    reachable,
    rival_walks,
    with_turned,
)

SEA_FARES = [("swedish", 1000), ("finnish", 100)]
AIR_FARES = [("swedish", 3000), ("finnish", 300)]


@in_both_editions
def test_the_way_of_travel_is_chosen_before_the_throw_and_nobody_may_stand_still(edition):
    assert choices(position("cairo", edition=edition)) == {"walk", "sail", "fly:suakin"}


@in_both_editions
def test_walking_is_free(edition):
    game = play(position("tangier", edition=edition, money=0), "walk", "move:tangier-tunis-2", die=2)
    assert (game.players[0].spot, game.players[0].money) == ("tangier-tunis-2", 0)


@in_both_editions
def test_nobody_walks_where_there_is_no_road(edition):
    assert "walk" not in choices(position("canary_islands", edition=edition))


@in_both_editions
def test_a_pawn_goes_exactly_as_far_as_the_die_shows_in_any_direction_without_turning_back(edition):
    game = play(position("sahara-darfur-4", edition=edition), "walk", die=3)
    assert reachable(game) == {"sahara-darfur-1", "sahara-darfur-7"}


@in_both_editions
def test_a_pawn_may_go_back_the_way_it_came_on_its_next_turn(edition):
    game = play(position("sahara-darfur-4", edition=edition), "walk", "move:sahara-darfur-5", die=1)
    assert "sahara-darfur-4" in reachable(play(rival_walks(game), "walk", die=1))


@in_both_editions
def test_a_walker_may_stop_early_on_a_marker_or_go_past_it(edition):
    game = play(position("tangier-tunis-4", edition=edition), "walk", die=3)
    assert reachable(game) == {"tunis", "tunis-tripoli-2", "tangier-tunis-1"}


@in_both_editions
def test_a_walker_may_stop_early_where_the_marker_is_already_turned(edition):
    game = with_turned(position("tangier-tunis-4", edition=edition), "tunis")
    assert "tunis" in reachable(play(game, "walk", die=3))


@in_both_editions
def test_a_walker_may_stop_early_at_a_home(edition):
    assert "tangier" in reachable(play(position("tangier-tunis-1", edition=edition), "walk", die=6))


@in_both_editions
def test_a_junction_is_no_place_to_stop_early(edition):
    game = position("tangier", edition=edition)
    assert "atlas_fork" in reachable(play(game, "walk", die=1))
    assert "atlas_fork" not in reachable(play(game, "walk", die=2))


@in_both_editions
def test_a_move_keeps_to_the_roads_or_to_the_sea(edition):
    game = position("tangier", edition=edition)
    assert not any("~" in spot for spot in reachable(play(game, "walk", die=6)))
    assert reachable(play(game, "sail", die=1)) == {"tangier~tunis~1", "canary_islands~tangier~2"}


@in_both_editions
def test_a_ship_must_stop_at_the_first_place_it_reaches(edition):
    game = play(position("tangier", edition=edition), "sail", die=6)
    assert reachable(game) == {"tunis", "canary_islands"}


@in_both_editions
def test_moving_is_a_step_of_its_own_even_with_one_spot_to_go_to(edition):
    game = play(position("cape_town", edition=edition), "walk", die=1)
    assert (game.player.spot, choices(game)) == ("cape_town", {"move:walvis_bay-cape_town-3"})


@in_both_editions
def test_pawns_share_spots_and_never_block_each_other(edition):
    game = position("tangier", edition=edition, rivals=["tangier-tunis-1", "tangier-tunis-2"])
    game = play(game, "walk", "move:tangier-tunis-2", die=2)
    assert game.players[0].spot == game.players[2].spot


@pytest.mark.parametrize(("edition", "fare"), SEA_FARES)
def test_the_sea_fare_is_paid_on_leaving_port_and_not_again_at_sea(edition, fare):
    game = play(position("cairo", edition=edition, money=2 * fare), "sail", "move:cairo~suakin~1", die=1)
    assert game.players[0].money == fare
    assert play(rival_walks(game), "sail").players[0].money == fare


@in_both_editions
def test_at_sea_there_is_nothing_to_do_but_sail_on(edition):
    assert choices(position("cairo~suakin~1", edition=edition, money=0)) == {"sail"}


@in_both_editions
def test_no_ship_leaves_from_inland(edition):
    assert not {"sail", "work"} & choices(position("darfur", edition=edition))


@pytest.mark.parametrize("port", ["canary_islands", "tunis", "cairo"])
def test_a_penniless_swede_may_work_for_a_passage_in_any_port(port):
    assert {"sail", "work"} & choices(position(port, money=0)) == {"work"}


def test_a_swede_with_the_fare_may_not_work():
    assert "work" not in choices(position("cairo", money=1000))


def test_working_costs_the_turn_and_makes_the_next_voyage_free():
    game = rival_walks(play(position("cairo", money=0), "work"))
    assert choices(game) == {"walk", "sail"}
    game = play(game, "sail", die=5)
    assert (game.player.money, game.steps) == (0, 5)


def test_a_worked_passage_is_kept_while_the_player_stays_even_if_money_turns_up():
    game = rival_walks(play(position("tunis", marker="topaz", money=0), "work"))
    game = rival_walks(play(game, "try", die=6))
    assert play(game, "sail").player.money == 3000


def test_a_worked_passage_is_lost_by_walking_away():
    game = play(position("tangier", money=0, has_passage=True), "walk", "move:tunis", "pass", die=5)
    assert "sail" not in choices(rival_walks(game))


def test_a_penniless_finn_never_works_but_sails_free_two_steps_a_turn_with_no_die():
    before = position("cairo", edition="finnish", money=0)
    assert choices(before) == {"walk", "sail"}
    game = play(before, "sail")
    assert "cairo~suakin~2" in reachable(game)
    game = rival_walks(play(game, "move:cairo~suakin~2"))
    after = play(game, "sail")
    assert reachable(after) == {"cairo", "suakin"}
    assert (after.steps, after.throws) == (2, game.throws)


def test_a_finn_who_paid_the_last_100_for_the_fare_throws_the_die_all_the_way():
    game = play(position("cairo", edition="finnish", money=100), "sail", "move:cairo~suakin~1", die=1)
    assert play(rival_walks(game), "sail", die=5).steps == 5


def test_a_free_voyage_ends_in_port():
    game = position("cairo~suakin~2", edition="finnish", money=0, on_free_voyage=True)
    assert not play(game, "sail", "move:cairo").players[0].on_free_voyage


@pytest.mark.parametrize(("edition", "fare"), AIR_FARES)
def test_a_flight_is_one_leg_with_no_die_and_arrives_at_once(edition, fare):
    before = position("cairo", edition=edition, money=fare)
    game = play(before, "fly:suakin")
    assert (game.players[0].spot, game.players[0].money, game.throws) == ("suakin", 0, before.throws)
    assert "fly:darfur" not in choices(before)


@pytest.mark.parametrize(("edition", "fare"), AIR_FARES)
def test_nobody_flies_without_the_whole_fare(edition, fare):
    assert "fly:suakin" not in choices(position("cairo", edition=edition, money=fare * 2 // 3))


@in_both_editions
def test_every_flight_runs_both_ways(edition):
    assert "fly:cairo" in choices(position("suakin", edition=edition))
