"""Names and descriptions of commands, which come from the catalogues like all other text."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.screens.text import mention
from locales import DEFAULT_LANGUAGE, LANGUAGES, language_of, text

T = TypeVar("T")

# Not `guild_only`, which discord.py merges with the tree's contexts, DMs included.
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False)
servers_only = app_commands.allowed_contexts(guilds=True, dms=False)


class Translator(app_commands.Translator):
    """Gives discord.py the translations to sync with each command."""

    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        """The string in a locale, or None to leave it in English."""
        language = language_of(locale.value)
        if language in (None, DEFAULT_LANGUAGE) or "key" not in string.extras:
            return None
        return text(language, string.extras["key"])


def named(command: str) -> dict[str, Any]:
    """A command's name and description, from the message `command-COMMAND`, for its decorator."""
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


def with_names_in(language: str, content: str, tree: app_commands.CommandTree[Any]) -> str:
    """Name the commands in a text as a reader sees them whose Discord is in `language`."""
    return _renamed(content, tree, lambda name: f"`/{_name_in(language, name)}`")


def with_mentions(content: str, tree: app_commands.CommandTree[Any], command_ids: Mapping[str, int]) -> str:
    """Make the commands in a text ones that can be tapped. Until they are synced, they stay as they are."""
    return _renamed(content, tree, lambda name: mention(name, command_ids)) if command_ids else content


def _renamed(content: str, tree: app_commands.CommandTree[Any], rename: Callable[[str], str]) -> str:
    """Replace each "`/command`", in any of our languages, with what `rename` makes of its English name."""
    english = {
        _name_in(language, it.qualified_name): it.qualified_name
        for it in tree.walk_commands()
        for language in LANGUAGES
    }
    return re.sub(r"`/([^`]+)`", lambda it: rename(english[it[1]]) if it[1] in english else it[0], content)


def _name_in(language: str, name: str) -> str:
    words = name.split()
    return " ".join(text(language, "-".join(["command", *words[: n + 1]])) for n in range(len(words)))


def _said(key: str) -> locale_str:
    return locale_str(text(DEFAULT_LANGUAGE, key), key=key)
