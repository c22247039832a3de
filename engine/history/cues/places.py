"""A map's notes and harmless hidden marks, as the party comes near them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from attrs import Factory, define

from engine.history.cues.cue import Cue, passages
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.map import Map
from engine.model.state import State
from engine.queries.map import diagonal, side_of
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint, distance
from engine.rules.geometry.ground import OPAQUE, Ground
from engine.rules.geometry.sight import line, sees
from engine.rules.geometry.squares import Square

NEAR = 5
"""In squares."""


class Spot(NamedTuple):
    """What is read once on a map. A note that is reworded is still the same."""

    square: Square
    mark: str = ""


@define
class _Progress:
    """What the party has read on one map, in its first steps."""

    laid: int
    """The step that laid it."""
    through: int
    serial: int
    """The timeline's, when this was last brought up to date."""
    read: dict[Spot, int] = Factory(dict)
    """With the step that brought each."""


_PROGRESS: WeakKeyDictionary[Timeline, dict[int, _Progress]] = WeakKeyDictionary()
"""By the number of the scene, which no renaming changes."""


def place_cues(timeline: Timeline, moment: Moment, unsaved: Sequence[Moment]) -> list[Cue]:
    """`unsaved` are the steps between the timeline's last and this one."""
    cues: list[Cue] = []
    for before, after in passages(moment):
        if not (found := list(_come_near(moment, before, after, ()))):
            continue
        number, read = after.scene.number, set[Spot]()
        if not _lays_map(moment, number):
            read = spots_read(timeline, number, moment.number - 1 - len(unsaved))
            for earlier in unsaved:
                read = set() if _lays_map(earlier, number) else read
                read.update(_read_in(earlier, number, read))
        cues += [cue for spot, cue in found if spot not in read]
    return cues


def spots_read(timeline: Timeline, scene: int, last: int) -> set[Spot]:
    """On the map that the scene of that number had at step `last`."""
    known = _PROGRESS.setdefault(timeline, {})
    progress = known.get(scene)
    kept = timeline.steps_kept_since(progress.serial) if progress else 0
    if progress is None or progress.laid > min(kept, last):
        laid = _step_that_laid(timeline, scene, last)
        progress = known[scene] = _Progress(laid, max(0, laid - 1), timeline.serial)
    elif kept < progress.through:
        progress.through = kept
        progress.read = {spot: at for spot, at in progress.read.items() if at <= kept}
    for moment in _moments_on_map(timeline, scene, progress.through + 1, last):
        if _lays_map(moment, scene):
            progress.laid, progress.read = moment.number, {}
        progress.read |= dict.fromkeys(_read_in(moment, scene, progress.read), moment.number)
    progress.through, progress.serial = max(progress.through, last), timeline.serial
    return {spot for spot, at in progress.read.items() if at <= last}


def prepared_on(state: State) -> list[tuple[Spot, Cue, Area | None]]:
    """Each with the squares that it covers, if it is a mark."""
    map, scene = state.scene.map, state.current
    if map is None:
        return []
    notes = [(Spot(at), Cue("note", text, scene, square=at), None) for at, text in _notes(map)]
    return [*notes, *_marks(map, scene)]


def in_view_along(
    state: State, who: str, way: Sequence[Square], read: Container[Spot]
) -> Iterator[tuple[Square, Spot, Cue]]:
    """What comes into view of someone who goes that way, in order, with where it does."""
    map, side = state.scene.map, side_of(state.characters[who].sheet)
    if map is None or not way:
        return
    most, slant = min(NEAR, state.rules.sight), diagonal(state)
    columns, rows = zip(*way, strict=True)
    left, top = min(columns) - most, min(rows) - most
    right, bottom = max(columns) + side + most, max(rows) + side + most
    # Most of a large map's notes are nowhere near, and must cost next to nothing.
    unread = [
        (Spot(at), Cue("note", text, state.current, square=at), [at])
        for at, text in _notes(map)
        if left <= at[0] < right and top <= at[1] < bottom and Spot(at) not in read
    ]
    marks = _marks(map, state.current)
    unread += [(spot, cue, list(area.squares())) for spot, cue, area in marks if spot not in read]
    for square in way:
        eyes = Footprint(square, side)
        for each in [each for each in unread if _any_seen(map, eyes, each[2], most, slant)]:
            unread.remove(each)
            yield square, each[0], each[1]


