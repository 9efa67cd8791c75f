"""What holds in every state of every game."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import IllegalActionError, apply, legal_actions, public_view
from engine.rules.actions import Action, Verb
from engine.rules.editions import EDITIONS
from engine.rules.play import abandon
from engine.rules.state import Game
from tests.games import RULE_SETS, house_rule_games, random_states, reference_games, states_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=20)

REFERENCES = reference_games() + house_rule_games()

# Random play wanders into odd corners but seldom wins. The reference games supply the endings.
games = st.one_of(
    st.builds(
        random_states,
        st.sampled_from(sorted(EDITIONS)),
        st.integers(2, 5),
        st.integers(0, 2**32),
        house_rules=st.sampled_from(RULE_SETS),
        head_starts=st.sets(st.integers(0, 1)),
    ),
    st.integers(0, len(REFERENCES) - 1).map(lambda number: states_of(REFERENCES[number])),
).map(list)

spots = st.sampled_from(sorted({spot for it in EDITIONS.values() for spot in it.board.spots} | {"atlantis"}))
actions = st.builds(Action, st.sampled_from(Verb), st.just("") | spots)


@seeded
@given(games)
def test_an_unfinished_game_always_has_a_legal_action_and_a_finished_one_has_none(states):
    for game in states:
        assert bool(legal_actions(game)) == (game.winner is None)


@seeded
@given(games)
def test_money_is_never_negative_whichever_action_is_taken(states):
    for game in states:
        for action in legal_actions(game):
            after, _ = apply(game, action)
            assert all(player.money >= 0 for player in after.players)


@seeded
@given(games)
def test_every_marker_stays_where_it_was_dealt_face_down_or_turned(states):
    deal = states[0].face_down
    assert Counter(deal.values()) == states[0].edition.markers
    for game in states:
        turned = [(place, it.marker) for place, it in game.turned.items()]
        assert sorted([*game.face_down.items(), *turned]) == sorted(deal.items())


@seeded
@given(games)
def test_once_the_diamond_is_found_exactly_one_player_carries_it(states):
    for game in states:
        assert [player.carries for player in game.players].count("diamond") == game.diamond_found


@seeded
@given(games)
def test_a_saved_state_loads_equal_and_plays_on_alike(states):
    for game in states:
        loaded = msgspec.json.decode(msgspec.json.encode(game), type=Game)
        assert loaded == game
        for action in legal_actions(game)[:1]:
            assert apply(loaded, action) == apply(game, action)


@seeded
@given(games)
def test_an_action_leaves_the_old_state_unchanged(states):
    for game in states:
        saved = msgspec.json.encode(game)
        for action in legal_actions(game):
            apply(game, action)
        assert msgspec.json.encode(game) == saved


@seeded
@given(games, st.lists(actions, max_size=3))
def test_an_illegal_action_is_refused(states, strays):
    stale = []
    for game in states:
        legal = legal_actions(game)
        for action in {*strays, *stale, *map(Action, Verb)} - set(legal):
            with pytest.raises(IllegalActionError):
                apply(game, action)
        stale = legal


@seeded
@given(games, st.binary(min_size=32, max_size=32), st.randoms(use_true_random=True))
def test_nothing_hidden_reaches_the_public_view(states, secret, rng):
    for game in (it for it in states if it.winner is None):
        places = rng.sample(list(game.face_down), len(game.face_down))
        twin = replace(game, secret=secret, face_down=dict(zip(places, game.face_down.values(), strict=True)))
        assert public_view(twin) == public_view(game)
        # Equal mappings can still differ in order.
        assert repr(public_view(twin)) == repr(public_view(game))
        assert repr(twin) == repr(game)


@seeded
@given(games)
def test_what_was_left_face_down_is_shown_once_the_game_is_over(states):
    ended = abandon(states[-1])
    assert public_view(ended).left_face_down == ended.face_down
    assert legal_actions(ended) == []


@seeded
@given(games)
def test_every_legal_action_is_read_back_from_its_spelling(states):
    for action in {action for game in states for action in legal_actions(game)}:
        assert Action.parse(str(action)) == action


@pytest.mark.parametrize("text", ["", "jump", "move", "move:", "walk:", "walk:cairo", "WALK"])
def test_a_misspelt_action_is_refused(text):
    with pytest.raises(ValueError, match="not a"):
        Action.parse(text)
