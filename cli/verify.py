"""`diamanten verify`: check a finished game's dice and markers."""

import re
from pathlib import Path

from cli.errors import FAILED, CommandError
from cli.system import read_bytes
from engine import record


def verify(path: Path, fingerprint: str | None) -> int:
    """Replay the record at `path` from its secret, print whether it holds, and return the exit code."""
    expected = (fingerprint or "").strip().lower()
    if fingerprint is not None and not re.fullmatch("[0-9a-f]{64}", expected):
        raise CommandError("The fingerprint must be 64 hexadecimal digits.")
    try:
        game = record.read(read_bytes(path, record.MAX_BYTES))
        if expected and expected != game.fingerprint.lower():
            raise record.MismatchError(f"its fingerprint is {game.fingerprint}, not the one that you gave")
        record.verify(game)
    except record.UnusableRecordError as error:
        raise CommandError(f"{path} can't be checked: {error}.") from None
    except record.MismatchError as error:
        print(f"The record does NOT hold: {error}.")
        return FAILED
    print(f"The record holds: all {len(game.steps)} steps and the result follow from the fingerprint")
    print(game.fingerprint.lower())
    print("That is the one that you gave." if expected else "Compare it with the one posted at the start.")
    return 0
