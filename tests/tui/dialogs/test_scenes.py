"""The list of scenes, by real keys."""

import pytest

from engine.importers.roster import load_roster
from engine.importers.shipped import shipped
from tests.pilot import at_table
from tests.table import ROSTER

PARTY = ("Aliénor", "Bastien")


@pytest.fixture
def heron(table):
    return table.play(
        f"import {ROSTER}", f"import {shipped('heron')}", "add Aliénor", "add Bastien"
    )


async def test_each_row_says_what_a_scene_holds_and_whether_the_party_was_there(heron):
    heron.play("send players to=Quay", "scene Quay", "send players to=Cellars")
    async with at_table(heron) as gm:
        await gm.press("Z")
        assert "visited" in gm.row("Quay ●")
        assert "party here Aliénor, Bastien" in gm.row(" Cellars  ")
        assert "not yet    Dame Orsolle, Wrecker ×3, Slinger ×2" in gm.row("Lighthouse")


@pytest.mark.parametrize(("keys", "scene"), [(["q", "u"], "Quay"), (["l", "i"], "Lighthouse")])
async def test_the_party_is_taken_into_a_prepared_place_in_five_keys_at_most(heron, keys, scene):
    async with at_table(heron) as gm:
        await gm.press("Z", *keys, "right", "enter")
        assert gm.keys_pressed <= 5
    map = heron.state.scene.map
    assert (heron.state.current, map.figures["Aliénor"].at) == (scene, map.entrance)
    assert set(heron.state.lineup) & {*PARTY, "Capucine"} == set(PARTY)


async def test_one_undo_brings_the_party_and_the_gm_back(heron):
    before = heron.state
    async with at_table(heron) as gm:
        await gm.press("Z", "right", "enter", "u")
    assert heron.state == before


async def test_allies_come_along_and_the_dead_do_not(heron):
    heron.play("add Sbire x1 side=crew", "add Guetteur", "kill Bastien")
    async with at_table(heron) as gm:
        await gm.press("Z", "right", "enter")
    assert heron.state.scenes[""].lineup == ("Bastien", "Guetteur")


async def test_a_scene_is_copied_renamed_and_closed(heron):
    async with at_table(heron) as gm:
        await gm.press("Z", "down", "right", *"copy", "enter", *"Cellars", "enter")
        assert "is taken" in gm.text
        await gm.press("ctrl+u", *"Pier", "enter")
        assert (heron.state.current, len(heron.state.lineup)) == ("Pier", 4)
        await gm.press("Z", *"pier", "right", *"ren", "enter", "s", "enter")
        await gm.press("Z", *"quay", "right", *"close", "enter")
    assert list(heron.state.scenes) == ["", "Tavern", "Cellars", "Lighthouse", "Piers"]


async def test_an_export_never_replaces_a_file_unasked_nor_a_campaign(heron):
    saved = heron.path.with_name("mine.toml")
    async with at_table(heron) as gm:
        await gm.press("Z", *"export", "enter", "ctrl+u", *heron.path.name, "enter")
        assert "left alone" in " ".join(gm.text.replace("│", "").split())
        await gm.press("ctrl+u", *"mine", "enter")
        await gm.press("Z", "right", *"export", "enter", "ctrl+u", *"mine", "enter")
        assert len(load_roster(saved).scenes) == 4
        await gm.press("down", "enter")
    assert [scene.name for scene in load_roster(saved).scenes] == ["Tavern"]


async def test_an_adventure_is_imported_from_the_list(table):
    async with at_table(table.play("new Ada")) as gm:
        await gm.press("Z", "down", "enter", *str(shipped("heron")), "enter")
        assert "Gaudry, Wrecker ×2" in gm.text
        await gm.press("enter")
    assert len(table.state.scenes) == 5


async def test_a_mistyped_file_stays_in_its_form(table):
    async with at_table(table) as gm:
        await gm.press("i", *"herron.toml", "enter")
        assert "herron.toml" in gm.row("▶ File") and "There is no such file" in gm.text


async def test_a_prepared_line_up_is_reopened_and_deleted(heron):
    heron.play("prepare Toll Sbire x3 hidden at=K4 map=alley fog=on")
    async with at_table(heron) as gm:
        await gm.press("Z", *"toll")
        assert "Sbire ×3" in gm.row("Toll")
        await gm.press("enter")
        assert "x3 hidden" in gm.row("prepare Toll")
        before = heron.state.prepared["Toll"]
        await gm.press("enter")
        assert (heron.state.prepared["Toll"], len(heron.timeline.steps)) == (before, 6)
        await gm.press("Z", *"toll", "right", *"delete", "enter")
    assert not heron.state.prepared


async def test_a_line_up_that_was_undone_meanwhile_is_not_reopened(demo):
    async with at_table(demo.play("prepare Ambush Sbire x2")) as gm:
        await gm.press("Z", *"ambush")
        await gm.meanwhile("undo")
        await gm.press("enter")
        assert "Someone else has just played" in gm.text


async def test_the_party_is_brought_to_the_place_being_prepared(heron):
    async with at_table(heron.play("scene Mill")) as gm:
        assert "[Z] brings the party" in gm.text
        await gm.press("Z", "right", "enter")
        assert heron.state.scenes["Mill"].lineup == PARTY
        await gm.press("Z")
        assert "First scene" not in gm.text


async def test_a_fight_that_was_left_comes_before_the_place_being_prepared(heron):
    async with at_table(heron.play("add Sbire", "fight", "scene Mill")) as gm:
        await gm.press("Z", "enter")
    assert heron.state.current == ""


@pytest.mark.parametrize("way", [["new"], ["quay", "right", "copy"], ["quay", "right", "rename"]])
async def test_a_name_too_long_for_the_prompt_is_refused_here_too(heron, way):
    before = heron.state
    async with at_table(heron) as gm:
        await gm.press("Z")
        for word in way:
            await gm.press(*([word] if word == "right" else word))
        await gm.press("enter")
        await gm.paste("w" * 81)
        await gm.press("enter")
        assert "A name takes from 1 to 80 characters." in gm.text
    assert heron.state == before
