"""The list for mending, and the keys that each mistake costs, typing aside."""

import shutil
from string import ascii_letters

import pytest

from engine.importers.shipped import shipped
from engine.model.entries import Corrected
from engine.session.earlier import Earlier
from presentation.base.i18n import speak
from tests.pilot import at_table
from tests.table import ROSTER, Table
from tui.keys import Press


@pytest.fixture
def alley(tmp_path):
    """The shipped demo, four turns on. Bastien's blow on Sbire 2 was step 27."""
    table = Table(shutil.copyfile(shipped("demo"), tmp_path / "demo.toml"))
    table.play("sbire1: attack bastien successes=3", "react", "next")
    return table.play("attack sbire4 successes=1", "next", "walk", "next")


async def typing(gm, text):
    await gm.type(text)
    gm.keys_pressed -= len(text)


def verbs(table):
    return [step.command.verb for step in table.timeline.steps]


async def test_potential_on_a_parry_whose_blow_has_landed(alley):
    potential = alley.play("undo 4")["Bastien"]["potential"]
    async with at_table(alley) as gm:
        await gm.press("s")
        await typing(gm, "exploit die")
        await gm.press("enter", "enter")
        assert gm.screen.dialog is None and gm.keys_pressed <= 4
    assert alley["Bastien"]["potential"] == potential - 1
    assert verbs(alley)[-3:] == ["react", "exploit", "next"]


async def test_a_wrong_target_four_turns_back(alley):
    async with at_table(alley) as gm:
        await gm.press("tab", "up", "up", "up", "enter")
        await typing(gm, "sbire 1")
        await gm.press("enter", "enter")
        assert "Step 27 amended" in gm.text and gm.keys_pressed <= 7
    assert alley["Sbire 2"]["wounds"] == 0
    assert [roll.who for roll in alley.timeline.state_at(28).rolls] == ["Bastien", "Sbire#1"]


async def test_a_forgotten_reaction_two_turns_back(alley):
    async with at_table(alley) as gm:
        await gm.press("tab", "up", "r", "enter", "enter")
        assert "Step 34 inserted" in gm.text and gm.keys_pressed <= 7
    assert alley.timeline.steps[33].command.who == "Sbire#4"


async def test_a_forgotten_action_two_turns_back(alley):
    async with at_table(alley) as gm:
        await gm.press("tab", "T", "T", "a", "enter", "enter")
        assert "Step 33 inserted" in gm.text and gm.keys_pressed <= 7
    assert verbs(alley)[31:34] == ["next", "attack", "attack"]


async def test_a_foe_who_should_have_been_there_from_the_start(alley):
    async with at_table(alley) as gm:
        await gm.press("tab", "F", "left", "l")
        await typing(gm, "guet")
        await gm.press("enter")
        assert "Turns never played, and now passed: Guetteur" in gm.text
        assert "go with it" not in gm.text and "─ Initiative" in gm.text
        await gm.press("enter")
        assert "Step 25 inserted" in gm.text and gm.keys_pressed <= 10
    assert any(who.startswith("Guetteur") for who in alley.timeline.state_at(26).fight.order)


async def test_the_wrong_heros_roll_is_offered_the_override(alley):
    number = len(alley.play("test parry").timeline.steps)
    async with at_table(alley) as gm:
        await gm.press("tab", "enter", "up")
        await typing(gm, "ali")
        await gm.press("enter")
        assert "Forcing makes it your ruling" in gm.text and "f Force" in gm.text
        await gm.press("f")
        assert gm.keys_pressed <= 7
    step = alley.timeline.steps[number - 1]
    assert (step.command.who, bool(step.ruling)) == ("Aliénor", True)


async def test_the_panes_show_the_step_selected_and_the_log_goes_on(demo):
    async with at_table(demo, (100, 40)) as gm:
        await gm.press("tab", "up")
        assert "Bastien's turn" in gm.lines[0] and "▶13" in gm.text
        assert "Sbire 1's turn" in gm.text
        await gm.press("home")
        assert "step 0 of 18" in gm.text and "sheets imported" in gm.text
        await gm.press("escape")
        assert "saved" in gm.lines[0]


