"""Putting figures on the map, turning them and walking them."""

from collections.abc import Sequence
from itertools import groupby

from engine.base.refusal import MapImpossible, Refusal, Rule
from engine.judge.checks import must_be_able_to_act
from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.judge.map.fog import update_fog
from engine.judge.map.marks import suffer
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.commands import Walk
from engine.model.events import Walked
from engine.model.map import Figure
from engine.model.state import State
from engine.queries.map import diagonal, footprint, short_of_others, side_of, standing
from engine.queries.map_walks import way_to, way_towards
from engine.queries.marks import falls_on, stop_on_marks, trodden
from engine.rules.geometry.directions import turned
from engine.rules.geometry.footprints import Footprint, half_squares
from engine.rules.geometry.squares import Facing, Square
from engine.rules.geometry.walking import Way, free_squares


@judges(cmd.Put)
def _put(draft: Draft, command: cmd.Put) -> None:
    if command.others and command.square is not None:
        people = [draft.lined_up(who).id for who in (command.person, *command.others)]
        place_near(draft, people, command.square, command.face)
    else:
        for who in (command.person, *command.others):
            _put_one(draft, who, command)


def _put_one(draft: Draft, who: str, command: cmd.Put) -> None:
    state = draft.state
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


def place_near(
    draft: Draft, people: Sequence[str], square: Square, face: Facing | None = None
) -> None:
    """Put people on the nearest free squares."""
    checks.must_be_walkable(draft.state, square)
    map = checks.map_of(draft.state)
    taken = [figure for who, figure in standing(draft.state).items() if who not in people]
    for side, alike in groupby(people, lambda who: side_of(draft.character(who).sheet)):
        wanted = Footprint(square, side)
        squares = free_squares(map.grid.ground, wanted, tuple(taken), diagonal(draft.state))
        for who in alike:
            if (free := next(squares, None)) is None:
                raise Refusal(MapImpossible.NO_ROOM, who=draft.state.name(who), square=square)
            taken.append(wanted.at(free))
            draft.emit(ev.FigurePut(who, free, face or map.figures.get(who, Figure(free)).facing))


def refit(draft: Draft, who: str) -> None:
    """Move a figure that has grown to the nearest square where it fits, or else off the map."""
    scene = draft.character(who).scene
    state = draft.state.within(scene)
    map, figure = state.scene.map, footprint(state, who)
    if map is None or figure is None:
        return
    others = standing(state, but=who).values()
    square = next(free_squares(map.grid.ground, figure, others, diagonal(state)), None)
    if square != figure.square:
        with draft.within(scene):
            draft.emit(ev.FigurePut(who, square, map.figures[who].facing, grew=True))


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
    trap = stop_on_marks(draft.state, who, start, planned)
    way = trap or planned
    is_known_to_be_free = trap is None and known is draft.state
    if not (is_known_to_be_free or falls_on(draft.state, who, start, way)):
        way = short_of_others(draft.state, who, way)
    facing = checks.map_of(known).figures[who].facing
    facing = command.face or turned(start, facing, start.at(way.square))
    stopped = trap is None and way is not planned
    via = way.bends() if known.characters[who].sheet.player else ()
    draft.emit(ev.Moved(who, start.square, way.square, way.length, facing, stopped, via=via))
    tread(draft, who, start, trap or way)


def tread(draft: Draft, who: str, start: Footprint, way: Way) -> None:
    """Let the marks along a way hurt whoever has just taken it."""
    if met := trodden(draft.state, start, way):
        update_fog(draft)
    for mark, step in met:
        suffer(draft, who, mark, start.at(step.square))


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
