from itertools import product

import pytest

from engine.rules.geometry.directions import AHEAD, direction, turned
from engine.rules.geometry.footprints import Footprint, distance, side_for
from engine.rules.geometry.squares import Square
from tests.engine.rules.geometry import obvious

FIGURES = [Footprint(Square(x, y), side) for x, y, side in product(range(7), range(7), (1, 2, 3))]
MIDDLE = [figure for figure in FIGURES if figure.square == (2, 3)]


def test_a_size_gives_a_footprint():
    assert [side_for(size) for size in range(1, 9)] == [1, 1, 1, 1, 2, 2, 3, 3]


def test_distance_is_between_the_nearest_squares():
    for one, other, diagonal in product(MIDDLE, FIGURES[::2], (2, 3, 4)):
        expected = obvious.distance(one, other, diagonal)
        assert distance(one, other, diagonal) == distance(other, one, diagonal) == expected


@pytest.mark.parametrize(
    ("facing", "around"),
    [
        ("north", "fff l.r lbr"),
        ("east", "llf b.f rrf"),
        ("south", "rbl r.l fff"),
        ("west", "frr f.b fll"),
    ],
)
def test_the_front_is_wide_and_the_back_narrow(facing, around):
    target = Footprint(Square(1, 1))
    for square in Footprint(Square(0, 0), 3).squares():
        if square != target.square:
            initial = around.split()[square.row][square.column]
            assert direction(target, facing, Footprint(square))[0] == initial


def test_direction_is_taken_from_the_centre_of_a_large_figure():
    ogre = Footprint(Square.named("B2"), 2)
    assert direction(ogre, "north", Footprint(Square.named("C4"))) == "back"
    assert direction(ogre, "north", Footprint(Square.named("D2"))) == "right"


def test_turning_puts_the_other_in_front_and_does_no_more():
    for figure, other, facing in product(MIDDLE, FIGURES, AHEAD):
        after = turned(figure, facing, other)
        assert direction(figure, after, other) == "front"
        assert (after == facing) == (direction(figure, facing, other) == "front")


def test_a_tie_turns_north_or_south():
    figure = Footprint(Square(1, 1))
    assert turned(figure, "west", Footprint(Square(2, 0))) == "north"
    assert turned(figure, "north", Footprint(Square(2, 2))) == "south"
