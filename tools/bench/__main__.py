"""Prints a Markdown table. Name some measures to run only those: `python -m tools.bench keys`."""

import compileall
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.bench import screens
from tools.bench.campaigns import generate

AUBAINE = Path(sys.executable).with_name("aubaine")
RUNS, PRESSES, IDLE_SECONDS = 15, 100, 20

Row = tuple[str, str, str, str, bool]
"""The figure, what was measured, its baseline, the target, and whether it holds."""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.floor = [sys.executable, "-m", "tools.bench.floor", folder / "floor.log"]

    def campaign(self, steps: int) -> Path:
        """A fresh copy."""
        model = Path(os.environ.get("BENCH_CACHE", self.folder), f"{steps}-steps.toml")
        if not model.exists():
            generate(model, steps)
        return shutil.copyfile(model, self.folder / f"copy-{steps}.toml")

    def start(self) -> Iterator[Row]:
        commands = [
            (self.floor, "Aubaines"),
            ([AUBAINE, "demo"], "Help"),
            ([AUBAINE, "play", self.campaign(5_000)], "Help"),
        ]
        # In turn, so that a busy moment weighs on all alike.
        rounds = [[screens.first_frame(*each) for each in commands] for _ in range(RUNS)]
        floor, demo, year = map(median, zip(*rounds, strict=True))
        yield _ratio("First usable frame, the demo", demo, floor, "floor", 1.5)
        yield _ratio("First usable frame, 5,000 steps", year, floor, "floor", 3)

    def show(self) -> Iterator[Row]:
        year, decade = self.campaign(5_000), self.campaign(50_000)
        parse = "import sys, tomllib; tomllib.load(open(sys.argv[1], 'rb'))"
        commands = (
            [AUBAINE, "show", decade],
            [AUBAINE, "show", year],
            [sys.executable, "-c", parse, decade],
        )
        rounds = [[_timed(command) for command in commands] for _ in range(3)]
        long, short, parsed = (median(s for s, _ in runs) for runs in zip(*rounds, strict=True))
        peak = max(each[0][1] for each in rounds)
        yield _ratio("`show`, 50,000 steps", long, parsed, "tomllib alone", 0.35)
        yield _ratio("`show`, 50,000 steps", long, short, "5,000 steps", 13)
        yield "Its peak memory", f"{peak:.0f} MB", "", "< 200 MB", peak < 200
        size = decade.stat().st_size / 50_000
        yield "A campaign's size", f"{size:.0f} bytes a step", "", "≤ 450", size <= 450

    def keys(self) -> Iterator[Row]:
        with screens.start(self.floor, "Aubaines")[0] as terminal:
            floor = median(screens.key_to_paint(terminal, "n")[0] for _ in range(PRESSES))
        short, long = self._presses(500), self._presses(50_000)
        nexts = median(seconds for seconds, _ in short["`n`"])
        yield _ratio("Key to paint for `n`, 30 combatants", nexts, floor, "floor", 4)
        sent = sorted(count for _, count in short["`n`"])
        measured = f"{median(sent):.0f} (at most {sent[-1]})"
        yield "Bytes sent for `n` at 80×24", measured, "", "≤ 4,000", median(sent) <= 4_000
        for name in short:
            at_500, at_50_000 = (
                quantiles([s for s, _ in t[name]], n=20)[-1] for t in (short, long)
            )
            yield _ratio(
                f"{name} at 50,000 steps, 95th percentile", at_50_000, at_500, "500 steps", 1.5
            )

    def _presses(self, steps: int) -> dict[str, list[tuple[float, int]]]:
        random = Random(1)
        with screens.start([AUBAINE, "play", self.campaign(steps)], "Help")[0] as terminal:
            times = {
                name: [screens.key_to_paint(terminal, key) for _ in range(PRESSES)]
                for name, key in (("`n`", "n"), ("Undo", "u"))
            }
            terminal.send("R")
            terminal.settle(1)
            times["A replay seek"] = []
            for _ in range(PRESSES):
                screens.key_to_paint(terminal, f"g{random.randint(1, steps)}")
                times["A replay seek"].append(screens.key_to_paint(terminal, "\r"))
        return times

    def idle(self) -> Iterator[Row]:
        for program in ("play", "watch"):
            with screens.start([AUBAINE, program, self.campaign(5_000)], "Help")[0] as terminal:
                sent, busy = screens.left_alone(terminal, IDLE_SECONDS)
            measured = f"{sent} bytes, {busy:.2%} of a core"
            yield f"`{program}` left alone", measured, "", "0 bytes, < 1%", not sent and busy < 0.01

    def odds(self) -> Iterator[Row]:
        def cold(name: str) -> tuple[float, str]:
            runs = [
                _output([sys.executable, "-m", "tools.bench.odds", name]).split()
                for _ in range(RUNS)
            ]
            return median(float(seconds) for seconds, _ in runs), runs[0][1]

        (ours, digest), (theirs, wanted) = cold("aubaine"), cold("icepool")
        assert digest == wanted, "The odds differ from icepool's"
        yield _ratio(
            "Exact odds of 72 pools, cold, equal to icepool's", ours, theirs, "icepool", 0.2
        )


def _ratio(figure: str, seconds: float, baseline: float, name: str, most: float) -> Row:
    ratio = seconds / baseline
    return (
        figure,
        f"{_time(seconds)} = {ratio:.2f} ×",
        f"{name}, {_time(baseline)}",
        f"≤ {most} ×",
        ratio <= most,
    )


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"


def _output(command: screens.Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def _timed(command: screens.Command) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return perf_counter() - began, usage.ru_maxrss / 1024


def main() -> None:
    # As installing does, and as was done for the floor's Textual.
    for package in ("engine", "presentation", "tui"):
        compileall.compile_dir(package, quiet=1)
    with TemporaryDirectory() as folder:
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_STATE_HOME=folder, AUBAINE_LANG="en")
        bench = Bench(Path(folder))
        print("| Figure | Measured | Baseline | Target | Holds |\n|---|---|---|---|---|")
        for name in sys.argv[1:] or ("start", "show", "keys", "idle", "odds"):
            measure: Callable[[], Iterator[Row]] = getattr(bench, name)
            for *cells, holds in measure():
                print("|", " | ".join([*cells, "yes" if holds else "**no**"]), "|", flush=True)


if __name__ == "__main__":
    main()
