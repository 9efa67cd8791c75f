"""A game's own thread: starting it from its card, and archiving it. An ordinary turn needs none of this."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from cogs.delivery.reconcile import Round
from cogs.delivery.slots import Card, of_kind
from cogs.screens import lobby
from cogs.screens.text import TableText
from cogs.transport.access import tags_for_post
from cogs.transport.errors import THREAD_EXISTS, DeliveryError, Fault, delivering
from engine.table.lobby import move_to
from engine.table.view import TableView

_A_WEEK: Final = 10080
"""In minutes: the longest that Discord lets a thread be idle before it is archived."""


async def open_thread(round: Round) -> None:
    """See that a game that is to have a thread has it. Raises `DeliveryError`."""
    table, timeout = round.table, round.sender.timings.request
    if not table.awaits_thread or table.parent_id is None:
        return
    (card,), name = of_kind(Card, round.slots), lobby.thread_name(TableText(table))
    async with delivering(timeout):
        parent = await _channel(round.sender.client, table.parent_id)
    if isinstance(parent, discord.ForumChannel):
        if not card.is_sent:
            await _post_in_forum(round, card, parent)
        await _withdraw_posts(parent.guild, table, keep=card.row.channel_id)
        return await round.tell_table(partial(move_to, channel_id=card.row.channel_id or 0))
    assert isinstance(parent, discord.TextChannel)
    row = round.touch(card)
    try:
        await round.show(card)
        message = parent.get_partial_message(row.message_id or 0)
        async with delivering(timeout):
            await message.create_thread(name=name, auto_archive_duration=_A_WEEK)
    except DeliveryError as error:
        if error.fault is Fault.NO_MESSAGE:  # The card has been deleted, so the next try posts another.
            row.message_id, row.shown = None, ""
        if error.code != THREAD_EXISTS:  # Or an earlier try went through.
            raise
    # Discord gives a thread the id of the message that it starts from.
    return await round.tell_table(partial(move_to, channel_id=row.message_id or 0))


async def withdraw(round: Round) -> None:
    """Remove, as far as the bot may, all that was made for a game that could not be opened."""
    table, client = round.table, round.sender.client
    for card in of_kind(Card, round.slots):
        if isinstance(parent := client.get_channel(table.parent_id or 0), discord.ForumChannel):
            return await _withdraw_posts(parent.guild, table)
        with suppress(DeliveryError):
            if card.row.in_doubt:
                await round.search(card)
            if card.row.message_id:
                await round.sender.channel(table.parent_id or 0, table.language).delete(card.row.message_id)
        with suppress(DeliveryError):
            if card.row.message_id:  # Then its thread may be there, even if Discord never said so.
                await archive(client, card.row.message_id)
    return None


async def archive(client: discord.Client, thread_id: int) -> None:
    """Archive a thread. Raises `DeliveryError`."""
    async with delivering():
        if isinstance(thread := await _channel(client, thread_id), discord.Thread):
            await thread.edit(archived=True)


async def _post_in_forum(round: Round, card: Card, forum: discord.ForumChannel) -> None:
    row, screen = round.touch(card), card.screen(round.scene)
    async with delivering(round.sender.timings.request):
        for post in _posts_for(round.table, await forum.guild.active_threads()) if row.in_doubt else ():
            row.channel_id, row.message_id, row.in_doubt = post.id, post.id, False
            return
        row.in_doubt = True
        post, first = await forum.create_thread(
            name=lobby.thread_name(TableText(round.table)),
            content=screen.message.content,
            view=screen.message.view(),
            applied_tags=tags_for_post(forum),
            auto_archive_duration=_A_WEEK,
        )
    row.channel_id, row.message_id, row.in_doubt, row.shown = post.id, first.id, False, screen.digest


async def _withdraw_posts(guild: discord.Guild, table: TableView, *, keep: int | None = None) -> None:
    """Empty and archive a game's forum posts, since deleting them would take Manage Threads.

    There may be one that Discord never confirmed: discord.py repeats a request after a server error.
    """
    for post in _posts_for(table, guild.threads):
        if post.id != keep:
            with suppress(DeliveryError):
                async with delivering():
                    await post.get_partial_message(post.id).delete()
                    await post.edit(archived=True)


def _posts_for(table: TableView, threads: Iterable[discord.Thread]) -> list[discord.Thread]:
    """Pick out the forum posts that were made for a game. A post has no nonce, so it is known by its name."""
    place_and_name = (table.parent_id, lobby.thread_name(TableText(table)))
    own = (it for it in threads if it.owner_id == it.guild.me.id and it.id > table.opened_by)
    return [it for it in own if (it.parent_id, it.name) == place_and_name]


async def _channel(client: discord.Client, channel_id: int) -> object:
    return client.get_channel(channel_id) or await client.fetch_channel(channel_id)
