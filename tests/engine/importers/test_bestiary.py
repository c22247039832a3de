"""The user's own bestiary."""

import os

import pytest

from engine.base.refusal import Refusal
from engine.importers import bestiary
from engine.model.sheet import Sheet
from presentation.refusals.file_faults import describe_notice
from tests.engine.scripts import run


@pytest.fixture
def folder():
    path = bestiary.bestiary_folder()
    path.mkdir(parents=True)
    return path


def stocked(table, name):
    return table.play(f"stock {name}").state.sheets[-1].sheet


def test_its_sheets_come_before_the_shipped_ones(table, folder):
    (folder / "swamp").mkdir()
    (folder / "swamp" / "foes.csv").write_text("Name;Armour\nBruiser;7\nRatling;1", "utf-8")
    assert [each.name for each in bestiary.bestiary(french=False)[:2]] == ["Bruiser", "Ratling"]
    assert stocked(table, "bru").armour == 7
    assert [stocked(table, name).name for name in ("Rat", "Ratl")] == ["Rat", "Ratling"]


def test_a_faulty_file_is_named_and_the_others_still_work(table, folder):
    (folder / "bad.csv").write_text("Name;Armour\nOgre;thick", "utf-8")
    (folder / "good.toml").write_text('[[character]]\nname = "Wisp"', "utf-8")
    for litter in (".DS_Store", "~$foes.xlsx", "good.toml~", "Thumbs.db"):
        (folder / litter).write_bytes(b"\0")
    assert stocked(table, "Wisp") == Sheet(name="Wisp")
    (said,) = map(describe_notice, table.session.campaign.take_notices())
    assert "bad.csv" in said and "“thick” is not a number" in said


def test_a_saved_copy_serves_in_another_campaign(cast, tmp_path):
    run(cast, 'add Imp x2; set Imp2 gear="gem x2" morale="flee alone"')
    saved = bestiary.as_stock(cast.state, "Imp#2")
    assert bestiary.save(saved).name == "imp.toml"
    assert stocked(type(cast)(tmp_path / "next.toml"), "Imp") == saved


def test_saving_replaces_only_a_file_that_held_that_sheet_alone(folder):
    shared = folder / "imp.toml"
    shared.write_text('[[character]]\nname = "Imp"\n[[character]]\nname = "Orc"', "utf-8")
    os.utime(shared, (1, 1))
    paths = {bestiary.save(Sheet(name="Imp", armour=armour)).name for armour in (1, 22)}
    assert paths == {"imp-2.toml"}
    assert bestiary.own_sheets() == (Sheet(name="Imp", armour=22), Sheet(name="Orc"))


@pytest.mark.parametrize("name", ["../Ogre", "CON", "???", ".hidden", "Œil / Nuit"])
def test_any_name_makes_a_file_in_the_folder(name):
    assert bestiary.save(Sheet(name=name)).parent == bestiary.bestiary_folder()
    assert bestiary.own_sheets() == (Sheet(name=name),)


def test_a_folder_that_cannot_be_written_is_named(folder):
    folder.rmdir()
    folder.write_text("in the way", "utf-8")
    with pytest.raises(Refusal) as caught:
        bestiary.save(Sheet(name="Imp"))
    assert caught.value.facts["path"] == str(folder)
