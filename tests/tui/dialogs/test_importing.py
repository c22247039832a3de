"""The preview of an import."""

from tests.engine.importers.rosters import PARTY, POST
from tests.pilot import at_table
from tui.dialogs.importing import ImportPreview
from tui.keys import Press


def shown(dialog):
    return [("".join(span.text for span in row)).strip() for row in dialog.rows(200, 40)]


def keys(dialog):
    return [hint.key for hint in dialog.hints()][:-1]


def test_pasted_sheets_are_shown_then_imported(table):
    table.play("new Géant")
    dialog = ImportPreview.of_paste(POST + "Âge : 300 ans", table.state, table.session.submit)
    assert shown(dialog)[:6] == [
        "2 sheets: Éloïse, Géant",
        "Not understood, and kept in the notes:",
        "· Âge : 300 ans",
        "",
        "Éloïse · player's character · équipage",
        "TAI 2  MOU 4  PUI 3  (COU 3)",
    ]
    assert "Géant · replaces the sheet of that name" in shown(dialog)
    assert len(table.timeline.steps) == 1
    dialog.press(Press("enter"))
    giant, eloise = (character.sheet for character in table.state.sheets)
    assert (dialog.done, eloise, giant.notes) == (True, PARTY[0], "Âge : 300 ans")


def test_an_unknown_column_is_one_key_from_the_notes(table):
    (table.path.parent / "party.csv").write_bytes("Nom;XP\nZoé;12".encode("cp1252"))
    dialog = ImportPreview.of_file("party.csv", table.path, table.state, table.session.submit)
    assert ("“XP” is not a known field" in shown(dialog)[0], keys(dialog)) == (True, ["n"])
    dialog.press(Press("n", "n"))
    assert ("read as Windows-1252" in shown(dialog)[0], keys(dialog)) == (True, ["enter"])
    dialog.press(Press("enter"))
    assert table.state.characters["Zoé"].sheet.notes == "XP: 12"


def test_faults_are_shown_and_nothing_is_imported(table):
    dialog = ImportPreview.of_paste("Nom : Ada\nNom : ada", table.state, table.session.submit)
    assert shown(dialog) == ["line 2, ada: “Ada” is already the name of an earlier character."]
    dialog.press(Press("enter"))
    assert (keys(dialog), dialog.done, table.timeline.steps) == ([], True, [])


async def test_a_second_import_shows_only_what_it_will_change(table):
    roster = "Name,Armour,Power\nIda,{},3\nOdon,1,3"
    async with at_table(table.play("rule game=both")) as gm:
        await gm.paste(roster.format(1))
        await gm.press("enter")
        await gm.type(":set Ida power+=1", "enter", "escape")
        await gm.paste(roster.format(2))
        assert "armour 1 → 2" in gm.text and "Odon · unchanged" in gm.text
        assert "power 4 → 3" not in gm.text


async def test_a_scene_made_by_hand_is_replaced_only_by_another_key(table):
    table.play("scene Mill", "map 5x5", "scene")
    async with at_table(table) as gm:
        await gm.paste('[[scene]]\nname = "Mill"\nmap = "8x8"')
        await gm.press("enter", "enter")
        assert "Press f to replace it." in gm.text and len(table.timeline.steps) == 3
        await gm.press("f")
    assert table.state.scenes["Mill"].map.grid.width == 8
