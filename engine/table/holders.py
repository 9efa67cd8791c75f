"""Who can hold a seat. They are stored as JSON, so their tags must last."""

from msgspec import Struct

from engine.computer import Level


class Person(Struct, frozen=True, tag="person"):
    """Someone with an account. Both fields are emptied if they ask to be forgotten."""

    user_id: int | None
    name: str


class Guest(Struct, frozen=True, tag="guest"):
    """Someone beside a person, who presses their buttons. `user_id` is that keeper's."""

    user_id: int | None
    name: str


class Computer(Struct, frozen=True, tag="computer"):
    """A computer player. Its number, from 1, is its own for the whole game."""

    number: int
    level: Level = Level.HARD


Holder = Person | Guest | Computer


class Tenure(Struct, frozen=True):
    """An earlier holder of a seat, and the turn during which it passed on."""

    holder: Holder
    until_turn: int
