"""Reading the settings from a `.env` file and the environment."""

import argparse
import io
import os
import re
from pathlib import Path

import dotenv.parser

from bot import SETTING_NAMES, Settings
from cli.errors import ComplaintError
from cli.textfile import read_text


def load_settings(arguments: argparse.Namespace) -> tuple[Path, Settings]:
    """The environment wins over the file."""
    env_file: Path = arguments.env_file or Path(".env")
    values: dict[str, str] = {}
    if arguments.env_file or os.access(env_file, os.F_OK):
        values = _read_env(env_file)
    return env_file, Settings.from_mapping(values | {name: it for name, it in os.environ.items() if it})


def _read_env(env_file: Path) -> dict[str, str]:
    # Doubled, or dotenv would take the \t and \n of a quoted Windows path for escapes.
    text = re.sub(
        r"""(?m)^.*=\s*["'].*$""", lambda line: line[0].replace("\\", "\\\\"), read_text(env_file, 2**16)
    )
    values = {}
    for binding in dotenv.parser.parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            # Not quoted here, since it may be the token.
            line = binding.original.line + re.split(r"\S", binding.original.string)[0].count("\n")
            raise ComplaintError(f"Line {line} of {env_file} is not of the form NAME=value.")
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    # A misspelt DIAMANTEN_DB would quietly start on an empty database.
    for name in values:
        if name.startswith("DIAMANTEN_") and name not in SETTING_NAMES:
            raise ComplaintError(f"{name!a} is not a setting. The settings are {', '.join(SETTING_NAMES)}.")
    return values
