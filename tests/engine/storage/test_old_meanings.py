"""What earlier releases wrote, in `released/`, is read as today's and means what it did."""

import shutil
from pathlib import Path

import pytest

from engine.model import events as ev
from engine.storage.campaign import Campaign
from engine.storage.layout import UPGRADE
from tests.table import Table

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def opened(tmp_path):
    return lambda name: Table(shutil.copyfile(RELEASED / f"{name}.toml", tmp_path / "old.toml"))


def sight(table):
    steps = enumerate(table.timeline.steps, 1)
    kinds = ev.LostSight | ev.SeenAgain
    return [(at, e.tag) for at, step in steps for e in step.events if isinstance(e, kinds)]


def test_format_1_gains_what_it_left_unsaid(opened):
    made, _, _, _, tempt, _, _, settled = opened("questions-0.1.0").timeline.steps
    assert made.events[0].by_hand
    assert tempt.events[0] == ev.Tempted("Ada", "Bold")
    outcome = settled.events[0].outcome
    assert (outcome.undefended, outcome.damage) == (6, 3)


def test_format_2_loses_sight_in_the_step_that_did_even_through_a_correction(opened):
    table = opened("fog-0.2.0")
    assert sight(table) == [(8, "lost_sight")]
    assert table.state.scene.memories["Thug"].character.wounds == 0
    assert sight(table.play("undo")) == [(8, "lost_sight"), (11, "seen_again"), (12, "lost_sight")]
    assert Campaign.open(table.path).timeline.steps == table.timeline.steps


def test_what_format_3_said_late_is_not_said_twice(opened):
    assert sight(opened("fog-0.2.0-then-0.3.0")) == [(8, "lost_sight"), (15, "seen_again")]


def test_play_goes_on_from_what_the_upgrade_worked_out(opened):
    table = opened("fog-0.2.0").play("put Ada H3")
    assert sight(Table(table.path)) == [(8, "lost_sight"), (14, "seen_again")]


def test_an_old_set_and_import_keep_their_meaning_when_judged_again(opened):
    table = opened("sheets-0.3.0").play("insert 1 hurt Ada 1")
    for timeline in (table.timeline, Campaign.open(table.path).timeline):
        ada, mule = (each.sheet for each in timeline.state_at(6).characters.values())
        assert (ada.load, ada.move, mule.talent("gear").rank, mule.gear) == (12, 7, 3, ())
        assert timeline.state.characters["Ada"].sheet.move == 4


def test_what_an_older_release_adds_meanwhile_is_upgraded_too(opened):
    table = opened("fog-0.2.0")
    shutil.copyfile(RELEASED / "fog-0.2.0-then-0.3.0.toml", table.path)
    table.session.refresh()
    assert sight(table) == [(8, "lost_sight"), (15, "seen_again")]


def test_the_file_is_only_ever_added_to(opened):
    table = opened("sheets-0.3.0")
    before = table.path.read_bytes()
    assert table.play("note new").path.read_bytes().startswith(before + UPGRADE)
