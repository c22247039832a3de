import pytest

from tests.forecast_workers import watch_workers
from tests.pilot import at_table
from tests.table import ROSTER


@pytest.fixture
def workers(monkeypatch):
    return watch_workers(monkeypatch)


async def test_a_worker_that_dies_leaves_the_table_open(table, workers):
    table.play(f"import {ROSTER}", "add Bastien", "add Sbire x2")
    async with at_table(table) as gm:
        await gm.press("o")
        await gm.until("Wins")
        workers[0].kill()
        await gm.until("The forecast stopped")
        await gm.press("escape")
        assert "Bastien" in gm.text and "The forecast stopped" not in gm.text


async def test_a_place_is_tuned_before_the_party_is_in_it(table, workers):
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
        assert workers and all(worker.poll() is not None for worker in workers)
