"""The replay's page: its size, and the time to write it against the journal's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import patch

from engine.base.refusal import Refusal
from engine.importers.maps.text import map_text
from engine.importers.shipped import shipped
from engine.queries.striking import foes_of
from engine.rules.geometry.squares import Square
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.map import dungeon
from tools.bench.rows import AUBAINE, Row, mean_runs, ratio

_STEPS = 500
_ROOMS = [
    Square(left + 2, top + 2)
    for top in range(0, 70, 10)
    for left in range(0, 60, 10)[:: -1 if top % 20 else 1]
]
"""A square of each, so that one room leads to the next."""
_MOST_MOVES = 80


def measure(campaigns: Campaigns) -> Iterator[Row]:
    short, long = (explored(campaigns.folder, steps) for steps in (_STEPS, 10 * _STEPS))
    for readers, flags in (("The players'", ["--players"]), ("The GM's", ["--secrets"])):
        journal, page, longer = mean_runs(
            [AUBAINE, "export", short, *flags],
            *([AUBAINE, "export", path, "--format", "html", *flags] for path in (short, long)),
        )
        size, later = (len(run.output.encode()) / 1000 for run in (page, longer))
        name = f"{readers} replay page"
        yield f"{name}, size at 500 steps", f"{size:.0f} kB", "", "< 500 kB", size < 500
        figure = f"{name}, time to write 500 steps"
        yield ratio(figure, page.seconds, journal.seconds, "their journal", 3)
        grown = f"{later:.0f} kB = {later / size:.1f} ×"
        yield f"{name}, size at 5,000 steps", grown, "500 steps", "≤ 12 ×", later <= 12 * size
        figure = f"{name}, time to write 5,000 steps"
        yield ratio(figure, longer.seconds, page.seconds, "500 steps", 12)


def explored(folder: Path, steps: int) -> Path:
    """A session in which the party marches from room to room under fog, and fights in some."""
    path, plan = folder / f"explored-{steps}.toml", folder / "dungeon.txt"
    plan.write_text(map_text(dungeon()), "utf-8")
    session = GmSession(Campaign.open(path, create=True), seed=1)
    with patch("os.fsync"):
        for line in _evening(session, plan):
            if len(session.timeline.steps) >= steps:
                break
            with suppress(Refusal):
                session.play(line)
    return path


def _evening(session: GmSession, plan: Path) -> Iterator[str]:
    party = " ".join(PARTY[:4])
    yield from (f"import {shipped('roster')}", f"set {party} tactic=charge", "session")
    for visit in count():
        room = _ROOMS[visit % len(_ROOMS)]
        if room == _ROOMS[0]:
            yield from (f"map {plan} fog", f"add {party}", f"put {party} {room}")
        yield f"march {room}"
        if visit % 3 == 2:
            yield from (f"add Sbire x4 group at={Square(room.column + 6, room.row + 6)}", "fight")
            for _move in range(_MOST_MOVES):
                state = session.timeline.state
                if not (state.active and foes_of(state, state.active)):
                    break
                yield "go"
            yield from ("end keep", f"heal {party} 99", "note They catch their breath, and go on.")
