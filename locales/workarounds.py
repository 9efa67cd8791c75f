"""Every use of the private names of fluent.runtime, with its reason. Check them when upgrading it."""

from typing import Any

import babel
from babel import localedata
from fluent.runtime import FluentBundle


class LeanBundle(FluentBundle):
    """A bundle that keeps only Babel's rules for plurals and numbers in memory.

    Fluent needs no more, but Babel would keep all that it knows of a language, such as the name of every
    currency and time zone: about 2 MB for each.
    """

    def _get_babel_locale(self) -> babel.Locale:
        locale = _NumbersOnly(self.locales[0])
        localedata.clear_caches()
        return locale


class _NumbersOnly(babel.Locale):
    """A locale with its own copy of the rules for numbers. Anything else is loaded again if it is used."""

    # These hide the properties of the same names, which would load everything.
    plural_form: Any = None
    decimal_formats: Any = None
    number_symbols: Any = None

    def __init__(self, language: str) -> None:
        super().__init__(language)
        whole = babel.Locale(language)
        self.plural_form = whole.plural_form
        self.decimal_formats = dict(whole.decimal_formats)
        self.number_symbols = {"latn": dict(whole.number_symbols["latn"])}
