"""The one list of legal actions, which buttons, validation and computer players all use."""

from collections.abc import Container, Mapping

from engine.rules.actions import ESCAPE, PASS, PAY, SAIL, TRY, WALK, WORK, Action, Verb
from engine.rules.board import Board, Path, Spot, Way
from engine.rules.editions import Edition, Marker
from engine.rules.house_rules import HouseRule
from engine.rules.state import Game, Phase, Player, Position


def legal_actions(game: Game) -> list[Action]:
    """What the player on turn may do. Empty only when the game is over."""
    match game.phase:
        case Phase.BEGINNING:
            return _beginnings(game)
        case Phase.MOVING:
            return [Action(Verb.MOVE, spot) for spot in moves(game, game.player.spot, game.way, game.steps)]
        case Phase.ARRIVED:
            return [*ways_to_turn(game.edition, game.player, arriving=True), PASS]
        case Phase.OVER:
            return []


def moves(position: Position, start: Spot, way: Way, steps: int) -> Mapping[Spot, Path]:
    """Where a move of `steps` by road or sea may end under this game's rules, each with its path."""
    board = position.edition.board
    if way is Way.ROAD and HouseRule.EXACT_THROW in position.house_rules:
        return exact_walks(board, start, steps, position.face_down)
    return board.moves(start, way, steps)


def exact_walks(board: Board, start: Spot, steps: int, face_down: Container[Spot]) -> Mapping[Spot, Path]:
    """The moves by road under `exact_throw`: those that take every step, or stop on a face-down marker.

    Where that leaves none, as on Madagascar's short road, the ordinary moves are allowed.
    """
    ordinary, exact = board.moves(start, Way.ROAD, steps), board.moves(start, Way.ROAD, steps, exact=True)
    allowed = {
        spot: path if spot in face_down else exact[spot]
        for spot, path in ordinary.items()
        if spot in face_down or spot in exact
    }
    return allowed or ordinary


def can_still_win(position: Position, seat: int) -> bool:
    """Whether the seat has, or could still get, the diamond or a valid visa. Takes a game or a view."""
    if position.players[seat].carries or not position.diamond_found:
        return True
    visas_turned = sum(turned.marker is Marker.VISA for turned in position.turned.values())
    return visas_turned < position.edition.markers[Marker.VISA] or HouseRule.STEALING in position.house_rules


def ways_to_travel(edition: Edition, player: Player) -> list[Action]:
    """How a player who is not held may set off: `walk`, `sail` or `work`, and each flight."""
    board, spot = edition.board, player.spot
    actions = [WALK] if spot in board.neighbours[Way.ROAD] else []
    if spot in board.neighbours[Way.SEA]:
        has_ticket = board.is_at_sea(spot) or player.has_passage or player.money >= edition.sea_fare
        actions.append(SAIL if has_ticket or edition.free_voyage_steps else WORK)
    if player.money >= edition.air_fare:
        actions += [Action(Verb.FLY, place) for place in board.neighbours[Way.AIR].get(spot, ())]
    return actions


def ways_to_turn(edition: Edition, player: Player, *, arriving: bool) -> list[Action]:
    """How a player who stands on a face-down marker may go about turning it."""
    actions = [PAY] if player.money >= edition.marker_price else []
    if edition.try_on_arrival or not arriving:
        actions.append(TRY)
    return actions


def sea_fare(edition: Edition, player: Player) -> int:
    """What `sail` costs this player now."""
    pays = edition.board.is_port(player.spot) and not player.has_passage and player.money >= edition.sea_fare
    return edition.sea_fare if pays else 0


def sails_without_die(edition: Edition, player: Player) -> bool:
    """Whether `sail` begins or continues a free voyage."""
    if edition.board.is_port(player.spot):
        return edition.free_voyage_steps > 0 and player.money < edition.sea_fare
    return player.on_free_voyage


def _beginnings(game: Game) -> list[Action]:
    """The actions that a turn can begin with."""
    edition, player = game.edition, game.player
    if player.held:
        return [ESCAPE]
    turning = ways_to_turn(edition, player, arriving=False) if player.spot in game.face_down else []
    return turning + ways_to_travel(edition, player)
