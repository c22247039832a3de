"""The Heron's Light, as a GM who has not read its file meets it."""

import pytest

from engine.importers.roster import load_roster
from engine.importers.shipped import shipped
from tests.pilot import at_table
from tests.table import ROSTER, Table
from tui.screens.launcher import _set_up_adventure


async def test_it_opens_on_a_text_and_a_parley_then_on_foes_who_can_be_surprised(table):
    _set_up_adventure(table.path)
    table = Table(table.path)
    async with at_table(table) as gm:
        assert "┃ The lighthouse is dark" in gm.text
        assert "Night barge □□□□□□□□ 0/8" in gm.text
        assert "[f] starts a contest" in gm.text
        await gm.press("f", "enter", "enter")
        assert table.state.in_contest
        assert "┃ Jehan: Heroes test charm" in gm.text
        await gm.press("F", "Z", "right", "enter")
        assert "┃ Fog, and black water." in gm.text
        await gm.press("f", "enter")
    state = table.state
    assert state.fight.surprised == "wreckers"
    assert state.fighters == state.lineup
    assert state.scene.map.figures["Bastien"].facing == "east"


def test_the_clue_comes_up_before_the_trap(table):
    table.play(f"import {ROSTER}", f"import {shipped('heron')}", "scene Cellars", "send Bastien")
    assert any("flagstone" in cue.text for cue in table.session.cues)


def test_the_villain_is_brought_up_to_be_unmasked_then_flees(table):
    table.play(f"import {ROSTER}", f"import {shipped('heron')}", "scene Lighthouse")
    table.play("send Bastien", "wake Dame", "fight", "hurt Dame 11")
    assert "Unmask her" in table.session.cues[0].text
    table.play("next", "go")
    assert table.timeline.steps[-1].command.verb == "flee"


@pytest.mark.parametrize("part", ["scenes", "sheets", "clocks"])
def test_both_languages_hold_the_same_adventure(part):
    def figures(each):
        match part:
            case "clocks":
                return each.size, each.hidden
            case "sheets":
                return each.morale, each.boxes, each.attitudes, bool(each.notes)
        notes = [label.at for label in each.grid.labels] if each.grid else []
        members = [(m.at, m.copies, m.hidden, m.group is None) for m in each.members]
        return bool(each.text), each.facing, notes, members

    english, french = (load_roster(shipped("heron", french=each)) for each in (False, True))
    assert list(map(figures, getattr(english, part))) == list(map(figures, getattr(french, part)))


def test_a_wrecker_on_the_quay_yields_though_the_slinger_stands(table):
    table.play(f"import {ROSTER}", f"import {shipped('heron')}", "scene Quay")
    table.play("send Bastien", "wake Gang", "fight", "hurt wrecker1 7", "next", "go")
    assert "yield" in [part.verb for step in table.timeline.steps for part in step.command.parts]


def arrived(table, scene):
    table.play(f"import {ROSTER}", f"import {shipped('heron')}", f"scene {scene}")
    return table.play("send Bastien")


async def test_the_hidden_slinger_is_not_said_to_be_in_sight(table):
    async with at_table(arrived(table, "Quay")) as gm:
        assert "waiting: Wrecker 1–3. [f] wakes them, with Slinger 1 (unseen)." in gm.text


async def test_the_barge_is_ticked_with_two_keys(table):
    async with at_table(arrived(table, "Quay")) as gm:
        assert "+ Tick  Z Scenes  ! Scene's page" in gm.lines[-1]
        await gm.press("+", "enter")
    assert table.state.clocks["Night barge"].filled == 1


async def test_the_cue_names_the_key_that_unmasks_the_villain(table):
    arrived(table, "Lighthouse").play("march D5", "door E5", "wake Dame", "fight", "hurt Dame 11")
    async with at_table(table) as gm:
        assert "[.] unmasks." in gm.text
        await gm.press(".", "enter")
        assert "The Heron is unmasked" in gm.text


async def test_only_the_hidden_are_offered_to_be_revealed(table):
    async with at_table(arrived(table, "Quay")) as gm:
        await gm.press(".")
        assert gm.row("▶ Who").strip("│ ") == "▶ Who [Slinger 1]"


async def test_the_foreman_has_the_key_on_him(table):
    arrived(table, "Cellars").play("put Bastien I3", "door J3", "wake Gaudry", "fight")
    async with at_table(table.play("hurt Gaudry 16")) as gm:
        await gm.press("F", "enter")
        assert "The fallen carried strongroom key" in gm.text
        await gm.press("enter")
    assert [each.name for each in table.state.stash.gear] == ["strongroom key", "gelders"]


async def test_the_parley_offers_its_own_sides_and_then_points_to_the_next_place(table):
    _set_up_adventure(table.path)
    async with at_table(Table(table.path)) as gm:
        await gm.press("f", "enter")
        assert gm.row("Surprised side").strip("│ ") == "Surprised side [–] bargemen  crew"
        await gm.press("enter", "F")
        assert "[Z] takes the party to the next place." in gm.text


async def test_the_lamps_note_is_read_whole_under_the_cursor(table):
    arrived(table, "Lighthouse").play("put Bastien J3", "note At the top.")
    async with at_table(table) as gm:
        await gm.press("w", "down", "down")
        assert "The great lamp, unlit." in gm.text and "if its clock is not full." in gm.text
