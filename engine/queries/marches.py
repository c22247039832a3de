"""Where a march goes, where it stops, and where the others gather."""

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import islice, pairwise
from operator import or_
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.base import limits
from engine.model.state import State
from engine.queries.eligibility import are_allies
from engine.queries.map import diagonal, footprints, short_of_others, standing
from engine.queries.map_fog import in_sight, seen_from
from engine.queries.marks import area_of, first_trap, hazards, visible_marks
from engine.rules.geometry.area import Area
from engine.rules.geometry.directions import AHEAD
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import DOOR, LOCKED_DOOR, OPEN_DOOR, Ground
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Way, ways

Stop: TypeAlias = Literal["arrived", "door", "trap", "sighting"]

_UNLOCKED: Final = str.maketrans(DOOR + LOCKED_DOOR, OPEN_DOOR * 2)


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
    found = _shortest(known or state, people, goal)
    if found is None:
        return None
    leader, way = found
    ground, start = _ground(state), footprints(state)[leader]
    trap = first_trap(state, leader, start, way)
    unseen = _unseen_strangers(state, leader)
    stop: Stop = "arrived"
    end, door = way, None
    for before, step in pairwise(way.steps()):
        figure = start.at(step.square)
        if door := _shut_door(ground, start.at(before.square), figure):
            end, stop = before, "door"
        elif step is trap:
            end, stop = step, "trap"
        elif unseen and unseen & seen_from(state, figure):
            end, stop = step, "sighting"
        else:
            continue
        break
    others = [who for who in people if who != leader]
    end = short_of_others(state, leader, end, but=others)
    return MarchPlan(leader, end, stop, door, _gathered(state, known or state, leader, end, others))


def _shortest(state: State, people: Sequence[str], goal: Square) -> tuple[str, Way] | None:
    """The nearest marcher and their way: an open one, or failing that one through doors."""
    ground, figures = _ground(state), footprints(state)
    through_doors = Ground(tuple(row.translate(_UNLOCKED) for row in ground.rows))
    barring = _foes_in_sight(state, people[0])
    hurting = [Footprint(square) for square in hazards(state, people[0]).squares()]
    for floor in (ground, through_doors):
        for avoided in (hurting, []) if hurting else ([],):
            found = []
            for side in {figures[who].side for who in people}:
                starts = {figures[who].square: who for who in people if figures[who].side == side}
                if floor.fits(target := Footprint(goal, side)):
                    bars = (f for f in barring + avoided if f.square not in starts)
                    back = (
                        w for w in ways(floor, target, diagonal(state), bars) if w.square in starts
                    )
                    found += [(starts[way.square], way) for way in islice(back, 1)]
            if found:
                leader, way = min(found, key=lambda each: each[1].halves)
                return leader, _reversed(way)
    return None


def _reversed(back: Way) -> Way:
    way, step = Way(back.square, 0, None), back
    while step.before:
        step = step.before
        way = Way(step.square, back.halves - step.halves, way)
    return way


def _shut_door(ground: Ground, before: Footprint, after: Footprint) -> Square | None:
    """A diagonal step also needs the squares beside it."""
    beside = (
        Square(before.square.column, after.square.row),
        Square(after.square.column, before.square.row),
    )
    needed = (square for corner in (after.square, *beside) for square in after.at(corner).squares())
    return next((square for square in needed if ground[square] in DOOR + LOCKED_DOOR), None)


def _foes_in_sight(state: State, who: str) -> list[Footprint]:
    figures = standing(state)
    foes = (other for other in in_sight(state) if not are_allies(state, who, other))
    return [figures[other] for other in foes if other in figures]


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
    bars = Area.of(square for foe in _foes_in_sight(state, leader) for square in foe.squares())
    regions = {who: _region(ground, figures[who], bars) for who in people}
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
    near = ways(ground, Footprint(way.square), diagonal(state), most=room + limits.FOOTPRINT)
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


def _region(ground: Ground, figure: Footprint, barred: Area) -> Area:
    """The squares that a figure could walk to, however far."""
    room, reached = ground.room_for(figure.side) - barred, Area.of([figure.square])
    while True:
        steps = (reached.shifted(*step) & room for step in AHEAD.values())
        if (wider := reduce(or_, steps, reached)) == reached:
            return reached
        reached = wider


def _ground(state: State) -> Ground:
    assert state.scene.map is not None
    return state.scene.map.grid.ground
