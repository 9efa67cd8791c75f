"""The board message: a story, a blank line, and how things stand. It shrinks to its story."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import custom_ids as ids
from cogs.messages import lobby, story
from cogs.messages.choices import choices, rows_of
from cogs.messages.message import Button, Message
from cogs.messages.text import MAX_CONTENT, TableText, length, listed, marker_key
from engine.rules.board import Way
from engine.rules.distances import nearest_home
from engine.rules.editions import Marker
from engine.rules.state import Phase
from engine.table import deadlines
from engine.table.board_sync import Posted
from engine.table.log import Entry
from engine.table.model import Ending, Table
from render.pawns import EMOJI


def board(table: Table, log: Sequence[Entry], story_from: int) -> Message:
    """The message that a table's channel should show now, with the story from a turn on."""
    say, view = TableText(table), table.view
    if view is None:
        if table.ending is Ending.DAMAGED:  # It may well have begun.
            return Message(f"{farewell(say)}\n{secret(say)}")
        return Message(farewell(say)) if table.ending else lobby.lobby(say)
    if table.ending:
        lines, rows = [farewell(say, mention=True), *_standings(say), secret(say)], [_afterwards(say)]
    else:
        # While a destination is chosen, the call to the player tells the throw.
        so_far = [entry for entry in log if entry.note or view.phase is not Phase.MOVING]
        news, offered = story.tell(say, so_far, view.turn, view.turn + 1, room=400), choices(say)
        notes = [it.note for it in offered.values() if it.note]
        lines = [*news, *_race(say), _call(say), *notes, *_absences(say), *_clock(say)]
        rows = [*rows_of(offered), _extras(say)]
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


def replay(table: Table) -> Message:
    """The words above a replay, which say what game it shows."""
    say = TableText(table)
    players = listed(say.language, [say.name(number) for number in range(len(table.seats))])
    when = f"<t:{int(table.agenda.stepped_at)}:f>"
    return Message(f"{say('replay', players=players, name=say.name(say.view.seat))} · {when}")


def secret(say: TableText) -> str:
    assert say.table.published_secret
    return say("secret", secret=say.table.published_secret)


def _story(say: TableText, log: Sequence[Entry], from_turn: int, to_turn: int, room: int) -> str:
    opening = story.opening(say, log) if from_turn == 0 < to_turn else []
    turns = story.tell(say, log, from_turn, to_turn, room - length("\n".join(opening)) - 1)
    return "\n".join([*opening, *turns])


def _call(say: TableText) -> str:
    view, board = say.view, say.edition.board
    player, spot, money = (
        f"{EMOJI[view.seat]} <@{called_user(say.table)}>",
        view.player.spot,
        say.money(view.player.money),
    )
    if view.phase is Phase.ARRIVED:
        return f"{say('call-arrived', player=player, where=say.whereabouts(spot))} 💰 {money}"
    if view.phase is Phase.MOVING:
        call = say(
            "call-drifting" if view.player.on_free_voyage else "call-moving", player=player, steps=view.steps
        )
    else:
        call = say("call-held" if view.player.held else "call-beginning", player=player)
    if spot in board.places:
        where = say.place(spot) + " ❓" * (spot in view.face_down)
    else:
        ahead = board.places_ahead((spot,), Way.SEA if board.is_at_sea(spot) else Way.ROAD)
        steps, place = min((steps, place) for place, steps in ahead)
        where = say("call-near", steps=say.steps(steps), place=say.to_place(place))
    return f"{call} 📍 {where}" if view.phase is Phase.MOVING else f"{call} 📍 {where} · {money}"


def _race(say: TableText) -> list[str]:
    """Once the diamond is found: how far each runner is from home, and how many visas are left."""
    view = say.view
    runners = sorted(
        (nearest_home(say.edition.board, player.spot), seat, marker_key(say.edition, player.carries))
        for seat, player in enumerate(view.players)
        if player.carries
    )
    lines = [
        say("race-runner", name=say.name(seat), carries=carries, distance=say.distance(home))
        for home, seat, carries in runners
    ]
    return (
        [f"> {line}" for line in (*lines, say("race-visas", count=view.hidden[Marker.VISA]))] if lines else []
    )


def _absences(say: TableText) -> list[str]:
    away = [say.name(number) for number, seat in enumerate(say.table.seats) if seat.on_autopilot]
    return (
        [say("standing-away", names=listed(say.language, away))] if away and not say.table.is_paused else []
    )


def _standings(say: TableText) -> list[str]:
    return [
        f"> {EMOJI[number]} {say.name(number)} · {say.money(player.money)}"
        for number, player in enumerate(say.view.players)
    ]


def _clock(say: TableText) -> list[str]:
    if say.table.is_paused:
        return [say("clock-paused")]
    deadline = deadlines.deadline(say.table)
    return [say("clock-deadline", when=f"<t:{int(deadline)}:R>")] if deadline else []


def _extras(say: TableText) -> list[Button]:
    table, view, buttons = say.table, say.view, []
    if view.phase is Phase.MOVING:
        buttons.append(Button(ids.Map(table.id), say("button-map"), emoji="🗺️"))
    if table.can_undo:
        buttons.append(Button(ids.TakeBack(table.id, view.step), say("button-undo"), emoji="↩️"))
    if table.is_paused or any(seat.on_autopilot for seat in table.seats):
        buttons.append(Button(ids.Back(table.id), say("button-back"), emoji="👋"))
    return [
        *buttons,
        Button(ids.Where(table.id), say("button-where"), emoji="🧭"),
        Button(ids.Signs(table.id), say("button-signs"), emoji="ℹ️"),
    ]


def _afterwards(say: TableText) -> list[Button]:
    return [
        Button(ids.Rematch(say.table.id), say("button-rematch"), ButtonStyle.primary, "🔁"),
        Button(ids.Record(say.table.id), say("button-record"), emoji="📜"),
    ]
