"""A table in memory, with no database and no Discord."""

from engine.table import lobby, play, results
from engine.table.actor import Actor
from engine.table.model import Attendance, Computer, Pace, Seat, Table
from engine.table.private import PrivateTable
from engine.table.projection import view_for
from engine.table.settle import settle


class Sitting:
    """A lobby with these holders, on which requests are made and settled as the services would."""

    def __init__(self, holders, starts=None, secret=bytes(32), time=0.0, **settings):
        usual = {"guild_id": 1, "channel_id": 1, "edition": "swedish", "language": "en", "pace": Pace.DAILY}
        self.table = Table(**{**usual, "host_id": holders[0].user_id, "active_at": time, **settings})
        for holder, start in zip(holders, starts or ["cairo"] * len(holders), strict=True):
            self.table.seats.append(
                Seat(id=self.table.seats_made, start=start, holder=holder, pawn=self.table.seats_made)
            )
            self.table.seats_made += 1
            if not isinstance(holder, Computer):
                self.table.attendance[holder.user_id] = Attendance()
        self.private, self.time, self.results = PrivateTable(table=self.table, secret=secret), time, []

    @property
    def log(self):
        return self.private.new_entries

    def actor(self, user_id):
        own = self.table.seat_of(user_id)
        name = "Host" if own is None else self.table.seats[own].holder.name
        return Actor(
            user_id=user_id, name=name, channel_id=self.table.channel_id, guild_id=self.table.guild_id
        )

    def ask(self, user_id, request, *args, **options):
        before, actor = self.private.copy(), self.actor(user_id)
        result = request(self.private, actor, self.time, *args, **options)
        settle(before, self.private, actor, self.time)
        self.results += results.counted(
            before.table, self.table, self.log[len(before.new_entries) :], self.time
        )
        return result

    def start(self):
        self.ask(self.table.host_id, lobby.start)
        return self

    def act(self, action):
        self.ask(self.table.on_turn.user_id, play.act, action)

    def view(self, user_id=None):
        return view_for(self.private, user_id, self.time)
