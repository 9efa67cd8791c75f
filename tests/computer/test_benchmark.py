import pytest

from benchmarks.computer import interval, main, measure
from benchmarks.yardstick import flyer, yardstick
from engine import public_view
from tests.rules.positions import play, position, with_diamond_found, with_only, with_turned


def test_the_yardstick_heads_for_the_nearest_marker():
    game = with_only(position("tangier"), tunis="blank", dakar="diamond")
    assert str(yardstick(public_view(play(game, "walk", die=1)))) == "move:tangier-tunis-1"


@pytest.mark.parametrize(("money", "action"), [(1000, "pay"), (0, "try")])
def test_the_yardstick_pays_when_it_can(money, action):
    assert str(yardstick(public_view(position("tunis", money=money)))) == action


def test_the_yardstick_runs_home_by_air_once_it_can_win():
    game = with_diamond_found(position("suakin", carries="diamond"))
    assert str(yardstick(public_view(game))) == "fly:cairo"


def test_only_the_flyer_flies_to_a_marker():
    view = public_view(with_turned(position("cairo"), "omdurman"))
    assert (str(yardstick(view)), str(flyer(view))) == ("sail", "fly:suakin")


def test_the_player_measured_takes_each_seat_in_turn():
    seats = []

    def spy(view):
        seats.append(view.seat)
        return yardstick(view)

    measure(spy, yardstick, "swedish", 1, range(4))
    assert list(dict.fromkeys(seats)) == [0, 1, 2, 3]


def test_the_same_seed_plays_the_same_games():
    first, again, other = (measure(flyer, yardstick, "finnish", seed, range(4)) for seed in (1, 1, 2))
    assert first.actions == again.actions != other.actions


def test_the_interval_of_10000_games_is_under_a_point_each_way():
    assert interval(2500, 10_000) == pytest.approx((0.2416, 0.2586), abs=1e-4)


def test_the_benchmark_prints_its_seed_and_figures(capsys):
    main(["--games", "4", "--seed", "5", "--player", "easy"])
    report = capsys.readouterr().out
    assert all(words in report for words in ("seed 5", "95% interval", "actions a second", "turns"))


def test_the_games_have_the_rules_asked_for_and_only_the_player_measured_has_the_head_start():
    seen = set()

    def spy(view):
        seen.add((view.house_rules, view.player.head_start, sum(it.head_start for it in view.players)))
        return yardstick(view)

    measure(spy, yardstick, "swedish", 1, range(2), ["stealing"], head_start=True)
    assert seen == {(("stealing",), True, 1)}


def test_the_benchmark_refuses_too_few_games_to_fill_the_seats(capsys):
    with pytest.raises(SystemExit):
        main(["--games", "0"])
    assert "from 4 up" in capsys.readouterr().err
