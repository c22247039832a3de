"""All that a figure sees at once: the same squares as `clear_line` finds one by one.

Each quarter of the view is swept outwards, a rank of squares at a time, keeping the beams of
slopes that no opaque square has shaded yet. The work follows the walls met, not the squares seen.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import STRAIGHT, Footprint, distance
from engine.rules.geometry.ground import OPAQUE, Ground
from engine.rules.geometry.sight import clear_line, line
from engine.rules.geometry.squares import Square

_OPAQUE_RUN: Final = re.compile(f"[{re.escape(OPAQUE)}]+")


class _Slope(NamedTuple):
    aside: int
    ahead: int
    """Always positive."""

    def below(self, other: "_Slope") -> bool:
        return self.aside * other.ahead < other.aside * self.ahead


class _Beam(NamedTuple):
    """Its edges are lit too, since a line may graze a corner. It may be one line wide."""

    low: _Slope
    high: _Slope


class _Run(NamedTuple):
    """Squares side by side in one rank."""

    rank: int
    first: int
    last: int
    grazing: bool
    """Lit by a single line, which may have slipped through a closed corner."""


@lru_cache(maxsize=256)
def field_of_view(ground: Ground, figure: Footprint, most: int, diagonal: int = STRAIGHT) -> Area:
    """The open squares that it sees, up to `most` squares away."""
    seen = Area()
    for eye in figure.squares():
        if ground[eye] not in OPAQUE:
            seen |= _seen_from(ground, eye, most, diagonal)
    return seen - ground.opaque


def with_walls(ground: Ground, seen: Area) -> Area:
    """What seeing those open squares makes known: them, and the opaque squares that they touch."""
    return seen | (seen.widened() & ground.opaque)


def _seen_from(ground: Ground, eye: Square, most: int, diagonal: int) -> Area:
    seen = Area.of([eye])
    for step in (-1, 1):
        for run in _sweep(ground.rows, eye.row, eye.column, step, most, diagonal):
            first, last = Square(run.first, run.rank), Square(run.last, run.rank)
            if not run.grazing or clear_line(ground, eye, first):
                seen |= Area.rectangle(first, last)
        for run in _sweep(ground.columns, eye.column, eye.row, step, most, diagonal):
            first, last = Square(run.rank, run.first), Square(run.rank, run.last)
            if not run.grazing or clear_line(ground, eye, first):
                seen |= Area.rectangle(first, last)
        for other_step in (-1, 1):
            for square in _diagonal(ground, eye, step, other_step):
                if distance(Footprint(eye), Footprint(square), diagonal) > most:
                    break
                seen |= Area.of([square])
    return seen


def _diagonal(ground: Ground, eye: Square, across: int, down: int) -> Iterator[Square]:
    """The squares seen along one diagonal, whose corners belong to two quarters at once."""
    far = ground.width + ground.height
    last = eye
    for square in line(eye, Square(eye.column + across * far, eye.row + down * far)):
        if square not in ground or not clear_line(ground, last, square):
            return
        yield square
        last = square


def _sweep(
    ranks: Sequence[str], start: int, middle: int, step: int, most: int, diagonal: int
) -> Iterator[_Run]:
    """The lit squares of one quarter, without the diagonals that bound it."""
    beams = [_Beam(_Slope(-1, 1), _Slope(1, 1))]
    for ahead in range(1, most + 1):
        rank = start + step * ahead
        if not beams or not 0 <= rank < len(ranks):
            return
        letters, wide = ranks[rank], ahead - 1
        if diagonal > STRAIGHT:
            wide = min(wide, (STRAIGHT * (most - ahead) + 1) // (diagonal - STRAIGHT))
        for low, high in beams:
            first = max(-(-low.aside * ahead // low.ahead), -wide, -middle)
            last = min(high.aside * ahead // high.ahead, wide, len(letters) - 1 - middle)
            if first <= last:
                yield _Run(rank, middle + first, middle + last, not low.below(high))
        beams = [part for beam in beams for part in _unshaded(beam, letters, middle, ahead)]


def _unshaded(beam: _Beam, letters: str, middle: int, ahead: int) -> Iterator[_Beam]:
    """What is left of a beam behind one rank."""
    low, high = beam
    begin = max(0, middle + low.aside * ahead // low.ahead - 1)
    end = max(0, middle + high.aside * ahead // high.ahead + 3)
    for wall in _OPAQUE_RUN.finditer(letters, begin, end):
        # Its outermost corners, in half squares from the eye.
        left, right = 2 * (wall.start() - middle) - 1, 2 * (wall.end() - middle) - 1
        shade_from = _Slope(left, 2 * ahead + (1 if left > 0 else -1))
        shade_to = _Slope(right, 2 * ahead - (1 if right > 0 else -1))
        if not shade_from.below(high):
            break
        if not shade_from.below(low):
            yield _Beam(low, shade_from)
        if low.below(shade_to):
            low = shade_to
        if high.below(low):
            return
    yield _Beam(low, high)
