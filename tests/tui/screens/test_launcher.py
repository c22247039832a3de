import pytest

from engine.storage.campaign import is_campaign
from presentation.base.i18n import speaking
from tests.pilot import showing
from tests.table import Table
from tui.recent import remember
from tui.screens.launcher import Choice, Launcher


async def test_it_lists_recent_campaigns_a_new_one_and_the_demo(
    demo, tmp_path_factory, monkeypatch
):
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    remember(demo.path.with_name("gone.toml"))
    remember(demo.path)
    async with showing(Launcher) as gm:
        names = [line[4:17].strip() for line in gm.lines[10:15]]
        assert names == ["demo", "New campaign", "Demo", "Wastburg demo", "Demo replay"]
        await gm.press("enter")
    assert gm.app.first_screen.choice == Choice(demo.path)


async def test_a_new_campaign_never_replaces_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "river.toml").write_text("mine = 1")
    async with showing(Launcher) as gm:
        await gm.press("enter", *"river", "enter")
        assert "already exists" in gm.text
        await gm.press("s", "enter")
    assert is_campaign(gm.app.first_screen.choice.file)
    assert (tmp_path / "river.toml").read_text() == "mine = 1"


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_adventure_starts_with_a_party_and_a_text_to_read(
    tmp_path, monkeypatch, language
):
    monkeypatch.chdir(tmp_path)
    with speaking(language):
        async with showing(Launcher) as gm:
            await gm.press("pagedown", "enter", "enter")
    state = Table(gm.app.first_screen.choice.file).state
    party = [who for who in state.lineup if state.characters[who].sheet.player]
    assert len(party) == 4
    assert state.scene.text and len(state.clocks) == 2
    maps = [scene.map for scene in state.scenes.values() if scene.map]
    assert len(maps) == 3
    assert any("L" in row for map in maps for row in map.grid.rows)
    assert any(mark.hidden and mark.hurt for map in maps for mark in map.marks)
    assert sum(bool(each.alias) for each in state.characters.values()) == 1
