"""Plays the demo's fight to its end, and writes the players' replay as docs/pictures/demo.html."""

import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.history.timeline import Timeline
from engine.importers.shipped import shipped
from engine.queries.striking import foes_of
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from web.replay.page import page

PAGE = Path(__file__).parent.parent / "docs" / "pictures" / "demo.html"

_OPENING = (
    "set Aliénor Bastien Désiré tactic=charge",
    "set Capucine tactic=shoot",
    "reveal Crossbowman1",
    "note A shutter bangs open on the east balcony.",
)
_ENDING = ("end stay", "note The salt will reach the river tonight.")


def won(folder: Path, seed: int) -> Timeline | None:
    """The whole fight, if these dice leave several of the party standing."""
    copy = shutil.copyfile(shipped("demo"), folder / f"{seed}.toml")
    session = GmSession(Campaign.open(copy), seed=seed)
    for line in _OPENING:
        session.play(line)
    while (state := session.timeline.state).active and foes_of(state, state.active):
        session.play("go")
    for line in _ENDING:
        session.play(line)
    standing = [state.characters[who] for who in state.lineup if not state.track(who).out]
    return session.timeline if sum(each.sheet.player for each in standing) > 1 else None


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        timeline = next(filter(None, (won(Path(folder), seed) for seed in count(1))))
        PAGE.write_text(page(timeline, "The river toll", players=True), "utf-8")
