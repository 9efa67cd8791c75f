"""The catalogues, one folder of Fluent files per language, and their look-up."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.syntax import FluentParser

from locales.workarounds import LeanBundle

LANGUAGES = ("sv", "en", "fi")
DEFAULT_LANGUAGE = "en"


@lru_cache(maxsize=4096)  # Fluent is slow, and most lines are said over and over.
def text(language: str, key: str, /, **values: str | int) -> str:
    """Return the message `key`, or its attribute for "key.attribute", with `values` filled in.

    Raises `LookupError` for an unknown language or key, or a value that was left out.
    """
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{language}/{key} has only attributes")
    result, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(result)


def words(key: str) -> set[str]:
    """Return the words of a message that lists some, in every language."""
    return {it for language in LANGUAGES for it in text(language, key).split()}


def money(language: str, currency: str, amount: int) -> str:
    """Write an amount of an edition's currency."""
    # As text, so that it is written the way the banknotes are: 5000, not 5,000.
    return text(language, f"money-{currency}", amount=str(amount))


def language_of(locale: str) -> str | None:
    """Return our language for a locale such as "sv-SE", or None if we don't have it."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else None


def load() -> None:
    """Read every catalogue now, rather than at its first use."""
    for language in LANGUAGES:
        _bundle(language)


@cache
def _bundle(language: str) -> LeanBundle:
    if language not in LANGUAGES:
        raise LookupError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    bundle = LeanBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # Positions in the source would nearly double the memory.
    for file in files(__package__).joinpath(language).iterdir():
        # Systems and editors leave files of their own here, such as .DS_Store, ._board.ftl and board.ftl~.
        if re.fullmatch(r"[\w-]+\.ftl", file.name):
            bundle.add_resource(parser.parse(file.read_text(encoding="utf-8-sig")))
    return bundle