@pytest.mark.parametrize(
    ("keys", "step"),
    [
        ([], 16),
        (["up"], 13),
        (["up", "down"], 16),
        (["right"], 17),
        (["T"], 15),
        (["T", "T", "t"], 15),
        (["F", "F"], 12),
        (["/", *"lookout", "enter"], 11),
        (["/", *"reacts", "enter", "n"], 14),
        (["c", *"rena", "enter", "up"], 8),
        (["c", *"bast", "enter", "T", "T"], 12),
        (["g", "4", "enter"], 4),
    ],
)
async def test_ways_to_move(demo, keys, step):
    async with at_table(demo) as gm:
        await gm.press("tab", *keys)
        assert f"step {step} of 18" in gm.text


async def test_no_key_plays_a_step_in_the_present(demo):
    before = demo.timeline.serial
    async with at_table(demo) as gm:
        for key in [*ascii_letters, *"-.;*!", "space", "f5", "ctrl+z"]:
            await gm.press("tab", "up", key)
            while type(gm.screen).__name__ == "Mending":
                await gm.press("escape")
    assert demo.timeline.serial == before


async def test_what_is_inserted_follows_the_whole_exchange(demo):
    async with at_table(demo) as gm:
        await gm.press("tab", "up", ":", *"hurt renaude 2")
        assert "insert 14 › hurt renaude 2" in gm.text
        await gm.press("enter", "enter")
    assert (verbs(demo)[12:15], demo["Renaude"]["wounds"]) == (["attack", "react", "hurt"], 2)


async def test_a_verb_whose_key_moves_along_the_list_is_chosen_by_name(demo):
    async with at_table(demo) as gm:
        await gm.press("tab", "+", *"state", "enter")
        assert "Insert after step 17: state" in gm.text


async def test_the_selection_follows_its_step_when_others_play(demo):
    async with at_table(demo) as gm:
        await gm.press("tab")
        Table(demo.path).play("insert 1 note first", "note last")
        await gm.until("step 17 of 20")
        await gm.press("x", "enter")
    entry = Table(demo.path).timeline.past[-1].entry
    assert isinstance(entry, Corrected) and (entry.verb, entry.at) == ("strike", 17)


@pytest.mark.parametrize(
    ("language", "word"), [("en", "forgot"), ("en", "insert"), ("fr", "oublié"), ("fr", "insérer")]
)
async def test_the_palette_finds_it(demo, language, word):
    speak(language)
    async with at_table(demo) as gm:
        await gm.press("p", *word, "enter")
        assert type(gm.screen).__name__ == "Mending"


async def test_a_campaign_whose_steps_are_all_undone_can_still_be_mended(table):
    async with at_table(table.play("new Ada")) as gm:
        await gm.press("tab")
        Table(table.path).play("undo")
        await gm.until("step 0 of 0")
        await gm.press("enter", "x", "up", "T", ":", *"new Bo", "enter", "enter")
    assert [sheet.name for sheet in table.state.sheets] == ["Bo"]


@pytest.mark.parametrize("opening", [["h"], ["+"]])
async def test_what_is_being_inserted_follows_its_step_when_others_mend(demo, opening):
    async with at_table(demo) as gm:
        await gm.press("tab", "up", *opening)
        await gm.meanwhile("insert 1 note first")
        await gm.press(*([*"hurt", "enter"] if opening == ["+"] else []), "2", "enter", "enter")
    assert verbs(demo)[13:16] == ["attack", "react", "hurt"]


async def test_sheets_pasted_in_the_prompt_are_not_inserted_at_another_step(demo):
    async with at_table(demo) as gm:
        await gm.press("tab", "up", ":")
        await gm.paste('[[character]]\nname = "Ada"\n')
        assert gm.screen.dialog is None
        assert "insert 14 › [[character]]" in gm.text


@pytest.mark.parametrize("under_way", [False, True])
async def test_a_long_search_ends_though_others_play(demo, monkeypatch, under_way):
    monkeypatch.setattr("tui.screens.playback._BLOCKS_AT_ONCE", 0)
    async with at_table(demo) as gm:
        await gm.press("tab", "/", *"reacts", "enter")
        await gm.until("find the others")
        if under_way:
            gm.screen.press(Press("n", "n"))
        await gm.meanwhile("note last")
        await gm.press(*([] if under_way else ["n"]))
        await gm.until("step 14 of 19")


def test_an_insertion_forgets_the_tests_from_before_a_contest_as_the_table_does(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Sbire", "Bastien: test strike", "ok")
    before = len(table.timeline.steps)
    table.play("contest Parley", "note later")
    assert [each.verb for each in Earlier(table.session, before).past("Bastien")] == ["test"]
    assert list(Earlier(table.session, before + 1).past("Bastien")) == []
