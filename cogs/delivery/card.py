"""The delivery state of a game's thread, and of its card in the channel above. It is stored as JSON."""

from enum import StrEnum

from msgspec import Struct


class Stage(StrEnum):
    """How far a game's thread has come."""

    WANTED = "wanted"
    """Nothing has been sent."""
    IN_DOUBT = "in-doubt"
    """The card may or may not have been posted."""
    POSTED = "posted"
    """The card is there, and the thread is still to be started from it."""
    OPEN = "open"


class Card(Struct, kw_only=True):
    """The one message about a game outside its thread. In a forum, it is the post's first message."""

    in_forum: bool = False
    message_id: int | None = None
    stage: Stage = Stage.WANTED
