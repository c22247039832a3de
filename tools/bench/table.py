"""The terminal: its first frame, its keys, and what it does when left alone."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import perf_counter

from tools.bench import screens
from tools.bench.campaigns import Campaigns
from tools.bench.rows import AUBAINE, Command, Row, duration, ratio
from tools.terminal import KEYS, Terminal

_STARTS, _PRESSES, _IDLE_SECONDS = 30, 100, 20


def start(campaigns: Campaigns) -> Iterator[Row]:
    commands = [
        (_floor(campaigns), "Aubaines"),
        ([AUBAINE, "demo"], "Help"),
        ([AUBAINE, "play", campaigns.of(5_000)], "Help"),
    ]
    # In turn, so that a busy moment weighs on all alike.
    rounds = [[screens.first_frame(*each) for each in commands] for _ in range(_STARTS)]
    floor, demo, year = map(mean, zip(*rounds, strict=True))
    yield ratio("First usable frame, the demo", demo, floor, "floor", 1.5)
    yield ratio("First usable frame, 5,000 steps", year, floor, "floor", 3)


def keys(campaigns: Campaigns) -> Iterator[Row]:
    old = shutil.copy(campaigns.of_format_1(500), campaigns.folder / "old.toml")
    floor, nexts, then = screens.key_times(
        "n",
        _PRESSES,
        (_floor(campaigns), "Aubaines"),
        ([AUBAINE, "play", campaigns.of(500)], "Help"),
        ([*campaigns.released(), "play", old], "Help"),
    )
    yield ratio("Key to paint for `n`, 30 combatants on a map", nexts, floor, "floor", 3.5)
    yield ratio("`n` on a map, against 0.1.0's with none", nexts, then, "0.1.0", 1.5)
    short, long = _presses(campaigns, 500), _presses(campaigns, 50_000)
    sent = sorted(count for _, count in short["`n`"])
    measured = f"{median(sent):.0f} (at most {sent[-1]})"
    yield "Bytes sent for `n` at 80×24", measured, "", "≤ 4,000", median(sent) <= 4_000
    for name in short:
        at_500, at_50_000 = (quantiles([s for s, _ in t[name]], n=20)[-1] for t in (short, long))
        yield ratio(f"{name} at 50,000 steps, 95th percentile", at_50_000, at_500, "500 steps", 1.5)


def _presses(campaigns: Campaigns, steps: int) -> dict[str, list[tuple[float, int]]]:
    random = Random(1)
    with _table(campaigns.of(steps)) as terminal:
        times = {
            name: [screens.key_to_paint(terminal, key) for _ in range(_PRESSES)]
            for name, key in (("`n`", "n"), ("Undo", "u"))
        }
        terminal.send("R")
        terminal.settle(1)
        times["A replay seek"] = []
        for _ in range(_PRESSES):
            screens.key_to_paint(terminal, f"g{random.randint(1, steps)}")
            times["A replay seek"].append(screens.key_to_paint(terminal, "\r"))
    return times


def forms(campaigns: Campaigns) -> Iterator[Row]:
    sent = []
    with screens.start([AUBAINE, "demo"], "Help")[0] as terminal:
        for key in "atqxh":
            sent.append(screens.key_to_paint(terminal, key)[1])
            terminal.send(KEYS["escape"])
            terminal.settle(0.5)
    measured = f"{median(sent):.0f} (at most {max(sent)})"
    yield "Bytes sent to open a form at 80×24", measured, "", "≤ 5,000", max(sent) <= 5_000


def prompt(campaigns: Campaigns) -> Iterator[Row]:
    def key(sheets: int) -> float:
        roster = campaigns.folder / "extras.csv"
        rows = (f"Extra {n},3,2,club (strike 1)\n" for n in range(sheets))
        roster.write_text("name,hargne,strike (HAR),weapons\n" + "".join(rows), "utf-8")
        lines = [f"import {roster}", "add extra1", "add extra2", "fight"]
        with _table(campaigns.played(f"{sheets}-sheets", lines)) as terminal:
            screens.key_to_paint(terminal, ":")
            typed = "attack extra12 mod=1\x15hurt extra123 2\x15" * 3
            return median(screens.key_to_paint(terminal, letter)[0] for letter in typed)

    yield ratio("A key at the prompt, 2,000 sheets", key(2_000), key(200), "200 sheets", 1.5)


def search(campaigns: Campaigns) -> Iterator[Row]:
    def searched(text: str) -> float:
        screens.key_to_paint(terminal, f"/{text}")
        terminal.output, began = b"", perf_counter()
        terminal.send("\r")
        while b"No step" not in terminal.output:
            assert terminal.read(60)
        return perf_counter() - began

    path = campaigns.of(20_000)
    with screens.start([AUBAINE, "replay", path], "Help")[0] as terminal:
        first, *later = map(searched, ("zebra", "yak", "xerus", "wombat"))
    yield ratio(
        "A later search in the replay, 20,000 steps", median(later), first, "the first", 0.1
    )
    with screens.start([AUBAINE, "replay", path], "Help")[0] as terminal:
        terminal.send("/zebra\r")
        terminal.read(0.3)
        began = perf_counter()
        terminal.send(KEYS["right"])
        while b"step 2 of" not in terminal.output:
            assert terminal.read(60)
        waited = perf_counter() - began
    yield "A key during the replay's first search", duration(waited), "", "≤ 0.2 s", waited <= 0.2


def idle(campaigns: Campaigns) -> Iterator[Row]:
    for program in ("play", "watch"):
        with screens.start([AUBAINE, program, campaigns.of(5_000)], "Help")[0] as terminal:
            sent, busy = screens.left_alone(terminal, _IDLE_SECONDS)
        measured = f"{sent} bytes, {busy:.2%} of a core"
        yield f"`{program}` left alone", measured, "", "0 bytes, < 1%", not sent and busy < 0.01


def _floor(campaigns: Campaigns) -> Command:
    return [sys.executable, "-m", "tools.bench.floor", campaigns.folder / "floor.log"]


def _table(path: Path) -> Terminal:
    return screens.start([AUBAINE, "play", path], "Help")[0]
