import shutil

import pytest

from engine.importers.shipped import shipped
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from presentation.base.spans import Tone
from presentation.log.narrator import Narrator
from presentation.log.steps import tell
from tests.pilot import at_table, replaying
from tests.table import ROSTER, Table
from tui.screens.playback import Search


@pytest.fixture
def chronicle(tmp_path):
    path = shutil.copyfile(shipped("chronicle"), tmp_path / "chronicle.toml")
    yield Campaign.open(path)
    assert path.read_bytes() == shipped("chronicle").read_bytes()


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        (["right", "right", "left"], "step 2 of"),
        (["left", "left"], "step 0 of"),
        (["s", "s"], "Session 2: The flooded cellar"),
        (["end", "S"], "Session 3: Terms"),
        (["f", "f"], "Something in the water · sequence 1"),
        (["end", "F", "e"], "The last toll · sequence 2"),
        (["f", "e", "E"], "Ambush at the toll bridge · sequence 1"),
        (["g", "4", "2", "enter"], "step 42 of"),
        (["g", *"9999", "enter"], "There is no step 9999"),
        (["/", *"CHAIN", "enter"], "off its chain"),
        (["/", *"unicorn", "enter"], "No step says “unicorn”"),
        (["/", *"session", "enter", "n", "n", "N"], "Session 2"),
    ],
)
async def test_ways_to_move(chronicle, keys, wanted):
    async with replaying(chronicle) as viewer:
        await viewer.press(*keys)
        assert wanted in viewer.text
        assert "read-only" in viewer.lines[0]


async def test_turn_by_turn(chronicle):
    async with replaying(chronicle) as viewer:
        await viewer.press("f", "t", "t", "T")
        state = viewer.app.first_screen.view.state
        assert state.active == state.fight.order[1]


async def test_it_plays_to_the_end_and_pauses(chronicle):
    last = len(chronicle.timeline.steps)
    async with replaying(chronicle, last - 3) as viewer:
        await viewer.press("+", "+", "+", "space")
        await viewer.until(f"step {last} of {last} · paused, speed ×8")


async def test_a_filter_keeps_one_characters_steps(chronicle):
    async with replaying(chronicle) as viewer:
        await viewer.type("ccapu", "enter", "right", "right")
        assert "Log · Capucine" in viewer.text
        assert "Capucine gives in" in viewer.text
        assert "Firmin asks" not in viewer.text


async def test_a_step_highlights_what_it_changed_and_nothing_else(demo):
    async with replaying(demo.session.campaign, 17) as viewer:
        rows = viewer.app.query_one("#reserves")._rows
        marked = [
            (y, s.text.strip()) for y, row in enumerate(rows) for s in row if s.tone is Tone.PICKED
        ]
        assert marked == [(0, "●")]
        assert "reaction reserve 0 → 1" in viewer.text


@pytest.mark.parametrize("public", [False, True])
async def test_a_blow_is_shown_landed_with_the_sentence_that_tells_of_it(demo, public):
    demo.play("hurt capucine 7", "attack capucine successes=3", "end")
    async with replaying(demo.session.campaign, public=public) as viewer:
        await viewer.press("end", "left")
        state = viewer.screen.view.state
        assert "Capucine loses" in viewer.text and "will lose" not in viewer.text
        fallen = filter(viewer.screen.view.is_out, state.lineup)
        assert [state.name(who) for who in fallen] == ["Capucine"]


async def test_a_what_if_starts_from_the_step_shown(chronicle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with replaying(chronicle, 40) as viewer:
        await viewer.press("w", "ctrl+u", *"chronicle.toml", "enter")
        assert "already exists" in viewer.text
        await viewer.press("escape", "w", "enter", *":note instead", "enter")
        await viewer.until("Note: instead")
    fork = Table(tmp_path / "chronicle-40.toml").timeline
    assert fork.steps[:-1] == chronicle.timeline.steps[:40]


async def test_one_key_from_the_table_and_back_with_no_key_playing(demo):
    async with at_table(demo) as gm:
        await gm.press("R", "left", "u", "b", "enter")
        Table(demo.path).play("undo 5")
        await gm.pilot.pause(0.4)
        await gm.press("right")
        assert "step 18 of 18" in gm.text
        await gm.press("escape")
        await gm.until("Bastien's turn")
    assert demo.timeline.serial == 19


async def test_the_filter_knows_the_copies_of_every_fight(chronicle):
    async with replaying(chronicle) as viewer:
        await viewer.type("csbire 3", "enter", "end")
        assert "Log · Sbire 3" in viewer.text


async def test_a_step_is_shown_in_the_scene_where_it_was_played(demo):
    demo.play('scene "Roof"', "send capucine", "add Sbire x1", "fight", "scene")
    Seat(demo.session.campaign, "capucine").play("stance subtilite")
    async with replaying(demo.session.campaign, len(demo.timeline.steps)) as viewer:
        assert viewer.screen.view.state.current == "Roof"
        assert "Renaude" not in viewer.text
        await viewer.press("Z", "enter")
        assert "Renaude" in viewer.text
        await viewer.press("L", "L")
        assert "step 19 of" in viewer.text


def test_a_search_puts_each_step_into_words_once_and_a_few_at_a_time(chronicle, monkeypatch):
    told, found = [], []
    monkeypatch.setattr(
        Narrator, "lines", lambda _, moment: told.append(moment.number) or tell(moment)
    )
    monkeypatch.setattr("tui.screens.playback._BLOCKS_AT_ONCE", 1)
    seeker, count = Search(Narrator(chronicle.timeline)), len(chronicle.timeline.steps)
    seeker.start("unicorn", 40, 1, found.append)
    assert (len(told), found) == (32, [])
    while seeker.work():
        pass
    for start, direction in ((0, 1), (2, 1), (0, -1), (2, -1)):
        seeker.start("SESSION 1", start, direction, found.append)
    assert found == [None, 2, 2, 2, 2]
    assert sorted(told) == list(range(1, count + 1))


async def test_the_players_replay_is_the_same_whatever_the_secrets(tmp_path):
    async def watched(folder, *secrets):
        (tmp_path / folder).mkdir()
        table = Table(tmp_path / folder / "night.toml").play(f"import {ROSTER}", *secrets)
        table.play("map 6x4", "add Bastien at=A1", "add Sbire x2 at=B1", *secrets, "fight")
        table.play("attack sbire1 successes=1", "ok", *secrets, "end", *secrets)
        async with replaying(table.session.campaign, public=True) as player:
            screens = []
            for keys in (*[["right"]] * 7, ["F"], [*"/plot", "enter"], ["c"], ["w"], ["Z"]):
                await player.press(*keys)
                screens.append(player.text)
            return screens

    plain = await watched("plain")
    assert plain == await watched("secret", "secret a plot", "roll 1d6 hidden")
    assert "Bastien attacks Sbire 1" in plain[6] and "No step says “plot”" in plain[8]
    assert "cudgel" not in "".join(plain)
