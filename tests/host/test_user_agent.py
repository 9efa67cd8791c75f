"""Discord may block a request that doesn't say that it comes from a bot."""

import asyncio

import cli
from tests.process.stand_in.server import TOKEN, StandIn


async def test_every_request_of_the_doctor_has_the_bots_user_agent(monkeypatch):
    async with StandIn() as discord:
        monkeypatch.setenv("DISCORD_API_URL", discord.url)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        await asyncio.to_thread(cli.main, ["doctor"])
    assert {"GET /gateway", "GET /users/@me"} <= {it.line for it in discord.requests}
    (user_agent,) = discord.user_agents
    assert user_agent.startswith("DiscordBot (")
