"""Setting a game up, and what each action does to it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.rules import chance, compass, events
from engine.rules.actions import Action, IllegalActionError, Verb
from engine.rules.arrival import has_valid_visa, prize_at, victim_at, wins_at
from engine.rules.board import Path, Spot, Way
from engine.rules.editions import EDITIONS, Marker, gem_value, near_places
from engine.rules.events import Event
from engine.rules.house_rules import HouseRule, parse_house_rules
from engine.rules.legal import legal_actions, moves, sails_without_die, sea_fare, ways_to_turn
from engine.rules.state import MAX_PLAYERS, Game, Phase, Player

RULES_VERSION = 2
"""Raised when a corrected rule would make an old record play out differently."""

TURNS_A_MARKER = (4, 5, 6)
ESCAPES = (1, 2)
"""The throws that succeed for `try` and for `escape`."""

HEAD_START_FACTOR = 3
"""A seat with a head start begins with this many times the money."""


def new_game(
    edition: str,
    starts: Sequence[Spot],
    secret: bytes,
    house_rules: Iterable[str] = (),
    head_starts: Iterable[int] = (),
    *,
    purse: int | None = None,
    rules_version: int = RULES_VERSION,
) -> Game:
    """A game with the markers dealt and the opening thrown. `starts` has one home per seat.

    `house_rules` are ids of `HouseRule`, and `head_starts` are seats, counted from 0. One player alone may
    start at any place but Cape Town, and with a `purse` in place of the usual money. Raises `ValueError` for
    an unknown edition, start, house rule or seat, a wrong number of players, a wrong secret or a wrong purse.
    """
    if edition not in EDITIONS:
        raise ValueError(f"the edition must be one of {', '.join(EDITIONS)}, not {edition!r}")
    rules = EDITIONS[edition]
    if not 1 <= len(starts) <= MAX_PLAYERS:
        raise ValueError(f"a game takes 1 to {MAX_PLAYERS} players, not {len(starts)}")
    alone = [it for it in rules.board.places if it != rules.cape_town]
    allowed = alone if len(starts) == 1 else rules.board.homes
    if any(start not in allowed for start in starts):
        raise ValueError(f"every start must be one of {', '.join(allowed)}")
    if purse is not None and (len(starts) > 1 or type(purse) is not int or purse < 0):
        raise ValueError(f"a purse is a whole sum from 0 up, for one player alone, not {purse!r}")
    money = rules.start_money if purse is None else purse
    if not isinstance(secret, bytes) or len(secret) != chance.SECRET_BYTES:
        raise ValueError(f"the secret must be {chance.SECRET_BYTES} bytes")
    chosen = parse_house_rules(house_rules)
    ahead = _checked_seats(head_starts, len(starts))
    near = near_places(rules, rules_version) if HouseRule.FAR_DIAMOND in chosen else ()
    opening = _throw_opening(secret, len(starts))
    purses = [money * HEAD_START_FACTOR if seat in ahead else money for seat in range(len(starts))]
    return Game(
        edition_name=edition,
        secret=secret,
        players=tuple(Player(it, purses[seat], head_start=seat in ahead) for seat, it in enumerate(starts)),
        face_down=chance.deal(secret, rules, near),
        turned={},
        seat=opening.seat,
        throws=sum(map(len, opening.rounds)),
        last_turn=(opening,),
        house_rules=chosen,
        rules_version=rules_version,
    )


def apply(game: Game, action: Action) -> tuple[Game, tuple[Event, ...]]:
    """The game after `action`, and what happened. `game` is unchanged.

    Raises `IllegalActionError` unless the action is one of `legal_actions(game)`.
    """
    if action not in legal_actions(game):
        raise IllegalActionError(f"{action} is not a legal action now")
    step = _Step(game)
    step.take(action)
    return step.result()


def take_back(before: Game, after: Game) -> Game:
    """The game as it was `before`, as the step that follows `after`, so that old buttons stay dead.

    The caller decides what may be taken back: a throw or a marker that was seen can't be unseen.
    """
    return replace(before, step=after.step + 1)


def abandon(game: Game) -> Game:
    """The game stopped where it stands, without a winner."""
    return replace(game, phase=Phase.OVER)


def _checked_seats(head_starts: Iterable[int], players: int) -> list[int]:
    if isinstance(head_starts, str) or not isinstance(head_starts, Iterable):
        raise ValueError(f"the head starts must be a list of seats, not {head_starts!r}")
    seats = list(head_starts)
    for seat in seats:
        # Not isinstance, which would read a list of one bool for each seat as the seats 0 and 1.
        if type(seat) is not int or not 0 <= seat < players:
            raise ValueError(f"a head start must be a seat from 0 to {players - 1}, not {seat!r}")
    return seats


def _throw_opening(secret: bytes, players: int) -> events.Opened:
    """Everyone throws, and those tied for highest throw again until one is left."""
    tied, thrown, rounds = list(range(players)), 0, []
    while len(tied) > 1:
        throws = tuple((seat, chance.throw(secret, thrown + n)) for n, seat in enumerate(tied, start=1))
        thrown += len(throws)
        rounds.append(throws)
        highest = max(die for _, die in throws)
        tied = [seat for seat, die in throws if die == highest]
    return events.Opened(tied[0], tuple(rounds))


class _Step:
    """One action being worked out. The turn ends unless a method sets another phase."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.edition = game.edition
        self.seat = game.seat
        self.player = game.player
        self.players = list(game.players)
        """Everyone. The entry of the player on turn is replaced by `player` at the end."""
        self.phase = Phase.BEGINNING
        self.changes: dict[str, Any] = {}
        self.events: list[Event] = []

    def take(self, action: Action) -> None:
        """Carry out a legal action."""
        match action.verb:
            case Verb.WALK:
                self.set_off(Way.ROAD, self.throw(Verb.WALK))
            case Verb.MOVE:
                paths = moves(self.game, self.player.spot, self.game.way, self.game.steps)
                self.travel(self.game.way, paths[action.to])
            case Verb.SAIL:
                self.sail()
            case Verb.FLY:
                self.earn(-self.edition.air_fare)
                self.travel(Way.AIR, (self.player.spot, action.to))
            case Verb.WORK:
                self.player = replace(self.player, has_passage=True)
                self.events.append(events.Worked(self.seat))
            case Verb.PAY:
                self.earn(-self.edition.marker_price)
                self.events.append(events.Paid(self.seat, self.edition.marker_price))
                self.turn_marker()
            case Verb.TRY:
                if self.throw(Verb.TRY) in TURNS_A_MARKER:
                    self.turn_marker()
            case Verb.PASS:
                self.events.append(events.Passed(self.seat))
            case Verb.ESCAPE:
                if self.throw(Verb.ESCAPE) in ESCAPES:
                    self.player = replace(self.player, held=False)
                    self.events.append(events.Escaped(self.seat))

    def throw(self, purpose: Verb) -> int:
        """Make the game's next throw, and return what the die shows."""
        self.changes["throws"] = self.game.throws + 1
        die = chance.throw(self.game.secret, self.game.throws + 1)
        self.events.append(events.Threw(self.seat, die, purpose))
        return die

    def earn(self, amount: int) -> None:
        """Add to the player's money. A payment is a negative amount."""
        self.player = replace(self.player, money=self.player.money + amount)

    def set_off(self, way: Way, steps: int) -> None:
        """Keep the turn, so that the player can choose where `steps` along `way` lead."""
        self.phase = Phase.MOVING
        self.changes.update(way=way, steps=steps)

    def sail(self) -> None:
        """Pay any fare, and set off by sea."""
        free = sails_without_die(self.edition, self.player)
        if self.edition.board.is_port(self.player.spot):
            fare = sea_fare(self.edition, self.player)
            self.player = replace(self.player, money=self.player.money - fare, on_free_voyage=free)
            self.events.append(events.Embarked(self.seat, fare))
        self.set_off(Way.SEA, self.edition.free_voyage_steps if free else self.throw(Verb.SAIL))

    def travel(self, way: Way, path: Path) -> None:
        """Move the pawn to the end of `path`, and arrive there."""
        move = events.Moved(self.seat, way, path)
        self.events.append(move)
        is_free = self.player.on_free_voyage and self.edition.board.is_at_sea(path[-1])
        self.player = replace(
            self.player, spot=path[-1], last_move=move, has_passage=False, on_free_voyage=is_free
        )
        self.arrive(path[-1])

    def arrive(self, spot: Spot) -> None:
        """Apply what the spot brings, in the order of the rules: win, theft, prize, ambush, marker."""
        edition = self.edition
        if wins_at(edition, self.player, spot):
            self.phase = Phase.OVER
            self.changes["winner"] = self.seat
            self.events.append(events.Won(self.seat, spot))
            return
        if (victim := victim_at(self.game, spot)) is not None:
            self.steal(victim)
        if prize := prize_at(edition, spot, prize_taken=self.game.prize_taken):
            self.earn(prize)
            self.changes["prize_taken"] = True
            self.events.append(events.Rewarded(self.seat, prize))
        if edition.board.ambush_at(spot):
            held = edition.ambushes_hold
            self.player = replace(self.player, held=held, turns_to_miss=0 if held else 1)
            self.events.append(events.Ambushed(self.seat, spot))
        if spot in self.game.face_down and ways_to_turn(edition, self.player, arriving=True):
            self.phase = Phase.ARRIVED

    def steal(self, victim: int) -> None:
        """Take the diamond from the seat `victim`, who keeps any valid visa."""
        kept = Marker.VISA if has_valid_visa(self.game, victim) else None
        self.players[victim] = replace(self.players[victim], carries=kept)
        self.player = replace(self.player, carries=Marker.DIAMOND)
        self.events.append(events.Stole(self.seat, victim))

    def turn_marker(self) -> None:
        """Turn the marker that the player stands on, and apply it."""
        game, edition, place = self.game, self.edition, self.player.spot
        marker = game.face_down[place]
        void = marker is Marker.VISA and not game.diamond_found
        gain = 0
        if marker in edition.gem_values:
            gain = gem_value(edition, marker, place)
        elif marker is Marker.ROBBER:
            gain = 0 if self.player.head_start else -self.player.money
        elif marker in (Marker.DIAMOND, Marker.VISA) and not void:
            self.player = replace(self.player, carries=self.player.carries or marker)
        self.earn(gain)
        turned = events.Turned(self.seat, place, marker, gain, void)
        self.events.append(turned)
        self.changes["turned"] = {**game.turned, place: turned}
        self.changes["face_down"] = {spot: kind for spot, kind in game.face_down.items() if spot != place}
        if HouseRule.COMPASS in game.house_rules and not game.diamond_found and marker is not Marker.DIAMOND:
            self.point_from(place)
        if marker is Marker.BLANK and place == edition.slave_coast:
            self.player = replace(self.player, turns_to_miss=edition.slave_coast_turns)
            self.events.append(events.Detained(self.seat, edition.slave_coast_turns))

    def point_from(self, place: Spot) -> None:
        """Give the marker just turned its arrow."""
        game, face_down = self.game, self.changes["face_down"]
        diamond = next(spot for spot, marker in face_down.items() if marker is Marker.DIAMOND)
        arrows = self.changes["arrows"] = {**game.arrows, place: compass.arrow(self.edition, place, diamond)}
        left = replace(game, face_down=face_down, arrows=arrows).diamond_places
        self.events.append(events.Pointed(self.seat, arrows[place], len(left)))

    def pass_the_die(self) -> int:
        """The next seat to play. Those who must miss a turn miss it on the way."""
        players = self.players
        seat = (self.seat + 1) % len(players)
        while players[seat].turns_to_miss:
            players[seat] = replace(players[seat], turns_to_miss=players[seat].turns_to_miss - 1)
            self.events.append(events.Missed(seat))
            seat = (seat + 1) % len(players)
        return seat

    def result(self) -> tuple[Game, tuple[Event, ...]]:
        """The game after the action, and the events. Passes the die on if the turn has ended."""
        game, changes = self.game, self.changes
        self.players[self.seat] = self.player
        if self.phase is Phase.BEGINNING:
            changes.update(seat=self.pass_the_die(), turn=game.turn + 1)
        happened = tuple(self.events)
        if self.phase in (Phase.BEGINNING, Phase.OVER):
            changes.update(last_turn=game.this_turn + happened, this_turn=())
        else:
            changes["this_turn"] = game.this_turn + happened
        changes.update(players=tuple(self.players), phase=self.phase, step=game.step + 1)
        return replace(game, **changes), happened
