"""What a replay draws besides the phones' map: the ground in patches, blows, and posters."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from engine.model.map import Grid
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.queries.blasts import covered
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import UNKNOWN, Ground
from web.page.drawing import Drawing, DrawnDoor, drawing, floorplan, path_over
from web.page.templates import html

_POSTER_MARGIN = 4


class Patch(NamedTuple):
    under: int | None
    """The place, among all patches, of the one that it is laid on."""
    shapes: Markup


class _Drawn(NamedTuple):
    grid: Grid
    doors: frozenset[DrawnDoor]
    patch: int


class Patchwork:
    """Only the squares that change are drawn again, so that lifting the fog costs few bytes."""

    def __init__(self) -> None:
        self.patches: list[Patch] = []
        self._drawn: dict[str, _Drawn] = {}
        """By scene."""

    def top(self, scene: str, grid: Grid) -> int:
        """The place of the patch that shows this grid, with those under it."""
        last = self._drawn.get(scene)
        if last and last.grid.rows == grid.rows:
            return last.patch
        plan = floorplan(grid.ground)
        under, layers, doors = None, plan.layers, plan.doors
        if last and (rows := _changes(last.grid, grid)):
            doors = tuple(door for door in doors if door not in last.doors)
            for door in doors:  # One may have turned, now that more is known of its wall.
                rows[door.square.row][door.square.column] = door.letter
            under, layers = last.patch, floorplan(Ground(tuple(map("".join, rows)))).layers
        self._drawn[scene] = _Drawn(grid, frozenset(plan.doors), len(self.patches))
        self.patches.append(Patch(under, html("replay/patch", layers=layers, doors=doors)))
        return len(self.patches) - 1


def _changes(old: Grid, new: Grid) -> list[list[str]] | None:
    """The squares that differ, with the others unknown. None if a patch could not say it."""
    if (old.width, old.height) != (new.width, new.height):
        return None
    rows = [[UNKNOWN] * new.width for _ in new.rows]
    for row, before, after in zip(rows, old.rows, new.rows, strict=True):
        for at in range(new.width) if before != after else ():
            if before[at] != after[at]:
                if after[at] == UNKNOWN:
                    return None
                row[at] = after[at]
    return rows


class DrawnBlow(NamedTuple):
    """Two paths."""

    arrow: str
    area: str = ""


def blows(known: State, drawn: Drawing) -> Iterator[DrawnBlow]:
    """Those of the open rolls, as far as they are on the map."""
    places = {figure.id: Footprint(figure.square, figure.side) for figure in drawn.figures}
    for roll in (each for each in known.rolls if isinstance(each, TestRoll)):
        start = places.get(roll.who)
        if blast := roll.blast:
            area = path_over(covered(known, blast.at, blast.radius))
            yield DrawnBlow(_arrow(start, Footprint(blast.at)) if start else "", area)
        elif start:
            yield from (DrawnBlow(_arrow(start, places[w])) for w in roll.targets if w in places)


def _arrow(attacker: Footprint, target: Footprint) -> str:
    """A shot bows a little to one side, which keeps it off those who stand between."""
    start, end = (complex(*square) + (1 + 1j) * side / 2 for square, side in (attacker, target))
    heading = (end - start) / abs(end - start) if end != start else 1
    start, end = start + heading * attacker.side * 0.25, end - heading * target.side * 0.3
    bend = (start + end) / 2 - (end - start) * 0.15j
    return "M{} Q{} {}".format(*(f"{at.real:.2f} {at.imag:.2f}" for at in (start, bend, end)))


def poster(known: State) -> Drawing | None:
    """The party's surroundings, with nothing of the rest, to stand at the head of a fight."""
    map, drawn = known.scene.map, drawing(known)
    if not (map and drawn and drawn.figures):
        return None
    drawn = drawn.framed(_POSTER_MARGIN, party(known))
    across, down = drawn.across, drawn.down
    rows = (
        row[across.start : across.stop].rjust(across.stop, UNKNOWN)
        if at in down
        else UNKNOWN * across.stop
        for at, row in enumerate(map.grid.rows)
    )
    near = (f for f in drawn.figures if f.square.column in across and f.square.row in down)
    return drawn._replace(plan=floorplan(Ground(tuple(rows))), figures=tuple(near))


def party(known: State) -> list[str]:
    return [who for who, character in known.characters.items() if character.sheet.player]
