from itertools import pairwise
from random import Random

from engine.rules.geometry.approach import approach
from engine.rules.geometry.footprints import Footprint, distance, half_squares
from engine.rules.geometry.ground import Ground
from engine.rules.geometry.sight import sees
from engine.rules.geometry.squares import Square
from engine.rules.geometry.walking import Room, filled_by, free_squares, touching, ways
from tests.engine.rules.geometry import obvious

at = Square.named


def walks(ground, walker, diagonal, foes=(), most=None):
    room = Room(ground.room_for(walker.side), touching(filled_by(foes), walker.side), diagonal)
    return list(room.ways(walker.square, most))


def lengths(*args, **options):
    return {way.square: way.length for way in walks(*args, **options)}


def cases(count):
    """A map, someone on it, what a diagonal counts, and dice for whatever else is needed."""
    for seed in range(count):
        ground, dice = obvious.random_ground(seed, most=8), Random(seed)
        if places := obvious.places(ground, dice.choice((1, 1, 2, 3))):
            yield ground, dice.choice(places), dice.randint(2, 4), dice


def test_walks_are_the_obvious_ones():
    for ground, walker, diagonal, dice in cases(60):
        foes = [dice.choice(obvious.places(ground, 1)) for _ in range(2)]
        foes = [foe for foe in foes if not foe.overlaps(walker)]
        expected = obvious.walks(ground, walker, diagonal, foes)
        assert lengths(ground, walker, diagonal, foes) == expected
        near = {square: length for square, length in expected.items() if length <= 3}
        assert lengths(ground, walker, diagonal, foes, most=3) == near


def test_a_way_out_is_a_way_back_one_step_at_a_time():
    for ground, walker, diagonal, dice in cases(120):
        out = dice.choice(list(ways(ground, walker, diagonal)))
        assert lengths(ground, walker.at(out.square), diagonal)[walker.square] == out.length
        steps = [Footprint(step.square) for step in out.steps()]
        assert steps[0].square == walker.square
        assert all(distance(one, other) == 1 for one, other in pairwise(steps))
        assert sum(half_squares(*pair, diagonal) for pair in pairwise(steps)) == out.halves


def test_a_way_on_open_ground_takes_no_needless_diagonal():
    way = Room(Ground(("." * 6,) * 4).walkable).way(at("A2"), at("F3"))
    assert " ".join(str(step.square) for step in way.steps()) == "A2 B3 C3 D3 E3 F3"


def test_free_squares_are_filled_by_walking_distance_then_from_the_top_left():
    squares = free_squares(Ground(("..#.", "..#.", "..#.")), Footprint(at("B2")), [])
    assert " ".join(map(str, squares)) == "B2 A1 B1 A2 A3 B3"
    squares = free_squares(Ground((".....",) * 2), Footprint(at("B1"), 2), [])
    assert " ".join(map(str, squares)) == "B1 D1"


def test_an_approach_leaves_the_least_to_walk():
    for ground, walker, diagonal, dice in cases(50):
        target = dice.choice(obvious.places(ground, 1))
        choices = walks(ground, walker, diagonal, most=2)
        beside = {
            figure.square: half_squares(figure, target, diagonal)
            for figure in obvious.places(ground, walker.side)
            if distance(figure, target) == 1 and sees(ground, figure, target)
        }
        left = {
            choice.square: min(
                (way.halves + beside[way.square]) // 2 if way.square in beside else 999
                for way in ways(ground, walker.at(choice.square), diagonal)
            )
            for choice in choices
        }
        end = approach(ground, walker.side, choices, target, diagonal).square
        assert left[end] == min(left.values())


def test_on_open_ground_an_approach_ends_at_the_least_distance():
    ground = Ground(("." * 12,) * 12)
    for seed in range(60):
        dice = Random(seed)
        walker, target = (dice.choice(obvious.places(ground, dice.randint(1, 2))) for _ in "ab")
        diagonal = dice.randint(2, 4)
        choices = walks(ground, walker, diagonal, [target], most=3)
        choices = [way for way in choices if not walker.at(way.square).overlaps(target)]
        end = walker.at(approach(ground, walker.side, choices, target, diagonal).square)
        least = min(obvious.distance(walker.at(way.square), target, diagonal) for way in choices)
        assert distance(end, target, diagonal) == least


def test_an_approach_goes_round_a_wall_or_else_up_to_it():
    walker, target = Footprint(at("A1")), Footprint(at("D1"))
    for last_row, expected in (("....", "B3"), ("..#.", "B1")):
        ground = Ground(("..#.", "..#.", "..#.", last_row))
        choices = walks(ground, walker, 2, most=2)
        assert str(approach(ground, 1, choices, target).square) == expected
