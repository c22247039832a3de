"""Timing a real program through a pseudo-terminal."""

from contextlib import ExitStack
from functools import partial
from statistics import median
from time import perf_counter

from tools.bench.rows import Command, cpu_seconds
from tools.terminal import Terminal

_QUIET_SECONDS = 0.12
_TRUE_COLOUR = {"COLORTERM": "truecolor"}
"""The costliest in bytes."""


def start(command: Command, mark: str) -> tuple[Terminal, float]:
    """The running program, and the seconds until `mark` was drawn."""
    began = perf_counter()
    terminal = Terminal(command, env=_TRUE_COLOUR)
    while mark.encode() not in terminal.output:
        assert terminal.read(60), terminal.text
    seconds = perf_counter() - began
    terminal.settle(0.5)
    return terminal, seconds


def first_frame(command: Command, mark: str) -> float:
    terminal, seconds = start(command, mark)
    with terminal:
        return seconds


def key_to_paint(terminal: Terminal, keys: str) -> tuple[float, int]:
    """The seconds until the last byte that a key brings, and how many it brings."""
    terminal.output = b""
    began = ended = perf_counter()
    terminal.send(keys)
    while terminal.read(_QUIET_SECONDS if terminal.output else 10):
        ended = perf_counter()
    assert terminal.output, f"{keys!r} drew nothing"
    return ended - began, len(terminal.output)


def key_times(key: str, presses: int, *programs: tuple[Command, str]) -> list[float]:
    """The median for each program and its mark, pressed in turn so that a busy moment is shared."""
    with ExitStack() as stack:
        terminals = [stack.enter_context(start(*program)[0]) for program in programs]
        rounds = [[key_to_paint(each, key)[0] for each in terminals] for _ in range(presses)]
    return list(map(median, zip(*rounds, strict=True)))


def left_alone(terminal: Terminal, seconds: float) -> tuple[int, float]:
    """The bytes sent, and the share of a core used."""

    busy = partial(cpu_seconds, terminal.process.pid)
    terminal.output, before, began = b"", busy(), perf_counter()
    while (left := began + seconds - perf_counter()) > 0:
        terminal.read(left)
    return len(terminal.output), (busy() - before) / seconds
