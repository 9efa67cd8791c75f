"""`diamanten run`, as far as it goes without Discord."""

import subprocess
import sys
from pathlib import Path

import cli


def test_without_a_network_it_tries_again_and_then_exits_so_that_it_is_restarted(capsys):
    Path(".env").write_text("DISCORD_TOKEN=MTIz.Abc-def_0.xyz\nDIAMANTEN_DB=games.db")
    assert cli.main(["run"], start_pauses=(0, 0)) == 1
    log = capsys.readouterr().err
    assert log.count("Trying again") == 2 and "`diamanten doctor`" in log and "Traceback" not in log


def test_a_crash_is_kept_in_the_log_file():
    def create_bot(settings):
        raise ZeroDivisionError

    Path(".env").write_text("DISCORD_TOKEN=MTIz.Abc-def_0.xyz\nDIAMANTEN_DB=games.db")
    assert cli.main(["run"], create_bot) == 1
    assert Path("games.db.log").read_text().endswith("ZeroDivisionError\n")


def test_it_imports_nothing_that_only_the_other_commands_need():
    program = "import cli, sys; cli.main(['run']); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert "cogs.client" in imported
    unwanted = {"cli.doctor", "cli.checks.account", "cli.demo", "simcord", "rich", "PIL"}
    assert unwanted.isdisjoint(imported)
