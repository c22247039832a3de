"""Exact odds."""

import sys
from collections.abc import Iterator
from statistics import median

from tools.bench.campaigns import Campaigns
from tools.bench.rows import Row, ratio, run


def odds(campaigns: Campaigns) -> Iterator[Row]:
    def cold(name: str) -> tuple[float, str]:
        runs = [run([sys.executable, "-m", "tools.bench.odds", name]) for _ in range(15)]
        return median(float(each.output.split()[0]) for each in runs), runs[0].output.split()[1]

    (ours, digest), (theirs, wanted) = cold("aubaine"), cold("icepool")
    assert digest == wanted, "The odds differ from icepool's"
    yield ratio("Exact odds of 72 pools, cold, equal to icepool's", ours, theirs, "icepool", 0.2)
