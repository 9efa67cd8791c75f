"""Who asks for something, and where."""

from msgspec import Struct

from engine.timings import Seconds


class Actor(Struct, frozen=True, kw_only=True):
    """One request's sender, and all that the engine needs to know about how it was sent."""

    user_id: int
    name: str
    channel_id: int
    guild_id: int | None
    language: str | None = None
    manages_server: bool = False
    is_champion: bool = False
    """Whether they reign in their server. It is looked up only for taking a seat in a lobby."""
    request_id: int = 0
    message_id: int | None = None
    """The message whose button was pressed."""
    is_private: bool = False
    """Whether that message is a private reply."""
    game_id: int | None = None
    """The game that a button names. A command means the channel's open game."""
    seat: int | None = None
    """The id of the seat that a button names, for an account that has several."""
    step: int | None = None
    """The step that an action button was made for."""
    sent_at: Seconds | None = None
    """When a command was sent, by our own clock. It stands in for the step number that it lacks."""

    @property
    def in_dm(self) -> bool:
        """Whether the request was made in a DM."""
        return self.guild_id is None

    @property
    def is_on_message(self) -> bool:
        """Whether a button was pressed on an ordinary message, such as a board, and not a private one."""
        return self.message_id is not None and not self.is_private
