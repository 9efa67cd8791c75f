"""What an order does, step by step, without Discord or a database."""

import random

import pytest

from engine.rules import events
from engine.rules.board import Way
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import Player
from engine.table import orders, play
from engine.table.model import Person
from engine.table.orders import Shown, Then
from tests.rules.positions import in_both_editions, position, with_marker
from tests.tables import Sitting

PEOPLE = [Person(1, "Ada"), Person(2, "Bo")]


def played(game, to, then):
    """What Ada's order does in its first turn."""
    sitting = Sitting(PEOPLE, edition=game.edition_name)
    sitting.private.advance_to(game)
    sitting.ask(1, play.give_order, to, then, Shown(game.player.money, has_marker=False))
    return [it.action for it in sitting.log], sitting.private.orders.get(0)


@pytest.mark.parametrize(
    ("then", "player", "on_arrival"),
    [
        (Then.ASK, {}, []),
        (Then.PAY, {}, ["pay"]),
        (Then.TRY, {}, ["try"]),
        (Then.PAY, {"carries": "visa"}, ["pass"]),
    ],
)
def test_then_holds_for_a_marker_along_the_way_but_a_runner_passes(then, player, on_arrival):
    game = with_marker(
        position("cairo", money=20000, rivals=[Player("tangier", 0)], **player), "suakin", "blank"
    )
    actions, order = played(game, "lake_victoria", then)
    assert actions == ["fly:suakin", *on_arrival] and order.fare_left == 3000


def test_pay_tries_instead_when_the_money_is_gone():
    game = position("cairo", money=3000, rivals=[Player("tangier", 0)])
    assert played(game, "suakin", Then.PAY)[0] == ["fly:suakin", "try"]


def test_where_one_may_not_try_on_arrival_the_order_waits_a_turn_for_it():
    game = position("cairo", edition="finnish", money=900, rivals=[Player("tangier", 0)])
    actions, order = played(game, "suakin", Then.TRY)
    assert actions == ["fly:suakin", "pass"] and order is not None


@in_both_editions
def test_no_order_ever_spends_more_than_its_fare_or_pays_for_a_marker_unasked(edition):
    rng, air_fare = random.Random(edition), EDITIONS[edition].air_fare
    sitting = Sitting(PEOPLE, secret=rng.randbytes(32), edition=edition, house_rules=tuple(HouseRule)).start()
    private, table, allowed, fares_paid = sitting.private, sitting.table, {}, 0
    while table.ending is None and table.chapter < 150:
        number, private.new_entries = table.view.seat, []
        goals = [
            it for it in orders.suggestions(table.view, number, table.view.edition.board.places) if it.turns
        ]
        journey = rng.choice(goals)
        allowed[number] = journey.fare
        sitting.ask(number + 1, play.give_order, journey.to, Then.TRY, Shown(journey.fare, has_marker=False))
        for event in (event for entry in private.new_entries for event in entry.events):
            assert not isinstance(event, events.Paid)
            is_flight = isinstance(event, events.Moved) and event.way is Way.AIR
            if fare := event.fare if isinstance(event, events.Embarked) else air_fare * is_flight:
                allowed[event.seat], fares_paid = allowed[event.seat] - fare, fares_paid + 1
        assert min(allowed.values()) >= 0
    assert fares_paid > 0
