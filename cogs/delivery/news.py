"""The DMs that tell one person one thing, and are never edited. Nothing here does I/O."""

from typing import ClassVar

from cogs.delivery.jobs import Job, Urgency
from cogs.delivery.slots import Scene
from cogs.screens import dms
from cogs.screens.screen import Screen, map_of
from cogs.screens.text import TableText
from engine.table.happenings import Answer
from engine.table.model import Ending
from engine.table.view import TableView


class News(Job, frozen=True):
    """A DM about a game. It waits while its reader sleeps, and is made from their view."""

    urgency: ClassVar[Urgency] = Urgency.DM
    at_most_once: ClassVar[bool] = True

    user_id: int

    def is_needed(self, table: TableView) -> bool:
        """Whether it is still news."""
        return True

    def is_wanted(self, table: TableView) -> bool:
        """Whether the reader takes such a DM."""
        return table.account.gets_dms

    def fallback_ping(self, say: TableText) -> str | None:
        """What to ping the reader with in the channel, if they take no DMs and must hear of it anyway."""
        return None

    def screen(self, say: TableText, scene: Scene) -> Screen:
        """By default the ping's words, and which game they are about."""
        return Screen(dms.news(say, scene.venue, self.fallback_ping(say) or ""))


class EndedDm(News, frozen=True):
    """Tells how the game ended, or that its lobby was closed."""

    kind: ClassVar[str] = "ended"
    after: ClassVar[str] = ""  # The bot may be shut out of the channel for good.

    was_asleep: bool = False
    """Whether the reader slept at the end, so that the last board did not ping them."""

    def fallback_ping(self, say: TableText) -> str | None:
        return say("dm-ended") if self.was_asleep and say.table.ending is not Ending.CHANNEL_GONE else None

    def screen(self, say: TableText, scene: Scene) -> Screen:
        return Screen(dms.ended(say, scene.venue, scene.log), map_of(scene.table))


class OrderEndedDm(News, frozen=True):
    """Tells why the order of `seat` has ended between its turns, and asks for the next."""

    kind: ClassVar[str] = "order-ended"

    seat: int

    @property
    def key(self) -> str:
        return f"{self.user_id}:{self.seat}"

    def is_needed(self, table: TableView) -> bool:
        has_ended = self.seat in table.order_ends and table.view is not None and table.view.seat != self.seat
        return has_ended and not table.attendance[self.user_id].is_away

    def screen(self, say: TableText, scene: Scene) -> Screen:
        return Screen(dms.order_ended(say, scene.venue, scene.log, self.seat))


class RivalDm(News, frozen=True):
    """Tells a player on orders that `seat` has the diamond or a valid visa."""

    kind: ClassVar[str] = "rival"

    seat: int

    def is_needed(self, table: TableView) -> bool:
        return bool(table.orders and table.view and table.view.players[self.seat].carries)

    def fallback_ping(self, say: TableText) -> str:
        return say("dm-rival-can-win.ping", name=say.name(self.seat))  # The channel hears of no order.

    def screen(self, say: TableText, scene: Scene) -> Screen:
        return Screen(dms.rival_can_win(say, scene.venue, self.seat))


class KickedDm(News, frozen=True):
    """Tells the reader that they have been taken out."""

    kind: ClassVar[str] = "kicked"

    is_loss: bool = False

    def is_needed(self, table: TableView) -> bool:
        return self.user_id not in table.attendance

    def fallback_ping(self, say: TableText) -> str:
        return say("dm-kicked.loss" if self.is_loss else "dm-kicked")


class CompanyDm(News, frozen=True):
    """Tells a host that a second person has joined. A full lobby pings its host by itself."""

    kind: ClassVar[str] = "company"

    def is_needed(self, table: TableView) -> bool:
        is_open = table.view is None and table.ending is None and not (table.by_member and table.is_full)
        return is_open and table.host_id == self.user_id and len(table.attendance) > 1

    def is_wanted(self, table: TableView) -> bool:
        return self.user_id in table.attendance and table.account.gets_dms  # Joining is what agrees to DMs.

    def fallback_ping(self, say: TableText) -> str:
        return say("dm-company")


class SeatWantedDm(News, frozen=True):
    """Points a host who slept to a request for a seat, which could not ping them."""

    kind: ClassVar[str] = "seat-wanted-dm"

    def is_needed(self, table: TableView) -> bool:
        return table.host_id == self.user_id and any(not it.declined for it in table.seat_requests)

    def fallback_ping(self, say: TableText) -> str:
        return say("dm-seat-wanted")


class SeatAnswerDm(News, frozen=True):
    """Tells the reader what became of their request for a seat."""

    kind: ClassVar[str] = "seat-answer"

    answer: Answer

    def is_needed(self, table: TableView) -> bool:
        return (self.user_id in table.attendance) == (self.answer is Answer.GRANTED)

    def fallback_ping(self, say: TableText) -> str:
        return say(f"dm-seat.{self.answer}")
