"""Many parties who play at a set rate, and what was measured while they did."""

import asyncio
import gc
import random
import time
from collections import deque
from dataclasses import dataclass, field

import psutil

from benchmarks.usage import Memory, Usage
from engine.rules.editions import EDITIONS
from locales import LANGUAGES
from tests.process.host import Host
from tests.process.party import Party
from tests.process.stand_in.server import Request
from tests.process.stand_in.world import Interaction

NAMES = ("Ada", "Bo", "Cleo", "Dag", "Eino")
THINKING = 1.0
"""The mean of the seconds between seeing a board and the next click of the same turn."""


def party_number(number: int, host: Host, *, by_headings: bool = True) -> Party:
    """Two to five people, every fourth table with a computer, in each edition and language by turns."""
    rng = random.Random(number)
    seats, computers = rng.randint(2, 5), int(rng.random() < 0.25)
    names = [f"{name} {number}" for name in NAMES[: max(seats - computers, 2)]]
    edition, language = list(EDITIONS)[number % len(EDITIONS)], LANGUAGES[number % len(LANGUAGES)]
    party = Party(host, names, computers, edition=edition, language=language)
    party.by_headings = len(names) if by_headings else 0
    return party


@dataclass
class Spell:
    """A stretch of play."""

    seconds: float
    turns: int = 0
    """Those that people finished within `seconds`. The rest counts until the last turn begun is over."""
    late_turns: int = 0
    elapsed: float = 0.0
    games_ended: int = 0
    moves: list[Interaction] = field(default_factory=list)
    lobby_clicks: list[Interaction] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    """From a click until its board was in the channel."""
    requests: list[Request] = field(default_factory=list)
    memory: list[Memory] = field(default_factory=list)
    bot_cores: float = 0.0
    drawing_cores: float = 0.0
    stand_in_cores: float = 0.0
    idle_percent: float = 0.0
    stolen_percent: float = 0.0
    """Time that a virtual machine's cores were lent to others. Only Linux tells."""


class Crowd:
    def __init__(self, host: Host, parties: list[Party]) -> None:
        self._host = host
        self._resting = deque(parties)
        self._rng = random.Random(1)

    async def play(self, rate: float, seconds: float, *, typing: bool = False) -> Spell:
        """Begin `rate` turns a second at random moments, however far behind the bot is.

        With `typing` they are played by commands, and nobody waits for a picture before typing the next.
        """
        gc.freeze()  # Or this process's own pauses would be counted against the bot.
        spell, first_request = Spell(seconds), len(self._host.discord.requests)
        bot = Usage(self._host)
        began_at, bot_before, stand_in_before = time.monotonic(), bot.cpu_seconds(), time.process_time()
        psutil.cpu_times_percent()  # The next call measures from here.
        watching = asyncio.create_task(_watch_memory(bot, spell))
        async with asyncio.TaskGroup() as turns:
            for moment in sorted(self._rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
                await asyncio.sleep(began_at + moment - time.monotonic())
                if self._resting:
                    turns.create_task(self._turn(self._resting.popleft(), spell, began_at + seconds, typing))
            spell.bot_cores, spell.drawing_cores = (
                (after - before) / seconds
                for before, after in zip(bot_before, bot.cpu_seconds(), strict=True)
            )
            spell.stand_in_cores = (time.process_time() - stand_in_before) / seconds
            machine = psutil.cpu_times_percent()
            spell.idle_percent, spell.stolen_percent = machine.idle, getattr(machine, "steal", 0.0)
        watching.cancel()
        spell.elapsed = time.monotonic() - began_at
        spell.requests = self._host.discord.requests[first_request:]
        return spell

    async def _turn(self, party: Party, spell: Spell, ends_at: float, typing: bool) -> None:
        await (self._type_turn if typing else self._click_turn)(party, spell)
        spell.turns += time.monotonic() <= ends_at
        spell.late_turns += time.monotonic() > ends_at
        spell.games_ended += not party.shown
        while not party.shown:
            await self._think()
            spell.lobby_clicks.append(await party.advance())
        self._resting.append(party)

    async def _click_turn(self, party: Party, spell: Spell) -> None:
        turn = party.turn
        while True:
            spell.moves.append(await party.advance())
            spell.waits.append(time.monotonic() - spell.moves[-1].sent_at)
            if party.turn != turn:
                return
            await self._think()

    async def _type_turn(self, party: Party, spell: Spell) -> None:
        (game, step), turn = party.saved, party.turn
        while (move := party.script(game).at(step)) and move.turn == turn:
            spell.moves.append(command := party.type_move((game, step)))
            while party.saved[1] == step and not command.reply:
                await self._think()
            step = party.saved[1]
        await party.watch(lambda: party.shown == (move and (game, step)) and len(party.live_boards) < 2)
        spell.waits.append(time.monotonic() - command.sent_at)

    async def _think(self) -> None:
        await asyncio.sleep(self._rng.uniform(0.5, 1.5) * THINKING)


async def _watch_memory(bot: Usage, spell: Spell) -> None:
    while True:
        spell.memory.append(bot.memory())
        await asyncio.sleep(2)  # Seldom, since reading it holds up the stand-in.
