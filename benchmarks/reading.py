"""How well one can play from the messages alone, and how much there is to read.

    python -m benchmarks.reading [GAMES]

The reader sees only the text and the buttons' labels of English boards, and takes what they say is nearest.
A word is whatever stands between spaces, so an emoji is one too.
"""

import random
import re
import sys
from statistics import mean

from benchmarks.computer import interval
from cogs.screens import custom_ids as ids
from cogs.screens.board import board
from cogs.transport.message import Button, Message
from engine.computer import Level, choose
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.table.model import Computer, Person
from tests.tables import Sitting

_READER = "Reader"
_STEPS = re.compile(r"(\d+) steps?\b(?! a turn)")
_A_FLIGHT = 1
"""A flight takes the turn, as the shortest of throws does."""


def read_and_choose(message: Message) -> Button:
    """The action button whose words promise a win, a marker or the fewest steps."""
    buttons = [it for it in message.buttons if isinstance(it.custom_id, ids.Act)]
    return min(buttons, key=lambda it: _steps(it, message.content))


def _steps(button: Button, content: str) -> float:
    label = button.label
    if "🏆" in label:
        return -3
    if label.startswith(("Pay", "Try")):
        return 99 if f"**{_READER}** has" in content else -1 - ("Pay" in label)
    if label == "Pass":
        return 50
    # What a label has no room for stands in the text, after the button's emoji.
    sign = {"Walk": "🥾", "Sail": "⛵"}.get(label.split()[0], button.emoji)
    note = next((line for line in content.splitlines() if sign and line.startswith(sign)), "")
    found = _STEPS.search(label) or (None if "❓" in label else _STEPS.search(note))
    steps = int(found[1]) if found else 0 if "❓" in label else 40
    return steps + _A_FLIGHT * (button.emoji == "✈️") + 4 * ("⚠️" in label or label.startswith("Miss"))


def play(seed: int, people: int, computers: int, edition: str) -> tuple[bool, list[tuple[int, int, int]]]:
    """One game. Says whether the first reader won, and each board's words, labels' words and buttons."""
    rng = random.Random(seed)
    homes = EDITIONS[edition].board.homes
    names = [_READER, "Bo", "Cy", "Di", "Ed"]
    holders = [
        *(Person(n + 1, names[n]) for n in range(people)),
        *(Computer(n + 1, Level.EASY) for n in range(computers)),
    ]
    sitting = Sitting(
        holders, [rng.choice(homes) for _ in holders], rng.randbytes(32), edition=edition
    ).start()
    table, words, story_from, chapter = sitting.table, [], 0, 0
    while table.view and not table.ending:
        if table.chapter != chapter:
            story_from, chapter = chapter, table.chapter
        sitting.private.clock.since = 1
        message = board(sitting.view(), sitting.log, story_from)
        on_labels = sum(len(it.label.split()) for it in message.buttons)
        words.append((len(message.content.split()), on_labels, len(message.buttons)))
        chosen = read_and_choose(message).custom_id
        assert isinstance(chosen, ids.Act)
        sitting.act(chosen.action if table.view.seat == 0 else choose(table.view, Level.EASY))
    return table.view is not None and table.view.winner == 0, words


def main(games: int) -> None:
    for edition in EDITIONS:
        wins = sum(play(seed, 1, 3, edition)[0] for seed in range(games))
        low, high = interval(wins, games)
        print(f"{edition}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games} games against three easy")
    boards = [counts for seed in range(100) for counts in play(seed, 5, 0, DEFAULT_EDITION)[1]]
    text, labels, buttons = map(mean, zip(*boards, strict=True))
    print(
        f"Over 100 games of five people, a board has {text:.0f} words of text and {labels:.0f} on its buttons"
    )
    print(f"It has {buttons:.1f} buttons, and at most {max(it[2] for it in boards)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 600)
