"""Where a march goes, where it stops, and where the others gather."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from engine.base import limits
from engine.model.state import State
from engine.queries.eligibility import are_allies
from engine.queries.map import diagonal, footprints, short_of_others, standing
from engine.queries.map_fog import in_sight, seen_from
from engine.queries.map_walks import walker_of
from engine.queries.marks import area_of, falls_on, stop_on_marks, visible_marks
from engine.rules.geometry.area import NOWHERE, Area
from engine.rules.geometry.directions import AHEAD
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import DOOR, LOCKED_DOOR, Ground
from engine.rules.geometry.hazards import hurt_along, mildest_way
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Room, Way

Stop: TypeAlias = Literal["arrived", "door", "trap", "sighting"]


class MarchPlan(NamedTuple):
    leader: str
    way: Way
    """To where the leader stops."""
    stop: Stop
    door: Square | None
    """The shut one that they stop before."""
    followers: Mapping[str, Square | None]
    """None for someone who has no open way to the leader, and stays."""


def party_on_map(state: State) -> list[str]:
    """Those who march when nobody is named."""
    return [who for who in standing(state) if state.characters[who].sheet.player]


def plan_march(
    state: State, people: Sequence[str], goal: Square, known: State | None = None
) -> MarchPlan | None:
    """None if there is no way. It is chosen on the map of `known`, and walked on the true one."""
    known = known or state
    found = _shortest(known, people, goal, _foes_in_sight(known, people[0]))
    if found is None:
        return None
    leader, way = found
    ground, start = _ground(state), footprints(state)[leader]
    trap = stop_on_marks(state, leader, start, way)
    unseen = _unseen_strangers(state, leader)
    stop: Stop = "arrived"
    end, door = way, None
    for before, step in pairwise(way.steps()):
        figure = start.at(step.square)
        if door := _shut_door(ground, start.at(before.square), figure):
            end, stop = before, "door"
        elif trap and step.square == trap.square:
            end, stop = step, "trap"
        elif unseen and unseen & seen_from(state, figure):
            end, stop = step, "sighting"
        else:
            continue
        break
    others = [who for who in people if who != leader]
    if not falls_on(state, leader, start, end):
        end = short_of_others(state, leader, end, but=others)
    return MarchPlan(leader, end, stop, door, _gathered(state, known, leader, end, others))


def foe_in_the_way(state: State, people: Sequence[str], goal: Square) -> str | None:
    """The first on the way that there would be without the foes in sight."""
    found, figures = _shortest(state, people, goal, ()), footprints(state)
    if found is None:
        return None
    path = (figures[found[0]].at(step.square) for step in found[1].steps())
    foes = _foes_in_sight(state, found[0])
    return next((foe for figure in path for foe in foes if figures[foe].overlaps(figure)), None)


def _shortest(
    state: State, people: Sequence[str], goal: Square, barring: Sequence[str]
) -> tuple[str, Way] | None:
    """The nearest marcher and their way: an open one, or failing that one through doors.

    Either is the way that hurts least.
    """
    end = Area.of([goal])
    walkers = {who: walker for who in people if (walker := walker_of(state, who, barring))}
    for doors in ("", DOOR + LOCKED_DOOR):
        found = []
        for who, walker in walkers.items():
            room = walker.through(doors)._replace(barred=walker.room.barred - end)
            if way := mildest_way(room, walker.figure.square, goal, walker.hazards):
                found.append((hurt_along(way, walker.hazards), way.halves, who, way))
        if found:
            return min(found, key=itemgetter(0, 1))[2:]
    return None


def _shut_door(ground: Ground, before: Footprint, after: Footprint) -> Square | None:
    """A diagonal step also needs the squares beside it."""
    beside = (
        Square(before.square.column, after.square.row),
        Square(after.square.column, before.square.row),
    )
    needed = (square for corner in (after.square, *beside) for square in after.at(corner).squares())
    return next((square for square in needed if ground[square] in DOOR + LOCKED_DOOR), None)


def _foes_in_sight(state: State, who: str) -> list[str]:
    """Those who bar a march. A prisoner lets the party by."""
    foes = (other for other in in_sight(state) if not are_allies(state, who, other))
    return [foe for foe in foes if state.characters[foe].stood_down != "yielded"]


def _unseen_strangers(state: State, leader: str) -> Area:
    """Where those stand who would stop the march by being seen."""
    seen, area = set(in_sight(state)), Area()
    for who, figure in standing(state).items():
        other = state.characters[who]
        if not (
            who in seen or other.sheet.player or other.hidden or are_allies(state, leader, who)
        ):
            area |= figure.area
    return area


def _gathered(
    state: State, known: State, leader: str, way: Way, people: Sequence[str]
) -> dict[str, Square | None]:
    """Each takes the nearest free square that they have an open way to, behind if one is."""
    figures, ground = footprints(state), _ground(state)
    head = figures[leader].at(way.square)
    barring = _foes_in_sight(state, leader)
    regions = {
        who: walker.room.within(Area.of([walker.figure.square]))
        for who in people
        if (walker := walker_of(state, who, barring))
    }
    around = head.area.widened()
    coming = [who for who in people if regions[who].widened() & around]
    taken = area_of(visible_marks(known)) | head.area
    for who, figure in standing(state, but=leader).items():
        taken |= Area() if who in coming else figure.area
    trail = {step.square for step in way.steps()}
    across, down = _heading(state, leader, way)

    def is_ahead(square: Square) -> bool:
        lead = (square.column - way.square.column) * across + (square.row - way.square.row) * down
        return lead >= 0 and square not in trail

    room = 1 + sum(figures[who].side for who in coming)
    near = Room(ground.walkable, NOWHERE, diagonal(state)).ways(way.square, room + limits.FOOTPRINT)
    choices = sorted(near, key=lambda w: (w.length > room or is_ahead(w.square), w.rank))
    places: dict[str, Square | None] = dict.fromkeys(people)
    for who in coming:
        figure = figures[who]
        free = (w.square for w in choices if w.square in regions[who])
        places[who] = next((each for each in free if not figure.at(each).area & taken), None)
        taken |= figure.at(places[who] or figure.square).area
    return places


def _heading(state: State, leader: str, way: Way) -> tuple[int, int]:
    if way.before is None:
        assert state.scene.map is not None
        return AHEAD[state.scene.map.figures[leader].facing]
    return way.square.column - way.before.square.column, way.square.row - way.before.square.row


def _ground(state: State) -> Ground:
    assert state.scene.map is not None
    return state.scene.map.grid.ground
