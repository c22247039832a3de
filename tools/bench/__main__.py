"""Prints a Markdown table. Name some measures to run only those: `make bench ONLY=keys`."""

import compileall
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import (
    analysis,
    files,
    forecast,
    gear,
    map,
    mending,
    phones,
    places,
    replay,
    table,
    tactics,
)
from tools.bench.campaigns import Campaigns
from tools.bench.rows import Row

MEASURES: Mapping[str, Callable[[Campaigns], Iterator[Row]]] = {
    "start": table.start,
    "keys": table.keys,
    "forms": table.forms,
    "prompt": table.prompt,
    "search": table.search,
    "idle": table.idle,
    "map": map.measure,
    "show": files.show,
    "corrections": files.corrections,
    "inserting": mending.inserting,
    "notes": mending.notes,
    "gear": gear.measure,
    "journal": files.journal,
    "replay": replay.measure,
    "odds": analysis.odds,
    "forecast": forecast.speed,
    "agreement": forecast.agreement,
    "crowd": forecast.crowd,
    "first-figure": forecast.first_figure,
    "press": tactics.press,
    "mirror": tactics.mirror,
    "proposals": tactics.proposals,
    "places": places.waiting,
    "giants": places.giants,
    "reactions": places.reactions,
    "phones": lambda campaigns: phones.measure(campaigns.of(500)),
}


def main() -> None:
    if unknown := [name for name in sys.argv[1:] if name not in MEASURES]:
        sys.exit(f"No part is called {unknown[0]}. Choose from: {' '.join(MEASURES)}")
    # As installing does, and as was done for the floor's Textual.
    for package in ("engine", "presentation", "tui", "web"):
        compileall.compile_dir(package, quiet=1)
    with TemporaryDirectory() as folder:
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_STATE_HOME=folder, AUBAINE_LANG="en")
        campaigns = Campaigns(Path(folder))
        print("| Figure | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|")
        for name in sys.argv[1:] or MEASURES:
            for *cells, holds in MEASURES[name](campaigns):
                print("|", " | ".join([*cells, "yes" if holds else "**no**"]), "|", flush=True)


if __name__ == "__main__":
    main()
