"""Loading long campaigns, and writing their journals."""

import sys
from collections.abc import Iterator

from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.rows import AUBAINE, Row, mean_runs, ratio

_CORRECTIONS, _ROUNDS = 30, 9


def show(campaigns: Campaigns) -> Iterator[Row]:
    year, decade = campaigns.of(5_000), campaigns.of(50_000)
    parse = "import sys, tomllib; tomllib.load(open(sys.argv[1], 'rb'))"
    long, short, parsed = mean_runs(
        [AUBAINE, "show", decade],
        [AUBAINE, "show", year],
        [sys.executable, "-c", parse, decade],
        rounds=_ROUNDS,
    )
    yield ratio("`show`, 50,000 steps", long.seconds, parsed.seconds, "tomllib alone", 0.35)
    yield ratio("`show`, 50,000 steps", long.seconds, short.seconds, "5,000 steps", 13)
    peak = f"{long.megabytes:.0f} MB"
    yield "Peak memory of `show`, 50,000 steps", peak, "", "< 200 MB", long.megabytes < 200
    size = decade.stat().st_size / 50_000
    yield "A campaign's size", f"{size:.0f} bytes a step", "", "≤ 450", size <= 450


def corrections(campaigns: Campaigns) -> Iterator[Row]:
    plain = campaigns.of(20_000)
    # Step 8 is the first note. Its text changes no later step, so planning each is quick.
    amends = (f"amend 8 note {PARTY[0]} counts to {n}." for n in range(_CORRECTIONS))
    mended = campaigns.played("mended", amends, plain)
    undone = campaigns.played("undone", ["undo"] * _CORRECTIONS, mended)
    shows = ([AUBAINE, "show", path] for path in (plain, mended, undone))
    none, *others = mean_runs(*shows, rounds=_ROUNDS)
    for how, run in zip(("", ", all undone"), others, strict=True):
        figure = f"Opening 20,000 steps after {_CORRECTIONS} early corrections{how}"
        yield ratio(figure, run.seconds, none.seconds, "with none", 1.3)


def journal(campaigns: Campaigns) -> Iterator[Row]:
    export = ["export", campaigns.of_format_1(20_000), "--format", "md", "--players"]
    now, then = mean_runs([AUBAINE, *export], [*campaigns.released(), *export], rounds=_ROUNDS)
    yield ratio("The players' journal, 20,000 steps", now.seconds, then.seconds, "0.1.0", 0.5)
