"""Every use of the private names of fluent.runtime, with its reason. Check them when upgrading it."""

from functools import cache
from typing import Any

import babel
from babel import localedata
from fluent.runtime import FluentBundle


class LeanBundle(FluentBundle):
    """A bundle that uses `lean_locale`."""

    def _get_babel_locale(self) -> babel.Locale:
        return lean_locale(self.locales[0])


@cache
def lean_locale(language: str) -> babel.Locale:
    """Return a locale that keeps only Babel's rules for plurals, numbers and lists in memory.

    Babel would keep all that it knows of a language, such as the name of every currency and time zone:
    about 2 MB for each.
    """
    # Our English is British, with no comma before the "and" of a list.
    locale = _LeanLocale(babel.Locale(language, "GB" if language == "en" else None))
    localedata.clear_caches()
    return locale


class _LeanLocale(babel.Locale):
    """A locale with its own copy of a few rules. Anything else is loaded again if it is used."""

    # These hide the properties of the same names, which would load everything.
    plural_form: Any = None
    decimal_formats: Any = None
    number_symbols: Any = None
    list_patterns: Any = None

    def __init__(self, whole: babel.Locale) -> None:
        super().__init__(whole.language, whole.territory)
        self.plural_form = whole.plural_form
        self.decimal_formats = dict(whole.decimal_formats)
        self.number_symbols = {"latn": dict(whole.number_symbols["latn"])}
        self.list_patterns = {"standard": dict(whole.list_patterns["standard"])}
