"""A game's own thread: starting it from a card, keeping the card true, and archiving it.

The game is saved before anything is sent, and each stage after it, so a crash leaves no stray thread.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from cogs.delivery.card import Card, Stage
from cogs.delivery.ledger import Ledger
from cogs.delivery.state import DeliveryState, needs_thread
from cogs.screens import lobby
from cogs.screens.custom_ids import marks_board_of
from cogs.screens.text import TableText
from cogs.transport.access import tags_for_post
from cogs.transport.channel import Channel
from cogs.transport.errors import THREAD_EXISTS, DeliveryError, Fault, delivering
from engine.locks import Locks
from engine.services import Engine
from engine.services.tables import nothing
from engine.table.lobby import move_to
from engine.table.view import TableView
from engine.timings import Timings

log = logging.getLogger(__name__)

_A_WEEK: Final = 10080
"""In minutes: the longest that Discord lets a thread be idle before it is archived."""


class Threads:
    """Makes the requests about threads and cards. An ordinary turn needs none of them."""

    def __init__(self, client: discord.Client, engine: Engine, ledger: Ledger, timings: Timings) -> None:
        self._client = client
        self._tables = engine.tables
        self._lobbies = engine.lobbies
        self._ledger = ledger
        self._timeout = timings.request
        self._locks = Locks()

    async def open(self, game_id: int) -> TableView:
        """See that a game has its card and its thread, and return it. Raises `DeliveryError`."""
        async with self._locks[game_id]:
            table = await self._tables.view(game_id)
            if not needs_thread(table):
                return table
            async with delivering(self._timeout):
                parent = await self._channel(_parent_id(table))
            if isinstance(parent, discord.ForumChannel):
                post_id, card_id = await self._post_in_forum(table, parent)
                await self._withdraw_posts(table, keep=post_id)
                return await self._advance(game_id, Stage.OPEN, post_id, card_id)
            if _card(table).stage is not Stage.POSTED:
                table = await self._advance(game_id, Stage.POSTED, await self._post_card(table))
            await self._start_thread(table)
            return await self._advance(game_id, Stage.OPEN)

    async def abandon(self, game_id: int) -> None:
        """Delete a game that could not be opened, and as far as the bot may all that was made for it."""
        table = await self._tables.view(game_id)
        await self._lobbies.discard(game_id)
        if _card(table).in_forum and _card(table).stage is Stage.IN_DOUBT:
            return await self._withdraw_posts(table)
        with suppress(DeliveryError):
            if card_id := await self._unconfirmed_card(table) or _card(table).message_id:
                await self._where_card_is(table).delete(card_id)
        with suppress(DeliveryError):
            if _card(table).message_id:  # Then its thread may be there, even if Discord never said so.
                await self.archive(table)
        return None

    async def add_member(self, table: TableView, user_id: int) -> None:
        """Put a game's thread in a player's channel list. If that fails, it is only logged."""
        try:
            async with delivering(self._timeout):
                thread = await self._channel(table.channel_id)
                if isinstance(thread, discord.Thread):
                    await thread.add_user(discord.Object(user_id))
        except DeliveryError as error:
            log.info("Game %d: a player could not be added to its thread (%s)", table.id, error)

    async def edit_card(self, table: TableView) -> bool:
        """Make the card true, and say whether there is one outside the thread. Raises `DeliveryError`."""
        card = _card(table)
        if card.message_id:
            await self._where_card_is(table).edit(card.message_id, lobby.card(TableText(table)))
        return bool(card.message_id) and not card.in_forum

    async def archive(self, table: TableView) -> None:
        """Archive a game's thread. Raises `DeliveryError`."""
        async with delivering(self._timeout):
            thread = await self._channel(table.channel_id)
            if isinstance(thread, discord.Thread):
                await thread.edit(archived=True)

    async def _advance(
        self,
        game_id: int,
        stage: Stage,
        thread_id: int | None = None,
        card_id: int | None = None,
        *,
        in_forum: bool = False,
    ) -> TableView:
        """Save the stage that has been reached, and the ids once they are known.

        Discord gives a thread the id of the message that it starts from, so either tells the other.
        """

        def advance(state: DeliveryState, table: TableView) -> None:
            assert state.card
            state.card.stage, state.card.in_forum = stage, state.card.in_forum or in_forum
            state.card.message_id = card_id or thread_id or state.card.message_id

        return await self._ledger.amend(
            game_id, advance, partial(move_to, channel_id=thread_id) if thread_id else nothing
        )

    async def _post_card(self, table: TableView) -> int:
        # The nonce finds an earlier try only for some minutes. Without the history, that has to do.
        if card_id := await self._unconfirmed_card(table):
            return card_id
        await self._advance(table.id, Stage.IN_DOUBT)
        card = lobby.card(TableText(table))
        return await self._where_card_is(table).send(card, None, str(table.channel_id), notify=False)

    async def _unconfirmed_card(self, table: TableView) -> int | None:
        """Search the channel for a card that is in doubt."""
        if _card(table).stage is Stage.IN_DOUBT:
            with suppress(DeliveryError):
                for message_id, custom_ids in (await self._where_card_is(table).own_buttons(None)).items():
                    if message_id > table.opened_by and any(
                        marks_board_of(table.id, it) for it in custom_ids
                    ):
                        return message_id
        return None

    async def _start_thread(self, table: TableView) -> None:
        name = lobby.thread_name(TableText(table))
        try:
            async with delivering(self._timeout):
                parent = await self._channel(_parent_id(table))
                assert isinstance(parent, discord.TextChannel)
                card = parent.get_partial_message(table.channel_id)
                await card.create_thread(name=name, auto_archive_duration=_A_WEEK)
        except DeliveryError as error:
            if error.code == THREAD_EXISTS:  # An earlier try went through.
                return
            if error.fault is Fault.NO_MESSAGE:  # The card has been deleted, so the next try posts another.
                await self._advance(table.id, Stage.WANTED)
            raise

    async def _post_in_forum(self, table: TableView, forum: discord.ForumChannel) -> tuple[int, int]:
        """Return the ids of the post and of its first message."""
        say = TableText(table)
        name, card = lobby.thread_name(say), lobby.card(say)
        async with delivering(self._timeout):
            if _card(table).stage is Stage.IN_DOUBT:
                for post in _posts_for(table, await forum.guild.active_threads()):
                    return post.id, post.id
            await self._advance(table.id, Stage.IN_DOUBT, in_forum=True)
            post, first = await forum.create_thread(
                name=name,
                content=card.content,
                view=card.view(),
                applied_tags=tags_for_post(forum),
                auto_archive_duration=_A_WEEK,
            )
        return post.id, first.id

    async def _withdraw_posts(self, table: TableView, *, keep: int | None = None) -> None:
        """Empty and archive a game's forum posts, since deleting them would take Manage Threads.

        There may be one that Discord never confirmed: discord.py repeats a request after a server error.
        """
        guild = self._client.get_guild(table.guild_id or 0)
        for post in _posts_for(table, guild.threads if guild else ()):
            if post.id != keep:
                with suppress(DeliveryError):
                    async with delivering(self._timeout):
                        await post.get_partial_message(post.id).delete()
                        await post.edit(archived=True)

    async def _channel(self, channel_id: int) -> object:
        return self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)

    def _where_card_is(self, table: TableView) -> Channel:
        card = _card(table)
        channel_id = table.channel_id if card.in_forum else _parent_id(table)
        return Channel(self._client, channel_id, table.language, self._timeout)


def _card(table: TableView) -> Card:
    return DeliveryState.of(table).card or Card(stage=Stage.OPEN)


def _parent_id(table: TableView) -> int:
    assert table.parent_id
    return table.parent_id


def _posts_for(table: TableView, threads: Iterable[discord.Thread]) -> list[discord.Thread]:
    """Pick out the forum posts that were made for a game. A post has no nonce, so it is known by its name."""
    place_and_name = (_parent_id(table), lobby.thread_name(TableText(table)))
    return [
        it
        for it in threads
        if it.owner_id == it.guild.me.id
        and it.id > table.opened_by
        and (it.parent_id, it.name) == place_and_name
    ]
