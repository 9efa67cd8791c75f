"""The log file beside the database."""

import logging
from pathlib import Path

from cli import logs

FILE = Path("games.db.log")
TOKEN = "MTIz.Abc-def_0.xyz"

log = logging.getLogger("diamanten")


def test_it_is_private_and_never_has_the_token(capsys):
    logs.set_up_logging("INFO", TOKEN, FILE)
    log.info("Väinö", exc_info=ValueError(f"Bot {TOKEN}"))
    assert FILE.read_text(encoding="utf-8") == capsys.readouterr().err
    assert FILE.read_text(encoding="utf-8").endswith("INFO diamanten: Väinö\nValueError: Bot [token]\n")
    assert FILE.stat().st_mode & 0o077 == 0


def test_it_is_rotated_and_the_oldest_part_is_dropped():
    logs.set_up_logging("INFO", None, FILE)
    for number in range(6):
        log.info("%s %d", "x" * (logs.MAX_BYTES * 2 // 3), number)
    kept = {path.name: path.read_text().split()[-1] for path in Path().iterdir()}
    assert kept == {"games.db.log": "5", "games.db.log.1": "4", "games.db.log.2": "3", "games.db.log.3": "2"}


def test_a_line_that_cannot_be_written_reaches_the_console_and_the_next_reaches_the_file(capsys):
    FILE.mkdir()
    logs.set_up_logging("INFO", None, FILE)
    log.info("first")
    FILE.rmdir()
    log.info("second")
    assert [line.split()[-1] for line in capsys.readouterr().err.splitlines()] == ["first", "second"]
    assert [line.split()[-1] for line in FILE.read_text().splitlines()] == ["second"]
