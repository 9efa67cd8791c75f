"""Every message stays within Discord's limits, in every language, whatever the game and the names."""

import random

import pytest
from msgspec.structs import replace

from cogs.screens import dms, help, lobby, orders, panels, settings, sleep, typed
from cogs.screens.board import board, shrunk, story_in
from cogs.screens.choices import by_action, choices
from cogs.screens.lists import games
from cogs.screens.refusal import refusal
from cogs.screens.text import TableText, as_text
from cogs.transport.message import Message, length
from engine import new_game
from engine.rules.board import Way
from engine.rules.editions import EDITIONS, Marker
from engine.rules.house_rules import HouseRule
from engine.rules.state import Phase
from engine.table import clock
from engine.table.account import Account
from engine.table.actor import Actor
from engine.table.model import Pace, Person
from engine.table.orders import suggestions
from engine.table.refusals import Reason, RefusalError
from engine.table.server import Server
from engine.titles import TitleKind
from locales import LANGUAGES
from tests.rules.positions import SECRET, in_both_editions
from tests.tables import Sitting

in_every_language = pytest.mark.parametrize("language", LANGUAGES)
LONGEST_NAMES = ["*" * 32, "@" * 32, "😀" * 32, "א." * 16, "_" * 32]
VENUE = dms.Venue("*" * 100, "_" * 100)


def crowded_table(edition, language):
    people = [Person(2**62 + n, name) for n, name in enumerate(LONGEST_NAMES)]
    sitting = Sitting(
        people, secret=SECRET, id=10**9, guild_id=2**62, channel_id=2**62, edition=edition, language=language,
        pace=Pace.LIVE, house_rules=tuple(HouseRule),
    )  # fmt: skip
    for seat in sitting.table.seats:
        seat.head_start = True
    return sitting


def assert_within_limits(message):
    buttons = message.buttons
    assert 0 < length(message.content) <= 2000
    assert len(message.view().to_components()) <= 5
    assert all(length(button.label) <= 34 and len(str(button.custom_id)) <= 100 for button in buttons)
    assert len({button.custom_id for button in buttons}) == len(buttons)


@in_both_editions
@in_every_language
async def test_every_message_of_a_game_fits(edition, language):
    rng, sitting = random.Random(language), crowded_table(edition, language)
    sitting.table.invited, log = (2**62,) * 4, sitting.log
    say = TableText(sitting.view())
    for message in (
        board(say.table, [], 0),
        lobby.card(say),
        panels.lobby_settings(
            say, Actor(user_id=2**62, name="", channel_id=1, guild_id=1, manages_server=True)
        ),
    ):
        assert_within_limits(message)
    assert all(length(it.label) <= 45 for it in panels.guest_form(say).fields)
    sitting.start()
    while True:
        sitting.private.clock.since, sitting.private.clock.is_overdue = 1.8e9, True
        table = sitting.view()
        say, since = TableText(table), max(table.chapter - 5, 0)
        if table.ending or rng.random() < 0.2:
            message = board(table, log, since)
            assert_within_limits(message)
            assert shrunk(TableText(table), log, range(since, table.chapter), None).message.content.endswith(
                story_in(message.content)[-20:]
            )
        if table.ending:
            break
        if rng.random() < 0.04:
            journeys = suggestions(table.view, table.view.seat)
            assert_within_limits(dms.board(say, VENUE, log, 1, "dm-reminder"))
            assert_within_limits(orders.panel(say, table.view.seat, journeys))
        if rng.random() < 0.8:
            sitting.ask(table.host_id, clock.skip)
        else:
            sitting.act(rng.choice(table.view.legal_actions))
    assert_within_limits(board(table, log, 0))
    say = TableText(sitting.view(2**62))
    for message in (
        dms.timed_out(say, VENUE, log, 1),
        dms.order_ended(say, VENUE, log, 0),
        Message(
            dms.shrunk(say, VENUE, log, range(1, table.chapter), None),
            [dms.afterwards(say, 0, has_next=True, can_undo=False)],
        ),
        dms.ended(say, VENUE, log),
        lobby.card(say),
    ):
        assert_within_limits(message)


@in_both_editions
@in_every_language
@pytest.mark.parametrize("player", [{}, {"carries": Marker.DIAMOND}, {"money": 0}, {"has_passage": True}])
def test_every_label_anywhere_is_short_and_can_be_typed(edition, language, player):
    sitting, game = crowded_table(edition, language), new_game(edition, ["cairo"] * 5, SECRET)
    private, neighbours, rng = (
        sitting.private,
        game.edition.board.neighbours,
        random.Random(f"{language}{player}"),
    )
    throws = [(way, spot, rng.randint(1, 6)) for way in (Way.ROAD, Way.SEA) for spot in neighbours[way]]
    for way, spot, steps in [
        *((Way.AIR, spot, 0) for spot in game.edition.board.places),
        *rng.sample(throws, 15),
    ]:
        players = (replace(game.player, spot=spot, **player),) * 5
        phase = Phase.MOVING if steps else Phase.BEGINNING
        private.advance_to(replace(game, players=players, phase=phase, way=way, steps=steps))
        offered = by_action(choices(TableText(table := sitting.view())))
        labels = {action: it.button.label for action, it in offered.items()}
        assert labels.keys() == set(table.view.legal_actions) and max(map(length, labels.values())) <= 34
        if steps:
            assert [it[:4] for it in labels.values()] == [
                f"{it} · " for it in "ABCDEFGHIJKLMNOPQRST"[: len(labels)]
            ]
        assert len({it.partition(" · ")[2] or it for it in labels.values()}) == len(labels)
        if (action := rng.choice(list(labels))).to:
            for said in (labels[action], offered[action].description):
                assert typed.meaning(table, action.verb, said) == action


@in_both_editions
@in_every_language
async def test_every_refusal_and_page_can_be_said(edition, language):
    table = crowded_table(edition, language).start().view(2**62)
    for reason in Reason:
        error = RefusalError(
            reason,
            table,
            names="x",
            cure="x",
            place="cairo",
            count=1,
            seat=0,
            seconds=1,
            longest=1,
            hours=1,
            limit=1,
            channel="x",
            link="x",
        )
        for in_dm in (False, True):
            assert_within_limits(refusal(error, language, in_dm=in_dm))
    for message in (
        panels.more(
            TableText(table), Actor(user_id=2**62, name="", channel_id=1, guild_id=1, manages_server=True)
        ),
        settings.personal(language, Account()),
        settings.of_server(language, Server(channel_id=1), []),
    ):
        assert_within_limits(message)
    hours = sleep.first_guess(language, "en-GB")
    assert_within_limits(sleep.panel(language, hours, sleep.zones_by_time(0, hours.zone), is_saved=False))
    for kind in TitleKind:
        assert "**" in TableText(table)(f"title-{kind}", value=2)
    for number in range(1, len(help.PAGES) + 1):
        assert_within_limits(help.rules_page(language, EDITIONS[edition], number))
    assert length(games(language, 1, [table] * 100)) <= 2000


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Åsa-Märta", "Åsa\\-Märta"),
        ("||x||", "\\|\\|x\\|\\|"),
        ("# Big", "\\# Big"),
        ("<t:1:R>", "<\u200bt:\u200b1:\u200bR\\>"),
        ("discord.gg/x", "discord.\u200bgg/x"),
        ("a\nb\u202ec", "abc"),
        ("دينا", "\u2068دينا\u2069"),
    ],
)
def test_a_name_is_shown_as_text(name, shown):
    assert as_text(name) == shown
