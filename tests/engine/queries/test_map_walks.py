import pytest

from engine.queries.map_walks import doors_beside, reachable, way_to
from engine.rules.geometry.squares import Square
from tests.engine.scripts import run

at = Square.named


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("mark fire C1:C2 hurt=1", "C3"),
        ("mark fire C1:C2 hurt=1 hidden", "C1"),
        ("mark fire C1:C4 hurt=1", "C1"),
        ("mark smoke C1:C2", "C1"),
    ],
    ids=["round", "unknown", "too far round", "harmless"],
)
def test_a_walk_goes_round_marks_that_hurt_where_its_move_allows(cast, marks, expected):
    state = run(cast, f"map 6x6; add Ada at=A1; {marks}").state
    for way in (way_to(state, "Ada", at("E1")), reachable(state, "Ada")[at("E1")]):
        squares = [str(step.square) for step in way.steps()]
        assert [square for square in squares if "C" in square] == [expected]


def test_a_figure_is_not_held_by_a_foe_that_it_stands_on(cast):
    run(cast, "map 5x2; add Ada at=B1; kill Ada; add Troll at=A1; heal Ada 99 force")
    assert at("D1") in reachable(cast.state, "Troll")


def test_a_door_is_not_reached_through_a_closed_corner(cast):
    run(cast, "map 3x3; add Ada at=A1; paint B2 door; paint B1 wall")
    assert doors_beside(cast.state, "Ada") == [at("B2")]
    assert doors_beside(cast.play("paint A2 wall").state, "Ada") == []
