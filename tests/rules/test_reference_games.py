import pytest

from engine import apply, legal_actions
from tests.games import house_rule_games, reference_games, set_up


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
