"""All chance in a game, derived from its secret so that anyone can check it afterwards."""

import hashlib
import hmac
from collections.abc import Collection

from engine.rules.board import Spot
from engine.rules.editions import Edition, Marker

SECRET_BYTES = 32
DIE = range(1, 7)


def throw(secret: bytes, number: int) -> int:
    """The game's throw with this number, counted from 1."""
    return int.from_bytes(_digest(secret, f"die:{number}")) % 6 + 1


def deal(secret: bytes, edition: Edition, no_diamond_at: Collection[Spot] = ()) -> dict[Spot, Marker]:
    """The marker on each place. The places come sorted by id, so their order gives nothing away."""
    places = sorted(edition.board.marker_places, key=lambda place: _digest(secret, f"marker:{place}"))
    # The first place gets the diamond. The sort is stable, so the other places keep their order.
    first = next(place for place in places if place not in no_diamond_at)
    places.sort(key=lambda place: place != first)
    markers = [marker for marker, count in edition.markers.items() for _ in range(count)]
    return dict(sorted(zip(places, markers, strict=True)))


def fingerprint(secret: bytes) -> str:
    """The secret's SHA-256 in hex, which is published at the start and gives nothing away."""
    return hashlib.sha256(secret).hexdigest()


def _digest(secret: bytes, text: str) -> bytes:
    return hmac.digest(secret, text.encode(), "sha256")
