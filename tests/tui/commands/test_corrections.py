import pytest

from tests.pilot import at_table
from tests.table import Table


async def test_a_step_picked_in_the_log_is_amended_after_a_preview(demo):
    async with at_table(demo) as gm:
        await gm.press("tab", "up", "enter")
        assert "amend 13: attack" in gm.text and "[Sbire 2]" in gm.row("Target")
        await gm.press(*"ren", "enter")
        assert "Sbire 2: wounds 3 → 0/8" in gm.text and "reserve" not in gm.text
        assert "Sbire 2's reaction is now Renaude's" in gm.text
        await gm.press("right")
        shown = gm.row("Rolled for step 14").split(": ")[1][0]
        assert demo["Sbire 2"]["wounds"] == 3
        await gm.press("enter")
        assert "✎ Step 13 amended" in gm.text
        await gm.press("tab", "v", "end")
        assert 'was: 13 Bastien: attack "Sbire 2"' in gm.text
    assert demo["Sbire 2"]["wounds"] == 0
    assert demo.timeline.state_at(14).rolls[1].faces == (4, 5, 6, int(shown))


async def test_closing_the_preview_changes_nothing_and_keeps_the_line(demo):
    before = demo.path.read_bytes()
    async with at_table(demo) as gm:
        await gm.type(":strike 16", "enter")
        assert "Bastien's reaction is dropped." in gm.text
        await gm.press("escape")
        assert ": strike 16" in gm.text
    assert demo.path.read_bytes() == before


async def test_a_conflict_is_listed_and_needs_its_own_key(demo):
    async with at_table(demo) as gm:
        await gm.type(":amend 13 attack sbire2 dice=1111", "enter", "enter")
        assert "These later steps no longer stand" in gm.text
        assert demo.timeline.serial == 18
        await gm.press("f")
    assert demo["Sbire 2"]["out"]


async def test_an_unrelated_note_does_not_stop_a_correction(demo):
    async with at_table(demo) as gm:
        await gm.press("tab", "right", "x")
        Table(demo.path).play("note meanwhile")
        await gm.press("enter")
    assert (demo.json["step"], demo.timeline.steps[-1].command.text) == (18, "meanwhile")


async def test_a_preview_that_no_longer_holds_is_shown_afresh_before_it_is_saved(table):
    table.play("new Zoé", "hurt zoé 2")
    async with at_table(table) as gm:
        await gm.press("tab", "x")
        Table(table.path).play("hurt zoé 1")
        await gm.press("enter")
        assert "this preview has changed" in gm.text and "wounds 3 → 1/12" in gm.text
        await gm.press("enter")
    assert table["Zoé"]["wounds"] == 1


async def test_the_log_can_show_what_was_undone(demo):
    demo.play("attack bastien dice=126", "undo")
    async with at_table(demo) as gm:
        assert "Undone" not in gm.text
        await gm.press("tab", "v", "end")
        assert "Undone: Sbire 1: attack Bastien (1 2 6)" in gm.text


async def test_an_amend_follows_its_step_through_a_renumbering(table):
    table.play("note a", "note b", "note c")
    async with at_table(table) as gm:
        await gm.press("tab", "up", "enter")
        Table(table.path).play("strike 1")
        await gm.until("Step 1 struck")
        await gm.press("!", "enter")
        assert "was: 1 note b" in gm.text
        await gm.press("enter")
    assert [step.command.text for step in table.timeline.steps] == ["b!", "c"]


@pytest.mark.parametrize("last", ["test strike", "next"])
async def test_retyping_a_picked_step_never_plays_a_new_one(demo, last):
    demo.play(last)
    async with at_table(demo) as gm:
        await gm.press("tab", "end", "enter", "ctrl+u", *"breathe")
        assert "amend 19 › breathe" in gm.text
        await gm.press("enter", "enter")
        assert not gm.screen.commands.typing
    assert [step.command.verb for step in demo.timeline.steps[18:]] == ["breathe"]
