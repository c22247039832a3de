"""The mildest way, against trying every choice of hazards."""

from itertools import combinations
from random import Random

import pytest

from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.hazards import Hazard, hurt_along, mildest_way
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Room
from tests.random_play import seeds


def least_hurt(room, start, end, hazards, most):
    hurts = []
    for count in range(len(hazards) + 1):
        for avoided in combinations(range(len(hazards)), count):
            narrowed = room
            for at in avoided:
                narrowed = narrowed.without(hazards[at].squares)
            if narrowed.way(start, end, most):
                hurts.append(sum(h.hurt for at, h in enumerate(hazards) if at not in avoided))
    return min(hurts, default=None)


@pytest.mark.parametrize("seed", seeds(40))
def test_no_way_hurts_less(seed):
    random = Random(seed)
    rows = tuple("." + "".join(random.choices("......#", k=7)) + "." for _ in range(4))
    room, start, end = Room(Ground(rows).walkable), Square(0, 1), Square(8, 2)

    def hazard():
        left, top = random.randint(1, 7), random.randint(0, 2)
        corners = Square(left, top), Square(left + random.randint(0, 1), random.randint(top, 3))
        return Hazard(Area.rectangle(*corners), random.randint(1, 5))

    hazards, most = [hazard() for _ in range(6)], random.choice((None, 8, 10))
    way = mildest_way(room, start, end, hazards, most)
    assert (way and hurt_along(way, hazards)) == least_hurt(room, start, end, hazards, most)


def test_a_field_of_hundreds_of_marks_is_crossed_by_its_mildest_row():
    squares = [Square(column, row) for column in range(1, 21) for row in range(20)]
    hazards = [Hazard(Area.of([square]), 1 if square.row == 7 else 2) for square in squares]
    room = Room(Ground(("." * 22,) * 20).walkable)
    assert hurt_along(mildest_way(room, Square(0, 0), Square(21, 0), hazards), hazards) == 20
