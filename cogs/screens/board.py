"""The board message: a story, a blank line, and how things stand. It shrinks to its story."""

from collections.abc import Sequence

from cogs.screens import ending, lobby, reveal, story, turn
from cogs.screens.screen import FindPicture, Screen
from cogs.screens.text import TableText, listed, moment
from cogs.transport.message import MAX_CONTENT, Message, length
from engine.rules.events import Stole
from engine.rules.reveals import Reveal
from engine.table.log import Entry
from engine.table.view import TableView


def board(table: TableView, log: Sequence[Entry], story_from: int) -> Message:
    """The message that a table's channel should show now, with the story from a turn on."""
    say = TableText(table)
    if table.view is None:
        return ending.closed_lobby(say, log) if table.ending else lobby.lobby(say, log)
    body = ending.last_board(say, log) if table.ending else turn.in_channel(say, log)
    head = story.since(say, log, story_from, table.chapter, MAX_CONTENT - length(body.content) - 2)
    return Message(f"{head}\n\n{body.content}" if head else body.content, body.rows, body.mentions)


def shrunk(say: TableText, log: Sequence[Entry], turns: range, find: Reveal | None) -> Screen | None:
    """What is left of a board once a later one has taken its place: its story, and any find made on it."""
    told = story.since(say, log, turns.start, turns.stop, MAX_CONTENT - 300) if turns else ""
    content = "\n".join(filter(None, [told, caption(say, find) if find else ""]))
    return Screen(Message(content), picture_of(say, find), is_final=True) if content else None


def picture_of(say: TableText, find: Reveal | None) -> FindPicture | None:
    """The picture of a find, if there is one."""
    if find is None:
        return None
    return FindPicture(say.edition, find, say.language, caption(say, find, as_alt_text=True))


def caption(say: TableText, find: Reveal, *, as_alt_text: bool = False) -> str:
    """The sentence for a find, with the names that the seats had then."""
    name = say.plain_name if as_alt_text else say.name
    victim = name(find.outcome.victim, find.turn) if isinstance(find.outcome, Stole) else ""
    return reveal.outcome(say, find, name(find.seat, find.turn), victim)


def story_in(content: str) -> str:
    """The story of a board that is known only by its text."""
    return content.partition("\n\n")[0]


def replay(table: TableView) -> Message:
    """The words above a replay, which say what game it shows."""
    say = TableText(table)
    players = listed(say.language, [say.name(number) for number in range(len(table.seats))])
    words = say("replay", players=players, name=say.name(say.view.seat))
    return Message(f"{words} · {moment(table.stepped_at, 'f')}")
