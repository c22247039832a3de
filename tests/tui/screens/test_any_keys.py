"""Whatever is pressed, on any screen and at any size, nothing breaks."""

import shutil
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.importers.shipped import shipped
from engine.model.entries import Corrected
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from presentation.base.i18n import speak
from tests.pilot import at_seat, at_table, showing
from tests.table import ROSTER, Table
from tui.keys import KEYS
from tui.screens.mending import Mending
from tui.screens.navigation import replay_screen, table_screen
from tui.screens.seat import SeatScreen

_LEFT_OUT = {"ctrl+q", "o", "N"}
"""They quit, forecast and start a server."""
_BOUND = {key for each in KEYS.values() for key in each.keys.split(",")} - _LEFT_OUT
_KEYS = sorted(_BOUND) + list('1236é"[') + ["enter"] * 25 + ["escape", "up", "down", "right"] * 6


@pytest.mark.parametrize("seed", range(8))
async def test_random_keys(demo, tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    speak(("en", "fr")[seed % 2])
    if seed not in (2, 3):
        name = "wastburg" if seed == 4 else "demo"
        demo = Table(shutil.copyfile(shipped(name), tmp_path / "shipped.toml"))
    random, campaign = Random(seed), Campaign.open(demo.path)
    table = Table(tmp_path / "empty.toml") if seed == 2 else demo
    make = {
        0: partial(replay_screen, campaign=campaign, step=26),
        1: lambda keymap: SeatScreen(keymap, Seat(campaign, "capucine")),
    }.get(seed, partial(table_screen, campaign=table.session.campaign))
    keys = [key for key in _KEYS if seed or key != "escape"]
    async with showing(make, random.choice([(80, 24), (60, 20), (200, 60), (24, 8)])) as user:
        for _ in range(12):
            await user.press(*random.choices(keys, k=25))
        assert user.app.error is None
    assert (
        Campaign.open(table.path).timeline.state
        == (campaign if seed == 1 else table.session).timeline.state
    )


@pytest.mark.parametrize("seed", range(4))
async def test_random_keys_and_clicks_in_an_adventure(table, tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    speak(("en", "fr")[seed % 2])
    table.play(f"import {ROSTER}", f"import {shipped('heron')}", "scene Cellars")
    table.play(*["send Bastien Capucine"] * (seed % 4 > 0), *["wake all", "fight"] * (seed % 4 > 1))
    random = Random(seed)
    keys = [*"wOI*;-fFlmeghxdun+Zy", *["space", "enter", "enter", "tab", "escape"] * 2]
    keys += ["up", "down", "left", "right"]
    width = (140, 80, 80)[seed % 3]
    sit = partial(at_seat, table, "Bastien") if seed % 8 == 3 else partial(at_table, table)
    async with sit(size=(width, width // 4 + 4)) as user:
        for _ in range(30):
            await user.press(*random.choices(keys, k=4))
            if random.random() < 0.2:
                await user.pilot.click(
                    offset=(width - random.randint(2, 36), random.randint(3, 11))
                )
        assert user.app.error is None


_OPENINGS = [
    *(["tab", "up", key] for key in ("enter", "x", "+", ":", *"arsAyhl")),
    *(["p", *verb, "enter"] for verb in ("loot", "hand", "gain", "clock", "tick", "contest")),
    *(["space", "space"], ["!", "down"], ["!", "e"], ["v"], ["v", "e"], ["Z"], ["S"]),
]
_WITHIN = [*["enter"] * 5, "down", "down", "up", "right", "space", "tab", *"2exh{["]
_MEANWHILE = ["go", "next", "undo", "undo 3", "redo", "insert 2 note a", "gain stash rope", "scene"]


@pytest.mark.parametrize("seed", range(4))
async def test_random_keys_while_another_gm_plays_and_undoes(tmp_path, monkeypatch, seed):
    """No entry is lost, and the list for mending only ever corrects."""
    monkeypatch.chdir(tmp_path)
    speak(("en", "fr")[seed % 2])
    random, path = Random(seed), tmp_path / "shipped.toml"
    table = Table(shutil.copyfile(shipped("wastburg" if seed == 3 else "demo"), path))
    async with at_table(table, [(60, 20), (80, 24), (130, 32)][seed % 3]) as gm:
        for _ in range(12):
            await gm.press("escape", "escape", "escape", *random.choice(_OPENINGS))
            with suppress(Refusal):
                await gm.meanwhile(random.choice(_MEANWHILE))
            for key in random.choices(_WITHIN, k=4):
                before, mending = path.read_bytes(), isinstance(gm.screen, Mending)
                await gm.press(key)
                assert path.read_bytes().startswith(before)
                if mending and path.read_bytes() != before:
                    assert isinstance(table.timeline.past[-1].entry, Corrected)
    table.session.refresh()
    assert Campaign.open(path).timeline.state == table.state
