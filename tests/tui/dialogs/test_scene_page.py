"""The scene's page and the cues, by real keys."""

import pytest

from engine.importers.adventure_writer import adventure_text
from engine.importers.roster import read_pasted
from engine.rules.geometry.squares import Square
from tests.pilot import at_seat, at_table
from tests.table import ROSTER, Table


@pytest.fixture
def crypt(table):
    return table.play(
        f"import {ROSTER}",
        "scene Crypt",
        "describe Cold air.",
        "map 20x3",
        "entrance A2 face=east",
        "annotate C2 Boot prints",
        "annotate T2 A loose brick",
        "mark pit R1 hurt=2 hidden",
        'add Sbire x2 at=T3 waiting morale="yield alone"',
    )


def words(gm):
    return " ".join(gm.text.replace("│", " ").replace("┃", " ").split())


async def test_one_key_shows_what_is_prepared_and_what_has_come_up(crypt):
    async with at_table(crypt.play("send Bastien")) as gm:
        await gm.press("!")
        assert "✓ Cold air." in gm.text
        assert "✓ C2   Boot prints" in gm.text
        assert "✓" not in gm.row("T2   A loose brick")
        assert "pit · 2 boxes · hidden" in gm.row("R1")
        assert "morale: yield alone" in gm.row("Sbire 1")
        assert "Rank and file" in gm.text


async def test_choosing_a_note_moves_the_cursor_to_it(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "down", "down", "enter")
        assert (gm.screen.dialog, gm.screen.map.cursor) == (None, Square.named("T2"))


async def test_the_text_and_the_notes_are_written_there_and_exported(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "e", *" It smells of wax." * 12, "enter")
        await gm.press("down", "e", "ctrl+u", *'A "wet" [/] trail', "enter")
        await gm.press("down", "x")
        await gm.press("n", "ctrl+u", *"Z9 Bones", "enter")
        assert "Z9" in gm.text
        await gm.press("home", "delete", "delete", *"f1", "enter")
        assert "▶" in gm.row("F1   Bones")
        await gm.press("n", "ctrl+u", *"F1 A ring", "enter")
    (scene,) = read_pasted(adventure_text(crypt.state)).scenes
    assert scene.text == "Cold air." + " It smells of wax." * 12
    notes = [(str(label.at), label.text) for label in scene.grid.labels]
    assert notes == [("C2", 'A "wet" [/] trail'), ("F1", "Bones · A ring")]
    assert (scene.entrance, scene.facing) == (Square.named("A2"), "east")


async def test_the_notes_of_several_copies_are_rewritten_together(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "pagedown", "e", "ctrl+u", *"They bargain.", "enter")
    assert {crypt.state.characters[who].sheet.notes for who in crypt.state.lineup} == {
        "They bargain."
    }


@pytest.mark.parametrize("map", ["20x3", "60x70"])
async def test_from_120_columns_the_page_stays_beside_the_map(crypt, map):
    crypt.play(f"map {map}", "annotate C2 Boot prints")
    async with at_table(crypt, (120, 30)) as gm:
        assert "C2   Boot prints" in gm.text
        await gm.click("Boot prints", nth=-1 if map == "60x70" else 0)
        await gm.press("escape", "!")
        assert gm.screen.panes["dialog"].region.right == gm.screen.panes["map"].region.x


async def test_a_page_of_many_notes_scrolls_with_the_choice(crypt):
    crypt.play(
        *(f"annotate {column}{row} Room {column}{row}" for column in "DEFGHIJKLM" for row in "123")
    )
    async with at_table(crypt) as gm:
        await gm.press("!", *["pagedown"] * 4)
        assert "▶" in gm.row("Room M3")
        await gm.press(*["pageup"] * 4)
        assert "▶" in gm.row("Cold air.")


async def test_a_cue_stays_until_the_gm_plays_on_and_holds_nothing_up(crypt):
    async with at_table(crypt) as gm:
        await gm.type(":send Bastien", "enter")
        assert "┃ Cold air." in gm.text
        await gm.press("escape", "down", "up")
        assert "┃ C2: Boot prints" in gm.text
        await gm.type(":face north", "enter")
        assert "┃" not in gm.text
    assert crypt.timeline.steps[-1].command.verb == "face"


