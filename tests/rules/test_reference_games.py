import pytest

from engine import apply, legal_actions, public_view
from engine.rules.events import Missed
from tests.games import compass_games, house_rule_games, reference_games, set_up


@pytest.mark.parametrize(
    "reference", reference_games() + house_rule_games(), ids=lambda it: f"{it['edition']}-{it['secret'][:6]}"
)
def test_a_reference_game_replays_step_for_step(reference):
    game = set_up(reference)
    for seat, legal, taken, spot, money in reference["steps"]:
        actions = {str(action): action for action in legal_actions(game)}
        assert (game.winner, game.seat, sorted(actions)) == (None, seat, legal)
        game, _ = apply(game, actions[taken])
        assert (game.players[seat].spot, game.players[seat].money) == (spot, money)
    assert game.winner == reference["winner"]
    assert legal_actions(game) == []


@pytest.mark.parametrize("reference", compass_games(), ids=lambda it: f"{it['edition']}-{it['secret'][:6]}")
def test_a_compass_game_replays_with_its_arrows_and_the_places_that_they_leave(reference):
    game, missed = set_up(reference), 0
    for seat, legal, taken, spot, money, places in reference["steps"]:
        actions = {str(action): action for action in legal_actions(game)}
        assert (game.seat, sorted(actions)) == (seat, legal)
        game, events = apply(game, actions[taken])
        missed += sum(isinstance(it, Missed) for it in events)
        assert (game.players[seat].spot, game.players[seat].money) == (spot, money)
        assert len(public_view(game).diamond_places) == places
    assert (game.winner, game.arrows) == (reference["winner"], reference["arrows"])
    assert game.turn + missed == reference["turns"]
