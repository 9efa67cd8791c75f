"""The whole map with its panels: the usual picture, and each frame of a replay."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.computer.destinations import Destination, destinations
from engine.computer.headings import offer
from engine.computer.journeys import Journey
from engine.rules.actions import Verb
from engine.rules.board import Spot, Way
from engine.rules.state import Phase
from engine.rules.view import PublicView
from locales import text
from render.canvas.geometry import PAGE, Box
from render.canvas.sprites import Stamp
from render.map.layout import Step, layout_of
from render.map.ornaments import BORDER, OCEANS, TITLE, border, ocean_name, title
from render.pieces.letters import letter_boxes, letter_stamps, steps_of
from render.pieces.pawns import die, halo
from render.pieces.placement import place_pawns
from render.pieces.recent import CardEvent, card_event, is_decisive, just_thrown
from render.pieces.stamps import latest_moves, marker_stamps, pawn_boxes, pawn_stamps
from render.pieces.trails import bold_routes, faint_routes, trails
from render.scenes.card import card, card_box, sunburst
from render.scenes.panels import HIDDEN, hidden_panel, players_box, players_panel
from render.scenes.place_names import TAG_SIZE, Namer, tag_stamps


class Options(NamedTuple):
    """The routes that a picture highlights, and the places that it names in large letters."""

    now: list[Step]
    """Each flight, and each heading's first walk or voyage."""
    later: list[Step]
    """The rest of the headings, and the lanes that working for a passage opens."""
    places: list[Spot]
    """Where all those lead, in the order of their buttons."""


def whole_map(view: PublicView, names: list[str], language: str, zoom: float) -> list[Stamp]:
    """All that goes on the sheet, from the bottom up."""
    edition, seat = view.edition, view.winner if view.phase is Phase.OVER else view.seat
    choices, event = destinations(view)[0], card_event(view)
    options = _options(view, choices)
    placements = place_pawns(view, lettered=[it.spot for it in choices])
    # The player's own trail would look like one more way to go.
    moves = [move for move in latest_moves(view) if move.seat != seat or not (options.now or options.later)]
    namer = namer_for(view, language, pawn_boxes(view, placements) + letter_boxes(view, choices), options.now)
    large = namer.flags([it for it in choices if it.spot not in options.places], TAG_SIZE)
    large |= namer.tags(options.places)
    occupied = {player.spot for player in view.players}
    others = [spot for spot in layout_of(edition).labels if spot not in options.places]
    printed = namer.printed([it for it in others if it in occupied], needed=True)
    printed |= namer.printed([it for it in others if it not in occupied], needed=False)
    return [
        *background(view, names, language, zoom, seat, event),
        *trails(view, moves, zoom),
        *faint_routes(edition, options.later, view.pawns[view.seat], zoom),
        *bold_routes(edition, options.now, view.pawns[view.seat], zoom, cased=True),
        *([] if seat is None else [halo(view.pawns[seat], zoom).at(placements[seat].point)]),
        *marker_stamps(view, zoom),
        *(label.stamp(zoom) for label in printed.values()),
        *tag_stamps(view, large, zoom),
        *pawn_stamps(view, placements, zoom),
        *letter_stamps(view, choices, zoom),
    ]


def background(
    view: PublicView, names: list[str], language: str, zoom: float, seat: int | None, news: CardEvent | None
) -> list[Stamp]:
    """What lies under the pieces: the border, the panels with `seat` marked, and the title or else a card."""
    players = players_box(len(names), has_card=bool(news))
    return [
        *(ocean_name(text(language, key), zoom).at(point) for key, point in OCEANS.items()),
        *([sunburst(view, news, zoom)] if news and is_decisive(news) else []),
        *border(zoom, golden=is_decisive(news)),
        *(card(view, news, names, language, zoom) if news else [_title_or_die(view, language, zoom)]),
        *hidden_panel(view, language, zoom),
        *players_panel(view, names, language, players, zoom, seat),
    ]


def _title_or_die(view: PublicView, language: str, zoom: float) -> Stamp:
    """A throw has the title's place for the rest of its turn."""
    if view.this_turn and (thrown := just_thrown(view)):
        return die(thrown.die, zoom, 4).at(TITLE.centre)
    return title(view.edition, language, zoom).at((0, 0))


def options_of(view: PublicView) -> Options:
    """What the player on turn is offered now."""
    board, (now, later, places) = view.edition.board, Options([], [], [])
    for move in offer(view).buttons if view.phase is Phase.BEGINNING else ():
        if isinstance(move, Destination):
            now.append((Way.AIR, view.player.spot, move.spot))
            places.append(move.spot)
        elif isinstance(move, Journey):
            for number, leg in enumerate(move.legs):
                steps = ((leg.way, *it) for it in pairwise(leg.path(board)))
                (later if (number or leg.verb is Verb.WORK) and not move.flies else now).extend(steps)
            places += [move.to] if move.to in board.places else []
    return Options(now, [it for it in later if it not in now], list(dict.fromkeys(places)))


def _options(view: PublicView, choices: Sequence[Destination]) -> Options:
    """What to highlight: the ways to go, the paths of a throw, or the marker on offer."""
    if view.route:
        steps = [(it.way, *step) for it in view.route for step in pairwise(it.path)]
        ends = [it for it in view.route[-1].path[-1:] if it in view.edition.board.places]
        return Options(steps, [], [] if view.phase is Phase.OVER else ends)
    if view.phase is Phase.MOVING:
        places = [it.spot for it in choices if it.spot in view.edition.board.places]
        return Options(steps_of(view, choices), [], places)
    options = options_of(view)
    if view.phase is not Phase.OVER and view.player.spot in view.face_down:
        options.places.insert(0, view.player.spot)
    return options


def namer_for(view: PublicView, language: str, pieces: list[Box], highlighted: list[Step]) -> Namer:
    """A namer that keeps off the panels and the `pieces`, and if it can off the `highlighted` steps."""
    has_card = card_event(view) is not None
    panels = card_box(view) if has_card else TITLE, HIDDEN, players_box(len(view.players), has_card=has_card)
    return Namer(view, language, Box(0, 0, PAGE, PAGE).grown(-BORDER), [*panels, *pieces], highlighted)
