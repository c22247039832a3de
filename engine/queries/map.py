"""Where people stand on the map, and how they stand to one another."""

from collections.abc import Container
from functools import lru_cache, partial
from typing import Final, NamedTuple

from attrs import evolve

from engine.base.memo import by_identity
from engine.base.record import changed
from engine.model.sheet import Sheet, Weapon
from engine.model.state import State
from engine.queries.eligibility import are_allies
from engine.rules.geometry.directions import direction
from engine.rules.geometry.footprints import STRAIGHT, Footprint, distance, side_for
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.sight import line, line_of_sight, sees
from engine.rules.geometry.squares import Direction, Square
from engine.rules.geometry.walking import Way, filled_by, touching
from engine.rules.pools import Range

RANGES: Final[tuple[Range, ...]] = ("short", "medium", "long")


class Bearing(NamedTuple):
    """A target, as one attacker with one weapon has it."""

    distance: int
    direction: Direction
    in_sight: bool
    in_reach: bool
    range: Range | None
    """None beyond long range."""
    shielded: bool

    def allows(self, shot: bool) -> bool:
        return self.in_sight and (self.range is not None if shot else self.in_reach)


def diagonal(state: State) -> int:
    """What a diagonal step counts, in half squares."""
    return round(state.rules.diagonals * STRAIGHT)


def side_of(sheet: Sheet) -> int:
    return sheet.footprint or side_for(sheet.size)


def footprint(state: State, who: str) -> Footprint | None:
    """None for someone who is not on the map."""
    map = state.scene.map
    if map is None or (figure := map.figures.get(who)) is None:
        return None
    sheet = state.characters[who].sheet
    return _footprint(figure.at, sheet.footprint, sheet.size)


@lru_cache(maxsize=4096)
def _footprint(square: Square, side: int | None, size: int) -> Footprint:
    return Footprint(square, side or side_for(size))


def footprints(state: State) -> dict[str, Footprint]:
    """Of everyone on the map, in the order of the line-up."""
    return {who: figure for who in state.lineup if (figure := footprint(state, who))}


def standing(state: State, *, but: str | None = None) -> dict[str, Footprint]:
    figures = dict(_standing(state))
    if but is not None:
        figures.pop(but, None)
    return figures


@by_identity
def _standing(state: State) -> dict[str, Footprint]:
    """One walk asks for them four times: to be chosen, checked, routed and stopped short."""
    return {who: figure for who, figure in footprints(state).items() if not state.is_out(who)}


def occupants(state: State, square: Square) -> list[str]:
    """Those who fill a square, the standing first."""
    there = (who for who, figure in footprints(state).items() if figure.overlaps(Footprint(square)))
    return sorted(there, key=lambda who: state.is_out(who))


def foes_by_distance(state: State, *people: str) -> list[str]:
    """The standing figures of other sides than theirs, the nearest to any of them first."""
    figures = footprints(state)
    ours = [figures[who] for who in people if who in figures]
    foes = [
        who
        for who in standing(state)
        if not state.characters[who].hidden
        and not any(are_allies(state, who, each) for each in people)
    ]
    apart = partial(distance, diagonal=diagonal(state))
    return sorted(foes, key=lambda foe: min((apart(one, figures[foe]) for one in ours), default=0))


def with_figure_on(state: State, who: str, square: Square) -> State:
    """The state to ask about, if someone who is on the map stood on another square."""
    map = state.scene.map
    assert map is not None
    figures = {**map.figures, who: evolve(map.figures[who], at=square)}
    return changed(state, scene=changed(state.scene, map=changed(map, figures=figures)))


def ranges_of(state: State, weapon: Weapon | None) -> tuple[int, ...]:
    return (weapon and weapon.ranges) or state.rules.ranges


def range_at(state: State, weapon: Weapon | None, apart: int) -> Range | None:
    """None beyond long range."""
    limits = zip(RANGES, ranges_of(state, weapon), strict=True)
    return next((name for name, most in limits if apart <= most), None)


def bearing(
    state: State, attacker: str, target: str, weapon: Weapon | None = None
) -> Bearing | None:
    """None unless both are on the map."""
    map, one, other = state.scene.map, footprint(state, attacker), footprint(state, target)
    if map is None or one is None or other is None:
        return None
    side, sheet = direction(other, map.figures[target].facing, one), state.characters[target].sheet
    shielded = sheet.shield > 0 and sheet.shield_side == side
    return _bearing(state, map.grid.ground, one, other, weapon, side, shielded=shielded)


def bearing_of_square(
    state: State, attacker: str, square: Square, weapon: Weapon | None = None
) -> Bearing | None:
    """None unless the attacker is on the map."""
    map, one = state.scene.map, footprint(state, attacker)
    if map is None or one is None:
        return None
    return _bearing(state, map.grid.ground, one, Footprint(square), weapon, "front", shielded=False)


def _bearing(
    state: State,
    ground: Ground,
    one: Footprint,
    other: Footprint,
    weapon: Weapon | None,
    side: Direction,
    *,
    shielded: bool,
) -> Bearing:
    apart = distance(one, other, diagonal(state))
    return Bearing(
        distance=apart,
        direction=side,
        in_sight=sees(ground, one, other),
        in_reach=distance(one, other) <= (weapon.reach if weapon else 1),
        range=range_at(state, weapon, apart),
        shielded=shielded,
    )


def line_of_fire(state: State, attacker: str, target: str) -> list[Square]:
    """The squares that a shot would cross: by a clear line, if there is one."""
    map, one, other = state.scene.map, footprint(state, attacker), footprint(state, target)
    if map is None or one is None or other is None:
        return []
    ends = line_of_sight(map.grid.ground, one, other) or (one.square, other.square)
    return list(line(*ends))[:-1]


def short_of_others(state: State, who: str, way: Way, *, but: Container[str] = ()) -> Way:
    """As much of a way as ends where nobody else stands, those who will make room aside."""
    others = (figure for other, figure in standing(state, but=who).items() if other not in but)
    taken = touching(filled_by(others), side_of(state.characters[who].sheet))
    while way.square in taken and way.before:
        way = way.before
    return way
