from itertools import combinations, product
from random import Random

import pytest

from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.sight import clear_line, line_of_sight, sees
from engine.rules.geometry.squares import Square
from engine.rules.geometry.view import field_of_view, with_walls
from tests.engine.rules.geometry import obvious

at = Square.named


@pytest.mark.parametrize(
    ("rows", "end", "clear"),
    [
        (".#/..", "B2", True),
        (".#/#.", "B2", False),
        (".o/o.", "B2", True),
        (".#./...", "C2", False),
        ("..#./....", "D2", True),
        ("..#./.#..", "D2", False),
        (".+.", "C1", False),
        (".S.", "C1", False),
    ],
)
def test_a_line_is_cut_by_an_inside_or_by_a_closed_corner(rows, end, clear):
    assert clear_line(Ground(tuple(rows.split("/"))), at("A1"), at(end)) is clear


def test_sight_is_the_obvious_one_and_is_mutual():
    for ground in map(obvious.random_ground, range(8)):
        for one, other in combinations(obvious.squares(ground), 2):
            expected = obvious.clear_line(ground, one, other)
            assert clear_line(ground, one, other) == clear_line(ground, other, one) == expected


def test_any_two_squares_of_large_figures_will_do():
    ground = Ground(("..#.", "...."))
    ogre, rat = Footprint(at("A1"), 2), Footprint(at("D2"))
    assert line_of_sight(ground, ogre, rat) == (at("B2"), at("D2"))
    assert not sees(Ground(("..#.", "..#.")), ogre, rat)


def test_the_field_of_view_is_every_square_with_a_clear_line():
    for seed in range(250):
        ground, dice = obvious.random_ground(seed, most=16), Random(seed)
        side, most, diagonal = dice.choice((1, 1, 2)), dice.choice((3, 8, 30)), dice.randint(2, 4)
        for figure in dice.sample(every := obvious.places(ground, side), min(1, len(every))):
            seen = field_of_view(ground, figure, most, diagonal)
            expected = {
                square
                for eye, square in product(figure.squares(), obvious.squares(ground))
                if clear_line(ground, eye, square)
                and obvious.distance(Footprint(eye), Footprint(square), diagonal) <= most
            }
            assert {square for square in obvious.squares(ground) if square in seen} == expected
            assert len(seen) == len(expected)


def test_a_wall_is_known_by_an_open_neighbour_and_hides_the_next():
    ground = Ground(("#####", "#.##.", "#####"))
    known = with_walls(ground, field_of_view(ground, Footprint(at("B2")), 30))
    assert known == Area.rectangle(at("A1"), at("C3"))


def test_an_area_is_made_again_from_its_rectangles():
    for ground in map(obvious.random_ground, range(40)):
        parts = [Area.rectangle(*corners) for corners in ground.opaque.rectangles()]
        assert Area(sum(part.bits for part in parts)) == ground.opaque
