"""What an order does, step by step, without Discord or a database."""

import random

import pytest

from engine.rules import events
from engine.rules.board import Way
from engine.rules.editions import EDITIONS
from engine.rules.house_rules import HouseRule
from engine.rules.state import Player
from engine.table import orders, playing, turns
from engine.table.actor import Actor
from engine.table.model import Pace, Seat, Table
from engine.table.orders import Then
from engine.table.private import PrivateTable
from tests.rules.positions import in_both_editions, position, with_marker

ADA, BO = (Actor(user_id=number, name="", channel_id=1, guild_id=1) for number in (1, 2))


def table_for(edition, secret=bytes(32), house_rules=()):
    seats = [Seat(start="cairo", user_id=it.user_id) for it in (ADA, BO)]
    table = Table(guild_id=1, channel_id=1, host_id=1, edition=edition, language="en", pace=Pace.DAILY)
    table.seats, table.house_rules = seats, house_rules
    return PrivateTable(table=table, secret=secret)


def played(game, to, then):
    """What Ada's order does in its first turn."""
    private = table_for(game.edition_name)
    private.advance_to(game)
    playing.give_order(private, ADA, 0, to, then, None, now=0)
    return [it.action for it in private.new_entries], private.table.seats[0].standing_order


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
    private = table_for(edition, rng.randbytes(32), tuple(HouseRule))
    table, allowed, fares_paid = private.table, {}, 0
    turns.start(private, now=0)
    while table.ending is None and table.chapter < 150:
        number, private.new_entries = table.view.seat, []
        goals = [
            it for it in orders.suggestions(table.view, number, table.view.edition.board.places) if it.turns
        ]
        journey = rng.choice(goals)
        allowed[number] = journey.fare
        playing.give_order(private, (ADA, BO)[number], number, journey.to, Then.TRY, journey.fare, now=0)
        for event in (event for entry in private.new_entries for event in entry.events):
            assert not isinstance(event, events.Paid)
            is_flight = isinstance(event, events.Moved) and event.way is Way.AIR
            if fare := event.fare if isinstance(event, events.Embarked) else air_fare * is_flight:
                allowed[event.seat], fares_paid = allowed[event.seat] - fare, fares_paid + 1
        assert min(allowed.values()) >= 0
    assert fares_paid > 0
