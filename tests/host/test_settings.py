"""A `.env` as people really save it."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

import cli
from bot import create_bot
from cli.env_file import load_settings

TOKEN = "MTIz.Abc-def_0.xyz"


def settings_from(data):
    Path(".env").write_bytes(data)
    return load_settings(None).settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_editors_encoding_works(encoding, newline):
    settings = settings_from(
        newline.join([f"DISCORD_TOKEN={TOKEN}", "DIAMANTEN_DB=spel/ö.db", ""]).encode(encoding)
    )
    assert (settings.token, settings.database) == (TOKEN, Path("spel/ö.db"))


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "  DISCORD_TOKEN = {}  ",
        "export DISCORD_TOKEN={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="Bot {} "  # mine',
    ],
)
def test_a_token_may_be_written_in_many_ways(line):
    assert settings_from(line.format(TOKEN).encode()).token == TOKEN


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(quote):
    path = Path(r"C:\new\table.db")
    path.touch()  # Or it would be refused, since this is not Windows.
    assert settings_from(f"DIAMANTEN_DB={quote}{path}{quote}".encode()).database == path


def test_the_environment_wins_over_the_file(monkeypatch):
    monkeypatch.setenv("DIAMANTEN_LOG_LEVEL", "debug")
    assert settings_from(b"DIAMANTEN_LOG_LEVEL=ERROR").log_level == "DEBUG"


def test_the_example_file_is_valid():
    assert settings_from((Path(cli.__file__).parents[1] / ".env.example").read_bytes()).token is None


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("DIAMANTEN_LOG_LEVEL=loud", "DIAMANTEN_LOG_LEVEL must be"),
        ("DISCORD_API_URL=localhost:80", "DISCORD_API_URL must be"),
        ("DIAMANTEN_DATABASE=x.db", "'DIAMANTEN_DATABASE' is not a setting"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN has characters"),
        (f"# mine\n\n{TOKEN}", "Line 3 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 of .env"),
    ],
)
def test_a_wrong_setting_is_named_without_showing_the_token(line, named, capsys, monkeypatch):
    if "DISCORD_API_URL" in line:
        monkeypatch.delenv("DISCORD_API_URL")
    Path(".env").write_text(line)
    assert cli.main(["run"]) == 2
    complaint = capsys.readouterr().err
    assert named in complaint and TOKEN not in complaint


def test_without_a_token_it_says_how_to_get_one(capsys):
    assert cli.main(["run"]) == 2
    assert "Reset Token" in capsys.readouterr().err


def test_at_a_terminal_it_asks_for_the_token_and_saves_it():
    Path(".env").write_text("DIAMANTEN_LOG_LEVEL=INFO\r\nDISCORD_TOKEN=\r\n", encoding="utf-16")
    ours, theirs = pty.openpty()
    command = [sys.executable, str(Path(cli.__file__).parents[1] / "bot.py")]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    ) as process:
        os.close(theirs)
        shown = b""
        while b"paste the token" not in shown:
            shown += os.read(ours, 4096)
        os.write(ours, f"Bot {TOKEN}\n".encode())
        while b"could not be reached" not in shown:
            shown += os.read(ours, 4096)
        process.terminate()
    os.close(ours)
    assert process.returncode == 0 and TOKEN.encode() not in shown and b"Traceback" not in shown
    assert Path(".env").read_text() == f"DIAMANTEN_LOG_LEVEL=INFO\nDISCORD_TOKEN={TOKEN}\n"
    assert Path(".env").stat().st_mode & 0o077 == 0


def test_create_bot_reads_the_environment_and_needs_no_token(monkeypatch):
    monkeypatch.delenv("DISCORD_API_URL")
    monkeypatch.setenv("DIAMANTEN_DB", "mine.db")
    bot = create_bot()
    assert bot.services.engine.repository.store.database.path == Path("mine.db")
    assert [name for name, on in bot.intents if on] == ["guilds"]


def test_a_program_that_never_closes_the_bot_can_still_exit():
    program = "import asyncio, bot; kept = bot.create_bot(); asyncio.run(kept.services.engine.open())"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


@pytest.mark.parametrize(
    ("argument", "code", "shown"), [("--help", 0, "diamanten"), ("run", 2, "DIAMANTEN_DB")]
)
def test_a_system_that_knows_only_ascii_gets_no_traceback(argument, code, shown):
    Path(".env").write_text("DIAMANTEN_DB=ö.db", encoding="utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [Path(sys.executable).with_name("diamanten"), argument]
    done = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert done.returncode == code and shown in done.stdout + done.stderr


@pytest.mark.parametrize(("flag", "shown"), [("--version", "diamanten 0."), ("--help", "verify")])
def test_version_and_help(flag, shown, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([flag])
    assert shown in capsys.readouterr().out
