"""A sheet written out, for the form or as a roster, reads back the same."""

import tomllib
from random import Random

import pytest

from engine.importers.roster import read_roster, roster_text
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.edit import edit_sheet, write_fields
from engine.sheets.write import sheet_as_text
from tests.engine.importers.rosters import PARTY

AWKWARD = (
    *("a|b", "a, b", "rank 2", "2", "x (ADR)", "(", "[x]", '["x"]', "{a=1}", 'say "hi"', "a\\b"),
    *("a.b", "#", "'''", "```", "龍", "🐉", "hargne", "name", "distance", "d’or", "« x »", "-"),
    *("[[log]]", "DEF", "İ", "ß", "true", "long reach", "a use=b", "1/day", "x per day"),
)
RANGED = {"ranged": True, "ranges": [2, 4, 4]}


def awkward_sheet(random):
    def some():
        return random.sample(AWKWARD, random.randrange(4))

    def options():
        given = {"uses": random.choice(["", *supplies]), "reload": random.choice(["", 0, 2])}
        return given | {"reach": random.randint(1, 2)} | random.choice([{}, RANGED])

    talents, supplies = some(), some()
    fields = {
        "name": random.choice(AWKWARD),
        "side": random.choice(AWKWARD),
        "notes": " ".join(some()),
        "load": random.choice([0, 0.001, 1.25, 9999]),
        "attitudes": {attitude.value: random.randrange(3) for attitude in Attitude},
        "talents": {random.choice(list(Attitude)).value: dict.fromkeys(talents, 2)},
        "trades": dict.fromkeys(some(), 1),
        "weapons": [
            {"name": name, "talent": used, "damage": random.randint(-1, 1), "ranged": name < used}
            | options()
            for name, used in zip(some(), talents, strict=False)
        ],
        "supplies": {name: random.choice([0, 6, "2/day", "1/turn"]) for name in supplies},
        "footprint": random.choice(["", 2]),
        "traits": some(),
    }
    sheet, faults = write_fields(Sheet(name=""), fields.items())
    assert faults == []
    return sheet


SHEETS = [*PARTY, *(awkward_sheet(Random(seed)) for seed in range(200))]


def test_the_short_forms():
    text = sheet_as_text(PARTY[0])
    assert text["talents"] == "cogner (HAR) 1 | parer (ÉLÉ) 3"
    assert text["weapons"] == "épée (cogner 2) | arc (tirer 1 distance)"
    assert (text["trades"], text["load"], text["boxes"]) == ("bretteur 2 | écuyer 1", "12.5", "")


@pytest.mark.parametrize("start", [Sheet(name="Blank"), PARTY[0]], ids=["blank", "filled"])
def test_the_form_reads_back_the_same(start):
    for sheet in SHEETS:
        assert edit_sheet(start, sheet_as_text(sheet)) == sheet


def test_a_roster_reads_back_the_same(tmp_path):
    path = tmp_path / "party.toml"
    for sheet in SHEETS:
        path.write_text(text := roster_text([sheet]), "utf-8")
        assert read_roster(path) == (sheet,)
        assert tomllib.loads(text)["character"][0]["name"] == sheet.name


def test_a_roster_keeps_a_talent_apart_from_the_key_of_the_same_name(tmp_path):
    sheet = edit_sheet(Sheet(name="Ada"), {"footprint (SUB)": "3", "emprise": "2"})
    (tmp_path / "party").write_text(roster_text([sheet]), "utf-8")
    assert read_roster(tmp_path / "party") == (sheet,)
    assert (sheet.footprint, sheet.talent("footprint").rank) == (2, 3)
