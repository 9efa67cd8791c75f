"""Reading a typed flight, move or place. A name, in any language, means only a place that a label shows."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import locales
from cogs.screens.choices import by_action, choices
from cogs.screens.text import TableText
from engine.computer.destinations import Destination
from engine.computer.network import Traveller
from engine.computer.travel import journeys_on, way_home
from engine.rules.actions import Action, Verb
from engine.rules.board import Spot
from engine.rules.editions import EDITIONS
from engine.rules.view import PublicView
from engine.table.view import TableView
from locales import LANGUAGES

T = TypeVar("T")

_TELLING_WORD = 5
"""A word of a place's name stands for the place if it has this many letters, as "Victoria" has."""


class _Option(NamedTuple):
    """A legal flight or move, with all that it could be called."""

    action: Action
    letter: str
    names: set[str]
    """Of the places that its label shows, in every form, as `_words` joined."""
    own_names: set[str]
    """Those of the place where it ends, if it ends at one."""
    words: set[str]
    """All that its button may say."""


def meaning(table: TableView, verb: Verb, text: str) -> Action | None:
    """The one legal action that `text` surely means. A guess is None, since it could cost money or a turn."""
    options, words = _options(table, verb), _without_to(text)
    said, homes = " ".join(words), EDITIONS[table.edition].board.homes
    says_home, capitals = said in locales.words("typed-home"), text.strip().upper()
    if table.view and table.view.player.carries and verb is Verb.MOVE and options:
        names = _names_of_places(table)
        if meant := [it for it in homes if says_home or said in names[it]]:
            return _best_way_home(table.view, meant, [it for it in options if says_home or said in it.names])
    fitting = [it for it in options if set(words) <= it.words]
    found = _only(
        [it for it in options if text == it.action.to or (it.letter and capitals == it.letter)],
        [it for it in fitting if it.letter and capitals.startswith(f"{it.letter} ·")],
        [it for it in options if says_home and it.action.to in homes],
        [it for it in options if _is_name(said, it.own_names)],
        [it for it in fitting if any(f" {name} " in f" {said} " for name in it.names)],
        [it for it in fitting if _is_telling_word(said, it.names)],
    )
    return found.action if found else None


def suggestions(table: TableView, verb: Verb, text: str) -> list[Action]:
    """The legal flights or moves that a half-typed `text` may mean, in the order of their buttons."""
    options, words = _options(table, verb), _without_to(text)
    if by_letter := [it.action for it in options if it.letter and text.strip().upper() == it.letter]:
        return by_letter
    said = " ".join(words)
    by_name = [it.action for it in options if _begins_name(said, it.names)]
    begun = (it for it in options if all(_begins_name(word, it.words) for word in words))
    return by_name or [it.action for it in begun]


def place(table: TableView, text: str) -> Spot | None:
    """The one place that `text` surely names, in any language. It may go on as a suggestion of ours does."""
    said, names = " ".join(_without_to(text.partition("·")[0])), _names_of_places(table)
    if said in locales.words("typed-home") and (view := table.view):
        seats = table.seats_of(table.viewer)
        homes = {way_home(view, it).to for it in ([view.seat] if view.seat in seats else seats)}
        return homes.pop() if len(homes) == 1 else None
    return _only(
        [it for it in names if _is_name(said, names[it])],
        [it for it in names if _is_telling_word(said, names[it])],
    )


def places(table: TableView, text: str) -> list[Spot]:
    """The places that a half-typed `text` may mean."""
    said = " ".join(_words(text))
    return [it for it, names in _names_of_places(table).items() if _begins_name(said, names)]


def _only(*readings: Sequence[T]) -> T | None:
    """What the first reading that finds anything has found, unless that is several things."""
    found = next(filter(None, readings), ())
    return found[0] if len(found) == 1 else None


def _is_name(said: str, names: set[str]) -> bool:
    return any(said.replace(" ", "") == name.replace(" ", "") for name in names)


def _is_telling_word(said: str, names: set[str]) -> bool:
    return len(said) >= _TELLING_WORD and any(said in name.split() for name in names)


def _begins_name(said: str, names: set[str]) -> bool:
    """Whether a name, or its rest from any word on, begins so."""
    return any(f" {said}" in f" {name}" for name in names)


def _best_way_home(view: PublicView, homes: Sequence[Spot], named: Sequence[_Option]) -> Action | None:
    """The one move that ends nearest to `homes`, if it is safe and its label is among the `named`."""
    here = Traveller.of(view.player)
    turns = {
        it: next(journeys_on(view, here.moved(view.edition, it.to), homes, here.money, flies=True)).turns
        for it in view.legal_actions
    }
    best, *equals = (it for it in turns if turns[it] == min(turns.values()))
    is_sure = not equals and not view.edition.board.ambush_at(best.to)
    return best if is_sure and any(it.action == best for it in named) else None


def _names_of_places(table: TableView) -> dict[Spot, set[str]]:
    """Each place's names in every language and form, as `_words` joined."""
    languages = [TableText(table, language) for language in LANGUAGES]
    return {
        it: {" ".join(_words(name)) for say in languages for name in (it, say.place(it), say.to_place(it))}
        for it in languages[0].edition.board.places
    }


def _options(table: TableView, verb: Verb) -> list[_Option]:
    if table.view is None:
        return []
    offers = {language: by_action(choices(TableText(table, language))) for language in LANGUAGES}
    in_sight = [offers[table.language], offers[TableText.for_viewer(table).language]]

    names, options = _names_of_places(table), []
    for action, choice in offers[table.language].items():
        if action.verb is not verb:
            continue
        goal = choice.move
        assert isinstance(goal, Destination)
        own_names = set() if goal.steps_left else names[action.to]
        labels = [it[action].description if choice.in_menu else it[action].button.label for it in in_sight]
        shown = f" {' '.join(_words(' '.join(labels)))} "
        mentioned = (it for it in names.values() if any(f" {name} " in shown for name in it))
        all_names = own_names.union(*mentioned)
        texts = (f"{it[action].description} {it[action].button.label}" for it in offers.values())
        words = set(_words(" ".join([*all_names, *texts])))
        options.append(_Option(action, goal.letter, all_names, own_names, words))
    return options


def _without_to(text: str) -> list[str]:
    words = _words(text)
    return words[1:] if len(words) > 1 and words[0] in locales.words("typed-to") else words


def _words(text: str) -> list[str]:
    """Runs of letters and digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"[^\W_]+", "".join(it for it in letters if not unicodedata.combining(it)))
