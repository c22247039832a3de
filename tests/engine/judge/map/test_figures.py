import pytest

from tests.engine.judge.map.yard import YARD, where
from tests.engine.scripts import refusal, run


def test_a_walk_is_an_action_that_moves_and_turns_the_figure(yard):
    run(yard, "fight; walk F5")
    assert (yard["Ada"]["at"], yard["Ada"]["facing"]) == ("F5", "south")
    assert yard["Ada"]["action_reserve"] == 1
    assert where(run(yard, "walk H6"), "Ada") == "H6 east"
    assert where(run(yard, "walk H7 face=west"), "Ada") == "H7 west"
    assert where(run(yard, "walk"), "Ada") == "H7 west"
    assert yard["Ada"]["action_reserve"] == 4


@pytest.mark.parametrize(
    ("script", "code", "forcible"),
    [
        ("set Ada move=4; Ada: walk E5", "too_far", True),
        ("Ada: walk I3", "no_way", True),
        ("add Troll at=J2; door H3; Troll: walk F2", "no_way", True),
        ("fight; Sentry: walk G7", "not_your_turn", True),
        ("fight; Sentry: face east", "not_your_turn", True),
        ("Ada: walk D4", "blocked", False),
        ("Ada: walk H3", "blocked", False),
        ("Ada: walk Z3", "off_the_map", False),
        ("Ada: walk G6", "occupied", False),
        ("Ada: walk to=Ada", "walk_to_self", False),
        ("add Bruno; Bruno: walk B2", "not_on_map", False),
        ("add Bruno; Ada: walk to=Bruno", "not_on_map", False),
        ("put Bruno B2", "not_lined_up", False),
        ("add Troll; put Troll M2", "does_not_fit", False),
        ("add Troll at=J2; put Ada K3", "occupied", False),
        ("add Bruno at=A1", "blocked", False),
        ("add Imp x16 at=J2", "no_room", False),
        ("paint F6:H6 wall", "occupied", False),
        ("door H3; put Ada H3; door H3", "occupied", False),
        ("door B2", "no_door", False),
        ("map none; put Ada B2", "no_map", False),
    ],
)
def test_what_is_refused_and_whether_it_can_be_forced(yard, script, code, forcible):
    assert refusal(yard, script) == code
    line = script.rpartition(";")[2].strip() + " force"
    if forcible:
        assert yard.play(line).timeline.steps[-1].ruling == (code,)
    else:
        assert yard.refuses(line).code == code


@pytest.mark.parametrize(
    ("script", "passes"),
    [("", False), ("hide Sentry", True), ("kill Sentry", True), ("set Sentry side=crew", True)],
)
def test_only_a_standing_foe_in_plain_sight_bars_the_way(yard, script, passes):
    run(yard, f"door H3; put Sentry H3; put Ada G3; {script}")
    if passes:
        assert where(yard.play("Ada: walk I3"), "Ada") == "I3 east"
    else:
        assert yard.refuses("Ada: walk I3").code == "no_way"


def test_a_large_figure_can_always_walk_back(yard):
    run(yard, "add Troll at=F2; put Sentry M7; Troll: walk F6")
    assert where(yard.play("Troll: walk F2"), "Troll") == "F2 north"


def test_dearer_diagonals_are_rounded_down_over_the_whole_way(yard):
    run(yard, "map 9x9; rule diagonals=1.5; set Ada move=4; put Ada A1")
    assert yard.refuses("Ada: walk E4").facts["length"] == 5
    assert where(yard.play("Ada: walk D4"), "Ada") == "D4 south"


def test_copies_fill_the_nearest_squares_and_a_group_surrounds_its_target(yard):
    run(yard, "add Imp x4 group at=B2")
    imps = [f"Imp#{number}" for number in range(1, 5)]
    assert [where(yard, imp)[:2] for imp in imps] == ["B2", "C2", "B3", "C3"]
    run(yard, "put Ada E2; imp1-4: walk to=Ada")
    assert [where(yard, imp)[:2] for imp in imps] == ["D2", "D3", "E3", "F2"]


def test_no_other_edit_turns_a_figure(yard):
    run(yard, "put Sentry G7; set Sentry size=4; paint B2 low; fog on; hide Sentry; hurt Sentry 1")
    run(yard, "reveal Sentry; set Sentry name=Watchman; fight; next; amend 3 add Ada at=E3")
    assert where(yard, "Sentry") == "G7 west"


def test_figures_come_off_with_the_map_or_the_fight(yard):
    run(yard, "fight; end keep")
    assert (where(yard, "Ada"), where(yard, "Sentry")) == ("D3 north", None)
    run(yard, "add Sentry; fight; end")
    assert (yard["Ada"]["at"], yard.json["map"]["width"]) == (None, 14)
    assert where(run(yard, "add Ada at=B2; map 5x5"), "Ada") is None
    assert yard.play("map none").json["map"] is None


def test_doors_and_paint_change_squares_and_settle_nothing(yard):
    run(yard, "put Ada F6; fight; attack Sentry; door K5; door K5; paint C3:B2 3; face south")
    assert yard.json["map"]["rows"][1:5:3] == ["#33....#.....#", "#......###+###"]
    assert yard.play("put Ada B2").state.rolls


def test_a_prepared_fight_brings_its_map_and_squares(cast, tmp_path):
    copy = tmp_path / "yard.txt"
    copy.write_bytes(YARD.read_bytes())
    cast.play(f'prepare "Raid" Ada at=B2 Imp x2 at=J3 map="{copy}"')
    copy.unlink()
    cast.play('launch "Raid"')
    assert [where(cast, who)[:2] for who in ("Ada", "Imp#1", "Imp#2")] == ["B2", "J3", "I2"]


def test_each_scene_has_its_own_map(yard):
    run(yard, 'scene "Roof"; map 3x3; send Ada; put Ada C3; scene')
    assert (yard.json["map"]["width"], where(yard, "Ada")) == (14, None)
    assert yard["Ada"]["at"] == "C3"
    for line in ("Ada: face east", "Ada: door H3", "Sentry: walk to=Ada"):
        assert yard.refuses(line).code == "elsewhere"


@pytest.mark.parametrize(
    ("script", "square"),
    [
        ("map 4x4; put Ada D4; set Ada size=7", "B2 north"),
        ("put Ada G4; set Ada footprint=2", "F3 north"),
        ("put Ada F6; set Ada size=5", "E5 north"),
        ("put Ada B2; set Ada size=5", "B2 north"),
        ("map 3x3; put Ada C3; put Sentry B2; set Ada size=9", None),
        ("map 4x4; put Ada D4; scene Roof; set Ada size=7; scene", "B2 north"),
    ],
)
def test_a_figure_that_grows_moves_to_where_it_fits(yard, script, square):
    assert where(run(yard, script), "Ada") == square


def test_copies_that_grow_with_their_sheet_make_room_for_each_other(yard):
    run(yard, "map 6x2; add Imp x2 at=A1; set Imp sheet size=5")
    assert {yard["Imp 1"]["at"], yard["Imp 2"]["at"]} in ({"C1", "A1"}, {"D1", "B1"})
    assert "Imp 1" in " ".join(yard.told())
