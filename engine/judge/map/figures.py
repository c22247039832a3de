"""Putting figures on the map, turning them and walking them."""

from collections.abc import Sequence

from engine.base.refusal import Refusal, Rule
from engine.judge.checks import must_be_able_to_act
from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.judge.map.faults import MapImpossible
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.commands import Walk
from engine.model.events import Walked
from engine.model.map import Figure
from engine.model.state import State
from engine.queries.map import diagonal, side_of, standing
from engine.queries.map_walks import way_to, way_towards
from engine.rules.geometry.directions import turned
from engine.rules.geometry.footprints import Footprint, half_squares, overlapping
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way, free_squares


@judges(cmd.Put)
def _put(draft: Draft, command: cmd.Put) -> None:
    state, who = draft.state, command.person
    figures, sheet = checks.map_of(state).figures, draft.lined_up(who).sheet
    if command.square is None:
        checks.figure_of(state, who)
        draft.emit(ev.FigurePut(who))
        return
    checks.must_have_room(state, who, Footprint(command.square, side_of(sheet)))
    facing = command.face or figures.get(who, Figure(command.square)).facing
    draft.emit(ev.FigurePut(who, command.square, facing))


@judges(cmd.Face)
def _face(draft: Draft, command: cmd.Face) -> None:
    draft.present(command.who)
    checks.figure_of(draft.state, command.who)
    must_be_able_to_act(draft, command.who)
    draft.emit(ev.Turned(command.who, command.facing))


def place_near(draft: Draft, people: Sequence[str], square: Square) -> None:
    """Put one person, or copies of one sheet, on the nearest free squares."""
    checks.must_be_walkable(draft.state, square)
    map = checks.map_of(draft.state)
    taken = [figure for who, figure in standing(draft.state).items() if who not in people]
    wanted = Footprint(square, side_of(draft.character(people[0]).sheet))
    squares = free_squares(map.grid.ground, wanted, taken, diagonal(draft.state))
    for who in people:
        if (free := next(squares, None)) is None:
            raise Refusal(MapImpossible.NO_ROOM, who=draft.state.name(who), square=square)
        draft.emit(ev.FigurePut(who, free, map.figures.get(who, Figure(free)).facing))


def walk(draft: Draft, command: Walk) -> None:
    """Move the figure, once the walker is known to be able to act."""
    who = command.who
    if command.square is None and command.toward is None:
        draft.emit(Walked(who, draft.character(who).sheet.move))
        if command.face:
            checks.figure_of(draft.state, who)
            draft.emit(ev.Turned(who, command.face))
        return
    known = checks.as_known(draft, who)
    start = checks.figure_of(known, who)
    planned = _planned(draft, known, command, start)
    way = _short_of_the_unseen(draft.state, who, planned, start.side)
    facing = checks.map_of(known).figures[who].facing
    facing = command.face or turned(start, facing, start.at(way.square))
    draft.emit(ev.Moved(who, start.square, way.square, way.length, facing, way is not planned))


def _planned(draft: Draft, known: State, command: Walk, start: Footprint) -> Way:
    who, square = command.who, command.square
    if square is None:
        return _towards(draft, known, who, command.toward or who)
    if command.toward is not None:
        raise Refusal(MapImpossible.TWO_DESTINATIONS)
    checks.must_have_room(known, who, start.at(square))
    name, move = known.name(who), known.characters[who].sheet.move
    way = way_to(known, who, square)
    draft.forbid(way is None, Rule.NO_WAY, who=name, square=square)
    if way is None:  # Forced: a leap or a climb, as the crow flies.
        apart = half_squares(Footprint(start.square), Footprint(square), diagonal(known))
        return Way(square, apart, None)
    facts = {"who": name, "square": square, "length": way.length, "move": move}
    draft.forbid(way.length > move, Rule.TOO_FAR, **facts)
    return way


def _towards(draft: Draft, known: State, who: str, other: str) -> Way:
    name = draft.present(other).name
    if other == who:
        raise Refusal(MapImpossible.WALK_TO_SELF, who=name)
    checks.figure_of(known, other)
    way = way_towards(known, who, other)
    assert way is not None
    return way


def _short_of_the_unseen(state: State, who: str, way: Way, side: int) -> Way:
    """Only a seat can have planned a walk that ends on someone."""
    taken = overlapping(standing(state, but=who).values(), side)
    while way.square in taken and way.before:
        way = way.before
    return way
