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
