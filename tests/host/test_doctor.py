"""`diamanten doctor`, against the stand-in for Discord."""

import asyncio
import os
import re
import shutil
import sqlite3
import ssl
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord import Permissions

import cli
from cogs.transport.access import NEEDED
from engine.store import file
from tests.process.stand_in import payloads
from tests.process.stand_in.faults import failure
from tests.process.stand_in.server import TOKEN, StandIn

DATABASE = Path("games.db")
NEW_APPS_BUTTON = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}


class Report(NamedTuple):
    code: int
    good: dict[str, str]
    bad: dict[str, str]
    """Both are by topic."""


@pytest.fixture
async def discord(fresh_host, monkeypatch):
    """An application with nothing wrong, in one server. The bot has never been started."""
    async with StandIn() as stand_in:
        monkeypatch.setenv("DISCORD_API_URL", stand_in.url)
        Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nDIAMANTEN_DB={DATABASE}")
        stand_in.application.settings["privacy_policy_url"] = "https://example.com/privacy"
        stand_in.add_server()
        yield stand_in
    assert stand_in.gateway.logins == 0


@pytest.fixture
def doctor(discord, capsys):
    """Runs it. That no command is registered before the bot's first start is left out of its problems."""

    async def run(*options):
        code = await asyncio.to_thread(cli.main, ["doctor", *options])
        output = capsys.readouterr()
        assert TOKEN not in output.out and output.err == ""
        lines = [re.fullmatch("([✔✘]) (.+?): (.+)", it).groups() for it in output.out.splitlines()[:-2]]
        good, bad = ({topic: text for mark, topic, text in lines if mark == it} for it in "✔✘")
        if bad.get("Commands", "").startswith("None is registered yet"):
            del bad["Commands"]
        return Report(code, good, bad)

    return run


def answer(discord, request, body, **options):
    async def respond(_):
        return web.json_response(body, **options)

    discord.inject(request + "$", respond, times=9)


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("has_database", [False, True])
async def test_a_sound_set_up_gets_a_line_for_each_thing_and_is_left_as_it_was(doctor, discord, has_database):
    if has_database:
        file.prepare(DATABASE)
    before = folder()
    report = await doctor()
    assert (report.code, report.bad) == (0, {})
    assert ", ".join(report.good) == (
        "Python, SQLite, Test picture, Settings, Database, Free space, Log, Backups, Network, Clock, Token, "
        'Interactions endpoint, Code grant, "Add App" button, Privacy policy, Servers'
    )
    assert folder() == before and all(it.line.startswith("GET ") for it in discord.requests)


async def test_an_old_sqlite_and_a_damaged_database_are_both_reported(doctor, monkeypatch):
    file.prepare(DATABASE)
    DATABASE.write_bytes(DATABASE.read_bytes()[:4096].ljust(DATABASE.stat().st_size, b"\xff"))
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    report = await doctor()
    assert report.code == 1 and "Token" in report.good
    assert "needs 3.35" in report.bad["SQLite"] and "Restore a backup" in report.bad["Database"]


async def test_a_python_on_which_no_database_opens_stops_play(doctor, monkeypatch):
    def connect(*arguments, **options):
        raise TypeError("connect() takes 1 positional argument")

    monkeypatch.setattr(sqlite3, "connect", connect)
    report = await doctor()
    assert report.code == 1 and "scratch database can't be opened (TypeError" in report.bad["SQLite"]


async def test_a_misnamed_settings_file_stops_play(doctor):
    Path(".env").rename(".env.txt")
    report = await doctor()
    assert report.code == 1 and "Rename it to .env" in report.bad["Settings"]


