"""The words that bring people to a lobby: the open ones, and an invitation."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens import custom_ids as ids
from cogs.screens.text import TableText, link_to, listed, mentions, shortened
from cogs.transport.message import Button, Menu, Message
from engine.table.lobby import MOST_INVITED
from engine.table.view import TableView
from locales import text

_OFFERED = 4


def offer(language: str, lobbies: list[TableView], own: list[TableView], *, may_open: bool) -> Message:
    """The first few lobbies, each with who sits there and a button to join, and then a new one."""
    lines, rows = [*waiting_in(language, own), *([text(language, "finding-title")] if lobbies else [])], []
    for number, table in enumerate(lobbies[:_OFFERED], start=1):
        say = TableText(table, language)
        players = listed(language, [say.name(it) for it in range(len(table.seats))]) or say("finding-empty")
        facts = [players, say(f"pace-{table.pace}.button"), say(f"edition-{table.edition}"), link_to(table)]
        lines.append(f"{number}. {' · '.join(facts)}")
        label = say("button-join-table")
        if (host := table.seat_of(table.host_id)) is not None:
            label = say("button-join-table.host", name=say.plain_name(host))
        label = shortened(f"{number} · {label}", 34)
        rows.append([Button(ids.JoinElsewhere(table.id), label, ButtonStyle.primary)])
    rows.append([Button(ids.OpenTable(), text(language, "button-open-table"))] if may_open else [])
    return Message("\n".join([*lines, text(language, "finding-small-print")]), rows)


def waiting_in(language: str, own: Sequence[TableView]) -> list[str]:
    """The line that reminds someone of the lobbies that they are in already, if any."""
    return [text(language, "finding-own", links=" ".join(map(link_to, own[:_OFFERED])))] if own else []


def whom_to_invite(say: TableText) -> Message:
    """The question to a host, with a menu of the server's members."""
    menu = Menu(ids.Invite(say.table.id), say("panel-invite.menu"), people=MOST_INVITED)
    return Message(say("panel-invite"), [menu])


def invited(say: TableText, user_ids: Sequence[int], shut_out: Sequence[int]) -> str:
    """Tells the host who is being invited, and who is not since they can't see the channel."""
    lines = {"reply-invited": user_ids, "reply-invited.shut-out": shut_out}
    return "\n".join(say(key, names=mentions(it)) for key, it in lines.items() if it)


def invitation(say: TableText, user_ids: Sequence[int]) -> Message:
    """The one message that pings those who are invited."""
    return Message(say("invitation", names=mentions(user_ids)), mentions=user_ids)
