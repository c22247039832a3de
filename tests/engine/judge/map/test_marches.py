"""Moving the party outside a fight, on the map of yard.py."""

import pytest

from engine.base.refusal import Refusal
from tests.engine.judge.map.yard import seat_of
from tests.engine.players.reading import json_of
from tests.engine.scripts import refusal, run

HALL = "map 16x3; paint A1:P1 wall; paint A3:P3 wall; put Ada B2; add Bruno at=A2"


def squares(table, *people):
    return [table[who]["at"] for who in people or ("Ada", "Bruno")]


def test_the_nearest_leads_and_the_others_gather_behind(yard):
    run(yard, f"{HALL}; add Céleste at=D2; march N2")
    assert squares(yard, "Céleste", "Ada", "Bruno") == ["N2", "M2", "L2"]
    assert squares(run(yard, "march C2"), "Bruno", "Ada", "Céleste") == ["C2", "D2", "E2"]


@pytest.mark.parametrize(
    ("script", "leader"),
    [
        ("paint H2 door", "G2"),
        ("paint H2 locked", "G2"),
        ("paint H2 open", "N2"),
        ("mark pit H2 hurt=1 hidden", "H2"),
        ("mark fire H2 hurt=1", "N2"),
        ("rule sight=3; add Imp waiting at=K2", "H2"),
        ("rule sight=3; add Imp side=crew at=K2", "N2"),
        ("rule sight=3; add Imp hidden at=K2", "N2"),
        ("rule sight=3; add Imp at=K2; kill imp", "N2"),
        ("add Imp at=P2", "N2"),
        ("add Imp hidden at=N2", "M2"),
    ],
)
def test_where_it_stops(yard, script, leader):
    assert run(yard, f"{HALL}; fog on; {script}; march N2")["Ada"]["at"] == leader


def test_an_open_way_is_taken_before_a_shorter_one_through_a_door(yard):
    assert squares(run(yard, "remove sentry; door K5; march J3"), "Ada") == ["J3"]
    assert yard.json["map"]["rows"][2][7] == "+"


def test_the_leader_sees_from_every_square_of_the_way(yard):
    run(yard, f"{HALL}; rule sight=1; fog on; march N2")
    assert json_of(yard)["map"]["rows"][1] == "." * 15 + "?"


def test_only_the_leader_is_hurt_and_the_others_keep_off_marks(yard):
    run(yard, f"{HALL}; mark fire M2 hurt=2; march N2")
    assert (yard["Ada"]["wounds"], yard["Bruno"]["wounds"], yard["Bruno"]["at"]) == (2, 0, "L2")


def test_the_leader_goes_round_a_fire(yard):
    assert run(yard, "map 9x3; put Ada A2; mark fire E1:E2 hurt=1; march I2")["Ada"]["wounds"] == 0


def test_someone_with_no_open_way_to_the_leader_stays(yard):
    assert squares(run(yard, "add Bruno at=J3; march B2")) == ["B2", "J3"]


def test_the_fallen_stay_behind(yard):
    assert squares(run(yard, f"{HALL}; hurt bruno 99; march N2")) == ["N2", "A2"]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("fight; march B2", "march_in_fight"),
        ("march A1", "blocked"),
        ("paint H3 secret; march J3", "no_way"),
        ("put Ada off; march B2", "no_marcher"),
    ],
)
def test_refusals(yard, script, code):
    assert refusal(yard, script) == code


def test_a_seat_marches_alone_by_known_squares(yard):
    seat = seat_of(run(yard, f"{HALL}; rule sight=4; fog on"))
    with pytest.raises(Refusal, match="unexplored"):
        seat.play("march N2")
    seat.play("march F2")
    assert squares(yard) == ["F2", "A2"]


def test_a_correction_keeps_the_marchers_and_stops_afresh(yard):
    run(yard, f"{HALL}; note a door?; march N2")
    run(yard, f"amend {len(yard.timeline.steps) - 1} paint H2 door")
    assert squares(yard) == ["G2", "F2"]
    run(yard, f"amend {len(yard.timeline.steps) - 1} add Céleste at=C2")
    assert squares(yard, "Ada", "Céleste") == ["N2", "C2"]
