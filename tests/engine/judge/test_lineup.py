"""Sheets, copies, `set` and prepared fights."""

import pytest

from tests.engine.scripts import CAST, order, refusal, run


def test_a_bare_sheet_has_the_defaults(table):
    sheet = table.play("new Elf").state.characters["Elf"].sheet
    assert (sheet.size, sheet.move, sheet.power, sheet.potential) == (3, 4, 3, 0)
    assert (sheet.fear, table["Elf"]["stance"]) == (4, None)


def test_new_like_takes_the_sheet_but_not_the_wounds(cast):
    elf = run(cast, "hurt Ada 2; new Elf like=Ada size=2").state.characters["Elf"]
    assert (elf.sheet.mastery, elf.sheet.size, elf.wounds) == ("fence", 2, 0)


def test_importing_again_takes_back_nothing_that_play_changed(cast):
    run(cast, f"set Ada armour=5 wounds=2 potential=1 aubaines=7; import {CAST}")
    ada = cast.state.characters["Ada"]
    assert (ada.sheet.armour, ada.wounds, ada.potential, ada.aubaines) == (5, 2, 1, 7)


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        *((key, "2", 2) for key in ("wounds", "potential", "action_reserve", "reaction_reserve")),
        ("aubaines", "0", 0),
        ("dead", "true", True),
        ("hidden", "yes", True),
        ("stance", "hargne", "hargne"),
    ],
)
def test_set_takes_a_counter_by_its_json_name(fight, key, typed, value):
    assert fight.play(f"set Ada {key}={typed}")["Ada"][key] == value


def test_set_stance_overrides_a_stance_taken(cast):
    run(cast, "set Ada stance=hargne; Ada: stance elegance; set Ada stance=hargne")
    assert cast["Ada"]["stance"] == "hargne"


def test_a_number_is_never_reused_within_a_fight(cast):
    run(cast, "add Imp x2; fight; remove imp2; add Imp x1")
    assert sorted(cast.json["fight"]["order"]) == ["Imp 1", "Imp 3"]
    assert "Imp 1" not in cast.play("end").json["characters"]
    assert order(run(cast, "add Imp x1; fight")) == "Imp 1"


def test_a_copys_wounds_reach_neither_its_sheet_nor_its_twins(cast):
    run(cast, "hurt Imp 1; add Imp x2; hurt imp1 3; state imp1 wet; add Imp x1")
    names = ["Imp", "Imp 1", "Imp 2", "Imp 3"]
    assert [cast[name]["wounds"] for name in names] == [1, 3, 0, 0]
    assert [cast[name]["states"] for name in names] == [[], ["wet"], [], []]


def test_a_renamed_copy_keeps_its_sheet_and_its_turn(cast):
    run(
        cast,
        "add Imp x1; add Ada; fight; next; set imp1 name=Pip power=5; set Imp armour=2 power=1",
    )
    (pip,) = (each for each in cast.state.characters.values() if each.name == "Pip")
    assert (pip.origin, pip.sheet.armour, pip.sheet.power) == ("Imp", 2, 5)
    assert cast.play("attack Ada dice=16").json["outcome"]["damage"] == 5


def test_launch_adds_a_prepared_line_up_and_starts(cast):
    run(cast, 'prepare "Toll bridge" Imp x1 hidden Troll; add Ada')
    assert cast.state.lineup == ("Ada",)
    assert order(cast.play("launch toll")) == "Troll Ada Imp 1"
    assert (cast["Imp 1"]["hidden"], cast["Troll"]["hidden"]) == (True, False)
    assert not cast.play("reveal imp1")["Imp 1"]["hidden"]


def test_a_side_given_when_adding_lasts_one_fight(cast):
    assert cast.play("add Imp side=crew").state.characters["Imp"].side == "crew"
    assert cast.play("end").state.characters["Imp"].side == "watch"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("new ADA", "name_taken"),
        ("set Imp name=celeste", "name_taken"),
        ("set Ada wounds=13", "counter_too_high"),
        ("set Ada potential=4", "counter_too_high"),
        ("add Ada; add Ada", "already_lined_up"),
        ("remove Ada", "not_lined_up"),
        ("fight", "empty_lineup"),
        ("next", "no_fight"),
        ("add Ada; fight surprise=watch", "no_such_side"),
        ("add Ada; kill Ada; fight", "nobody_standing"),
        ("add Ada; add Imp x500", "too_many_combatants"),
    ],
)
def test_a_line_up_that_is_refused(cast, script, code):
    assert refusal(cast, script) == code
