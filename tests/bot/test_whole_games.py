"""Whole games, with the channel, the picture and the DMs checked after every action."""

import re
from itertools import chain

import pytest

from engine import apply, new_game, public_view
from engine.computer import choose
from engine.computer.destinations import destinations
from engine.rules.actions import Verb
from engine.rules.state import Phase
from render.alt_text import describe
from render.picture import draw_to_post
from tests.bot.room import actions, mentions, seeded_secrets


async def by_command(room, view, action):
    player = room.current
    match action.verb:
        case Verb.MOVE:
            letter = next(it.letter for it in chain(*destinations(view)) if it.spot == action.to)
            return await player.say("move", to=letter.lower())
        case Verb.FLY:
            return await player.say("fly", to=view.edition.board.name(action.to, "fi"))
        case Verb.PAY | Verb.TRY:
            return await player.say("flip", by=str(action))
    return await player.say({Verb.WORK: "passage", Verb.ESCAPE: "roll"}.get(action.verb, str(action)))


async def by_button(room, view, action):
    return await room.current.press(str(action))


async def play_through(room, edition, language, seed, take, restart_at=None):
    """Play beside a copy of the game that only the rules move, and compare all the way."""
    players, secret = [room.ada, room.bo], seeded_secrets(seed)()
    game, turns_begun, turn = new_game(edition, ["cairo", "tangier"], secret), [0, 0], 0
    while game.winner is None:
        view, board = public_view(game), room.board
        assert room.live_boards == [board] == room.messages[-1:]
        assert mentions(board) == [players[game.seat].id]
        assert set(actions(board)) == {str(action) for action in view.legal_actions}
        assert_shows(room, board, view, language)
        if game.turn != turn:
            turn = game.turn
            turns_begun[game.seat] += 1
        assert [len(player.dms) for player in players] == [turns_begun[0], min(turns_begun[1], 1)]
        if restart_at is not None and game.step >= restart_at and game.phase is Phase.MOVING:
            restart_at = None
            await room.restart()
        action = choose(view, "hard")
        assert (await take(room, view, action)).text == ""
        game, _ = apply(game, action)
        if game.phase is Phase.MOVING and len(only := public_view(game).legal_actions) == 1:
            game, _ = apply(game, only[0])
    *log, last, replay = room.messages
    assert restart_at is None
    assert mentions(last) == [players[game.winner].id]
    assert not re.search("[0-9a-f]{32}", last.content)
    assert_shows(room, last, public_view(game), language)
    assert room.download(replay.attachments[0]).startswith(b"GIF89a")
    finds = [it for it in log if it.attachments]
    assert [it.attachments[0].filename for it in finds] == ["marker.jpg"] * len(game.turned)
    assert len([it for it in log if "🎲" in it.content or "**" in it.content]) >= game.turn - 1
    assert not any(it.components or mentions(it) or secret.hex() in it.content for it in log)


def assert_shows(room, message, view, language):
    (picture,) = message.attachments
    assert room.download(picture) == draw_to_post(view, ["Ada", "Bo"], language)
    assert picture.description == describe(view, ["Ada", "Bo"], language)
    assert not message.embeds


@pytest.mark.parametrize(("edition", "language", "seed"), [("swedish", "sv", 11)])
async def test_a_whole_game_by_slash_commands_alone(room, edition, language, seed):
    await room.admin.say("game new", edition=edition, language=language)
    await room.ada.say("join", start="cairo")
    await room.bo.say("join", start="tangier")
    await room.ada.say("notify", mode="always")
    await room.admin.say("game start")
    await play_through(room, edition, language, seed, by_command)


@pytest.mark.parametrize(("edition", "language", "seed"), [("finnish", "fi", 39)])
async def test_a_whole_game_by_buttons_alone_with_a_restart_after_a_throw(room, edition, language, seed):
    await room.admin.say("game new", edition=edition, language=language)
    await room.ada.press(f"join:{room.game_id}:cairo")
    await room.bo.press(f"join:{room.game_id}:tangier")
    await room.ada.press("notify:always", (await room.ada.press("dms", await room.ada.open_more())).message)
    await room.admin.press("start")
    await play_through(room, edition, language, seed, by_button, restart_at=20)
