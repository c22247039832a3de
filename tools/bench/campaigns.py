"""Campaigns of any length, made by playing them."""

from pathlib import Path
from random import Random
from unittest.mock import patch

from engine.importers.shipped import shipped
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.autoplay import fight_on

PARTY = ("Aliénor", "Bastien", "Capucine", "Désiré", "Firmin")
FOES = (("Sbire x3", "Guetteur x1 hidden"), ("Renaude x1", "Sbire x2"), ("Tarasque x1", "Sbire x2"))
_CROWD = (*PARTY, "Sbire x20", "Guetteur x5")


def generate(path: Path, steps: int) -> None:
    """Sessions of questions and fights, then a fight of 30 that has just begun."""
    session, random = GmSession(Campaign.open(path, create=True), seed=1), Random(1)
    with patch("os.fsync"):  # Nothing here is worth waiting on a disk for.
        session.play(f"import {shipped('roster')}")
        left = len(_CROWD) + 3
        while len(session.timeline.steps) < steps - left - 15:
            _scene(session, random)
            for _turn in fight_on(session, random):
                if len(session.timeline.steps) >= steps - left - 5:
                    break
            session.play("end")
        while len(session.timeline.steps) < steps - left + 1:
            session.play("note The river runs on.")
        for line in (f"heal {' '.join(PARTY)} 99", *(f"add {who}" for who in _CROWD), "fight"):
            session.play(line)


def _scene(session: GmSession, random: Random) -> None:
    lines = [
        "session" if random.random() < 0.3 else "sleep",
        f'{random.choice(PARTY)}: ask "Is the way clear?" {random.choice("+-")}',
        "note They take the towpath, and are seen.",
        f"heal {' '.join(PARTY)} 99",
        *(f"add {who}" for who in (*PARTY, *random.choice(FOES))),
        'fight "On the towpath"',
    ]
    for line in lines:
        session.play(line)