@pytest.mark.parametrize(
    ("token", "words"),
    [
        ("", "There is no DISCORD_TOKEN"),
        ("an.old-token", "Discord rejected the DISCORD_TOKEN."),
        ("1234567890123456789", "looks like the application id"),
        ("0f" * 32, "looks like the public key"),
        ("aB_-" * 8, "looks like the client secret"),
    ],
)
async def test_a_wrong_token_is_told_from_what_lies_beside_it_in_the_portal(doctor, token, words):
    Path(".env").write_text(f"DISCORD_TOKEN={token}")
    report = await doctor()
    assert report.code == 1 and list(report.bad) == ["Token"] and "Network" in report.good
    assert words in report.bad["Token"] and "Reset Token" in report.bad["Token"]


@pytest.mark.parametrize(
    ("setting", "topic", "cure", "code"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, "Interactions endpoint", "Clear", 1),
        ({"bot_require_code_grant": True}, "Code grant", "Turn off", 0),
        ({"integration_types_config": {"0": NEW_APPS_BUTTON}}, '"Add App" button', "--fix", 0),
        ({"install_params": {"scopes": ["bot"], "permissions": "1024"}}, '"Add App" button', "Attach", 0),
        ({"privacy_policy_url": None}, "Privacy policy", "docs/privacy.md", 0),
    ],
)
async def test_a_wrong_setting_of_the_application_gets_its_cure(doctor, discord, setting, topic, cure, code):
    discord.application.settings |= setting
    report = await doctor()
    assert report.code == code and list(report.bad) == [topic] and cure in report.bad[topic]
    assert all(it.line.startswith("GET ") for it in discord.requests)


async def test_with_no_server_it_gives_the_invite_and_a_code_grant_then_stops_play(doctor, discord):
    discord.world.guilds.clear()
    report = await doctor()
    assert report.code == 0 and f"permissions={NEEDED.value}" in report.bad["Servers"]
    discord.application.settings["bot_require_code_grant"] = True
    assert (await doctor()).code == 1


async def test_fix_sets_the_install_settings_once_and_nothing_else(doctor, discord):
    discord.application.settings["integration_types_config"] = {"0": NEW_APPS_BUTTON}
    before = dict(discord.application.settings)
    for _ in range(2):
        assert (await doctor("--fix")).bad == {}
    install = {"scopes": ["bot", "applications.commands"], "permissions": NEEDED.value}
    changed = {
        "install_params": install,
        "integration_types_config": {"0": {"oauth2_install_params": install}},
    }
    assert discord.application.settings == before | changed
    assert [it.line for it in discord.requests if "GET" not in it.line] == ["PATCH /applications/@me"]


async def test_a_fix_that_discord_refuses_says_how_to_do_it_by_hand(doctor, discord):
    discord.application.settings["integration_types_config"] = {"0": NEW_APPS_BUTTON}
    discord.inject("PATCH /applications/@me", failure(400, 50035))
    report = await doctor("--fix")
    assert "/installation" in report.bad["Install settings"] and '"Add App" button' in report.bad


async def test_the_commands_of_an_earlier_release_call_for_a_restart(doctor, discord):
    command = {"id": "1", "application_id": "1", "name": "help", "description": "Help"}
    discord.application.commands = [command]
    report = await doctor()
    assert report.code == 0 and "/game new" in report.bad["Commands"] and "restart" in report.bad["Commands"]
    assert "/help" not in report.bad["Commands"]


@pytest.mark.parametrize(("free", "code"), [(50 * 2**20, 0), (0, 1)])
async def test_a_disk_that_is_filling_up_is_warned_of(doctor, monkeypatch, free, code):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    report = await doctor()
    assert report.code == code and report.bad["Free space"].startswith(f"Only {free // 2**20} MiB is left")


async def test_a_server_is_named_with_the_permissions_that_it_lacks(doctor, discord):
    servers = [
        {"id": "1", "name": "Sound", "permissions": str(NEEDED.value)},
        {"id": "2", "name": "Admins", "permissions": str(Permissions(administrator=True).value)},
        {"id": "3", "name": "Å\n✔", "permissions": str((NEEDED & ~Permissions(attach_files=True)).value)},
    ]
    answer(discord, "GET /users/@me/guilds", servers)
    report = await doctor()
    ((topic, text),) = report.bad.items()
    assert (report.code, topic) == (0, r"Server 'Å\n✔'")
    assert "lacks Attach Files," in text and "guild_id=3" in text


