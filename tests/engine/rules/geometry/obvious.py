"""Geometry written to be plainly right, however slow, and the maps that it is compared on."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.squares import Square

HALF = Fraction(1, 2)


def random_ground(seed, most=9, letters="#+So/2"):
    dice = Random(seed)
    clutter = dice.choice((0.08, 0.2, 0.35))
    width, height = dice.randint(1, most), dice.randint(1, most)
    return Ground(
        tuple(
            "".join(dice.choice(letters) if dice.random() < clutter else "." for _ in range(width))
            for _ in range(height)
        )
    )


def squares(ground):
    return [Square(column, row) for row in range(ground.height) for column in range(ground.width)]


def fits(ground, figure):
    return all(ground[square] in "./123456789" for square in figure.squares())


def places(ground, side):
    return [figure for s in squares(ground) if fits(ground, figure := Footprint(s, side))]


def distance(one, other, diagonal):
    def between(a, b):
        short, long = sorted((abs(a.column - b.column), abs(a.row - b.row)))
        return int(short * Fraction(diagonal, 2) + long - short)

    return min(between(a, b) for a, b in product(one.squares(), other.squares()))


def clear_line(ground, start, end):
    """Cuts the line wherever it crosses the grid, and looks at each piece and each cut."""

    def opaque(x, y):
        return ground[Square(round(x), round(y))] in "#+S"

    def point(t):
        return start.column + t * across, start.row + t * down

    across, down = end.column - start.column, end.row - start.row
    cuts = [{(n + HALF) / abs(d) for n in range(abs(d))} for d in (across, down)]
    ends = sorted({Fraction(0), Fraction(1), *cuts[0], *cuts[1]})
    if any(opaque(*point((a + b) / 2)) for a, b in pairwise(ends)):
        return False
    slant = HALF if across * down > 0 else -HALF
    corners = map(point, cuts[0] & cuts[1])
    return not any(opaque(x + HALF, y - slant) and opaque(x - HALF, y + slant) for x, y in corners)


def walks(ground, walker, diagonal, barring=()):
    """The length of the walk to each square, improved until nothing improves."""

    def room(square, across, down):
        return fits(ground, walker.at(Square(square.column + across, square.row + down)))

    filled = {square for figure in barring for square in figure.squares()}
    lengths, before = {walker.square: 0}, {}
    while lengths != before:
        before = dict(lengths)
        for (square, length), across, down in product(before.items(), (-1, 0, 1), (-1, 0, 1)):
            there = Square(square.column + across, square.row + down)
            free = filled.isdisjoint(walker.at(there).squares())
            if free and room(there, 0, 0) and room(square, across, 0) and room(square, 0, down):
                total = length + (diagonal / 2 if across and down else 1)
                lengths[there] = min(total, lengths.get(there, total))
    return {square: int(length) for square, length in lengths.items()}
