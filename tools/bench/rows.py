"""The rows of the benchmark's table, and the plainest ways to time something."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from time import perf_counter
from typing import NamedTuple

AUBAINE = Path(sys.executable).with_name("aubaine")

Command = Sequence[str | Path]
Row = tuple[str, str, str, str, bool]
"""The figure, what was measured, its baseline, the target, and whether it holds."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """At the peak."""
    output: str


def ratio(figure: str, seconds: float, baseline: float, name: str, most: float) -> Row:
    share = seconds / baseline
    measured = f"{duration(seconds)} = {share:.2f} ×"
    return figure, measured, f"{name}, {duration(baseline)}", f"≤ {most} ×", share <= most


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"


def run(command: Command) -> Run:
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Run(perf_counter() - began, usage.ru_maxrss / 1024, output)


def mean_runs(*commands: Command, rounds: int = 3) -> list[Run]:
    """One for each command. They take turns, so that a busy moment weighs on all alike.

    A shared machine is fast or slow by spells, and a median would fall on either.
    """
    runs = zip(*([run(command) for command in commands] for _ in range(rounds)), strict=True)
    return [each[0]._replace(seconds=mean(r.seconds for r in each)) for each in runs]


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
