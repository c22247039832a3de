"""Campaigns of any length, made by playing them."""

from pathlib import Path
from random import Random
from unittest.mock import patch

from engine.desk import Desk
from engine.storage.campaign import Campaign
from engine.storage.shipped import shipped
from tools.autoplay import fight_on

PARTY = ("Aliénor", "Bastien", "Capucine", "Désiré", "Firmin")
FOES = (("Sbire x3", "Guetteur x1 hidden"), ("Renaude x1", "Sbire x2"), ("Tarasque x1", "Sbire x2"))
_CROWD = (*PARTY, "Sbire x20", "Guetteur x5")


def generate(path: Path, steps: int) -> None:
    """Sessions of questions and fights, then a fight of 30 that has just begun."""
    desk, random = Desk(Campaign.open(path, create=True), seed=1), Random(1)
    with patch("os.fsync"):  # Nothing here is worth waiting on a disk for.
        desk.play(f"import {shipped('roster')}")
        left = len(_CROWD) + 3
        while len(desk.timeline.steps) < steps - left - 15:
            _scene(desk, random)
            for _turn in fight_on(desk, random):
                if len(desk.timeline.steps) >= steps - left - 5:
                    break
            desk.play("end")
        while len(desk.timeline.steps) < steps - left + 1:
            desk.play("note The river runs on.")
        for line in (f"heal {' '.join(PARTY)} 99", *(f"add {who}" for who in _CROWD), "fight"):
            desk.play(line)


def _scene(desk: Desk, random: Random) -> None:
    lines = [
        "session" if random.random() < 0.3 else "sleep",
        f'{random.choice(PARTY)}: ask "Is the way clear?" {random.choice("+-")}',
        "note They take the towpath, and are seen.",
        f"heal {' '.join(PARTY)} 99",
        *(f"add {who}" for who in (*PARTY, *random.choice(FOES))),
        'fight "On the towpath"',
    ]
    for line in lines:
        desk.play(line)
