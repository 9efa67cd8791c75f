"""What is stored about a server."""

from msgspec import Struct

from engine.rules.house_rules import HouseRule
from engine.table.model import Pace


class Server(Struct, frozen=True, kw_only=True):
    """A server's settings, and what it remembers of its admins' games. Each field is a column."""

    members: bool = False
    """Whether members may start games with `/play`."""
    threads: bool = False
    """Whether every game gets a thread, and not only those of `/play`."""
    channel_id: int | None = None
    """Where threads are started. With None, it is where the command was given."""
    default_edition: str | None = None
    default_language: str | None = None
    default_pace: Pace | None = None

    results_channel_id: int | None = None
    """Where each day's podium and each month's champions are posted, if anywhere."""

    crowned_month: str = ""
    posted_month: str = ""
    posted_day: str = ""
    """The latest of each that is dealt with, even if there was nobody to crown or nothing to post."""

    edition: str = ""
    """That of the admins' last game. Empty before their first."""
    language: str = ""
    house_rules: tuple[HouseRule, ...] = ()

    @property
    def usual_edition(self) -> str | None:
        """The edition of a game for which nobody names one."""
        return self.default_edition or self.edition or None

    @property
    def usual_language(self) -> str | None:
        """The language of a game for which nobody names one."""
        return self.default_language or self.language or None
