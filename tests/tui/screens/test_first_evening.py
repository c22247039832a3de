"""What the hints say, and where the forms start, for a GM who is new to the table."""

import pytest

from tests.pilot import at_table
from tests.table import ROSTER


@pytest.fixture
def party(table):
    return table.play(f"import {ROSTER}")


@pytest.fixture
def duel(party):
    party.play("add Bastien", "add Sbire x1", "fight")
    assert party.state.active == "Bastien"
    return party


async def test_space_on_a_players_turn_is_answered_in_one_line(duel):
    async with at_table(duel) as gm:
        await gm.press("space")
        assert "Bastien plays now: enter what they do, or [n] ends the turn." in gm.text
        assert "✗" not in gm.text and "force" not in gm.text


async def test_space_after_a_surrender_leaves_the_key_that_ends_the_fight(duel):
    async with at_table(duel.play("add Sbire x1", "hurt sbire2 20", "yield sbire1")) as gm:
        await gm.press("space")
        assert "No foe is left in the fight. [F] ends it." in gm.text
        assert "surrendered" in gm.text and "waiting" not in gm.text


async def test_nobody_is_revealed_who_is_not_hidden(duel):
    async with at_table(duel) as gm:
        await gm.press(".")
        assert gm.screen.dialog is None and "Nobody here is hidden or masked." in gm.text


async def test_a_target_who_has_reacted_is_not_asked_to(table):
    table.play("stock Bruiser", "new Mara like=Bruiser player=yes hargne=5")
    table.play("add Mara", "add Bruiser", "fight", "attack Bruiser successes=2")
    async with at_table(table.play("react successes=0")) as gm:
        assert "[Enter] lands it." in gm.text and "lets the target react" not in gm.text


async def test_a_recap_without_aubaines_has_no_columns_for_them(duel):
    async with at_table(duel.play("attack sbire1 successes=1", "end")) as gm:
        assert gm.row("dealt").split() == ["dealt", "taken"]


async def test_healing_starts_on_the_worst_hurt_hero(party):
    async with at_table(party.play("hurt Capucine 2", "hurt Désiré 5")) as gm:
        await gm.press("H")
        assert "[Désiré]" in gm.row("▶ Who")


async def test_someone_archived_is_not_listed_but_comes_back_by_name(party):
    async with at_table(party.play("archive Capucine"), size=(200, 24)) as gm:
        await gm.press("l")
        assert "Bastien" in gm.row("▶ Sheet") and "Capucine" not in gm.row("▶ Sheet")
    assert "Capucine" in party.play("add Capucine").state.lineup


async def test_with_no_clock_its_key_is_not_shown_and_makes_one(duel):
    async with at_table(duel) as gm:
        assert "Tick" not in gm.text
        await gm.press("+")
        await gm.type("Alarm", "enter")
    assert list(duel.state.clocks) == ["Alarm"]


async def test_a_foes_alias_and_morale_come_first_of_the_folded_fields(table):
    async with at_table(table.play("stock Bruiser", "add Bruiser"), size=(80, 50)) as gm:
        await gm.press("e", "pagedown")
        names = [field.name for field in gm.screen.dialog.filling.fields if field.folded]
    sheet = [name.removeprefix("sheet.") for name in names if name.startswith("sheet.")]
    assert sheet[:4] == ["alias", "tactic", "morale", "notes"]


async def test_the_map_form_says_that_a_size_can_be_typed(party):
    async with at_table(party.play("scene Crypt")) as gm:
        await gm.press("M")
        assert "or type a size such as 20x12" in gm.text


async def test_a_note_is_typed_straight_after_its_key(party):
    async with at_table(party.play("scene Crypt", "map 6x4")) as gm:
        await gm.press("O", "n")
        await gm.type("An altar.", "enter")
    assert [label.text for label in party.state.scene.map.grid.labels] == ["An altar."]
