"""Inserting a forgotten step, and the cost of cues."""

import gc
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from engine.model.requests import Mend
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.bench import screens
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.places import corner, in_the_dungeon, key_time, seconds
from tools.bench.rows import AUBAINE, Row, ratio

_BACK, _ROUNDS, _NOTES = 200, 15, 200


def inserting(campaigns: Campaigns) -> Iterator[Row]:
    short, long = (_session(campaigns, steps) for steps in (500, 50_000))
    jobs = ((short, "amend"), (short, "insert"), (long, "insert"))
    # In turn, so that a busy moment weighs on all alike.
    rounds = [[_correction_time(*job) for job in jobs] for _ in range(_ROUNDS)]
    amend, insert, later = map(median, zip(*rounds, strict=True))
    figure = f"Inserting a step {_BACK} steps back"
    yield ratio(figure, insert, amend, "amending it", 1.2)
    yield ratio(f"{figure}, at 50,000 steps", later, insert, "500 steps", 1.5)


def _session(campaigns: Campaigns, steps: int) -> GmSession:
    turns = [line for _ in range(_BACK // 2) for line in ("walk", "next")]
    path = campaigns.played(f"mend-{steps}", [f"hurt {PARTY[0]} 1", *turns], campaigns.of(steps))
    return GmSession(Campaign.open(path), seed=1)


def _correction_time(session: GmSession, verb: str) -> float:
    """Previewed, saved and with its cues. Every later step is judged again, whichever the verb."""

    def correct() -> None:
        request = session.read(f"{verb} {len(session.timeline.steps) - _BACK} hurt {PARTY[0]} 2")
        assert isinstance(request, Mend)
        session.correct(request, session.plan(request))
        assert not session.cues

    gc.collect()  # Or a full collection would fall on one of them.
    taken = seconds(correct)
    session.play("undo")
    return taken


def notes(campaigns: Campaigns) -> Iterator[Row]:
    """Through the terminal. The notes lie in every room, so each march passes some."""
    squares = [(corner(at % 6, at // 6 % 7), at // 42) for at in range(_NOTES)]
    written = [
        f"annotate {square._replace(column=square.column + along)} Note {at}."
        for at, (square, along) in enumerate(squares)
    ]
    nexts, marches = [], []
    for name, lines in (("unread", []), ("annotated", written)):
        start = [*in_the_dungeon(campaigns), *lines, "add players at=C3"]
        fight = campaigns.played(f"{name}-fight", [*start, "add Sbire x10 at=M3", "fight"])
        nexts.append(key_time(fight, "n"))
        marches.append(_march_time(campaigns.played(f"{name}-march", start)))
    yield ratio(f"`n` with {_NOTES} notes on the map", nexts[1], nexts[0], "with none", 1.25)
    yield ratio(
        f"A march with {_NOTES} notes on the map", marches[1], marches[0], "with none", 1.25
    )


def _march_time(campaign: Path) -> float:
    """There and back, across rooms whose notes are new and then across those already read."""
    goals = [corner(5, 6), corner(0, 6), corner(5, 0), corner(0, 3), corner(5, 3), corner(0, 0)] * 3
    times = []
    with screens.start([AUBAINE, "play", campaign], "Help")[0] as terminal:
        screens.key_to_paint(terminal, ":")
        for square in goals:
            screens.key_to_paint(terminal, f"march {square}")
            times.append(screens.key_to_paint(terminal, "\r")[0])
    steps = Campaign.open(campaign).timeline.steps[-len(goals) :]
    assert all(step.command.parts[0].verb == "march" for step in steps), "One was refused"
    return median(times)
