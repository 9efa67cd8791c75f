"""Names and descriptions of commands, which come from the catalogues like all other text."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str

from locales import DEFAULT_LANGUAGE, LANGUAGES, language_of, text

T = TypeVar("T")

# Not `guild_only`, which discord.py merges with the tree's contexts, DMs included.
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False)
servers_only = app_commands.allowed_contexts(guilds=True, dms=False)


class Translator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        language = language_of(locale.value)
        if language in (None, DEFAULT_LANGUAGE) or "key" not in string.extras:
            return None
        return text(language, string.extras["key"])


def named(command: str) -> dict[str, Any]:
    return {"name": _said(f"command-{command}"), "description": _said(f"command-{command}.about")}


def option(name: str, choices: Iterable[str] = (), *, key: str | None = None) -> Callable[[T], T]:
    """Describe a parameter by the message `option-KEY` and its choices by `KEY-CHOICE`."""
    key = key or name

    def decorate(command: T) -> T:
        app_commands.rename(**{name: _said(f"option-{key}")})(command)
        app_commands.describe(**{name: _said(f"option-{key}.about")})(command)
        if offered := [app_commands.Choice(name=_said(f"{key}-{it}"), value=str(it)) for it in choices]:
            app_commands.choices(**{name: offered})(command)
        return command

    return decorate


def with_default_names(content: str, tree: app_commands.CommandTree[Any]) -> str:
    """Put the English names of commands in a text, for a reader whose Discord shows them in English."""
    for command in tree.walk_commands():
        words = command.qualified_name.split()
        keys = ["-".join(["command", *words[: n + 1]]) for n in range(len(words))]
        for language in LANGUAGES:
            name = " ".join(text(language, key) for key in keys)
            content = content.replace(f"`/{name}`", f"`/{command.qualified_name}`")
    return content


def _said(key: str) -> locale_str:
    return locale_str(text(DEFAULT_LANGUAGE, key), key=key)
