from engine.storage.campaign import is_campaign
from tests.pilot import showing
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
