"""Reading the settings from a `.env` file and the environment."""

import difflib
import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# Not dotenv's documented `dotenv_values`, which skips a line that it can't parse and doesn't say which.
from dotenv.parser import parse_stream

from bot import SETTING_NAMES, Settings, SettingsError
from cli.errors import CommandError
from cli.textfile import read_text

MAX_BYTES = 2**16
_MISNAMED = ("{}.txt", "{}.txt.txt", "{}.rtf", "{}.env", "{}.example", "env", "env.txt", ".ENV")
"""What editors, downloads and people call the file instead. Windows hides the ".txt"."""
_FILLED_IN = re.compile(r"(?im)^[^#\n]{0,200}\b(DISCORD|DIAMANTEN)_\w{1,20} ?= ?\S")
"""A setting with a value, of which the untouched example file has none."""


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
    for name, value in _assignments(path) if exists or env_file else ():
        # A misspelt DIAMANTEN_DB would quietly start on an empty database.
        if name.startswith("DIAMANTEN_") and name not in SETTING_NAMES:
            raise CommandError(
                f"{name[:40]!a} is not a setting. The settings are {', '.join(SETTING_NAMES)}."
            )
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


def _assignments(path: Path) -> Iterator[tuple[str, str]]:
    """Yield the names and values of a file, but for empty values. No error quotes it: it holds the token."""
    lines = [
        _prepared(line, number, path) for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1)
    ]
    for binding in parse_stream(io.StringIO("\n".join(lines))):
        if binding.error or (binding.key and binding.value is None):
            blank_lines = re.split(r"\S", binding.original.string, maxsplit=1)[0].count("\n")
            line = binding.original.line + blank_lines
            raise CommandError(f"Line {line} of {path} is not of the form NAME=value.")
        if binding.key and binding.value:
            yield binding.key.upper(), binding.value


def _prepared(line: str, number: int, path: Path) -> str:
    """Return a line as dotenv must get it to read it as it was meant."""
    line = line.replace("\ufeff", "").replace("\u200b", "").strip()
    if "\0" in line:  # PowerShell's >> adds UTF-16 to any file.
        raise CommandError(f"Line {number} of {path} is in another encoding than the rest. Type it again.")
    if re.search(r"\s{100}", line) and not line.startswith("#"):  # dotenv takes quadratic time over these.
        raise CommandError(f"Line {number} of {path} has a long run of spaces. Remove it.")
    if re.match(r"""[^=]*=\s*["']""", line):
        return line.replace("\\", "\\\\")  # Or the \t and \n of a quoted Windows path would be escapes.
    return line


def _misnamed_file(path: Path) -> Path | None:
    """Find a file with settings in it that was probably meant to be `path`."""
    try:
        names = {it.name for it in path.parent.iterdir()}
    except OSError:
        return None
    for name in (pattern.format(path.name) for pattern in _MISNAMED):
        other = path.parent / name
        with suppress(CommandError, OSError):
            is_another = name in names and other.is_file() and not (path.exists() and other.samefile(path))
            if is_another and _FILLED_IN.search(read_text(other, MAX_BYTES)):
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
