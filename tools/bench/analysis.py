"""Exact odds, and forecasts."""

import json
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from engine.forecast.quick_fight import QuickFight
from engine.importers.shipped import shipped
from engine.storage.campaign import Campaign
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.rows import AUBAINE, Row, duration, median_runs, ratio, run

_ROSTER = f"import {shipped('roster')}"


def odds(campaigns: Campaigns) -> Iterator[Row]:
    def cold(name: str) -> tuple[float, str]:
        runs = [run([sys.executable, "-m", "tools.bench.odds", name]) for _ in range(15)]
        return median(float(each.output.split()[0]) for each in runs), runs[0].output.split()[1]

    (ours, digest), (theirs, wanted) = cold("aubaine"), cold("icepool")
    assert digest == wanted, "The odds differ from icepool's"
    yield ratio("Exact odds of 72 pools, cold, equal to icepool's", ours, theirs, "icepool", 0.2)


def forecast(campaigns: Campaigns) -> Iterator[Row]:
    path, released = campaigns.folder / "four-against-eight.toml", campaigns.released()
    script = "\n".join((_ROSTER, *(f"add {who}" for who in (*PARTY[:4], "Sbire x8"))))
    subprocess.run([*released, "run", path], input=script.encode(), check=True, capture_output=True)
    call = ["forecast", path, "--seed", "1", "--json"]
    now, then = median_runs([AUBAINE, *call], [*released, *call])
    found, found_then = json.loads(now.output), json.loads(then.output)
    rate, rate_then = found["fights"] / now.seconds, found_then["fights"] / then.seconds
    measured = f"{rate:.0f} fights a second = {rate / rate_then:.0f} ×"
    figure = "Forecast, 4 against 8"
    yield figure, measured, f"0.1.0, {rate_then:.0f}", "≥ 15 ×", rate >= 15 * rate_then
    margin, margin_then = (100 * max(f["margins"]["wins"].values()) for f in (found, found_then))
    yield (
        "Its default margin and time",
        f"± {margin:.1f} points in {duration(now.seconds)}",
        f"0.1.0, ± {margin_then:.1f} in {duration(then.seconds)}",
        "± 3, no slower",
        margin <= 3 and now.seconds <= then.seconds,
    )
    costs = {count: _one_fight(campaigns, count) for count in (50, 100, 500)}
    for count in (100, 500):
        (seconds, work), (least, least_work) = costs[count], costs[50]
        share = seconds / work / (least / least_work)
        yield (
            f"One forecast fight of {count}",
            f"{duration(seconds)}; {share:.2f} × for each turn or blow",
            f"of 50, {duration(least)}",
            "≤ 1.5 ×",
            share <= 1.5,
        )


def _one_fight(campaigns: Campaigns, count: int, fights: int = 20) -> tuple[float, float]:
    """Seconds, and turns and blows, on average."""
    lines = [_ROSTER, *(f"add Sbire x{count // 2} side={side}" for side in ("north", "south"))]
    state = Campaign.open(campaigns.played(f"crowd-{count}", lines)).timeline.state
    fight = QuickFight(state, Random(1))
    list(fight.play())  # Works out the odds that the others draw from.
    began, before = perf_counter(), fight.work
    for _ in range(fights):
        list(fight.play())
    return (perf_counter() - began) / fights, (fight.work - before) / fights
