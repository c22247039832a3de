"""Where one figure's walks can take it: to a square to strike from, towards a foe, or to safety."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial, reduce
from itertools import islice
from operator import or_
from typing import Final

from engine.model import commands as cmd
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.map import ranges_of
from engine.queries.map_walks import walker_of
from engine.queries.striking import is_shot
from engine.rules.geometry.approach import next_to, rings
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import STRAIGHT, Footprint
from engine.rules.geometry.ground import DOOR, Ground
from engine.rules.geometry.hazards import crossings, mildest_way
from engine.rules.geometry.squares import Square
from engine.rules.geometry.view import field_of_view
from engine.rules.geometry.walking import Room, filled_by, touching

_DETOUR_WALKS: Final = 2
"""How far out of its way a figure goes for a free square, rather than wait behind its own side."""


class Routes:
    def __init__(self, state: State, who: str, foes: Sequence[Footprint], *, wary: bool) -> None:
        """Someone `wary` keeps away from their foes."""
        walker = walker_of(state, who)
        assert walker is not None
        self._state, self._who, self._walker, self._wary = state, who, walker, wary
        (self.start, self._side), self._foes = walker.figure, foes
        self._room = walker.room.without(walker.harmful)
        self._ends = [Area.of([self.start])]
        """By number of walks, the squares that take just so many."""
        self._unsafe = walker.harmful
        if wary:
            self._unsafe |= touching(next_to(walker.ground, filled_by(self._foes)), self._side)

    def ends(self, walks: int) -> Area:
        """The safe squares that take just so many walks."""
        while len(self._ends) <= walks:
            room = self._escape if self._ends[-1] & self._walker.harmful else self._room
            found = room.within(self._ends[-1], self._walker.move) - self._walker.taken
            found -= self._walker.harmful
            for earlier in self._ends:
                found -= earlier
            self._ends.append(found)
        return self._ends[walks] - self._unsafe

    @cached_property
    def _escape(self) -> Room:
        """For a figure on a mark that hurts: the mildest crossing that leads off it."""
        walker = self._walker
        for crossing in crossings(walker.room, self.start, walker.hazards, walker.move):
            if crossing.hurt >= self._state.track(self._who).left:
                break
            if crossing.reached - walker.harmful - walker.taken:
                return crossing.room
        return self._room

    def vantage(self, foe: Footprint, weapon: Weapon, *, near: bool = False) -> Area:
        """The squares from which the weapon strikes that figure; if `near`, at short range."""
        if not is_shot(weapon):
            return _vantage(self._walker.ground, foe, self._side, weapon.reach, STRAIGHT)
        most = ranges_of(self._state, weapon)[0 if near else -1]
        return _vantage(self._walker.ground, foe, self._side, most, self._room.diagonal)

    def comfort(self, square: Square) -> float:
        """Breaks a tie between squares: the nearest, or for the wary the farthest from a foe."""
        return self._from_foes(square) if self._wary else -_squared(square, self.start)

    def to(self, square: Square, walks: int) -> list[cmd.Command]:
        """The walks to one of `ends(walks)`."""
        stops = [square]
        for earlier in reversed(self._ends[1:walks]):
            back = self._room.within(Area.of([stops[0]]), self._walker.move) & earlier
            stops.insert(0, min(back.squares(), key=lambda stop: _squared(stop, stops[0])))
        return [cmd.Walk(who=self._who, square=stop) for stop in stops]

    def squares_of(self, commands: Iterable[cmd.Command]) -> tuple[Square, ...]:
        """Those that its walks go through, the first included."""
        squares, move = [self.start], self._walker.move
        for end in (each.square for each in commands if isinstance(each, cmd.Walk) and each.square):
            start = squares[-1]
            way = mildest_way(self._walker.room, start, end, self._walker.hazards, move)
            squares += [step.square for step in way.steps()[1:]] if way else []
        return tuple(squares) if squares[1:] else ()

    @cached_property
    def way_out(self) -> list[cmd.Command]:
        """One walk to a safe square, if this one is not and there is one."""
        if self.start not in self._unsafe:
            return []
        square = max(self.ends(1).squares(), key=self.comfort, default=None)
        return [cmd.Walk(who=self._who, square=square)] if square else []

    def towards(self, goal: Area, walks: int) -> list[cmd.Command] | None:
        """At most so many walks, and the doors that then bar the way. None if there is no way.

        It makes for a free square of `goal`, unless that is a long way round its own side. When
        every way hurts it takes the mildest, and never to fall on it.
        """
        walker = self._walker
        goal = goal - walker.harmful - walker.room.barred
        through, left = walker.through(DOOR), self._state.track(self._who).left
        if slope := self._slope_to(through.without(walker.harmful), goal):
            return self._down(slope, self._room, walks)
        if not (walker.hazards and through.within(self._ends[0]) & goal):
            return None
        for crossing in crossings(through, self.start, walker.hazards):
            if crossing.hurt >= left:
                break
            if crossing.reached & goal and (slope := self._slope_to(crossing.room, goal)):
                room = walker.room.without(crossing.room.barred)
                return self._down(slope, room.without(self._dead_ends(slope, room)), 1)
        return None

    def is_crowded_out(self, goal: Area) -> bool:
        """Whether others stand within one walk, and leave it no square of `goal` to end on."""
        walker = self._walker
        near = self._room.within(self._ends[0], walker.move)
        return bool(near & walker.taken) and not (near & goal) - walker.taken

    def _slope_to(self, room: Room, goal: Area) -> list[Area]:
        goal &= room.fits
        nearest = self._slope(room, goal)
        if not (nearest and goal & self._walker.taken):
            return nearest
        most = len(nearest) + _DETOUR_WALKS * self._walker.move
        return self._slope(room, goal - self._walker.taken, most) or nearest

    def _dead_ends(self, slope: list[Area], room: Room) -> Area:
        """The squares that a walk would cross a mark to reach, only to cross it again later."""
        near = room.within(self._ends[0], self._walker.move)
        areas = [hazard.squares for hazard in self._walker.hazards if hazard.squares & near]
        exits = (next((at for at, ring in enumerate(slope) if ring & a), 0) for a in areas)
        short = reduce(or_, slope[max(exits, default=len(slope)) :], Area())
        return short - self._walker.harmful - self._room.within(self._ends[0])

    def _slope(self, room: Room, goal: Area, most: int | None = None) -> list[Area]:
        """The rings around `goal`, out to the one that holds this figure. Empty if none does."""
        found = []
        for ring in islice(
            rings(room._replace(barred=room.barred - self._ends[0]), {0: goal}), most
        ):
            found.append(ring)
            if self.start in ring:
                return found
        return []

    def _down(self, slope: list[Area], room: Room, walks: int) -> list[cmd.Command]:
        """Only the first walk may end within a walk of the goal: nobody arrives out of breath."""
        walker, here, commands = self._walker, self.start, list[cmd.Command]()
        while True:
            start = Area.of([here])
            ends = (room.within(start, walker.move) - walker.taken - walker.harmful) | start
            level = next(at for at, ring in enumerate(slope) if ring & ends)
            if here in slope[level]:
                return commands + self._doors(here, slope[: level + 1] if level else [])
            if len(commands) >= walks or (commands and level < walker.move):
                return commands
            drawbacks = partial(self._drawbacks, aloof=self._wary and not level)
            here = min((slope[level] & ends).squares(), key=drawbacks)
            commands.append(cmd.Walk(who=self._who, square=here))

    def _drawbacks(self, square: Square, *, aloof: bool) -> tuple[int, int]:
        terrain = self._walker.ground.terrain(Footprint(square, self._side))
        return terrain, self._from_foes(square) * (-1 if aloof else 1)

    def _from_foes(self, square: Square) -> int:
        return min([_squared(square, foe.square) for foe in self._foes], default=0)

    def _doors(self, here: Square, nearer: list[Area]) -> list[cmd.Command]:
        """Opens those beside that square which lead into one of the `nearer` rings."""
        ground = self._walker.ground
        return [
            cmd.Door(square=door, who=self._who)
            for door in next_to(ground, Footprint(here, self._side).area).squares()
            if ground[door] == DOOR
            and any(touching(Area.of([door]), self._side) & ring for ring in nearer)
        ]


@lru_cache(maxsize=1024)
def _vantage(ground: Ground, target: Footprint, side: int, most: int, diagonal: int) -> Area:
    """The squares from which a figure that wide sees the target, at most so far away."""
    if (most, diagonal) == (1, STRAIGHT):
        seen = next_to(ground, target.area)
    else:
        seen = field_of_view(ground, target, most, diagonal)
    return touching(seen, side) - touching(target.area, side)


@lru_cache(maxsize=16_384)
def _squared(one: Square, other: Square) -> int:
    return (one.column - other.column) ** 2 + (one.row - other.row) ** 2
