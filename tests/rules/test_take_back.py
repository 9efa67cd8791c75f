from msgspec.structs import replace

from engine.rules.play import take_back
from tests.rules.positions import play, position


def test_taking_a_flight_back_restores_everything_but_the_step_which_goes_on_rising():
    before = position("kabalo")
    after = play(before, "fly:cape_town")
    assert after.prize_taken
    assert take_back(before, after) == replace(before, step=before.step + 2)


def test_the_dice_to_come_are_the_same_after_taking_a_move_back():
    before = play(position("cairo"), "walk", die=4)
    again = take_back(before, play(before, "move:omdurman"))
    assert play(again, "move:omdurman", "try").last_turn == play(before, "move:omdurman", "try").last_turn
