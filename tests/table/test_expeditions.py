"""An expedition's taps, review and totals, without Discord."""

from datetime import date, timedelta
from itertools import chain
from statistics import fmean

import pytest

from benchmarks.guide import best_heading, first_button
from engine import record
from engine.computer import turns_left
from engine.computer.headings import headings
from engine.daily import days
from engine.daily.attempt import Attempt
from engine.daily.results import DailyTotals, Result, counted
from engine.daily.review import explain, review
from engine.rules.actions import Action

DAY = date(2026, 1, 1)


def dealt(number):
    return days.deal(str(DAY + timedelta(days=number)), bytes(32))


def from_cairo(number=0):
    return Attempt(days.Deal(str(DAY), dealt(number).secret, "cairo", 5000, 12.29))


def played(attempt, player):
    while not attempt.is_spent:
        attempt.tap(player(attempt.view))
    return attempt


def test_each_day_has_an_opening_of_its_own_whose_par_is_the_guides():
    deals = [dealt(it) for it in range(40)]
    assert len({it.secret for it in deals}) == 40 and len({(it.start, it.purse) for it in deals}) > 25
    for it in deals:
        assert 10 <= it.par == min(turns_left(Attempt(it).view).values()) <= 14
        assert it.purse in range(1000, 10000, 1000) and it.start != "cape_town"


def test_the_guide_loses_nothing():
    (attempt := Attempt(dealt(0))).follow_guide()
    assert (review(attempt).points, review(attempt).mistakes) == (100, [])


def test_turns_are_par_and_choices_and_luck_and_a_stored_attempt_plays_out_the_same():
    for number in range(12):
        attempt = played(Attempt(dealt(number)), first_button)
        again, judged = Attempt(attempt.deal, map(str, attempt.steps)), review(attempt)
        assert again.steps == attempt.steps and all(it.loss >= 0 for it in judged.choices)
        forced = sum(len(it) for it in attempt.taps) - sum(len(it.steps) for it in judged.choices)
        luck = sum(it.luck for choice in judged.choices for it in choice.steps)
        assert forced or attempt.deal.par + judged.lost + luck == pytest.approx(attempt.turn)
        assert all(it.taken != it.better for it in map(explain, judged.mistakes))


def test_good_headings_alone_earn_good_points_in_few_taps():
    attempts = [played(Attempt(dealt(it)), best_heading) for it in range(25)]
    assert fmean(review(it).points for it in attempts) >= 93 and fmean(len(it.taps) for it in attempts) <= 20


def test_a_poor_heading_is_not_put_down_to_luck():
    attempt = Attempt(days.deal(str(DAY), bytes([57, 0]) * 16))
    played(attempt, best_heading)
    (mistake,) = review(attempt).mistakes
    # To walk was the guide's choice too, so only the move that followed can tell against the heading.
    assert mistake.steps[0].loss == 0 and mistake.loss > 1 and explain(mistake).heading == "sahara"


def test_an_undone_move_loses_nothing():
    attempt = Attempt(days.Deal(str(DAY), dealt(0).secret, "tangier", 5000, 12.52))
    attempt.tap(Action.parse("fly:marrakesh"))
    (attempt := attempt.undone()).follow_guide()
    assert review(attempt).points == 100


def test_headings_lead_to_every_new_arrow_the_nearest_first():
    near, far = headings(view := from_cairo().view)
    assert [it.to for it in near] == ["omdurman", "suakin", "tunis"] and "omdurman" not in view.diamond_places
    assert [it.turns for it in far] == sorted(it.turns for it in far) and len([*chain(near, far)]) > 15


def test_one_tap_runs_the_diamond_home():
    attempt = played(Attempt(dealt(3)), first_button)
    assert attempt.score and attempt.taps[-1][0].before.player.carries
    assert not attempt.taps[-2][-1].before.player.carries


def test_a_record_says_its_start_and_purse():
    attempt = played(Attempt(deal := dealt(1)), first_button)
    read = record.read(
        record.write(attempt.game, [deal.start], [it.entry for it in attempt.steps], deal.purse)
    )
    record.verify(read)
    assert (read.format_version, read.starts, read.purse) == (3, [deal.start], deal.purse)


@pytest.mark.parametrize(
    ("days_played", "streak"), [("xx", 2), ("x.x.x", 3), ("x..x", 1), ("x0x", 2), ("x.0", 0), ("x00x", 1)]
)
def test_a_streak_forgives_one_missed_day_at_a_time(days_played, streak):
    turns = {"x": 12, "0": None}
    results = [
        Result(DAY + timedelta(days=n), 11, turns[it]) for n, it in enumerate(days_played) if it in turns
    ]
    assert counted(None, results).streak == streak


def test_results_count_on_top_of_earlier_totals_and_no_day_twice():
    results = [Result(DAY, 10, 14), Result(DAY + timedelta(days=1), 11.5, 9, 0.4, 96)]
    assert counted(DailyTotals(5, 14, 8, 3, DAY), results) == DailyTotals(6, 9, 5.5, 4, results[1].day, (96,))
