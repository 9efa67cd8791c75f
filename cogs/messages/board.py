"""The board message: a story, a blank line, and how things stand. It shrinks to its story."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages import lobby, story
from cogs.messages.choices import choices
from cogs.messages.message import Button, Message
from cogs.messages.text import MAX_CONTENT, TableText, length
from engine.rules.actions import Verb
from engine.rules.editions import Marker
from engine.rules.state import Phase
from engine.rules.view import PublicView
from engine.table import deadlines
from engine.table.board_sync import Posted
from engine.table.model import Entry, Table
from render.pieces.pawns import EMOJI


def board(table: Table, log: Sequence[Entry], story_from: int) -> Message:
    say, view = TableText(table), table.view
    if view is None:
        return Message("\n".join([farewell(say), secret(say)])) if table.ending else lobby.lobby(say)
    if table.ending:
        lines, rows = [farewell(say, mention=True), *_standings(say, view), secret(say)], [_afterwards(say)]
    else:
        # While a destination is chosen, the call to the player tells the throw.
        so_far = [entry for entry in log if entry.note or view.phase is not Phase.MOVING]
        news = story.tell(say, so_far, view.turn, view.turn + 1, room=400)
        lines, rows = [*news, _call(say, view), *_standings(say, view), *_clock(say)], _actions(say, view)
    body = "\n".join(lines)
    head = _story(say, log, story_from, table.chapter, MAX_CONTENT - length(body) - 2)
    return Message(f"{head}\n\n{body}" if head else body, rows)


def shrunk(table: Table, log: Sequence[Entry], posted: Posted) -> str:
    say = TableText(table)
    return _story(say, log, posted.story_from, posted.chapter, MAX_CONTENT) or lobby.title(say)


def story_in(content: str) -> str:
    return content.partition("\n\n")[0]


def called_user(table: Table) -> int | None:
    """The one person whom the message mentions: the player on turn, or the winner."""
    if table.view is None or (table.ending and table.view.winner is None):
        return None
    seat = table.seats[table.view.seat]
    return seat.user_id if seat.is_human else None


def farewell(say: TableText, *, mention: bool = False) -> str:
    table = say.table
    if table.view is None or table.view.winner is None:
        return say(f"ending-{table.ending}")
    winner, user_id = table.view.players[table.view.winner], called_user(table)
    return say(
        "ending-won",
        name=f"<@{user_id}>" if mention and user_id else say.name(table.view.winner),
        home=say.to_place(winner.spot),
        carries="diamond" if winner.carries is Marker.DIAMOND else say.edition.visa_name,
    )


def secret(say: TableText) -> str:
    assert say.table.published_secret
    return say("secret", secret=say.table.published_secret)


def _story(say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, room: int) -> str:
    opening = story.opening(say, log) if from_turn == 0 < to_turn else []
    turns = story.tell(say, log, from_turn, to_turn, room - length("\n".join(opening)) - 1)
    return "\n".join([*opening, *turns])


def _call(say: TableText, view: PublicView) -> str:
    player = f"{EMOJI[view.seat]} <@{called_user(say.table)}>"
    if view.phase is Phase.MOVING:
        return say(
            "call-drifting" if view.player.on_free_voyage else "call-moving", player=player, steps=view.steps
        )
    if view.phase is Phase.ARRIVED:
        return say("call-arrived", player=player)
    return say("call-held" if view.player.held else "call-beginning", player=player)


def _standings(say: TableText, view: PublicView) -> list[str]:
    lines = []
    for number, (seat, player) in enumerate(zip(say.table.seats, view.players, strict=True)):
        facts = [f"{EMOJI[number]} {say.name(number)}", say.money(player.money)]
        if player.carries and not say.table.ending:
            facts.append(say("standing-diamond" if player.carries is Marker.DIAMOND else "standing-visa"))
        if seat.given_up:
            facts.append(say("standing-given-up"))
        elif seat.on_autopilot and not say.table.ending:
            facts.append("💤" if say.table.is_paused else say("standing-away"))
        lines.append("> " + " · ".join(facts))
    return lines


def _clock(say: TableText) -> list[str]:
    if say.table.is_paused:
        return [say("clock-paused")]
    deadline = deadlines.deadline(say.table)
    return [say("clock-deadline", when=f"<t:{int(deadline)}:R>")] if deadline else []


def _actions(say: TableText, view: PublicView) -> list[list[Button]]:
    table, buttons = say.table, choices(say)
    flights = [button for action, button in buttons.items() if action.verb is Verb.FLY]
    extras = []
    if view.phase is Phase.MOVING:
        extras.append(Button(ids.Map(table.id), say("button-map"), emoji="🗺️"))
    if table.is_paused or any(seat.on_autopilot for seat in table.seats):
        extras.append(Button(ids.Back(table.id), say("button-back"), emoji="👋"))
    return [[button for button in buttons.values() if button not in flights], flights, extras]


def _afterwards(say: TableText) -> list[Button]:
    return [
        Button(ids.Rematch(say.table.id), say("button-rematch"), ButtonStyle.primary, "🔁"),
        Button(ids.Record(say.table.id), say("button-record"), emoji="📜"),
    ]
