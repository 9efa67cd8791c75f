"""What a server is owed once a day has closed: any champions crowned, and the results posted."""

from functools import partial

from cogs.delivery.access import current_name
from cogs.delivery.sender import Sender
from cogs.screens import leaderboard
from cogs.screens.screen import Screen
from cogs.transport.errors import DeliveryError, Fault
from cogs.transport.uploads import Priority
from engine.daily.days import last_closed_day
from engine.services import Engine
from engine.standings import Contest, Span, last_closed_month
from locales import DEFAULT_LANGUAGE, language_of

LEAST_PLAYERS = 2
PODIUM = 3


async def close_day(engine: Engine, sender: Sender, guild_id: int) -> None:
    """Deal with the latest day and month, so that downtime leaves no flood. Raises `DeliveryError`."""
    guild, boards, now = sender.client.get_guild(guild_id), engine.leaderboards, engine.now()
    if guild is None:
        return
    if guild.unavailable:
        raise DeliveryError(ConnectionError("the server is not there just now"), Fault.PASSING)
    look_up = partial(current_name, guild, must_know=True)
    await boards.crown(guild_id, look_up)
    server = await engine.servers.get(guild_id)
    if (channel_id := server.results_channel_id) is None:
        return
    language = server.usual_language or language_of(guild.preferred_locale.value) or DEFAULT_LANGUAGE
    day, month, reigning = last_closed_day(now), last_closed_month(now), await boards.reigning(guild_id)

    async def post(screen: Screen, span: Span) -> None:
        # After a crash it may be there already, and Discord soon forgets a nonce.
        channel, title = sender.channel(channel_id, language), screen.message.content.partition("\n")[0]
        if not any(it.content.partition("\n")[0] == title for it in await channel.own_messages()):
            send = partial(channel.send, nonce=f"{channel_id % 10**12}:{span}", notify=False)
            await sender.upload(screen, language, send, Priority.BACKLOG)

    if server.posted_day < (span := str(day)):
        if len(standings := await boards.table(guild_id, Contest.DAILY, span, look_up)) >= LEAST_PLAYERS:
            best = [it for it in standings if it.rank and it.rank <= PODIUM]
            rows = leaderboard.rows(language, Contest.DAILY, span, best, reigning)
            view, turns = await engine.expeditions.guides_way(day)
            await post(leaderboard.podium(language, span, rows, view, turns), span)
        await boards.note_posted(guild_id, span)
    if server.posted_month < month:
        players = {it: len(await boards.table(guild_id, it, month, None)) for it in Contest}
        if champions := [it for it in reigning if players[it.contest] >= LEAST_PLAYERS]:
            await post(leaderboard.coronation(language, champions), month)
        await boards.note_posted(guild_id, month)
