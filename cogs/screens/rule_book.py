"""The rules of an edition, in pages. Every figure comes from the edition's data."""

from collections.abc import Sequence

from cogs.screens import custom_ids as ids
from cogs.screens.text import marker_key
from cogs.transport.message import Button, Message
from engine.rules.editions import Edition, Marker
from locales import money, text

PAGES = ("goal", "travel", "markers", "places", "rulings", "house")


def page(language: str, edition: Edition, number: int, variants: Sequence[str] = ()) -> Message:
    """A page, counted from 1. `variants` are the lines on the house rules of the game at hand."""
    prices = ("start_money", "marker_price", "sea_fare", "air_fare", "cape_town_prize")
    values: dict[str, str | int] = {
        **{price: money(language, edition.currency, getattr(edition, price)) for price in prices},
        "visa": edition.visa_name,
        "ambush": "hold" if edition.ambushes_hold else "miss",
        "arrival": "try" if edition.try_on_arrival else "wait",
        "voyage_steps": edition.free_voyage_steps,
        "turns": edition.slave_coast_turns,
        "markers": "\n".join(_marker_line(language, edition, marker) for marker in edition.markers),
    }
    lines = [
        f"## {text(language, f'rules-{PAGES[number - 1]}.title')}",
        text(language, f"rules-{PAGES[number - 1]}", **values),
        *(variants if PAGES[number - 1] in ("goal", "house") else ()),
        f"-# {text(language, f'edition-{edition.name}')} · {number}/{len(PAGES)}",
    ]
    tabs = [
        Button(ids.Rules(edition.name, n), text(language, f"rules-{name}.title"), disabled=n == number)
        for n, name in enumerate(PAGES, start=1)
    ]
    return Message("\n".join(lines), [tabs])


def _marker_line(language: str, edition: Edition, marker: Marker) -> str:
    if marker in edition.gem_values:
        effect = money(language, edition.currency, edition.gem_values[marker])
    else:
        effect = text(language, f"rules-effect-{marker}")
    name = text(language, f"marker-{marker_key(edition, marker)}")
    return f"- {edition.markers[marker]} × **{name}**: {effect}"
