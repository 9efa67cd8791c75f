"""Settings in, bot out: builds the parts and hands them to the cogs. `python bot.py` runs it."""

import os
import re
import secrets
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import discord
import platformdirs

from cogs.client import Diamanten
from engine.rules.chance import SECRET_BYTES
from engine.services import Engine
from engine.timings import Timings
from locales import DEFAULT_LANGUAGE

__all__ = ["create_bot"]

SETTING_NAMES = ("DISCORD_TOKEN", "DISCORD_API_URL", "DIAMANTEN_DB", "DIAMANTEN_LOG_LEVEL")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class SettingsError(ValueError):
    """The message names the setting. It never quotes the value, which might be the token."""


@dataclass(frozen=True)
class Settings:
    database: Path
    token: str | None = field(default=None, repr=False)
    log_level: str = "INFO"
    api_url: str | None = None

    @classmethod
    def from_mapping(cls, values: Mapping[str, str]) -> Self:
        token, api_url, database, level = (values.get(name, "").strip() for name in SETTING_NAMES)
        if level and level.upper() not in _LOG_LEVELS:
            raise SettingsError(f"DIAMANTEN_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}.")
        if api_url and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", api_url):
            raise SettingsError("DISCORD_API_URL must be an address such as https://proxy.example/api/v10.")
        encoding = sys.getfilesystemencoding()
        if not database.isprintable() or database.encode(encoding, "ignore").decode(encoding) != database:
            raise SettingsError("DIAMANTEN_DB has characters that this system can't have in a path.")
        default = platformdirs.user_data_path("diamanten", appauthor=False) / "diamanten.db"
        return cls(
            database=Path(os.path.expanduser(database)) if database else default,  # noqa: PTH111 (never raises)
            token=cls.clean_token(token),
            log_level=level.upper() or "INFO",
            api_url=api_url.rstrip("/") or None,
        )

    @staticmethod
    def clean_token(pasted: str) -> str | None:
        token = re.sub(r"(?i)^bot\s+", "", pasted.strip().strip("\"'“”‘’").strip())
        if not re.fullmatch(r"[A-Za-z0-9._-]*", token):
            raise SettingsError("DISCORD_TOKEN has characters that no token has. Copy it again.")
        return token or None


def _random_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def create_bot(
    settings: Settings | None = None,
    *,
    timings: Timings | None = None,
    new_secret: Callable[[], bytes] = _random_secret,
) -> Diamanten:
    """The bot, not yet logged in. Without `settings` it reads the environment.

    Tests hand in `timings` to shorten or lengthen its pauses, and `new_secret` to seed its games.
    """
    settings, timings = settings or Settings.from_mapping(os.environ), timings or Timings()
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url
    engine = Engine(
        settings.database,
        now=lambda: discord.utils.utcnow().timestamp(),
        timings=timings,
        new_secret=new_secret,
        default_language=DEFAULT_LANGUAGE,
    )
    return Diamanten(engine, timings)


if __name__ == "__main__":
    from cli import main

    sys.exit(main(["run", *sys.argv[1:]]))
