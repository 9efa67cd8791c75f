"""Who asks for something, and where."""

from msgspec import Struct

from engine.timings import Seconds


class Actor(Struct, frozen=True, kw_only=True):
    user_id: int
    name: str
    channel_id: int
    guild_id: int | None
    language: str | None = None
    manages_server: bool = False
    request_id: int = 0
    message_id: int | None = None
    """The message whose button was pressed."""
    game_id: int | None = None
    """The game that a button names. A command means the channel's open game."""
    step: int | None = None
    """The step that an action button was made for."""
    sent_at: Seconds | None = None
    """When a command was sent, by our own clock. It stands in for the step number that it lacks."""
