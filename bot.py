"""The settings, and `create_bot`, which builds the bot from them."""

import os
import re
import secrets
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from string import Template
from typing import Self

import discord
import platformdirs
import yarl

from cogs.client import Diamanten
from cogs.delivery.plan import plan
from cogs.transport import workarounds
from engine.rules.chance import SECRET_BYTES
from engine.services import Engine
from engine.timings import Timings
from locales import DEFAULT_LANGUAGE

__all__ = ["create_bot"]

SETTING_NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_API_URL",
    "DIAMANTEN_DB",
    "DIAMANTEN_LOG_LEVEL",
    "DIAMANTEN_BACKUPS",
)
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_LONGEST_VALUE = 1000
_PASTED_ALONG = "\"'“”„‘’«»`<> \t\u00a0\u200b\ufeff"
"""Quotes and invisible characters, which come along with a pasted value."""


class SettingsError(ValueError):
    """A setting can't be used. The message names it, but never quotes its value, which might be the token."""


@dataclass(frozen=True)
class Settings:
    """What the host has chosen, checked and ready to use."""

    database: Path
    token: str | None = field(default=None, repr=False)
    log_level: str = "INFO"
    api_url: str | None = None
    backups: Path | None = None

    @classmethod
    def from_mapping(cls, values: Mapping[str, str]) -> Self:
        """Read the settings from variables such as the environment's. Raises `SettingsError`."""
        written = {name: values.get(name, "").strip() for name in SETTING_NAMES}
        for name, value in written.items():
            if len(value) > _LONGEST_VALUE:
                raise SettingsError(f"{name} is over {_LONGEST_VALUE} characters long. Write it again.")
        token, api_url, database, level, backups = written.values()
        level = level.strip(_PASTED_ALONG).upper() or "INFO"
        if level not in _LOG_LEVELS:
            raise SettingsError(f"DIAMANTEN_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
        usual = platformdirs.user_data_path("diamanten", appauthor=False) / "diamanten.db"
        file, folder = _path("DIAMANTEN_DB", database, values), _path("DIAMANTEN_BACKUPS", backups, values)
        return cls(file or usual, clean_token(token), level, _api_url(api_url), folder)


def clean_token(pasted: str) -> str | None:
    """Return a token without the quotes or the "Bot " that it was pasted with. Raises `SettingsError`."""
    token = re.sub(r"(?i)^bot\s+", "", pasted.strip().strip(_PASTED_ALONG))
    if not re.fullmatch(r"[A-Za-z0-9._-]*", token):
        raise SettingsError("DISCORD_TOKEN has characters that no token has. Copy it again.")
    return token or None


def _api_url(written: str) -> str | None:
    if not (url := written.strip(_PASTED_ALONG).rstrip("/")):
        return None
    with suppress(ValueError):
        if re.fullmatch(r"https?://[^\s/?#$]+(/[^\s?#]*)?", url) and yarl.URL(url).host:
            return url
    raise SettingsError("DISCORD_API_URL must be an address such as https://proxy.example/api/v10.")


def _path(name: str, written: str, variables: Mapping[str, str]) -> Path | None:
    """Work out which path a setting means. Taken literally, a slip would quietly start an empty database."""
    is_file, encoding = name == "DIAMANTEN_DB", sys.getfilesystemencoding()
    if written.encode(encoding, "ignore").decode(encoding) != written or "\0" in written:
        raise SettingsError(f"{name} has characters that this system can't have in a path.")
    if not (path := written.strip(_PASTED_ALONG)):
        return None
    # Not `os.path.expandvars`, which can't see the file's variables, and makes "/a.db" of "$EMPTY/a.db".
    template = Template(re.sub(r"%([A-Za-z_]\w*)%", lambda it: f"${{{it[1].upper()}}}", path))
    known = {key: value for key, value in variables.items() if value}
    path = template.safe_substitute({"HOME": "~"} | known)  # Windows has no HOME.
    path = os.path.expanduser(path)  # noqa: PTH111 (unlike Path's, it never raises)
    if mistake := _mistake_in_path(path, is_file=is_file):
        kind, example = ("file", "games.db") if is_file else ("folder", "backups")
        raise SettingsError(f"{name} {mistake}. Give the path of a {kind}, such as ~/diamanten/{example}.")
    if path != written and os.path.isfile(written):  # noqa: PTH113 (never raises)
        raise SettingsError(f"{name}, read letter by letter, names another file. Move it to the path meant.")
    return Path(path)


def _mistake_in_path(path: str, *, is_file: bool) -> str | None:
    if not path.isprintable():
        return "has characters that can't be seen"
    if any(f"{name}=" in path for name in SETTING_NAMES):
        return "has another setting on its line"
    if re.search(r"^~|\$[A-Za-z_({]|`", path):
        return "has a variable that is not set, or a ~ or a command that can't be filled in"
    if re.match(r"(?i)(:memory:|file:|[a-z][\w+]+://)", path):
        return "is a database address"
    if os.name != "nt" and re.search(r"^[A-Za-z]:/|\\", path):
        return "has a backslash or a drive letter, and this is not Windows"
    if is_file and (path.endswith(("/", "\\")) or os.path.isdir(path)):  # noqa: PTH112 (never raises)
        return "names a folder"
    if not is_file and os.path.isfile(path):  # noqa: PTH113 (never raises)
        return "names a file"
    return None


def create_bot(
    settings: Settings | None = None,
    *,
    timings: Timings | None = None,
    new_secret: Callable[[], bytes] = lambda: secrets.token_bytes(SECRET_BYTES),
) -> Diamanten:
    """Build the bot, not yet logged in. Without `settings` it reads the environment.

    Tests hand in `timings` to shorten or lengthen its pauses, and `new_secret` to seed its games.
    """
    settings, timings = settings or Settings.from_mapping(os.environ), timings or Timings()
    if settings.api_url:
        workarounds.set_api_url(settings.api_url)
    engine = Engine(
        settings.database,
        now=lambda: discord.utils.utcnow().timestamp(),
        plan=partial(plan, posting=timings.posting),
        timings=timings,
        new_secret=new_secret,
        default_language=DEFAULT_LANGUAGE,
        backup_folder=settings.backups,
    )
    return Diamanten(engine, timings)
