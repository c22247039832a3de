"""Draws the manual's pictures from the real screens: `make screenshots`.

The snapshot tests compare these same scenes.
"""

import asyncio
import os
import re
import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.session.seat import Seat
from engine.storage.campaign import Campaign
from presentation.base.i18n import speak
from tui.app import AubaineApp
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
    size: tuple[int, int] = (80, 24)
    french: bool = False


VOLLEY = ("sbire4-5: walk to=capucine", "sbire1-2: attack bastien dice=156/6")
_BLOW = (VOLLEY[0], "sbire1: attack bastien dice=123", "react dice=156")
SHOTS = {
    "table": Shot(_BLOW),
    "wounds": Shot(VOLLEY, keys=("M",)),
    "attack": Shot(("next",), keys=("a",)),
    "wastburg": Shot(campaign="wastburg", keys=("down",)),
    "correction": Shot(keys=(*":amend 27 attack sbire1", "enter")),
    "replay": Shot(
        keys=("f", "f", "t", "t", "right"), screen="replay", campaign="chronicle", size=(124, 30)
    ),
    "seat": Shot(("sbire1: attack bastien dice=125",), screen="seat"),
    "french": Shot(_BLOW, french=True),
}


def app_for(shot: Shot, folder: Path) -> AubaineApp:
    speak("fr" if shot.french else "en")
    name = shot.campaign
    path = shutil.copyfile(shipped(name, french=shot.french), folder / f"{name}.toml")
    session = GmSession(Campaign.open(path), seed=1, french=shot.french)
    for line in shot.lines:
        session.play(line)
    screens: dict[str, Callable[[Keymap], BaseScreen]] = {
        "table": partial(table_screen, campaign=session.campaign),
        "replay": partial(replay_screen, campaign=session.campaign, step=1),
        "seat": lambda keymap: SeatScreen(keymap, Seat(session.campaign, "Bastien")),
    }
    return AubaineApp(screens[shot.screen], Config())


async def draw(shot: Shot) -> str:
    with TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder  # The prompt keeps its history there.
        app = app_for(shot, Path(folder))
        async with app.run_test(size=shot.size) as pilot:
            await pilot.press(*shot.keys)
            await pilot.pause()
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
