"""Reading the settings from a `.env` file and the environment, and asking for a token that is missing."""

import difflib
import getpass
import io
import logging
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import charset_normalizer
import dotenv

from bot import SETTING_NAMES, Settings, SettingsError, clean_token
from cli.errors import CommandError
from cli.system import read_bytes

# It would report a bad line as line 1, since it is given one at a time.
logging.getLogger("dotenv").setLevel(logging.ERROR)

_MAX_BYTES = 2**16
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MISNAMED = ("{}.txt", "{}.txt.txt", "{}.rtf", "{}.env", "{}.example", "env", "env.txt")
"""What editors, downloads and people call the file instead. Windows hides the ".txt"."""
_FILLED_IN = re.compile(r"(?im)^[^#\n]{0,200}\b(DISCORD|DIAMANTEN)_\w{1,20} ?= ?\S")
"""A setting with a value, of which the untouched example file has none."""
HOW_TO_GET_A_TOKEN = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in {env_file} as the line DISCORD_TOKEN=your-token
To try the game without one, run `diamanten demo` or `make demo`."""


class LoadedSettings(NamedTuple):
    """The settings, and what was noticed while reading them."""

    settings: Settings
    env_file: Path
    """Where they were looked for. The file need not exist."""
    warnings: list[str]


def load_settings(env_file: Path | None) -> LoadedSettings:
    """Read `env_file`, or `.env` if there is one. The environment wins over it. Raises `CommandError`."""
    path, warnings = env_file or Path(".env"), []
    environment = {name: value for name, value in os.environ.items() if value}
    exists = os.access(path, os.F_OK)
    if misnamed := _misnamed_file(path):
        if not exists and (env_file or "DISCORD_TOKEN" not in environment):
            raise CommandError(f"There is no {path}, but there is a {misnamed}. Rename it to {path.name}.")
        warnings.append(f"{misnamed} is not read. Put its settings in {path}.")

    written: dict[str, str] = {}
    for name, value in assignments(path) if exists or env_file else ():
        # A misspelt DIAMANTEN_DB would quietly start on an empty database.
        if name.startswith("DIAMANTEN_") and name not in SETTING_NAMES:
            known = ", ".join(SETTING_NAMES)
            raise CommandError(f"{name[:40]!a} is not a setting. The settings are {known}.")
        if name in SETTING_NAMES and written.get(name, value) != value:
            warnings.append(f"{name} is given twice in {path}, and the last is used. Remove the other.")
        written[name] = value
    warnings += [
        f"{name} is also set in the environment, which wins over {path}. Remove one of them."
        for name in SETTING_NAMES
        if name in written and environment.get(name, written[name]) != written[name]
    ]
    values = written | environment
    try:
        return LoadedSettings(Settings.from_mapping(values), path, [*warnings, *_misspelt_names(values)])
    except SettingsError as error:
        raise CommandError(str(error)) from None


def ask_for_token(env_file: Path, problem: str) -> str:
    """Print `problem`, ask for a token and save it in `env_file`. With no terminal, raise `CommandError`."""
    advice = f"{problem}\n{HOW_TO_GET_A_TOKEN.format(env_file=env_file.absolute())}"
    if not sys.stdin or not sys.stdin.isatty():
        raise CommandError(advice)
    print(advice)
    try:
        token = clean_token(getpass.getpass("\nOr paste the token here (it won't show): "))
    except SettingsError as error:
        raise CommandError(str(error)) from None
    except EOFError:
        token = None
    if token is None:
        raise CommandError("No token was given.")
    save_token(token, env_file)
    print(f"Saved in {env_file.absolute()}.")
    if os.environ.get("DISCORD_TOKEN"):
        print("Remove DISCORD_TOKEN from the environment, or that one will be used at the next start.")
    return token


def save_token(token: str, path: Path) -> None:
    """Put the token in the file, which only its owner may then read. Raises `CommandError`."""
    try:
        path.touch()
        path.chmod(0o600)
        encoding = _read(path).encoding
        # With no quotes, since `docker run --env-file` would pass them on.
        dotenv.set_key(path, "DISCORD_TOKEN", token, "never", encoding=encoding, follow_symlinks=True)
    except OSError as error:
        raise CommandError(f"The token could not be saved in {path}: {error.strerror}.") from None


def assignments(path: Path) -> Iterator[tuple[str, str]]:
    """Yield the names and values of a file, but for empty values. No error quotes it: it holds the token."""
    # Line by line, since dotenv skips a bad line and hides a repeated name. Either may be the database's.
    for number, written in enumerate(io.StringIO(str(_read(path)), newline=None), start=1):
        line = re.sub("[\ufeff\u200b]", "", written).strip()
        if "\0" in line:  # PowerShell's >> adds UTF-16 to any file.
            raise CommandError(
                f"Line {number} of {path} is in another encoding than the rest. Type it again."
            )
        if not line or line.startswith("#"):
            continue
        if re.match(r"""[^=]*=\s*["']""", line):
            line = line.replace("\\", "\\\\")  # Or the \t and \n of a quoted Windows path would be escapes.
        values = dotenv.dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, value = next(iter(values.items()), ("", None))
        if value is None:
            raise CommandError(f"Line {number} of {path} is not of the form NAME=value.")
        if not name.isascii():  # UTF-8 with UTF-16 added to it can be read as one long name.
            raise CommandError(f"Line {number} of {path} has an odd name, or two encodings. Type it again.")
        if value:
            yield name.upper(), value


def _read(path: Path) -> charset_normalizer.CharsetMatch:
    data = read_bytes(path, _MAX_BYTES)
    if not (matches := charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)):
        raise CommandError(
            f"{path} is not text, or mixes two encodings. Write it again, and save it as UTF-8."
        )
    # Not the best guess, which can read a UTF-8 "Åsa" as "Ã…sa", and so name another database.
    return min(matches, key=lambda match: match.encoding != "utf_8")


def _misnamed_file(path: Path) -> Path | None:
    """Find a file with settings in it that was probably meant to be `path`."""
    for other in (path.parent / pattern.format(path.name) for pattern in _MISNAMED):
        with suppress(CommandError, OSError):
            is_another = other.is_file() and not (path.exists() and other.samefile(path))
            if is_another and _FILLED_IN.search(str(_read(other))):
                return other
    return None


def _misspelt_names(values: Mapping[str, str]) -> Iterator[str]:
    """Yield a warning for each variable that looks like a setting which is not set."""
    unset = [name for name in SETTING_NAMES if name not in values]
    for name in values:
        if name in SETTING_NAMES or len(name) > 40:
            continue
        known = "DISCORD_TOKEN" if name in ("TOKEN", "BOT_TOKEN") else name.upper()
        for meant in difflib.get_close_matches(known, unset, n=1, cutoff=0.75):
            yield f"{name!a} is not a setting. Did you mean {meant}?"
