"""Commands that only tell: the rules, help, statistics and finished games."""

from contextlib import suppress
from functools import partial

import discord

from cogs.delivery.access import current_name
from cogs.interactions.context import Context, Response
from cogs.interactions.handler import Cog, button, command
from cogs.interactions.translation import option, servers_only, with_mentions
from cogs.interactions.which import is_own_turn, only_game
from cogs.screens import custom_ids as ids
from cogs.screens import help, leaderboard, lists
from cogs.transport.errors import DeliveryError
from cogs.transport.message import Attachment, Message
from engine.daily.days import day_at
from engine.errors import DamagedGameError
from engine.rules.editions import DEFAULT_EDITION, EDITIONS
from engine.standings import Contest, month_before
from engine.table.refusals import Reason, RefusalError
from engine.table.view import TableView

PERIODS = ("today", "month", "last_month", "all")


class Info(Cog):
    """The rules, help, statistics and replays."""

    @command("rules", needs_channel=False)
    @option("edition", EDITIONS)
    async def rules(self, context: Context, edition: str | None = None) -> Response:
        """Show the first page of the rules."""
        return await _show_rules(context, edition, page=1)

    @command("help", needs_channel=False)
    async def help(self, context: Context) -> Response:
        """Say what is of use here and now."""
        server, table = await context.server(), await _game_here(context)
        app = context.interaction.client.application
        assert app
        message = help.overview(context.language(table), context.actor, server, table, app)
        return _tappable(context, message)

    @command("stats", needs_channel=False)
    @option("player")
    async def stats(self, context: Context, player: discord.User | None = None) -> Response:
        """Show a person's statistics in this server, or in a DM the asker's solo games."""
        actor, engine, language = context.actor, context.engine, context.language()
        person = player if player and not actor.in_dm else context.interaction.user
        daily = lists.daily_stats(language, await engine.expeditions.totals(person.id, actor), engine.now())
        if actor.guild_id is None:
            solo = await engine.history.solo_results(person.id)
            return Response(lists.own_stats(language, actor.name, solo, daily))
        totals = await engine.statistics.of(actor.guild_id, person.id)
        return Response(lists.stats(language, person.display_name, totals, daily))

    @command("leaderboard", needs_channel=False, public=True, draws=True)
    @servers_only
    @option("period", PERIODS)
    @option("of", Contest, key="contest")
    async def leaderboard(self, context: Context, period: str = "all", of: str = "games") -> Response:
        """Show who is best. Everyone sees it, so it is in the language of the server's games."""
        engine, guild_id, contest = context.engine, context.actor.guild_id or 0, Contest(of)
        language = (await context.server()).usual_language or context.language()
        today, boards = day_at(engine.now()), engine.leaderboards
        spans = {"today": str(today), "month": f"{today:%Y-%m}", "last_month": month_before(today), "all": ""}
        span, look_up = spans[period], partial(current_name, context.interaction.guild)
        standings = await boards.table(guild_id, contest, span, look_up)
        reigning = await boards.reigning(guild_id)
        rows = leaderboard.rows(language, contest, span, standings, reigning, context.actor.user_id)
        champions = [] if span else await engine.statistics.champions(guild_id)
        return Response(leaderboard.leaderboard(language, contest, period, rows, champions))

    @command("replay", draws=True)
    async def replay(self, context: Context) -> Response:
        """Post the replay of the channel's last won game again."""
        table = await context.engine.history.last_won(context.actor.channel_id)
        try:
            await context.services.sender.replay(table)
        except DeliveryError as error:
            raise RefusalError(Reason.DISCORD_FAILED) from error
        return Response()


@button(ids.Rules)
async def show_rules(context: Context, pressed: ids.Rules) -> Response:
    """Show a page of the rules."""
    if pressed.edition not in EDITIONS or not 1 <= pressed.page <= len(help.PAGES):
        raise RefusalError(Reason.OLD_BUTTON)
    return await _show_rules(context, pressed.edition, pressed.page)


async def _show_rules(context: Context, edition: str | None, page: int) -> Response:
    """Show a page of an edition's rules: by default that of the game here, or else of the server's last."""
    table, server = await _game_here(context), await context.server()
    edition = edition or (table.edition if table else server.usual_edition or DEFAULT_EDITION)
    variants = context.say(table).house_rules() if table else []
    return Response(help.rules_page(context.language(table), EDITIONS[edition], page, variants))


@button(ids.AllCommands)
async def show_commands(context: Context, pressed: ids.AllCommands) -> Response:
    """List every command."""
    return _tappable(context, Message(context.text("help-commands")))


@button(ids.Record)
async def send_record(context: Context, pressed: ids.Record) -> Response:
    """Hand over a finished game's record as a file."""
    table = await context.find()
    file = Attachment(await context.engine.history.record(table.id), f"diamanten-{table.id}.json", "")
    reply = context.say(table)("reply-record", filename=file.filename, fingerprint=table.fingerprint)
    return Response(reply, file)


async def _game_here(context: Context) -> TableView | None:
    with suppress(RefusalError, DamagedGameError):
        return await only_game(context, is_own_turn)
    return None


def _tappable(context: Context, message: Message) -> Response:
    content = with_mentions(message.content, context.tree, context.services.sender.command_ids)
    return Response(Message(content, message.rows))
