"""Every release opens this campaign to the same states. Never remake it: add another."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from engine.model.commands import Command
from engine.model.entries import Entry
from engine.model.events import Event
from engine.storage.campaign import Campaign
from engine.storage.codec import tagged
from engine.storage.layout import entry_bytes
from engine.storage.parser import parse_entry
from presentation.state_json import gm_json
from tests.frozen.comparison import as_then
from tests.table import Table
from tui.cli.main import main

FROZEN = Path(__file__).with_name("format-1.toml")
STATES = json.loads(FROZEN.with_suffix(".json").read_text("utf-8"))
"""As `run --json` printed them while it was played."""


def values_of(key, path):
    return set(re.findall(rf'\b{key} = "(\w+)"', path.read_text("utf-8")))


@pytest.mark.parametrize(("base", "key"), [(Entry, "kind"), (Command, "verb"), (Event, "tag")])
def test_every_word_of_the_format_is_frozen(base, key):
    frozen = set().union(*(values_of(key, path) for path in FROZEN.parent.glob("*.toml")))
    assert set(tagged(base)) - frozen == set()


def test_every_kind_of_correction_is_frozen():
    assert values_of("edit", FROZEN) == {"replace", "drop", "insert"}
    assert values_of("verb", FROZEN) >= {"amend", "strike"}
    assert values_of("spare", FROZEN) == {"4"}


@pytest.mark.parametrize("then", STATES, ids=lambda state: state["step"])
def test_it_folds_to_the_states_that_were_live(then):
    state = Campaign.open(FROZEN).timeline.state_at(then["step"])
    now = json.loads(json.dumps(gm_json(state, then["step"])))
    assert as_then(now, then) == then
    assert list(now["characters"]) == list(then["characters"])


def test_it_is_plain_toml_and_names_no_folder():
    text = FROZEN.read_text("utf-8")
    document = tomllib.loads(text)
    assert (document["program"], document["format"]) == ("aubaine", 1)
    assert [entry["serial"] for entry in document["log"]] == list(range(1, 93))
    assert "/" not in text


def test_its_entries_would_be_written_the_same_today():
    data = FROZEN.read_bytes()
    entries = map(parse_entry, re.split(rb"(?m)^(?=\[\[log\]\])", data)[1:])
    assert data.endswith(b"format = 1\n" + b"".join(map(entry_bytes, entries)))


def test_play_goes_on_from_it(tmp_path):
    table = Table(shutil.copyfile(FROZEN, tmp_path / "old.toml"))
    assert len(table.timeline.steps) == STATES[-1]["step"]
    table.play("hurt Désiré 2", "amend 3 new Œillette like=Sbire")
    reopened = Table(table.path)
    assert (reopened["Désiré"]["wounds"], reopened["Œillette"]["wounds"]) == (2, 2)


def test_all_of_it_can_be_told(capsys):
    assert main(["export", str(FROZEN), "--format", "md"]) == 0
    journal = capsys.readouterr().out
    assert "La cave inondée" in journal
    assert "Rematch" in journal
