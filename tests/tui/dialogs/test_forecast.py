from multiprocessing import active_children

from tests.pilot import at_table
from tests.table import ROSTER


async def test_a_place_is_tuned_before_the_party_is_in_it(table):
    table.play(f"import {ROSTER}", "scene Den", "map alley", "entrance A4")
    table.play("add Sbire x3 group waiting at=H5", "add Renaude waiting at=Q5")
    async with at_table(table) as gm:
        await gm.press("o")
        assert "[x] Sbire 1–3  [ ] Renaude" in gm.text
        await gm.until("one Sbire fewer")
        assert "on the map" in gm.text and "Aliénor" in gm.text
        await gm.press("m", "right", "space", "tab")
        await gm.until("one Renaude more")
        assert "The map is ignored" in gm.text
        await gm.press("space", "left", "space")
        assert "all waiting" in gm.text
        await gm.press("m", "space")
        await gm.until("Wins")
        await gm.press("escape")
        assert not active_children()
