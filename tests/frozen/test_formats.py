"""Every release opens these campaigns to the same states. Never remake one: add another."""

import json
import re
import shutil
import tomllib
from functools import cache
from pathlib import Path

import pytest

from engine.model.commands import Command
from engine.model.entries import Entry
from engine.model.events import Event
from engine.storage.campaign import Campaign
from engine.storage.codec import tagged
from engine.storage.layout import FORMAT, UPGRADE, entry_bytes
from engine.storage.parser import parse_entry
from presentation.state_json import gm_json
from tests.frozen.comparison import as_then
from tests.table import Table
from tui.cli.main import main

FOLDER = Path(__file__).parent
FROZEN = {number: FOLDER / f"format-{number}.toml" for number in range(1, FORMAT + 1)}
STATES = {n: json.loads(path.with_suffix(".json").read_bytes()) for n, path in FROZEN.items()}
"""As `run --json` printed them while each was played."""
UPGRADED = FOLDER / "upgraded.toml"


@cache
def timeline_of(path):
    return Campaign.open(path).timeline


def values_of(key, path):
    return set(re.findall(rf'\b{key} = "(\w+)"', path.read_text("utf-8")))


@pytest.mark.parametrize(("base", "key"), [(Entry, "kind"), (Command, "verb"), (Event, "tag")])
def test_every_word_of_the_present_format_is_frozen(base, key):
    assert set(tagged(base)) - values_of(key, FROZEN[FORMAT]) == set()


def test_every_kind_of_correction_and_of_step_is_frozen():
    assert values_of("edit", FROZEN[1]) == {"replace", "drop", "insert"}
    assert values_of("verb", FROZEN[1]) >= {"amend", "strike"}
    assert values_of("spare", FROZEN[1]) == {"4"}
    for field in ("throws", "seated", "scene"):
        assert any(getattr(step, field) for step in timeline_of(FROZEN[2]).steps), field


@pytest.mark.parametrize("number", FROZEN)
def test_it_folds_to_the_states_that_were_live(number):
    for then in STATES[number]:
        state = timeline_of(FROZEN[number]).state_at(then["step"])
        now = json.loads(json.dumps(gm_json(state, then["step"])))
        assert as_then(now, then) == then
        assert list(now["characters"]) == list(then["characters"])


@pytest.mark.parametrize("number", FROZEN)
def test_it_is_toml_1_0_and_names_no_folder(number):
    document = tomllib.loads(FROZEN[number].read_text("utf-8"))
    assert (document["program"], document["format"]) == ("aubaine", number)
    assert [entry["serial"] for entry in document["log"]] == [*range(1, len(document["log"]) + 1)]
    assert not re.search(r'source = "[^"]*/', FROZEN[number].read_text("utf-8"))


@pytest.mark.parametrize("number", FROZEN)
def test_its_entries_would_be_written_the_same_today(number):
    data = FROZEN[number].read_bytes()
    header, *entries = re.split(rb"\n(?=\[\[log\]\])", data)
    assert header + b"".join(entry_bytes(parse_entry(entry)) for entry in entries) == data


@pytest.mark.parametrize("path", [*FROZEN.values(), UPGRADED], ids=lambda path: path.stem)
def test_play_goes_on_from_it(tmp_path, path):
    table = Table(shutil.copyfile(path, tmp_path / "old.toml"))
    table.play("hurt Désiré 2", 'amend 3 new Œillette like=Sbire TAI=2 traits="Têtu"')
    reopened = Table(table.path)
    assert (reopened["Désiré"]["wounds"], reopened["Œillette"]["wounds"]) == (2, 2)
    assert table.path.read_bytes().startswith(path.read_bytes())
    assert table.path.read_bytes().count(UPGRADE) == (path != FROZEN[FORMAT])


def test_an_upgraded_file_is_the_old_one_then_the_mark_then_new_entries():
    assert UPGRADED.read_bytes().startswith(FROZEN[1].read_bytes() + UPGRADE.replace(b"4", b"2"))
    state = timeline_of(UPGRADED).state
    assert state.characters["Bastien"].supplies == {"rope": 1}
    assert state.characters["Œillet"].sheet.footprint == 2
    assert state.characters["Crossbowman#2"].group == "Crossbowman"


@pytest.mark.parametrize("options", ["", "--secrets", "--story", "--story --secrets"])
@pytest.mark.parametrize(
    ("number", "last"),
    [
        (1, "Rematch"),
        (2, "The tiles are wet."),
        (3, "The light is out."),
        (4, "The market is shut."),
    ],
)
def test_all_of_it_can_be_told(capsys, number, last, options):
    assert main(["export", str(FROZEN[number]), "--format", "md", *options.split()]) == 0
    journal = capsys.readouterr().out
    assert "La cave inondée" in journal
    assert last in journal
