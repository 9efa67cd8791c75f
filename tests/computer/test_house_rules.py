"""How the computers play under the house rules."""

import pytest
from msgspec.structs import replace

from engine import new_game, public_view
from engine.computer import choose
from engine.computer.levels import TRUCE_TURN
from engine.computer.odds import Odds
from engine.rules.editions import Marker
from engine.rules.state import Player
from tests.computer.test_choose import at_both_levels, play_out
from tests.computer.test_levels import easy_choices, hard, runner
from tests.rules.positions import play, position, with_diamond_found, with_marker, with_only


def without_and_with(rule, game):
    """What `hard` does in the plain game, and in the same position under the rule."""
    return hard(game), hard(replace(game, house_rules=position("cairo", house_rules=[rule]).house_rules))


def racing(spot, **options):
    """A game whose diamond was found in Congo."""
    return with_diamond_found(with_marker(position(spot, **options), "congo", "diamond"))


def test_under_far_diamond_hard_walks_past_a_marker_near_home():
    game = play(position("cairo"), "walk", die=6)
    assert without_and_with("far_diamond", game) == ("move:omdurman", "move:omdurman-darfur-2")


def test_under_far_diamond_hard_spends_no_turn_on_the_near_marker_underfoot():
    assert without_and_with("far_diamond", position("tripoli")) == ("try", "walk")


def test_under_far_diamond_easy_heads_for_where_the_diamond_may_lie():
    def usual_choice(house_rules):
        game = with_only(position("tangier", house_rules=house_rules), tunis="blank", dakar="diamond")
        choices = easy_choices(play(game, "walk", die=2))
        return max(choices, key=choices.count)

    assert (usual_choice([]), usual_choice(["far_diamond"])) == ("move:tangier-tunis-2", "move:marrakesh")


def test_under_far_diamond_hard_looks_near_home_for_a_visa_once_the_diamond_is_found():
    assert hard(racing("tripoli", house_rules=["far_diamond"], rivals=[runner("lake_victoria")])) == "pay"


def test_under_stealing_hard_leaves_a_marker_to_cut_off_the_carrier():
    game = racing("tripoli", rivals=[runner("lake_victoria")])
    assert without_and_with("stealing", game) == ("pay", "fly:darfur")


def test_under_stealing_hard_chases_when_no_visa_is_left():
    game = with_only(position("tripoli", rivals=[runner("lake_victoria")]), tunis="ruby")
    assert without_and_with("stealing", game) == ("walk", "fly:darfur")


def test_under_stealing_hard_turns_a_sure_visa_beside_home_rather_than_chase():
    game = position("marrakesh", house_rules=["stealing"], rivals=[runner("cape_town")])
    assert hard(with_only(game, marrakesh="visa")) == "pay"


def test_hard_takes_a_sure_theft():
    assert hard(racing("cairo", house_rules=["stealing"], rivals=[runner("suakin")])) == "fly:suakin"


def test_easy_mostly_steals_when_its_throw_allows_it():
    game = racing("cairo", house_rules=["stealing"], rivals=[runner("omdurman-darfur-1")])
    choices = easy_choices(play(game, "walk", die=5))
    assert max(choices, key=choices.count) == "move:omdurman-darfur-1"


def fleeing(rival):
    """Seat 0 has the diamond and has thrown a 3. The quickest way home is by Suakin, a flight from Darfur."""
    game = racing("addis_ababa", carries=Marker.DIAMOND, money=0, rivals=[rival])
    return play(game, "walk", die=3)


def test_under_stealing_hard_carries_the_diamond_out_of_a_thiefs_reach():
    assert without_and_with("stealing", fleeing("darfur")) == ("move:suakin", "move:lake_victoria")


@pytest.mark.parametrize("harmless", [{"carries": Marker.VISA}, {"turns_to_miss": 1}])
def test_under_stealing_hard_makes_no_detour_for_a_rival_who_cannot_steal_now(harmless):
    game = fleeing(Player("darfur", 5000, **harmless))
    assert without_and_with("stealing", game) == ("move:suakin", "move:suakin")


@at_both_levels
def test_in_a_very_long_game_no_computer_steals_by_choice(level):
    game = racing("cairo", house_rules=["stealing"], rivals=[runner("omdurman-darfur-1")])
    game = replace(play(game, "walk", die=5), turn=TRUCE_TURN + 1)
    chosen = {choose(public_view(replace(game, step=step)), level).to for step in range(10)}
    assert "omdurman-darfur-1" not in chosen


@at_both_levels
def test_finns_on_free_voyages_do_not_steal_from_each_other_for_ever(level):
    thieves = [Player("st_helena", 0)]
    game = position(
        "st_helena",
        edition="finnish",
        house_rules=["stealing"],
        money=0,
        carries=Marker.DIAMOND,
        rivals=thieves,
    )
    ended = play_out(replace(with_only(game), prize_taken=True), level)
    assert ended.winner is not None and ended.turn < 100


def test_under_stealing_hard_does_not_turn_back_from_thieves_who_wait_in_its_way():
    spot, thieves = "suakin~cape_guardafui~1", [Player("cairo~suakin~2", 0, on_free_voyage=True)] * 2
    carrier = {"money": 0, "carries": Marker.DIAMOND, "on_free_voyage": True}
    game = racing(spot, edition="finnish", rivals=thieves, **carrier)
    assert without_and_with("stealing", play(game, "sail")) == ("move:suakin", "move:suakin")


@pytest.mark.parametrize(("spot", "money", "action"), [("tunis", 0, "work"), ("darfur", 3000, "fly:suakin")])
def test_under_exact_throw_hard_goes_home_by_sea_which_takes_no_exact_throw(spot, money, action):
    game = with_only(position(spot, carries=Marker.DIAMOND, money=money))
    assert without_and_with("exact_throw", game) == ("walk", action)


def test_with_a_head_start_a_robber_is_no_risk():
    views = [public_view(position("cairo", head_start=it)) for it in (False, True)]
    assert [Odds(view, Marker.DIAMOND).robber for view in views] == [4 / 29, 0]


@pytest.mark.parametrize(("rules_version", "is_searched"), [(1, True), (2, False)])
def test_a_game_keeps_its_own_versions_list_of_near_places(rules_version, is_searched):
    game = new_game("swedish", ["tangier"] * 2, bytes(32), ["far_diamond"], rules_version=rules_version)
    assert ("canary_islands" in public_view(game).diamond_places) == is_searched
