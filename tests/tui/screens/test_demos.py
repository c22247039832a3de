"""The shipped demos, and what only they show: the map beside the queue."""

import shutil

import pytest

from engine.importers.shipped import shipped
from presentation.base.i18n import speaking
from tests.pilot import at_table, replaying, watching
from tests.table import Table


def copy_of(name, folder, *, french=False):
    return Table(shutil.copyfile(shipped(name, french=french), folder / f"{name}.toml"))


@pytest.fixture
def ambush(tmp_path):
    return copy_of("demo", tmp_path)


@pytest.mark.parametrize("french", [False, True])
def test_the_demo_is_a_groups_turn_on_a_map_and_the_other_an_open_question(tmp_path, french):
    ambush, evening = (
        copy_of(name, tmp_path, french=french).state for name in ("demo", "wastburg")
    )
    assert len(ambush.playing) == 5
    assert set(ambush.scene.map.figures) == set(ambush.lineup)
    assert (evening.rules.game, len(evening.rolls)) == ("wastburg", 1)


async def test_one_key_swaps_the_map_for_the_wounds_and_a_wide_terminal_has_both(ambush):
    def titles():
        return [title for title in ("Reserves", "Wounds", "Alley") if f"─ {title} ─" in gm.text]

    async with at_table(ambush) as gm:
        assert titles() == ["Alley"]
        assert "B Bastien       ●● ·  □□□□" in gm.text
        await gm.press("M")
        assert titles() == ["Reserves", "Wounds"]
        await gm.press("w")
        assert titles() == ["Alley"]
        await gm.press("escape")
        assert titles() == ["Reserves", "Wounds"]
        await gm.pilot.resize_terminal(130, 32)
        await gm.press()
        assert titles() == ["Reserves", "Wounds", "Alley"]


async def test_the_map_comes_and_goes_with_the_scene_and_with_the_replay(ambush):
    async with at_table(ambush) as gm:
        await gm.press("w", *":map none", "enter", "escape", "?")
        assert "Close in" not in gm.text
        await gm.press("escape", "u")
        assert "─ Alley ─" in gm.text
    async with replaying(ambush.session.campaign, 25) as viewer:
        assert "A→· · ~ 1←" in viewer.text
        await viewer.press("right")
        assert "A→· · B→1←" in viewer.text
        await viewer.press("home")
        assert "─ Alley ─" not in viewer.text


async def test_each_screen_keeps_its_own_language(ambush):
    with speaking("fr"):
        async with watching(ambush) as french:
            with speaking("en"):
                async with watching(ambush) as english:
                    ambush.play("next")
                    await english.until("Capucine's turn")
                    await french.until("À Capucine de jouer")
