"""A `.env` as people really save it."""

import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cli
from bot import create_bot
from cli.env_file import assignments, load_settings, save_token
from tests.host.conftest import ROOT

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
    path = r"C:\new\table.db"
    Path(".env").write_text(f"DIAMANTEN_DB={quote}{path}{quote}")
    assert list(assignments(Path(".env"))) == [("DIAMANTEN_DB", path)]


@pytest.mark.parametrize(
    "written",
    ["~/g.db", "$HOME/g.db", '"${HOME}/g.db"', "%home%/g.db", "$FOLDER/g.db", "“~/g.db”"],
)
def test_the_home_folder_and_variables_are_filled_in(written):
    lines = f"FOLDER=~\nDIAMANTEN_DB={written}"
    assert settings_from(lines.encode()).database == Path.home() / "g.db"


def test_variables_are_filled_in_from_the_environment_too(monkeypatch):
    monkeypatch.setenv("DIAMANTEN_DB", "$HOME/g.db")  # As Docker and systemd pass it on.
    assert load_settings(None).settings.database == Path.home() / "g.db"


def test_games_under_a_literal_name_are_not_quietly_left_behind(capsys):
    Path("$HOME").mkdir()
    Path("$HOME/g.db").touch()
    Path(".env").write_text("DIAMANTEN_DB=$HOME/g.db")
    assert cli.main(["run"]) == 2
    assert "names another file" in capsys.readouterr().err and not Path("g.db").exists()


@pytest.mark.parametrize("path", ["ää.db", "/home/Åsa/Åsa.db", "ÅÄÖ.db", "游戏.db"])
@pytest.mark.parametrize("before", [b"", (ROOT / ".env.example").read_bytes()], ids=["alone", "example"])
def test_utf_8_is_never_taken_for_another_encoding(path, before):
    assert settings_from(before + f"DIAMANTEN_DB={path}".encode()).database == Path(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_the_token_keeps_the_other_settings_and_a_link(encoding):
    Path("real").write_text("DISCORD_TOKEN=old\r\nDIAMANTEN_DB=spel/ö.db", encoding=encoding)
    Path(".env").symlink_to("real")
    save_token(TOKEN, Path(".env"))
    assert list(assignments(Path("real"))) == [("DISCORD_TOKEN", TOKEN), ("DIAMANTEN_DB", "spel/ö.db")]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("$NOWHERE/g.db", "a variable that is not set"),
        ("%NOWHERE%/g.db", "a variable that is not set"),
        ("$env:HOME/g.db", "a variable that is not set"),
        (f"g.dbDISCORD_TOKEN={TOKEN}", "has another setting on its line"),
        ("$(pwd)/g.db", "can't be filled in"),
        ("`pwd`/g.db", "can't be filled in"),
        ("${NOWHERE:-a}/g.db", "can't be filled in"),
        ("~nobody-at-all/g.db", "can't be filled in"),
        ("sqlite:///g.db", "is a database address"),
        (":memory:", "is a database address"),
        (r"C:\games\g.db", "this is not Windows"),
        ("games/", "names a folder"),
        ("g\t.db", "can't be seen"),
        (".env/g.db", "Not a directory"),
    ],
)
def test_a_database_path_that_cannot_be_meant_is_refused_and_nothing_is_created(written, cause, capsys):
    Path(".env").write_text(f"DIAMANTEN_DB={written}")
    assert cli.main(["run"]) == 2
    assert cause in capsys.readouterr().err and list(Path().iterdir()) == [Path(".env")]


@pytest.mark.parametrize("name", [".env.txt", "env", "env.txt", ".env.example", ".env.rtf"])
def test_a_settings_file_with_the_wrong_name_is_pointed_out(name, capsys):
    Path(name).write_text(f"DISCORD_TOKEN={TOKEN}", encoding="utf-16")
    assert cli.main(["run"]) == 2
    assert capsys.readouterr().err == f"There is no .env, but there is a {name}. Rename it to .env.\n"
    Path(".env").touch()
    assert load_settings(None).warnings == [f"{name} is not read. Put its settings in .env."]


def test_the_untouched_example_and_a_virtual_environment_are_not_taken_for_settings():
    shutil.copy(ROOT / ".env.example", ".")
    Path("env").mkdir()
    assert load_settings(None).warnings == []


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("DISCORD_BOT_TOKEN=abc", "'DISCORD_BOT_TOKEN' is not a setting. Did you mean DISCORD_TOKEN?"),
        ("TOKEN=abc", "'TOKEN' is not a setting. Did you mean DISCORD_TOKEN?"),
        ("DIAMANTEN_DB=a.db\nDIAMANTEN_DB=b.db", "DIAMANTEN_DB is given twice"),
        ("DISCORD_API_URL=http://127.0.0.1/other", "DISCORD_API_URL is also set in the environment"),
    ],
)
def test_a_setting_that_has_no_effect_is_warned_of(lines, warning, capsys):
    Path(".env").write_text(lines)
    assert cli.main(["run"]) == 2  # For want of a token.
    assert f"WARNING diamanten: Settings: {warning}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"DISCORD_TOKEN=a" + b" " * 65_000 + b"b", "DISCORD_TOKEN is over 1000 characters long"),
        (b"DIAMANTEN_DB=" + b"a" * 65_000, "DIAMANTEN_DB is over 1000 characters long"),
        (b"DISCORD_TOKEN=" + b" " * 2**16, ".env is too large"),
        (b"# Mine\n" + "DISCORD_TOKEN=abc".encode("utf-16-le"), "Line 2 of .env is in another encoding"),
        (b"DIAMANTEN_DB=g.db\n" + f"DISCORD_TOKEN={TOKEN}".encode("utf-16-le"), "encoding"),
    ],
    ids=["spaces", "a long path", "too large", "two encodings", "two that pass for one"],
)
def test_a_file_that_a_slip_has_spoilt_is_refused_in_one_short_line(data, cause, capsys):
    Path(".env").write_bytes(data)
    assert cli.main(["run"]) == 2
    complaint = capsys.readouterr().err
    assert cause in complaint and len(complaint) < 100


def test_the_environment_wins_over_the_file(monkeypatch):
    monkeypatch.setenv("DIAMANTEN_LOG_LEVEL", "debug")
    assert settings_from(b"DIAMANTEN_LOG_LEVEL=ERROR").log_level == "DEBUG"


def test_the_example_file_is_valid():
    assert settings_from((ROOT / ".env.example").read_bytes()).token is None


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
    command = [Path(sys.executable).with_name("diamanten"), "run"]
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
    assert Path(".env").read_text("utf-16") == f"DIAMANTEN_LOG_LEVEL=INFO\nDISCORD_TOKEN={TOKEN}\n"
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


def test_the_command_alone_prints_its_help(capsys):
    assert cli.main([]) == 0
    shown = capsys.readouterr().out
    assert all(f"    {command} " in shown for command in ("run", "demo", "doctor", "verify", "backup"))
