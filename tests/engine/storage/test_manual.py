"""The pages on files say what the program does."""

import re

import attrs
import pytest

from engine.base import limits
from engine.importers.roster import read_roster
from engine.model import character, commands, lineup, rolls, sheet
from engine.model.entries import Step
from engine.model.map import Grid, Label, Mark
from engine.rules.house import HouseRules
from engine.sheets.keys import KEYS, canonical_key
from engine.sheets.words import WEAPON_KEYS, squeeze
from tests.table import ROOT, Table


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_example_campaign_opens(tmp_path):
    (tmp_path / "game.toml").write_text(example("file-format", "toml"), "utf-8")
    table = Table(tmp_path / "game.toml")
    assert table["Rat"]["wounds"] == 0
    assert table.play("redo")["Rat"]["wounds"] == 2


RECORDS = {
    "sheet": sheet.Sheet,
    "talent": sheet.Talent,
    "weapon": sheet.Weapon,
    "member": lineup.Member,
    "state": character.Condition,
    "feat": character.LongFeat,
    "rules": HouseRules,
    "test roll": rolls.TestRoll,
    "blow": rolls.Blow,
    "question roll": rolls.QuestionRoll,
    "factor": rolls.Factor,
    "outcome": rolls.Outcome,
    "throw": rolls.Throw,
    "supply": sheet.Supply,
    "dice": commands.PlainDice,
    "grid": Grid,
    "label": Label,
    "mark": Mark,
    "blast": rolls.Blast,
}


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_is_listed_with_its_required_fields_in_bold(name):
    row = re.search(rf"^\| {name} \|.*", page("file-format"), re.MULTILINE)[0]
    for field in attrs.fields(RECORDS[name]):
        assert f"`{field.name}`" in row
        assert (f"**`{field.name}`**" in row) == (field.default is attrs.NOTHING)


def test_a_step_is_listed_with_its_fields():
    row = re.search(r"^\| `step` \|.*", page("file-format"), re.MULTILINE)[0]
    assert set(re.findall(r"`(\w+)`", row)) == {"step", "tap", *attrs.fields_dict(Step)} - {"time"}


def test_every_spelling_of_a_weapons_key_is_listed():
    listed = set(
        map(squeeze, re.findall("`(.*?)`", page("reference/files").partition("## Weapons")[2]))
    )
    assert {squeeze(word) for key in WEAPON_KEYS for word in key.spellings} <= listed


def test_every_spelling_of_a_key_is_listed_on_one_row():
    table = page("reference/files").partition("| English |")[2].partition("\n\n")[0]
    rows = [re.findall("`(.*?)`", "".join(row.split("|")[:4])) for row in table.splitlines()[2:]]
    listed = {canonical_key(row[0]): set(map(squeeze, row)) for row in rows}
    for key in KEYS:
        assert listed[key.name] == set(map(squeeze, key.spellings))


def test_the_examples_give_the_same_sheet(tmp_path, table):
    margot = table.play(*example("reference/files", "text").splitlines()).state.sheets[0].sheet
    for language in ("toml", "csv", "bbcode"):
        (tmp_path / "party").write_text(example("reference/files", language), "utf-8")
        assert read_roster(tmp_path / "party") == (margot,)


def test_every_limit_is_stated():
    stated = re.findall(r"\d[\d,]*\d", page("reference/safety").partition("## Limits")[2])
    assert {f"{most:,}" for name, most in vars(limits).items() if name.isupper()} <= set(stated)
