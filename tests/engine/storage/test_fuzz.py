"""Whatever a GM brings is read, or refused in words."""

import re
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.importers.roster import read_roster, roster_text
from engine.sheets.edit import edit_sheet
from engine.sheets.faults import Fault, SheetFault, refusal
from engine.sheets.keys import key_names
from engine.sheets.write import sheet_as_text
from engine.storage.campaign import Campaign
from presentation.refusals.describe import describe
from tests.engine.importers.rosters import PARTY, TOML, saved
from tests.engine.storage.samples import ODD_VALUES, mangled
from tests.table import ROOT
from tui.cli.main import main

SCRAPS = (
    *"\"'[]{}()|,;=.#\\\n\t\0\x1b -+−²٣“«\u0301\u202e\ufeff🐉",
    *('"""', "[[character]]", "\r", "(ADR)", "1e999", "nan", "12,5", "9" * 400, "{a=1}", "{0}"),
    *("talents.", "trades.", "2025-01-01", "07:32:00", "Nom", "Total", "distance", "oui", "3"),
    *(value.decode(errors="replace") for value in ODD_VALUES),
)


def scrambled(text, random):
    pieces = re.findall(r"\w+|.", text, re.DOTALL) or [""]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces))
        scrap = random.choice(random.choice([SCRAPS, SCRAPS, pieces]))
        pieces[at : at + random.choice([0, 1, 1, 4])] = [scrap]
    return "".join(pieces)


def code_of(refused):
    message = describe(refused)
    assert message.strip()
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]", message)
    return refused.code


@pytest.mark.parametrize("text", [TOML, saved(), saved(separator=";")], ids=["toml", ",", ";"])
def test_a_scrambled_roster(tmp_path, text):
    random, path, outcomes = Random(0), tmp_path / "party", set()
    for _ in range(250):
        encoding = random.choice(["utf-8", "utf-8", "utf-8", "cp1252", "utf-16"])
        data = scrambled(text, random).encode(encoding, "replace")
        path.write_bytes(data[: random.randrange(len(data) * 8)])
        try:
            sheets = read_roster(path)
        except Refusal as refused:
            outcomes.add(code_of(refused))
        else:
            outcomes.add("read")
            path.write_text(roster_text(sheets), "utf-8")
            assert read_roster(path) == sheets
    assert "read" in outcomes
    assert len(outcomes) > 7


def test_scrambled_fields():
    random, typed, outcomes = Random(0), sheet_as_text(PARTY[0]), set()
    for _ in range(700):
        key = random.choice([*typed, *["talents", "weapons", "trades", "traits"] * 5])
        value = scrambled(typed[key], random)
        if random.random() < 0.2:
            key = scrambled(random.choice(key_names()), random)
        try:
            sheet = edit_sheet(PARTY[0], {key: value})
        except Refusal as refused:
            outcomes.add(code_of(refused))
        else:
            assert edit_sheet(PARTY[1], sheet_as_text(sheet)) == sheet
    assert len(outcomes) > 10


def test_a_mangled_campaign_is_refused_or_can_be_told(tmp_path, capsys):
    random, path, outcomes = Random(0), tmp_path / "game.toml", set()
    frozen = (ROOT / "tests" / "frozen" / "format-2.toml").read_bytes()
    for _ in range(80):
        path.write_bytes(mangled(frozen, random))
        try:
            Campaign.open(path)
        except Refusal as refused:
            outcomes.add(code_of(refused))
        else:
            outcomes.add("read")
            assert main(["export", str(path), "--format", "md"]) == 0
    assert outcomes >= {"read", "damaged"}


@pytest.mark.parametrize("code", SheetFault)
def test_every_fault_of_a_sheet_has_words(code):
    fault = Fault(code, "{value}", field="TAI", character="Ada", row=2)
    assert describe(refusal([fault], "party.csv")).startswith("party.csv, row 2, Ada, TAI: ")
