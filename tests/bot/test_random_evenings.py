"""People, time, restarts and faults in a seeded random mix. Once the faults stop, all must be in order."""

import random

import pytest

from tests.bot.room import DAY, HOUR, actions, buttons, mentions

COMMANDS = [
    *[
        (name, {})
        for name in ("roll", "walk", "sail", "passage", "pass", "board", "hint", "games", "undo", "pause")
    ],
    ("goto", {"to": "Kabalo", "then": "pay"}),
    ("goto", {"to": "Tunis"}),
    ("away", {"days": 1}),
    ("move", {"to": "a"}),
    ("fly", {"to": "tanger"}),
    ("flip", {"by": "try"}),
    ("flip", {"by": "pay"}),
]
FAULTS = [
    ("POST", "/channels/*/messages", 500, 0),
    ("POST", "/channels/*/messages", 403, 50013),
    ("PATCH", "*", 500, 0),
    ("PATCH", "*", 429, 30046),
    ("DELETE", "/channels/*", 500, 0),
    ("GET", "/guilds/*", 500, 0),
]
PACES = ["live", "daily", "none"]


class Evening:
    def __init__(self, room, seed):
        self.room, self.rng, self.people = room, random.Random(seed), [room.ada, room.bo, room.cy]

    def open_games(self):
        return self.room.sql("SELECT id FROM games WHERE ending IS NULL")

    def somebody(self):
        """Mostly the player on turn."""
        called = [user_id for board in self.room.live_boards[-1:] for user_id in mentions(board)]
        return (
            self.room.people[called[0]]
            if called and self.rng.random() < 0.8
            else self.rng.choice(self.people)
        )

    async def start(self):
        await self.calm_down()
        players = self.rng.sample(self.people, self.rng.randint(1, 3))
        edition, pace = self.rng.choice(["swedish", "finnish"]), self.rng.choice(PACES)
        await self.room.start(*players, computers=["easy"], edition=edition, pace=pace)

    async def press(self):
        if self.room.live_boards:
            board = self.rng.choice(self.room.live_boards)
            await self.somebody().press_id(self.rng.choice(list(buttons(board))), board)

    async def press_in_dm(self):
        person = self.somebody()
        if dms := [dm for dm in person.dms if dm.components][-3:]:
            dm = self.rng.choice(dms)
            await person.press_id(self.rng.choice(list(buttons(dm))), dm)

    async def command(self):
        name, options = self.rng.choice(COMMANDS)
        await self.somebody().say(name, **options)

    async def wait(self):
        await self.room.wait(self.rng.choice([20, 70, 130, 190, HOUR, 13 * HOUR, 25 * HOUR]))

    async def host(self):
        name, options = self.rng.choice(
            [("skip", {}), ("pace", {"pace": self.rng.choice(PACES)}), ("kick", {"player": self.somebody()})]
        )
        await self.room.admin.say(f"game {name}", **options)

    async def quit(self):
        person = self.somebody()
        person, name, yes = self.rng.choice(
            [
                (person, "leave", "leave"),
                (person, "forgetme", "confirm-forget"),
                (self.room.admin, "game end", "end"),
            ]
        )
        question = (await person.say(name)).messages[0]
        if any(it.startswith(yes) for it in buttons(question)):
            await person.press(yes, question)

    async def restart(self):
        await self.room.restart(self.rng.choice([0, 200, 2 * DAY]))

    async def fail(self):
        method, path, status, code = self.rng.choice(FAULTS)
        self.room.env.inject_error(method, path, status=status, code=code, times=self.rng.randint(1, 3))

    async def deny(self):
        await self.room.deny(self.rng.choice(["send_messages", "attach_files"]))

    async def calm_down(self):
        self.room.env.backend.faults.clear()
        await self.room.deny()
        await self.room.wait(HOUR + 100)
        latest = [(it.content, list(buttons(it))) for it in self.room.messages[-3:]]
        owed = self.room.sql("SELECT * FROM messages"), self.room.sql("SELECT * FROM outbox")
        assert len(self.room.live_boards) == len(self.open_games()), f"{latest} {owed}"


@pytest.mark.parametrize("evening", range(2))
async def test_every_game_has_one_live_board_once_the_faults_have_passed(room, evening):
    it = Evening(room, evening)
    odds = {it.press: 35, it.command: 20, it.wait: 17, it.fail: 9, it.calm_down: 8, it.host: 4, it.restart: 3}
    odds |= {it.press_in_dm: 12, it.quit: 2, it.deny: 2}
    for _ in range(90):
        (step,) = it.rng.choices(list(odds), list(odds.values())) if it.open_games() else [it.start]
        await step()
    await it.calm_down()
    for person in it.people:
        assert sum(bool(actions(dm)) for dm in person.dms) <= len(it.open_games())
