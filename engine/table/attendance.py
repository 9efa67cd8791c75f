"""Whether people are at the table: being seen, being asleep, going away and coming back."""

from engine.table import checks
from engine.table.actor import Actor
from engine.table.model import Person, Table
from engine.table.private import PrivateTable
from engine.timings import MINUTE, Seconds

MAX_DAYS_AWAY = 30
AWAKE_FOR = 30 * MINUTE
"""Someone who has acted in a game this recently is awake, whatever their sleeping hours."""


def see(table: Table, actor: Actor, now: Seconds) -> None:
    """Note that the actor has just been seen, and where, if they are in the game."""
    if (number := table.seat_of(actor.user_id)) is None:
        return
    seen = table.attendance[actor.user_id]
    seen.language, seen.acted_at, seen.acted_in_dm = actor.language, now, actor.in_dm
    if actor.guild_id == table.guild_id:  # A DM doesn't know what they are called in the server.
        table.seats[number].holder = Person(actor.user_id, actor.name)


def attend(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Note that the actor takes part in the game. If they were absent, they are back."""
    table = private.table
    see(table, actor, now)
    if table.is_absent(actor.user_id):
        be_back(private, now, actor.user_id)
    elif actor.user_id in table.attendance:
        table.attendance[actor.user_id].timeouts = 0
    if not table.is_solo:
        private.change_account(actor.user_id, away_until=0.0)


def come_back(private: PrivateTable, actor: Actor, now: Seconds) -> None:
    """Have the actor play all their own turns again."""
    checks.require_started(private.table)
    checks.require_seat(private.table, actor)
    attend(private, actor, now)
    be_back(private, now, actor.user_id)


def be_back(private: PrivateTable, now: Seconds, user_id: int) -> None:
    """Clear all that has the computer play an account's seats at this table, other than being away."""
    table = private.table
    for number in table.seats_of(user_id):
        table.seats[number].plays_out = False
        table.attendance[user_id].timeouts = 0


def follow_accounts(private: PrivateTable, now: Seconds) -> None:
    """Mark as away exactly those whose accounts are. Being away is no matter in a solo game."""
    table = private.table
    for user_id, it in table.attendance.items():
        is_away = private.account(user_id).away_until > now and not table.is_solo and table.ending is None
        if is_away != it.is_away:
            it.is_away, it.timeouts, table.active_at = is_away, 0, now


def uncall(table: Table) -> None:
    """Forget that the player on turn has been called to it."""
    it = table.attendance.get(table.mover_id or 0)
    if it and it.called_on == table.chapter:
        it.called_on = it.story_from - 1


def awake_until(table: Table, user_id: int | None) -> Seconds:
    """Until when an account counts as awake for having acted in the game."""
    return table.attendance[user_id].acted_at + AWAKE_FOR if user_id in table.attendance else 0


def wakes_at(private: PrivateTable, user_id: int | None, now: Seconds) -> Seconds:
    """`now` if an account is awake, or else the end of its sleep."""
    hours = private.account(user_id).sleeping_hours
    return now if hours is None or now < awake_until(private.table, user_id) else hours.next_awake(now)