def _notes(map: Map) -> Iterator[tuple[Square, str]]:
    return ((label.at, label.text) for label in map.grid.labels)


def _marks(map: Map, scene: str) -> Iterator[tuple[Spot, Cue, Area]]:
    for mark in map.marks:
        if mark.hidden and not mark.hurt:
            square = mark.corners[0]
            yield Spot(square, mark.name), Cue("mark", mark.name, scene, square=square), mark.area


def _any_seen(map: Map, eyes: Footprint, squares: Iterable[Square], most: int, slant: int) -> bool:
    (column, row), reach = eyes.square, most + eyes.side
    return any(
        abs(square[0] - column) < reach
        and abs(square[1] - row) < reach
        and distance(eyes, Footprint(square), slant) <= most
        and _is_seen(map.grid.ground, eyes, square)
        for square in squares
    )


def _is_seen(ground: Ground, eyes: Footprint, square: Square) -> bool:
    """A wall or a shut door is seen when a square that touches it is."""
    if ground[square] not in OPAQUE:
        return sees(ground, eyes, Footprint(square))
    around = (each for each in Area.of([square]).widened().squares() if each in ground)
    return any(sees(ground, eyes, Footprint(each)) for each in around)


def _read_in(moment: Moment, scene: int, read: Container[Spot]) -> list[Spot]:
    return [
        spot
        for before, after in passages(moment)
        if after.scene.number == scene
        for spot, _ in _come_near(moment, before, after, read)
    ]


def _come_near(
    moment: Moment, before: State | None, after: State, read: Container[Spot]
) -> Iterator[tuple[Spot, Cue]]:
    """What is in view of whoever moved in this step, or of all the party if the map changed."""
    old, map = before and before.scene.map, after.scene.map
    if map is None or map is old or not (map.grid.labels or map.marks):
        return
    same_map = old is not None and old.grid is map.grid and old.marks is map.marks
    moves = {event.who: event for event in moment.step.events if type(event) is ev.Moved}
    found: dict[tuple[Spot, Cue], None] = {}
    # Whoever leads a march comes first, so that what they pass is told in order.
    for who in dict.fromkeys([*moves, *map.figures]):
        figure, character = map.figures.get(who), after.characters.get(who)
        if figure is None or character is None or character.dead or not character.sheet.player:
            continue
        was = old.figures.get(who) if old else None
        if not same_map or was is None or was.at != figure.at:
            way = _way(moves[who]) if who in moves else [figure.at]
            found |= {(spot, cue): None for _, spot, cue in in_view_along(after, who, way, read)}
    yield from found


def _way(move: ev.Moved) -> list[Square]:
    """Those who follow a march have only their new square."""
    assert move.end is not None
    if move.start is None or not move.squares:
        return [move.end]
    legs = pairwise([move.start, *move.via, move.end])
    return [move.start, *(square for start, end in legs for square in line(start, end))]


def _moments_on_map(timeline: Timeline, scene: int, first: int, last: int) -> Iterator[Moment]:
    """Less the stretches in which that scene's map did not change."""
    for stretch in reversed(list(timeline.stretches_back(last, first))):
        if _map_of(stretch.before, scene) is not _map_of(stretch.after, scene):
            yield from timeline.moments(max(first, stretch.first), stretch.last)


def _step_that_laid(timeline: Timeline, scene: int, last: int) -> int:
    for stretch in timeline.stretches_back(last):
        if _map_of(stretch.after, scene) is None:
            return stretch.last
        if _map_of(stretch.before, scene) is _map_of(stretch.after, scene):
            continue
        for number in range(stretch.last, stretch.first - 1, -1):
            if has(timeline.steps[number - 1], ev.MapLaid) and _lays_map(
                timeline.moment(number), scene
            ):
                return number
    return 0


def _lays_map(moment: Moment, scene: int) -> bool:
    return has(moment.step, ev.MapLaid) and any(
        type(event) is ev.MapLaid and after.scene.number == scene
        for event, after in moment.unfolding()
    )


def _map_of(state: State, scene: int) -> Map | None:
    every = (state.scene, *state.elsewhere.values())
    return next((each.map for each in every if each.number == scene), None)