@pytest.mark.parametrize(("allowed_in_channel", "code"), [(0, 1), (NEEDED.value, 0)])
async def test_play_is_stopped_only_if_no_channel_allows_it(doctor, discord, allowed_in_channel, code):
    (server_id,) = discord.world.guilds
    server = payloads.guild(discord.world, server_id)
    (channel,), _ = server.pop("channels"), server.pop("members")
    overwrite = {"id": server["id"], "type": 0, "allow": str(allowed_in_channel), "deny": "0"}
    roles = [role | {"permissions": "0"} for role in server["roles"]]
    answer(discord, "GET /users/@me/guilds", [server | {"permissions": "0"}])
    answer(discord, f"GET /guilds/{server_id}", server | {"roles": roles})
    answer(discord, f"GET /guilds/{server_id}/channels", [channel | {"permission_overwrites": [overwrite]}])
    assert (await doctor()).code == code


async def test_it_counts_more_servers_than_discord_lists_at_once(doctor, discord):
    for _ in range(200):
        discord.add_server()
    assert (await doctor()).good["Servers"] == "the bot is in 201"


@pytest.mark.parametrize(
    ("request_line", "status", "cure"),
    [
        ("GET /gateway", 503, "discordstatus.com"),
        ("GET /gateway", 429, "Wait an hour"),
        ("GET /users/@me/guilds", 503, "discordstatus.com"),
        ("GET /users/@me", 404, "DISCORD_API_URL"),
    ],
)
async def test_an_outage_is_not_blamed_on_the_token(doctor, discord, request_line, status, cure):
    discord.inject(request_line, failure(status), times=9)
    report = await doctor()
    assert report.code == 1 and list(report.bad) == ["Network"] and cure in report.bad["Network"]


async def test_a_web_page_in_place_of_discord_is_not_sent_the_token(doctor, discord):
    answer(discord, "GET /gateway", "Log in to the hotel's network", content_type="text/html")
    report = await doctor()
    assert report.code == 1 and "such as a web page" in report.bad["Network"]
    assert [it.line for it in discord.requests] == ["GET /gateway"]


async def test_a_clock_that_is_wrong_is_warned_of(doctor, discord):
    answer(discord, "GET /gateway", {}, headers={"Date": "Wed, 01 Jan 2020 00:00:00 GMT"})
    report = await doctor()
    assert report.code == 0 and "ahead of Discord's" in report.bad["Clock"]


async def test_a_certificate_that_is_not_trusted_and_a_closed_port_get_different_cures(doctor, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain("certificate.pem", "key.pem")
    server = Server(web.Application())
    await server.start_server(ssl=context)
    monkeypatch.setenv("DISCORD_API_URL", str(server.make_url("/api")))
    untrusted = await doctor()
    await server.close()
    closed = await doctor()
    assert (untrusted.code, closed.code) == (1, 1)
    assert "ca-certificates" in untrusted.bad["Network"] and "firewall" in closed.bad["Network"]


async def test_a_pillow_that_cannot_be_loaded_is_reported_even_on_a_console_without_marks(discord):
    Path("PIL.py").write_text("raise ImportError('libjpeg is missing')")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}  # As on Windows, when it is redirected.
    command = [sys.executable, "-c", "import cli; raise SystemExit(cli.main(['doctor']))"]
    done = await asyncio.to_thread(subprocess.run, command, env=environment, capture_output=True)
    assert done.returncode == 0 and b"OK  Token: accepted" in done.stdout
    assert b"BAD Test picture: It could not be drawn (ImportError: libjpeg is missing)" in done.stdout
