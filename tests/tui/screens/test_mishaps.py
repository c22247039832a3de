"""An error in a preview, a hint or a worker is said and logged, and the table stays open."""

import pytest

from tests.pilot import at_table
from tui.config import state_folder
from tui.dialogs.dialog import Dialog

SAID = "An unexpected error stopped this."


def fail(*_args, **_options):
    raise ZeroDivisionError("a secret")


async def plays_on(gm, demo):
    assert SAID in gm.text
    assert "a secret" not in gm.text
    assert (state_folder() / "crash.log").read_text().count("ZeroDivisionError: a secret") == 1
    await gm.press("escape", "n")
    assert demo.timeline.steps[-1].command.verb == "next"
    gm.errors.reset_mock()


async def test_a_line_whose_preview_fails_stays_in_the_prompt(demo, monkeypatch):
    monkeypatch.setattr("tui.commands.prompt.Prompt._preview", fail)
    async with at_table(demo) as gm:
        await gm.type(":attack bastien")
        await gm.type(" ")
        assert ": attack bastien" in gm.text
        await plays_on(gm, demo)


@pytest.mark.parametrize(
    ("broken", "keys"),
    [
        ("tui.screens.table.Table.guidance", ()),
        ("tui.forms.dialog.FormDialog.rows", ("a",)),
        ("tui.forms.dialog.FormDialog.press", ("a", "down")),
        ("tui.dialogs.forecast.ForecastPage.__init__", ("o",)),
    ],
)
async def test_a_hint_or_a_dialog_that_fails_costs_only_itself(demo, monkeypatch, broken, keys):
    monkeypatch.setattr(broken, fail)
    async with at_table(demo) as gm:
        await gm.press(*keys)
        await plays_on(gm, demo)


async def test_a_worker_that_fails_closes_its_dialog(demo):
    class Busy(Dialog):
        busy, work = True, fail

        def rows(self, width, height):
            return []

    async with at_table(demo) as gm:
        gm.screen.open(Busy())
        await gm.until(SAID)
        assert gm.screen.dialog is None
        await plays_on(gm, demo)


async def test_a_table_that_cannot_show_a_step_closes_rather_than_mislead(demo, monkeypatch):
    with pytest.raises(ZeroDivisionError):
        async with at_table(demo) as gm:
            monkeypatch.setattr("tui.screens.table.gm_view", fail)
            await gm.press("n")
