"""Draws the manual's pictures from the real screens: `make screenshots`.

The snapshot tests compare these same scenes.
"""

import asyncio
import os
import re
import shutil
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from textual.pilot import Pilot

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from presentation.base.i18n import speak
from tui.app import AubaineApp
from tui.commands.moves import THREAD_NAME
from tui.config import Config
from tui.keys import Keymap
from tui.screens.base_screen import BaseScreen
from tui.screens.navigation import replay_screen, table_screen
from tui.screens.seat import SeatScreen

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


class Shot(NamedTuple):
    lines: tuple[str, ...] = ()
    """Played first."""
    keys: tuple[str, ...] = ()
    screen: str = "table"
    campaign: str = "demo"
    """A shipped one, or none to start from an empty one."""
    size: tuple[int, int] = (80, 24)
    french: bool = False


VOLLEY = ("sbire4-5: walk to=capucine", "sbire1-2: attack bastien dice=156/6")
_BLOW = (VOLLEY[0], "sbire1: attack bastien dice=123", "react dice=156")
SHOTS = {
    "table": Shot(_BLOW),
    "attack": Shot(("next",), keys=("a",)),
    "correction": Shot(keys=(*":amend 27 attack sbire1", "enter")),
    "replay": Shot(
        keys=("f", "f", "t", "t", "right"), screen="replay", campaign="chronicle", size=(124, 30)
    ),
    "seat": Shot(("sbire1: attack bastien dice=125",), screen="seat"),
    "move": Shot(),
    "adventure": Shot(
        (
            f"import {shipped('roster')}",
            f"import {shipped('heron')}",
            'session "The Heron\'s Light"',
            "scene Cellars",
            "send Aliénor Bastien Capucine Désiré",
            "march C5",
            "door C6",
            "march I3",
        ),
        keys=("w", "end"),
        campaign="",
    ),
    "french": Shot(_BLOW, french=True),
}


def table_on(session: GmSession, keymap: Keymap) -> BaseScreen:
    """A table that plays with this session's dice and clock."""
    screen = table_screen(keymap, session.campaign)
    screen.session = session
    return screen


def app_for(shot: Shot, folder: Path) -> AubaineApp:
    speak("fr" if shot.french else "en")
    path = folder / f"{shot.campaign or 'campaign'}.toml"
    if shot.campaign:
        shutil.copyfile(shipped(shot.campaign, french=shot.french), path)
    session = GmSession(Campaign.open(path, create=True), seed=1, french=shot.french)
    for line in shot.lines:
        session.play(line)
    screens: dict[str, Callable[[Keymap], BaseScreen]] = {
        "table": partial(table_on, session),
        "replay": partial(replay_screen, campaign=session.campaign, step=1),
        "seat": lambda keymap: SeatScreen(keymap, Seat(session.campaign, "Bastien")),
    }
    return AubaineApp(screens[shot.screen], Config())


async def until_still(pilot: Pilot[None]) -> None:
    """Waits for the keys pressed to be drawn, and for the move that is worked out after them."""
    await pilot.pause()
    while timers := [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]:
        await asyncio.to_thread(timers[0].join)
        await pilot.pause()


async def pose(shot: Shot, pilot: Pilot[None]) -> None:
    await pilot.pause()
    await pilot.press(*shot.keys)
    await until_still(pilot)


async def draw(shot: Shot) -> str:
    with TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder  # The prompt keeps its history there.
        app = app_for(shot, Path(folder))
        async with app.run_test(size=shot.size) as pilot:
            await pose(shot, pilot)
            picture = app.export_screenshot(title="aubaine", simplify=True)
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    # Without its web fonts, the picture fetches nothing.
    return re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.DOTALL)


if __name__ == "__main__":
    os.environ["TZ"] = "UTC"
    time.tzset()
    PICTURES.mkdir(exist_ok=True)
    for picture_name, each in SHOTS.items():
        (PICTURES / f"{picture_name}.svg").write_text(asyncio.run(draw(each)), encoding="utf-8")
