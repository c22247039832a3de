import shutil

import pytest

from engine.importers.shipped import bestiary
from tests.table import ROSTER


@pytest.mark.parametrize("typed", ["my party.toml", '"my party.toml"', "~/my party.toml"])
def test_a_roster_is_found_by_the_campaign_or_at_home(table, tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copyfile(ROSTER, tmp_path / "my party.toml")
    assert len(table.play(f"import {typed}").state.sheets) == 9


def test_the_bestiary_answers_to_either_language(table):
    table.play("stock mastiff", "stock gargouille")
    assert [sheet.name for sheet in table.state.sheets] == ["Mastiff", "Gargouille"]
    assert table.refuses("stock mastif1").facts["near"] == ["Mastiff"]


@pytest.mark.parametrize("french", [False, True])
def test_every_stock_fighter_can_attack_and_react(table, french):
    table.session.french = french
    table.play("new Dummy boxes=100 hargne=1 talents.hargne.hit=1")
    fighters = [sheet for sheet in bestiary(french=french) if sheet.attitudes]
    for sheet in fighters:
        table.play(f'stock "{sheet.name}"', f'"{sheet.name}": attack dummy')
        table.play(f'Dummy: attack "{sheet.name}" talent=hit power=0', "react")
    assert len(fighters) >= 14


def test_too_many_undos_are_refused_whole(table):
    table.play("note one", "note two")
    assert table.refuses("undo 3").facts == {"most": 2}
    assert table.refuses("redo").code == "nothing_to_redo"


def test_the_unnamed_sides_have_french_names(table):
    table.play("new Ada player=yes", "new Rat", "add Ada", "add Rat", "combat surprise=joueurs")
    assert table.json["fight"]["active"] == "Rat"
