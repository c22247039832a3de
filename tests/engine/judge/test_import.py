"""Importing a roster again."""

from tests.engine.scripts import CAST, run


def test_a_renamed_players_character_is_not_made_again_and_keeps_the_new_name(cast):
    run(cast, f"hurt Ada 3; set Ada name=Adèle armour=9; set Adèle name=Adélie; import {CAST}")
    assert "Ada" not in cast.json["characters"]
    assert (cast["Adélie"]["wounds"], cast.state.characters["Ada"].sheet.armour) == (3, 9)


def test_a_renamed_npc_leaves_its_name_free(cast):
    run(cast, f"set Imp name=Boss; import {CAST}")
    assert {"Imp", "Boss"} <= set(cast.json["characters"])


def test_a_sheet_that_no_roster_gave_that_name_is_left_alone(table):
    run(table, f"new Ada player=yes armour=9; set Ada name=Zoé; import {CAST}")
    assert [c.sheet.armour for c in table.state.sheets[:2]] == [9, 1]


ROSTER = """[[character]]
name = "Ida"
player = true
armour = {armour}
talents = "{talents}"
attitudes = "HAR 3"
gear = "rope 2kg | gelders x50"
weapons = "axe (strike 2)"
traits = "Bold"
"""


def imported(table, armour=1, talents="strike (HAR) 2 | dodge (OPP) 1 | swim (HAR) 1"):
    path = table.path.with_name("party.toml")
    path.write_text(ROSTER.format(armour=armour, talents=talents), "utf-8")
    return table.play(f"import {path}").state.characters["Ida"].sheet


def test_importing_again_keeps_all_that_play_has_changed(table):
    imported(table)
    run(table, "set Ida strike+=1 traits+=Wary; Ida: hand rope to=stash; Ida: hand axe to=stash")
    played = run(table, "gain Ida gelders x5").state.characters["Ida"].sheet
    assert imported(table) == played


def test_importing_again_changes_each_item_that_the_roster_changed_and_says_so(table):
    imported(table)
    run(table, "set Ida strike+=1 armour=5 climb(ADR)=2")
    sheet = imported(table, armour=2, talents="strike (HAR) 2 | dodge (OPP) 3 | hide (SUB) 1")
    ranks = {talent.name: talent.rank for talent in sheet.talents}
    assert (sheet.armour, ranks) == (2, {"strike": 3, "climb": 2, "dodge": 3, "hide": 1})
    assert "armour 5 → 2" in " ".join(table.told()) and "dodge 1 → 3" in " ".join(table.told())


def test_the_next_import_starts_from_the_last_even_after_reopening(table):
    imported(table)
    run(table, "set Ida strike+=1")
    imported(table, armour=2)
    run(table, "set Ida armour+=1")
    assert imported(type(table)(table.path), armour=2).armour == 3


def test_a_roster_replaces_a_sheet_made_by_hand_but_not_its_gear(table):
    run(table, f"new Ada armour=9 size=5 gear=rope; import {CAST}")
    sheet = table.state.characters["Ada"].sheet
    assert (sheet.armour, sheet.size, table["Ada"]["gear"]) == (1, 3, {"rope": 1})
