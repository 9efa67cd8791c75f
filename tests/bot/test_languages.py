import re
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from fluent.syntax import ast, parse

import locales
from cogs.interactions.context import Context
from engine.rules.editions import EDITIONS
from locales import DEFAULT_LANGUAGE, LANGUAGES, language_of, text

TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
LOCALES = {language_of(it.value): it.value for it in discord.Locale if language_of(it.value) in TRANSLATIONS}


def sources(language):
    return [
        path.read_text(encoding="utf-8") for path in (Path(locales.__file__).parent / language).glob("*.ftl")
    ]


def placeholders(language):
    found = {}
    for source in sources(language):
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                parts = {entry.id.name: entry.value} | {
                    f"{entry.id.name}.{it.id.name}": it for it in entry.attributes
                }
                for key, part in ((key, part) for key, part in parts.items() if part):
                    assert key not in found
                    found[key] = set(re.findall(r"\$(\w+)", source[part.span.start : part.span.end]))
    return found


def test_every_folder_of_catalogues_is_a_language_that_discord_has():
    assert {path.parent.name for path in Path(locales.__file__).parent.glob("*/*.ftl")} == set(LANGUAGES)
    assert set(LOCALES) == set(TRANSLATIONS)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_catalogues_have_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_swedish_uses_the_games_own_words():
    everything = "".join(sources("sv"))
    assert all(word in everything for word in ("Afrikas stjärna", "rövare", "visum", "markör", "Kapstaden"))


def test_finnish_inflects_every_place():
    for edition in EDITIONS.values():
        for place in edition.board.places:
            assert "kohteeseen" not in text("fi", "place-reached", id=place, name="x")


def synced(room):
    return next(
        it.json for it in room.env.http_requests if it.method == "PUT" and it.path.endswith("/commands")
    )


def names(commands, language):
    def name(it):
        return it["name_localizations"][LOCALES[language]] if language in LOCALES else it["name"]

    for command in commands:
        subcommands = [it for it in command.get("options", []) if it["type"] == 1]
        yield from [f"{name(command)} {name(it)}" for it in subcommands] or [name(command)]


async def test_every_command_option_and_choice_is_translated_within_discords_limits(room):
    def check(siblings):
        for locale in LOCALES.values():
            translated = [it["name_localizations"][locale] for it in siblings]
            assert len(set(translated)) == len(siblings)
            assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in translated)
            assert all(0 < len(it["description_localizations"][locale]) <= 100 for it in siblings)
            assert all(
                choice["name_localizations"][locale] for it in siblings for choice in it.get("choices", [])
            )
        for it in siblings:
            assert 0 < len(it["description"]) <= 100
            check(it.get("options", []))

    check(synced(room))


async def test_commands_that_need_a_server_are_not_offered_in_dms(room):
    in_servers_only = {command["name"] for command in synced(room) if command["contexts"] == [0]}
    assert in_servers_only == {"game", "join", "play", "leaderboard"}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_messages_name_only_real_commands_and_help_names_them_all(room, language):
    real = set(names(synced(room), language))
    assert set(re.findall(r"`/([^`]+)`", "".join(sources(language)))) <= real
    assert real - set(re.findall(r"`/([^`]+)`", text(language, "help-commands"))) == {
        text(language, "command-help")
    }


@pytest.mark.parametrize(
    ("own", "game", "expected"),
    [
        ("sv-SE", "fi", "sv"),
        ("fi", "en", "fi"),
        ("en-GB", "sv", "en"),
        ("de", "sv", "sv"),
        ("de", None, "fi"),
    ],
)
def test_a_private_reply_is_in_the_players_language_or_else_the_games_or_the_servers(own, game, expected):
    interaction = SimpleNamespace(
        id=1,
        user=SimpleNamespace(id=1, display_name="Ada"),
        channel_id=2,
        guild_id=3,
        message=None,
        custom_id=None,
        permissions=discord.Permissions.none(),
        locale=discord.Locale(own),
        guild_locale=discord.Locale.finnish,
    )
    assert Context.of(interaction, None).language(game and SimpleNamespace(language=game)) == expected


async def test_the_channel_speaks_the_games_language_and_dms_the_players(room):
    await room.start(language="fi")
    assert "on sinun vuorosi" in room.board.content
    assert "It's your turn" in room.current.dms[0].content
    assert "not your turn" in await room.other.say("roll")


async def test_a_servers_first_game_is_in_the_admins_own_language(room, monkeypatch):
    emit = room.env.backend.emit
    monkeypatch.setattr(
        room.env.backend, "emit", lambda event, data: emit(event, {**data, "locale": "sv-SE"})
    )
    await room.open()
    assert "Svenska utgåvan · Svenska" in room.board.content
    assert "Spelet har inte börjat" in await room.ada.say("roll")


async def test_a_reader_in_a_fourth_language_is_given_the_command_names_that_they_see(room, monkeypatch):
    await room.start(language="sv")
    emit = room.env.backend.emit
    monkeypatch.setattr(room.env.backend, "emit", lambda event, data: emit(event, {**data, "locale": "no"}))
    assert "Nu kan du använda `/walk`, `/sail`" in await room.current.say("move", to="A")
