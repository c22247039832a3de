"""Scenes as prepared places, prepared line-ups, and what follows a call."""

import pytest

from engine.session.seat import Seat
from tests.engine.judge.map.yard import YARD
from tests.engine.players.reading import log_of
from tests.engine.scripts import marker, refusal, run


@pytest.fixture
def cave(cast):
    """The party is in the first scene, and the GM in a cave that it has not entered."""
    return run(
        cast,
        f"add players; scene Cave; map {YARD} fog; entrance B2; mark pit E2 hurt=2 hidden;"
        "add Imp x2 group waiting at=K3; add Troll waiting at=K6",
    )


def test_add_players_lines_up_the_living_party(cast):
    run(cast, "kill Céleste; map 5x5; add players at=C3")
    assert [(who, cast[who]["at"]) for who in cast.state.lineup] == [("Ada", "C3"), ("Bruno", "B2")]


def test_put_players_makes_room_for_the_large(cast):
    run(cast, "set Bruno size=5; add players; map 6x6; put players C3")
    assert [cast[who]["at"] for who in ("Ada", "Bruno", "Céleste")] == ["C3", "D2", "B2"]


def test_nothing_of_the_preparation_is_told(cave):
    assert log_of(cave) == []


@pytest.mark.parametrize(("at", "square"), [("", "B2"), ("at=C6", "C6")])
def test_visitors_arrive_where_told_or_at_the_entrance(cave, at, square):
    assert not cave.state.scene.entered
    assert run(cave, f"send ada {at}")["Ada"]["at"] == square
    assert cave.state.scene.entered


def test_a_new_map_drops_the_marks_and_the_entrance(cave):
    json = run(cave, "map 4x4; send ada").json
    assert (json["marks"], json["map"]["entrance"], cave["Ada"]["at"]) == ([], None, None)


def test_a_copy_has_the_map_the_marks_and_copies_of_those_standing(cave):
    map, marks = cave.json["map"], cave.json["marks"]
    run(cave, "kill imp1; hurt imp2 1; set imp2 armour=3; scene Grotto like=Cave")
    assert (cave.json["scene"], cave.json["map"], cave.json["marks"]) == ("Grotto", map, marks)
    assert cave.state.lineup == ("Imp#3", "Troll#1")
    assert (cave["Imp 3"]["wounds"], cave["Troll 1"]["at"]) == (0, "K6")
    assert cave.state.characters["Imp#3"].sheet.armour == 3


def test_closing_takes_the_gm_back_and_frees_those_who_were_there(cave):
    run(cave, "close Cave; add Troll; add Imp x1")
    assert (list(cave.state.scenes), cave.state.lineup[-2:]) == ([""], ("Troll", "Imp#1"))
    assert run(cave, "undo 3").json["scene"] == "Cave"


def test_a_renamed_scene_keeps_its_people_and_its_seats(cave):
    run(cave, "send ada; Ada: test fence; rename Cave name=Grotto; strike 2 force")
    assert list(cave.state.scenes) == ["", "Grotto"]
    assert Seat(cave.session.campaign, "Ada").view.scene == "Grotto"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("send ada; close Cave", "scene_in_use"),
        ("wake troll; fight; close Cave", "scene_in_use"),
        ("scene Cave like=Cave", "scene_taken"),
        ("entrance A1", "blocked"),
        ("send ada at=A1", "blocked"),
        (f"prepare Den Imp x1 at=A1 map={YARD}", "blocked"),
        (f"prepare Den Imp x1 at=Z40 map={YARD}", "off_the_map"),
        ("prepare Den Imp x5 at=A1 map=2x2", "no_room"),
        ("prepare Den Imp; discard Den; launch Den", "unknown_name"),
    ],
)
def test_refusals(cave, script, code):
    assert refusal(cave, script) == code


@pytest.mark.parametrize("change", ["door H3", "paint B7 wall"])
def test_launch_keeps_the_map_that_is_already_laid(cast, change):
    run(cast, f"map {YARD} fog; add Ada at=G3; prepare Den Imp x1 at=K2 map={YARD}; {change}")
    map = cast.state.scene.map
    now = run(cast, "launch Den").state.scene.map
    assert (now.grid, now.known, cast["Ada"]["at"]) == (map.grid, map.known, "G3")


def test_launch_gives_its_flags_to_someone_already_there(cast):
    run(cast, "add Ada; add Imp waiting; prepare Trap Imp hidden side=gang group=pack; launch Trap")
    imp = cast.state.characters["Imp"]
    assert (imp.hidden, imp.side, imp.group, imp.waiting) == (True, "gang", "pack", False)


def afraid(table):
    return [name for name, each in table.json["characters"].items() if each["states"]]


FEAR = "add Ada; add Bruno; call ada bruno test brace att=discipline"


@pytest.mark.parametrize(
    ("script", "people"),
    [
        ("ada bruno: answer successes=0/1; state failed fear", ["Ada"]),
        ("ada bruno: answer successes=0/1; ok; Ada: test fence; state passed calm", ["Bruno"]),
        ("Ada: answer successes=0; Bruno: answer successes=0; Ada: boost bold; state failed fear",
         ["Bruno"]),
        ("ada bruno: answer successes=0/0; call ada test fence; answer successes=0;"
         "state failed fear", ["Ada"]),
    ],
)  # fmt: skip
def test_failed_and_passed_follow_the_latest_called_test(cast, script, people):
    assert afraid(run(cast, f"{FEAR}; {script}")) == people


def test_a_seats_next_ends_only_its_own_part_of_a_groups_turn(cast):
    run(cast, "add Ada group=crew; add Bruno group=crew; add Imp; fight")
    ada, bruno = (Seat(cast.session.campaign, name) for name in ("Ada", "Bruno"))
    ada.play("next")
    assert cast.state.playing == ("Bruno",)
    bruno.play("next")
    assert marker(cast) == (1, "Imp")
    assert marker(run(cast, "amend 4 add Imp side=gang; next; next")) == (2, "Imp")


def test_a_spend_can_name_the_blow_that_its_roll_answers(cast):
    run(cast, "add Ada; add Sentry x2; sentry1-2: attack ada successes=2/2")
    run(cast, "Ada: react to=all successes=1/1; Ada: boost bold to=sentry1")
    assert [roll.successes for roll in cast.state.rolls[2:]] == [2, 1]


def test_too_many_rolls_in_one_step_are_refused_at_once(cast):
    run(cast, "add Sentry x23 side=a; add Imp x23 side=b")
    run(cast, "@a: attack @b successes=" + "/".join("1" * 23))
    assert refusal(cast, "@b: react to=all") == "too_many_rolls"