async def test_a_cue_that_a_player_brings_waits_behind_the_gms_form(crypt):
    crypt.play("send Bastien", "note On we go")
    async with at_table(crypt) as gm:
        await gm.press("j")
        Table(crypt.path).play("put Bastien Q2")
        await gm.until("B→· 2")
        await gm.press(*"Hm", "enter")
        assert "┃ T2: A loose brick" in gm.text
        await gm.press("escape")
        assert "┃" not in gm.text


async def test_undoing_a_step_takes_its_cue_away(crypt):
    async with at_table(crypt.play("send Bastien")) as gm:
        assert "┃ Cold air." in gm.text
        await gm.press("u")
        assert "┃" not in gm.text


async def test_a_text_too_long_for_the_dock_says_where_the_rest_is(crypt):
    async with at_table(crypt.play("describe " + "Cold air. " * 150, "send Bastien")) as gm:
        assert "[!] shows the rest" in gm.text


async def test_one_key_reveals_whoever_attacked_from_hiding_once_the_blow_has_landed(demo):
    async with at_table(demo) as gm:
        await gm.type(":guetteur1: attack bastien force", "enter", "escape")
        assert "Guetteur 1 has attacked from hiding. [.] reveals" in words(gm)
        Table(demo.path).play("ok")
        await gm.until("Settled")
        await gm.press(".")
    assert not demo.state.characters["Guetteur#1"].hidden


async def test_a_seat_gets_no_cue_and_no_page(crypt):
    async with at_seat(crypt.play("send Bastien"), "Bastien", (120, 30)) as player:
        await player.press("!")
        assert "Cold air" not in player.text
        assert "Boot prints" not in player.text


async def test_the_map_follows_the_choice_and_is_at_rest_once_the_page_is_closed(crypt):
    async with at_table(crypt, (120, 30)) as gm:
        await gm.press("!", "down", "down")
        assert gm.screen.map.cursor == Square.named("T2")
        await gm.press("escape")
        assert not gm.screen.map.busy


async def test_a_text_taller_than_the_page_is_read_to_its_end(crypt):
    crypt.play("describe First. " + "Cold air. " * 200 + "Last.")
    async with at_table(crypt, (60, 20)) as gm:
        await gm.press("!")
        assert "First." in gm.text and "Last." not in gm.text
        await gm.press("pagedown", "pagedown", "pagedown")
        assert "Last." in gm.text and "First." not in gm.text
        await gm.press("down")
        assert "▶" in gm.row("C2   Boot prints")
        await gm.press("up")
        assert "▶" in gm.row("First.")


async def test_the_choice_stays_on_its_note_when_another_is_erased(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "down", "down")
        await gm.meanwhile("annotate C2")
        await gm.press("x")
    assert crypt.state.scene.map.grid.labels == ()
    assert [mark.name for mark in crypt.state.scene.map.marks] == ["pit"]


async def test_a_new_note_is_added_to_one_written_meanwhile(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "n", "ctrl+u", *"F1 A ring")
        await gm.meanwhile("annotate F1 Bones")
        await gm.press("enter")
        assert "F1   Bones · A ring" in gm.text


async def test_a_text_is_not_written_to_a_scene_that_came_meanwhile(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "e", *" Wax.")
        await gm.meanwhile("scene Yard", "describe Rain.")
        await gm.press("enter")
        assert "Someone else has just played" in gm.text and "Cold air. Wax." in gm.text
        await gm.meanwhile("scene Crypt")
        await gm.press("enter")
    assert [crypt.state.scenes[name].text for name in ("Crypt", "Yard")] == [
        "Cold air. Wax.",
        "Rain.",
    ]


async def test_a_remapped_key_closes_the_page_that_it_opens(crypt):
    async with at_table(crypt, keys={"page": "f9"}) as gm:
        await gm.press("f9")
        assert gm.screen.dialog
        await gm.press("f9")
        assert gm.screen.dialog is None


async def test_the_longest_square_stands_apart_from_its_note(crypt):
    async with at_table(crypt.play("map 30x100", "annotate AD100 Bones")) as gm:
        await gm.press("!")
        assert "AD100 Bones" in gm.text


async def test_a_pasted_text_that_is_too_long_is_refused_and_not_cut_short(crypt):
    async with at_table(crypt) as gm:
        await gm.press("!", "e")
        await gm.paste("Cold air. " * 1100)
        await gm.press("enter")
        assert "characters" in gm.text
    assert crypt.state.scene.text == "Cold air."
