"""Marks, locked doors, and squares shown by hand."""

import pytest

from engine.base.refusal import Refusal
from tests.engine.judge.map.yard import seat_of
from tests.engine.players.reading import json_of, log_of, told
from tests.engine.scripts import refusal, run


def names(json):
    return [mark["name"] for mark in json["marks"]]


def test_a_radius_spreads_until_it_meets_a_wall(yard):
    (mark,) = run(yard, "mark fire G2 radius=1 hurt=2").json["marks"]
    assert mark == {"name": "fire", "squares": ["F2", "G2", "F3", "G3"], "hurt": 2, "hidden": False}
    assert json_of(yard)["marks"] == [{"name": "fire", "squares": mark["squares"]}]


@pytest.mark.parametrize(
    ("script", "wounds"),
    [
        ("mark fire D3 hurt=2", 0),
        ("mark fire E3 hurt=2; put Ada E3", 0),
        ("mark fire D3 hurt=2; Ada: walk F3", 0),
        ("mark fire E3 hurt=2; Ada: walk G3", 0),
        ("mark fire E2:F4 hurt=2; set Ada move=3; Ada: walk G3", 2),
        ("mark fire E3 hurt=2; Ada: walk E3; fight", 4),
        ("mark fire D3 hurt=2; fight; delay; next", 2),
        ("mark fire E3 hurt=2 once; Ada: walk E3; fight", 2),
    ],
)
def test_whom_a_mark_hurts(yard, script, wounds):
    assert run(yard, script)["Ada"]["wounds"] == wounds


def test_the_log_names_the_cause(yard):
    assert "embers" in told(yard, "mark embers E3 hurt=2; Ada: walk E3")
    assert "embers" in " ".join(yard.told())


def test_a_trap_stops_a_players_character_and_is_then_visible(yard):
    run(yard, "mark pit E2:E4 hurt=1 hidden")
    assert names(json_of(yard)) == []
    seat_of(yard).play("walk G3")
    assert (yard["Ada"]["at"], yard["Ada"]["wounds"], names(json_of(yard))) == ("E3", 1, ["pit"])


def test_an_npc_goes_round_its_own_traps(yard):
    assert run(yard, "mark pit H6 hurt=1 hidden; Sentry: walk I6")["Sentry"]["wounds"] == 0


def test_a_trap_that_springs_out_of_sight_stays_hidden_and_untold(yard):
    run(yard, "fog on; put Sentry J2; mark pit K2 hurt=4 hidden")
    assert told(yard, "Sentry: walk K2") == ""
    assert (yard["Sentry"]["wounds"], yard.json["marks"][0]["hidden"]) == (4, True)


def test_a_timed_mark_goes_with_its_last_sequence_or_with_the_fight(yard):
    run(yard, "fight; mark smoke B2 for=2; mark fire C2 for=9; mark altar B3; next; next")
    assert names(yard.json) == ["smoke", "fire", "altar"]
    assert names(run(yard, "next; next").json) == ["fire", "altar"]
    assert names(run(yard, "end").json) == ["altar"]


def test_players_get_a_mark_once_they_have_seen_one_of_its_squares(yard):
    run(yard, "fog on; mark altar K3; fog show I2:M4")
    assert (names(json_of(yard)), "altar" in str(log_of(yard))) == ([], False)
    assert "altar" in str(log_of(run(yard, "put Ada G3; Ada: door H3")))
    assert names(json_of(yard)) == ["altar"]


def test_fog_show_makes_squares_known_and_nobody_on_them(yard):
    json = json_of(run(yard, "fog on; add Imp at=K3; fog show I2:M4"))
    assert (json["map"]["rows"][2][8:], "Imp" in json["characters"]) == (".....?", False)


@pytest.mark.parametrize(
    ("script", "code"), [("mark Fire B2; mark fire B3", "mark_taken"), ("mark x Z9", "off_the_map")]
)
def test_refusals(yard, script, code):
    assert refusal(yard, script) == code


def test_only_the_gm_opens_a_locked_door_and_it_is_then_an_ordinary_one(yard):
    seat = seat_of(run(yard, "paint H3 locked; put Ada G3"))
    assert json_of(yard)["map"]["rows"][2][7] == "+"
    with pytest.raises(Refusal, match="locked"):
        seat.play("door H3")
    run(yard, "door H3; door H3")
    seat.play("door H3")
    assert yard.json["map"]["rows"][2][7] == "/"


def test_a_door_that_two_players_open_stays_open(yard):
    assert refusal(yard, "door H3 open; door H3 open") == "door_as_wished"


def test_a_seat_opens_no_door_through_a_corner(yard):
    seat = seat_of(run(yard, "put Ada G2; paint G3 wall"))
    with pytest.raises(Refusal, match="door_too_far"):
        seat.play("door H3")


@pytest.mark.parametrize("line", ["Ada: walk H1", "Ada: walk to=Imp", "march H1"])
def test_whoever_a_mark_fells_stops_on_it_and_springs_nothing_further(cast, line):
    run(cast, "map 9x1; mark coals C1 hurt=99; mark pit E1 hurt=1 once hidden")
    json = run(cast, f"set Ada move=9; add Ada at=A1; add Imp at=I1 side=crew; {line}").json
    assert (json["characters"]["Ada"]["at"], json["marks"][1]["hidden"]) == ("C1", True)


def test_an_npc_is_felled_there_too_even_at_a_friends_feet(cast):
    run(cast, "map 9x1; mark coals C1 hurt=99; add Imp at=A1; add Sentry at=C1")
    assert run(cast, "Imp: walk E1").json["characters"]["Imp"]["at"] == "C1"


@pytest.mark.parametrize("line", ["Ada: walk E2", "march E2"])
@pytest.mark.parametrize(
    ("marks", "wounds"),
    [
        ("mark a C1 hurt=4; mark b C3 hurt=1", 1),
        ("mark a C1 hurt=1; mark b C3 hurt=4", 1),
        ("mark a C1 hurt=3; mark b B3 hurt=2; mark c D3 hurt=2", 3),
        ("mark a C1 hurt=3; mark b B3:D3 hurt=2", 2),
        ("mark a C1 hurt=3; mark b C3 hurt=2; mark c C3 hurt=2", 3),
    ],
)
def test_of_ways_that_all_hurt_the_mildest_is_taken(cast, line, marks, wounds):
    run(cast, f"map 5x3; paint B2:D2 wall; {marks}; set Ada move=9; add Ada at=A2; {line}")
    assert cast.json["characters"]["Ada"]["wounds"] == wounds
