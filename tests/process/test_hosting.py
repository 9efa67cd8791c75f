"""What can befall the machine, and what its host may do."""

import asyncio
import base64
import resource
import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest
from discord import Permissions

from cogs.transport.access import NEEDED
from engine.store import file
from locales import text
from tests.process.conftest import SHORT_PAUSES
from tests.process.dealing import deal_to
from tests.process.host import Host, until
from tests.process.party import Party
from tests.process.stand_in import payloads
from tests.process.stand_in.faults import Hang, failure, reset
from tests.process.stand_in.server import TOKEN

QUICK_START = True


def fill_disk(host, is_full):
    """The system then refuses every byte that the bot writes to any file."""
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    psutil.Process(host.process.pid).rlimit(psutil.RLIMIT_FSIZE, (0 if is_full else most, most))


@pytest.mark.skipif(not psutil.LINUX, reason="it sets another process's limits")
async def test_on_a_full_disk_no_move_is_made_and_afterwards_all_goes_on_by_itself(discord, tmp_path):
    async with Host(discord, tmp_path, SHORT_PAUSES) as host:
        await host.start()
        refused, half_way = await deal_to(Party(host)), await deal_to(Party(host))
        await half_way.play_until_last_click_of_turn()
        fault = discord.inject(half_way.posting, hang := Hang())
        half_way.click_move()
        await until(lambda: fault.hits)

        fill_disk(host, True)
        hang.released.set()
        before = refused.saved
        click = await refused.advance()
        assert click.reply == text("en", "refusal-not_saved")
        assert refused.saved == before
        whole_map = await refused.advance(lambda: discord.press(refused.people[0], refused.board, "map:1"))
        assert whole_map.replies[0].attachments
        await host.logged("database can't be used just now")

        fill_disk(host, False)
        for party in (refused, half_way):
            await party.settled()
            await party.play_turn()
            assert party.kept_to_script
        assert host.sql("PRAGMA integrity_check") == [("ok",)]
        assert not host.errors


@pytest.mark.skipif(not psutil.LINUX, reason="it sets another process's limits")
async def test_a_start_waits_out_a_locked_database_a_full_disk_and_an_outage(host):
    file.prepare(host.database)
    host.discord.inject("GET /users/@me", failure(503))
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await host.launch()
        await host.logged("another program has it locked. Trying again")
        fill_disk(host, True)
    await host.logged("the disk is full")
    assert not host.discord.requests
    fill_disk(host, False)
    await host.logged("Discord could not be reached (it answered 503)")
    await until(lambda: host.discord.gateway.logins)
    assert host.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_first_run_says_what_to_do_next_and_the_doctor_works_beside_it(host):
    host.discord.application.settings["interactions_endpoint_url"] = "https://example.com"
    await host.start()
    await host.logged("type /game new there: https://discord.com/oauth2/authorize?client_id=")
    assert f"permissions={NEEDED.value}" in host.log
    assert "WARNING diamanten: Interactions endpoint: One is set" in host.log
    await until(lambda: (host.directory / "diamanten.db.log").read_text() == host.log)

    host.discord.application.settings["interactions_endpoint_url"] = None
    party = await deal_to(Party(host))
    code, output = await host.command("doctor")
    assert code == 0 and "✔ Commands" in output and "writable and undamaged" in output
    assert host.discord.gateway.logins == 1
    await party.play_turn()


async def test_the_log_names_a_server_only_by_its_number(host, monkeypatch):
    monkeypatch.setattr(payloads, "NEEDED", Permissions.none())
    guild_id = host.discord.add_server().guild_id
    await host.start()
    await host.logged(f"Server {guild_id}: The bot lacks")
    assert "The Family" not in host.log


@pytest.mark.asyncio(loop_scope="module")
async def test_the_next_board_has_its_picture_though_the_drawing_process_was_killed(bot, party):
    (artist,) = psutil.Process(bot.process.pid).children()
    artist.kill()
    await party.play_turn()
    assert [it["filename"] for it in party.board.attachments] == ["board.jpg"]


@pytest.mark.asyncio(loop_scope="module")
async def test_a_second_bot_on_the_same_database_is_refused_and_the_first_plays_on(party):
    host = party.host
    code, output = await host.command("run")
    assert (code, output) == (
        2,
        f"Another Diamanten is already running on {host.database}. Stop that one first.\n",
    )
    assert host.discord.gateway.logins == 1
    await party.play_turn()


async def test_a_rejected_token_gets_advice(host):
    host.settings["DISCORD_TOKEN"] = "not.the-token"
    code, output = await host.command("run")
    assert code == 2
    assert "Discord rejected the DISCORD_TOKEN.\nTo get a token:" in output
    assert "Traceback" not in output
    assert "not.the-token" not in output


@pytest.mark.parametrize("misses_the_reason", [False, True])
async def test_a_token_that_is_reset_while_the_bot_runs_gets_the_same_advice(host, misses_the_reason):
    await host.start()
    await host.logged("Ready")
    if misses_the_reason:
        host.discord.gateway.drop()
    await host.discord.gateway.reject_token()
    assert await host.exited() == 2
    assert "Discord rejected the DISCORD_TOKEN.\nTo get a token:" in host.log


async def test_no_token_and_no_secret_reaches_the_log_even_at_debug(host):
    host.settings["DIAMANTEN_LOG_LEVEL"] = "DEBUG"
    await host.start()
    party = Party(host)
    await party.start()
    host.discord.inject("POST /interactions", reset)
    host.discord.inject("PATCH /webhooks", failure(401, 50027))
    host.discord.inject(party.posting, failure(503))
    await party.play_turn()
    await party.settled()
    host.process.terminate()
    await host.exited()
    ((secret,),) = host.sql("SELECT secret FROM games")
    assert "could not be posted" in host.log
    logs = host.log + (host.directory / "diamanten.db.log").read_text()
    for hidden in (
        TOKEN,
        "interaction-token",
        secret.hex(),
        repr(secret)[2:-1],
        base64.b64encode(secret).decode(),
    ):
        assert hidden not in logs


async def test_a_backup_taken_during_play_can_be_restored_and_played_on(host):
    await host.start()
    parties = [await deal_to(Party(host), seed) for seed in (1, 6)]
    copying = asyncio.create_task(host.command("backup", "copy.db"))
    while not copying.done() and parties[0].shown[1] < 20:
        await asyncio.gather(*(party.advance() for party in parties))
    assert (await copying)[0] == 0
    for party in parties:
        await party.play_turn()  # The copy is now behind the channels.
    await host.kill()

    shutil.copy(host.directory / "copy.db", host.database)
    await host.start()
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
    await until(lambda: not host.unsettled)
    for party in parties:
        # A board from after the copy was made can't be played on, but a click on it brings the right one.
        for board in party.live_boards:
            if int(board.buttons[0].split(":")[2]) > party.saved[1]:
                host.discord.press(party.people[0], board, board.buttons[0])
        await party.settled()
        await party.play_turn()
        await party.settled()
        assert party.kept_to_script
