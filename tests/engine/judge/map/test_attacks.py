import pytest

from engine.base.refusal import Refusal
from engine.rules.pools import Term
from tests.engine.judge.map.yard import seat_of, where
from tests.engine.scripts import refusal, roll, run


def aimed(table):
    outcome = table.json["outcome"]
    return outcome["distance"], outcome["range"], outcome["from"]


@pytest.mark.parametrize(
    ("square", "direction", "shield", "facing"),
    [
        ("F5", "front", 2, "south"),
        ("G5", "right", 0, "south"),
        ("H6", "back", 0, "west"),
        ("H7", "left", 0, "north"),
    ],
)
def test_the_map_says_where_a_blow_comes_from_and_turns_the_attacker(
    yard, square, direction, shield, facing
):
    run(yard, f"put Ada {square}; Ada: attack Sentry")
    assert aimed(yard) == (1, None, direction)
    assert (roll(yard).blows[0].shield, where(yard, "Ada")) == (shield, f"{square} {facing}")


def test_reach_is_from_any_square_of_a_large_figure_and_counts_a_diagonal_as_one(yard):
    run(yard, "rule diagonals=2; add Troll at=J2; put Ada L4")
    run(yard, "Ada: attack Troll successes=0; Troll: attack Ada successes=0")
    assert refusal(yard, "put Ada M4; Troll: attack Ada") == "out_of_reach"
    run(yard, 'set Troll weapons="pike (bash 1 reach=2)"; Troll: attack Ada')


@pytest.mark.parametrize(
    ("square", "range", "difficulty"), [("F1", "short", 0), ("G1", "medium", 1), ("U1", "long", 2)]
)
def test_distance_gives_the_range(yard, square, range, difficulty):
    run(yard, f"map 30x1; put Ada A1; put Sentry {square}; Ada: attack Sentry with=short")
    assert (aimed(yard)[1], roll(yard).difficulty) == (range, difficulty)


def test_the_farthest_target_sets_the_range_and_each_has_its_own_direction(yard):
    run(yard, "map 30x1; put Ada C1; put Sentry A1 face=east; add Imp; put Imp K1 face=east")
    yard.play("Ada: attack Sentry Imp with=short")
    assert [blow.direction for blow in roll(yard).blows] == ["front", "back"]
    assert (roll(yard).range, where(yard, "Ada")) == ("medium", "C1 west")


def test_a_shot_needs_sight_and_range_unless_the_gm_says_otherwise(yard):
    assert refusal(yard, "put Sentry J3; Ada: attack Sentry with=short") == "out_of_sight"
    run(yard, 'door H3; set Ada weapons="dart (shoot 1 ranged ranges=1/2/5)"')
    assert refusal(yard, "Ada: attack Sentry") == "out_of_range"
    assert aimed(yard.play("Ada: attack Sentry force")) == (6, "long", "front")
    assert aimed(yard.play("Ada: attack Sentry range=short from=back")) == (6, "short", "back")


def test_the_worst_terrain_underfoot_weighs_on_every_test(yard):
    run(yard, "paint E6 1; add Troll at=D6; put Ada C6; Troll: attack Ada; Ada: react")
    assert [each.pool[Term.TERRAIN] for each in yard.state.rolls] == [-2, -2]
    assert Term.TERRAIN not in roll(yard.play("Troll: test bash terrain=0")).pool


def test_someone_off_the_map_fights_as_if_there_were_none(yard):
    run(yard, "add Bruno; Bruno: attack Sentry from=left")
    assert aimed(yard) == (None, None, "left")
    assert aimed(yard.play("Ada: attack Bruno with=short")) == (None, "short", "front")


@pytest.mark.parametrize("option", ["from=back", "range=short", "terrain=0"])
def test_a_seat_may_not_give_what_the_map_decides(yard, option):
    with pytest.raises(Refusal) as caught:
        seat_of(yard).play(f"attack Sentry with=short {option}")
    assert caught.value.code == "map_decides"


def test_mending_a_walk_turns_a_later_blow_onto_the_shield(yard):
    run(yard, "put Ada F5; fight; walk H6; attack Sentry dice=1166; ok")
    assert yard["Sentry"]["wounds"] == 8
    assert yard.refuses("amend 8 walk F4").code == "conflict"
    yard.play("amend 8 walk F6")
    assert (where(yard, "Ada"), yard["Sentry"]["wounds"]) == ("F6 east", 4)
    assert where(yard.play("undo"), "Ada") == "H6 west"
