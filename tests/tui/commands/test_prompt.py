import pytest

from tests.pilot import at_seat, at_table
from tests.table import Table


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("bre", "breathe"),
        ("attack ren", "attack Renaude"),
        ("test str", "test strike"),
        ("attack bastien with=c", "attack bastien with=cudgel"),
        ("attack bastien ra", "attack bastien range="),
        ("Firmin: ask +hon", 'Firmin: ask +"Honest face"'),
    ],
)
async def test_tab_completes(demo, typed, completed):
    async with at_table(demo) as gm:
        await gm.type(f":{typed}", "tab")
        assert gm.row(" : ").strip() == f": {completed}"


async def test_tab_goes_round_the_candidates(demo):
    async with at_table(demo) as gm:
        await gm.type(":hurt sb", "tab", "tab")
        assert ': hurt "Sbire 1"' in gm.text


async def test_the_prompt_stays_open_and_recalls_even_what_was_abandoned(demo):
    async with at_table(demo) as gm:
        await gm.type(":note one", "enter", *"note two", "escape", ":", "up")
        assert ": note two" in gm.text
        await gm.press("up", "enter")
    assert [step.command.text for step in demo.timeline.steps[-2:]] == ["one", "one"]


async def test_a_misspelt_verb_gets_a_guess(demo):
    async with at_table(demo) as gm:
        await gm.type(":atack bastien", "enter")
        assert "Did you mean “attack”?" in gm.text


async def test_the_pool_and_the_odds_show_while_typing(demo):
    async with at_table(demo) as gm:
        await gm.type(":attack bastien")
        assert "3 dice = hargne 3 · rank 3 · 1 may be rerolled" in gm.text
        assert "If Bastien reacts" in gm.text
    assert demo.json["step"] == 18


async def test_a_large_pool_is_worked_out_in_a_thread(demo):
    async with at_table(demo) as gm:
        commands = gm.screen.commands
        commands.paste("test strike free=27 diff=22")
        assert "Working out the odds…" in commands.dock_rows(80)[1][0].text
        await gm.until("30 dice = hargne 3 + free 27")


async def test_an_open_roll_shows_what_each_spend_would_buy(demo):
    demo.play("next", "attack renaude dice=12456")
    async with at_table(demo) as gm:
        assert "4 → 6 boxes" in gm.text
        await gm.type("sboost", "enter", "right", "enter")
    assert demo.state.rolls[0].backed_by == ("Knows the rooftops",)


async def test_pasted_lines_wait_behind_one_that_is_refused(demo):
    async with at_table(demo) as gm:
        await gm.paste("note one\r\n# skipped\r\nhurt bastien\r\nnote two\r\nnote unfinished")
        assert demo.json["step"] == 19
        assert "2 pasted lines wait." in gm.text
        await gm.type(" 2", "enter")
        assert ": note unfinished" in gm.text
    assert [step.command.verb for step in demo.timeline.steps[18:]] == ["note", "hurt", "note"]


async def test_editing_keys(demo):
    async with at_table(demo) as gm:
        await gm.type(
            ":one two three", "ctrl+w", "home", "delete", "N", "ctrl+right", "ctrl+k", "!"
        )
        assert gm.row(" : ").strip() == ": Nne!"


async def test_a_second_paste_keeps_the_lines_that_wait(table):
    async with at_table(table) as gm:
        await gm.paste("note one\nnoet two\nnote three\n")
        await gm.press("ctrl+u")
        await gm.paste("note two")
        await gm.press("enter")
    assert [step.command.text for step in table.timeline.steps] == ["one", "two", "three"]


async def test_a_colon_at_the_open_prompt_is_harmless(table):
    async with at_table(table) as gm:
        await gm.type("::note one", "enter", *":note two: late", "enter")
    assert [step.command.text for step in table.timeline.steps] == ["one", "two: late"]


async def test_history_outlasts_a_restart_and_a_seat_never_gets_the_gms(demo):
    async with at_table(demo) as gm:
        await gm.type(":secret the butler", "enter")
    async with at_table(Table(demo.path)) as gm:
        await gm.press(":", "up")
        assert ": secret the butler" in gm.text
    async with at_seat(demo, "Bastien") as player:
        await player.press(":", "up")
        assert "butler" not in player.text


async def test_a_note_from_elsewhere_does_not_refuse_a_line(demo):
    async with at_table(demo) as gm:
        await gm.type(":attack bastien")
        Table(demo.path).play("note meanwhile")
        await gm.press("enter")
    assert demo.state.rolls[0].who == "Sbire#1"


@pytest.mark.parametrize(("begun", "rest"), [("attack renaude", ""), ("attack ren", "aude")])
async def test_a_half_typed_line_does_not_pass_to_the_next_actor(demo, begun, rest):
    async with at_table(demo) as gm:
        await gm.type(":" + begun)
        Table(demo.path).play("next")
        if rest:
            await gm.until("would now be for Capucine")
        await gm.type(rest, "enter")
        assert not demo.state.rolls and "would now be for Capucine" in gm.text
        await gm.press("enter")
    assert demo.state.rolls[0].who == "Capucine"
