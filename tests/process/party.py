"""A few people in one channel, who play whatever it shows them."""

import asyncio
from collections.abc import Callable, Sequence

from engine.rules.actions import Action, Verb
from tests.process.host import GIVE_UP_AFTER, Host, until
from tests.process.script import Script
from tests.process.stand_in.world import Interaction, Message, Person, snowflake

_COMMANDS = {Verb.WORK: "passage", Verb.ESCAPE: "roll"}


class Party:
    """The first of them is an admin. `options` are those of their `/game new`."""

    def __init__(self, host: Host, names: Sequence[str] = ("Ada", "Bo"), computers: int = 0, **options: str):
        self.host, self.discord = host, host.discord
        self.channel = host.discord.add_server()
        self.people = [Person(snowflake(), name, is_admin=seat == 0) for seat, name in enumerate(names)]
        self.computers, self.options = computers, options
        self.by_headings = 0
        """How many of them press the first button, which is mostly a heading."""
        self.scripts: dict[int, Script] = {}
        self.posting = f"POST /channels/{self.channel.id}/messages"
        """The request for a new message, to aim faults at."""

    @property
    def live_boards(self) -> list[Message]:
        """The messages with buttons to play or join by."""
        messages = self.channel.messages.values()
        return [it for it in messages if it.components and it.buttons[0].startswith(("act:", "go:", "join:"))]

    @property
    def board(self) -> Message:
        return self.live_boards[-1]

    @property
    def shown(self) -> tuple[int, int] | None:
        """The game and the step of the latest live board, unless that is a lobby."""
        for board in self.live_boards[-1:]:
            kind, game, step, *_ = board.buttons[0].split(":")
            if kind in ("act", "go"):
                return int(game), int(step)
        return None

    @property
    def saved(self) -> tuple[int, int]:
        """The channel's latest game and its step, as the database has them."""
        here = "guild_id = ? AND ? IN (channel_id, parent_id)"
        query = f"SELECT id, step FROM games WHERE {here} ORDER BY id DESC LIMIT 1"
        game, step = self.host.sql(query, self.channel.guild_id, self.channel.id)[0]
        return game, step

    @property
    def is_settled(self) -> bool:
        """Whether there is exactly one live board, which shows what is saved, and the bot knows it."""
        return (
            self.saved[0] not in self.host.unsettled
            and len(self.live_boards) == 1
            and self.shown == self.saved
        )

    @property
    def is_over(self) -> bool:
        """Whether the channel shows the end of its latest game, and no board to play on."""
        latest = [it.buttons[-1] for it in self.channel.messages.values() if it.buttons][-1:]
        return not self.live_boards and bool(latest) and latest == [f"record:{self.saved[0]}"]

    def script(self, game: int) -> Script:
        if game not in self.scripts:
            ((edition, secret),) = self.host.sql("SELECT edition, secret FROM games WHERE id = ?", game)
            seats = self.host.sql(
                "SELECT json_extract(value, '$.start') FROM games, json_each(seats) WHERE games.id = ?", game
            )
            self.scripts[game] = Script(edition, [start for (start,) in seats], secret, self.by_headings)
        return self.scripts[game]

    def logged_actions(self, game: int) -> list[str]:
        query = "SELECT json_extract(entry, '$.action') FROM log WHERE game_id = ? ORDER BY id"
        return [action for (action,) in self.host.sql(query, game) if action]

    @property
    def kept_to_script(self) -> bool:
        """Whether each game's log has every step up to the saved one, once."""
        query = "SELECT id, step FROM games WHERE guild_id = ? AND state IS NOT NULL"
        games = self.host.sql(query, self.channel.guild_id)
        return all(self.logged_actions(game) == self.script(game).actions(step) for game, step in games)

    def next_move(self, at: tuple[int, int] | None = None) -> tuple[Person, Action]:
        """By default, that of the latest board."""
        game, step = at or self.shown or (0, 0)
        move = self.script(game).at(step)
        assert move
        return self.people[move.seat], move.action

    @property
    def turn(self) -> int | None:
        """That of the latest board."""
        move = self.shown and self.script(self.shown[0]).at(self.shown[1])
        return move.turn if move else None

    def say(self, person: Person, command: str, **options: str) -> Interaction:
        return self.discord.say(person, self.channel, command, **options)

    def press(self, person: Person, start: str) -> Interaction:
        """Press the button on the latest board whose id starts so."""
        board = self.board
        return self.discord.press(person, board, next(it for it in board.buttons if it.startswith(start)))

    def click_move(self) -> Interaction:
        (game, step), (person, action) = self.shown, self.next_move()
        if heading := self.script(game).at(step).heading:
            return self.discord.press(person, self.board, f"go:{game}:{step}:{heading.verb}:{heading.to}")
        return self.discord.press(person, self.board, f"act:{game}:{step}:{action}")

    def type_move(self, at: tuple[int, int] | None = None) -> Interaction:
        person, action = self.next_move(at)
        if action.verb in (Verb.PAY, Verb.TRY):
            return self.say(person, "flip", by=action.verb)
        options = {"to": action.to} if action.to else {}
        return self.say(person, _COMMANDS.get(action.verb, action.verb), **options)

    def do_next(self) -> Interaction:
        """Whatever takes things further: opening a lobby, filling it, starting the game or moving."""
        admin = self.people[0]
        if self.shown:
            return self.click_move()
        if not self.live_boards:
            return self.say(admin, "game new", **self.options)
        for person in self.people:
            if f"**{person.name}**" not in self.board.content:
                return self.press(person, "join:")
        if self.board.content.count("🤖") < self.computers:
            game = self.board.buttons[0].split(":")[1]
            return self.discord.press(admin, self.board, f"computer:{game}:easy")
        return self.press(admin, "start:")

    async def advance(self, act: Callable[[], Interaction] | None = None) -> Interaction:
        """Act, and wait until the channel shows the outcome or there is a reply."""
        before = self._look()
        interaction = (act or self.do_next)()
        await self.watch(lambda: interaction.reply or (self._look() != before and self._is_at_rest()))
        return interaction

    async def start(self) -> None:
        while not self.shown:
            await self.advance()

    async def play_turn(self, act: Callable[[], Interaction] | None = None) -> list[Interaction]:
        turn, interactions = self.turn, []
        async with asyncio.timeout(GIVE_UP_AFTER):
            while self.turn == turn:
                interactions.append(await self.advance(act))
        return interactions

    async def play_until_last_click_of_turn(self) -> None:
        """The next click then needs a new board, and shows no marker first."""
        while self.shown and (script := self.script(self.shown[0])):
            following = script.at(self.shown[1] + 1)
            is_plain = self.next_move()[1].verb not in (Verb.PAY, Verb.TRY, Verb.ESCAPE)
            if following is None or (following.turn != self.turn and is_plain):
                break
            await self.advance()
        await self.settled()

    async def play_to_end(self) -> None:
        while self.shown:
            await self.advance()

    async def settled(self) -> None:
        await until(lambda: self.is_settled)

    async def watch(self, condition: Callable[[], object]) -> None:
        """Like `until`, for what shows in the channel, and at no cost while nothing happens there."""
        async with asyncio.timeout(GIVE_UP_AFTER):
            while not condition():
                self.channel.changed.clear()
                await self.channel.changed.wait()

    def _look(self) -> object:
        return self.shown or [it.content for it in self.live_boards[-1:]]

    def _is_at_rest(self) -> bool:
        """Whether there is one board to play on, or the game is over. While a marker turns there is none."""
        return len(self.live_boards) == 1 or self.is_over
