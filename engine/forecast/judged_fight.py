"""Whole fights played by the tactics, through the judge, so that the map counts."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import redirect_stderr, suppress
from functools import partial
from itertools import count, cycle
from multiprocessing.connection import Connection
from random import Random
from typing import Final

from engine.base.record import changed
from engine.fold import apply
from engine.forecast.result import MOST_SEQUENCES, Ending
from engine.judge import decide, pending
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.striking import standing_sides
from engine.rules.dice import SIDES
from engine.tactics.move import Move
from engine.tactics.stages import stopped_short, unattended

STEP_WORK: Final = 20
"""What one judged step counts for, against a turn or a blow of a quick fight."""
_PATIENCE_SECONDS: Final = 0.1


def judged_fight(
    state: State, dice: Random, choose: Callable[[State], Move] = unattended
) -> Ending:
    """One fight to its end. A sequence that changes nothing makes it a draw at once."""
    roll = partial(dice.choice, SIDES)
    first = state.fight.sequence if state.fight else 1
    if state.fight is None:
        state = decide(state, cmd.StartFight(), DiceSource(roll)).state
    sequence, steps, before, sides = first, 0, None, standing_sides(state)
    while state.fight and len(sides) > 1:
        if state.fight.sequence > sequence:
            now = state.characters, state.scene.map
            if now == before or state.fight.sequence - first >= MOST_SEQUENCES:
                sequence = first + MOST_SEQUENCES - 1
                break
            sequence, before = state.fight.sequence, now
        for command in choose(state).commands:
            if isinstance(command, cmd.Next):
                state = apply(state, pending(state))
                if len(sides := standing_sides(state)) < 2:
                    break
            decision = decide(state, command, DiceSource(roll))
            state, steps = decision.state, steps + 1
            if stopped_short(command, decision.events):
                break
    fallen = frozenset(state.name(who) for who in state.lineup if state.track(who).out)
    winner = sides.pop() if len(sides) == 1 else None
    return Ending(winner, fallen, sequence - first + 1, steps * STEP_WORK)


def judged_fights(
    state: State, seed: int, cores: int, *, background: bool = False
) -> Generator[Ending | None, None, None]:
    """One after another, for ever, with None between while the next is awaited.

    Each fight has its own dice, and they are given in order, so `cores` changes only the speed.
    In the `background`, it never blocks and gives way to other programs.
    """
    context, state = multiprocessing.get_context("spawn"), in_the_open(state)
    pipes, workers = [], []
    try:
        for first in range(cores):
            ours, theirs = context.Pipe(duplex=False)
            work = (theirs, state, seed, first, cores, background)
            worker = context.Process(target=_work, args=work, daemon=True)
            with redirect_stderr(sys.__stderr__):  # A screen's stand-in has no descriptor.
                worker.start()
            theirs.close()
            pipes.append(ours)
            workers.append(worker)
            yield None
        for pipe in cycle(pipes):
            while not pipe.poll(0 if background else _PATIENCE_SECONDS):
                yield None
            if isinstance(ending := pipe.recv(), Exception):
                raise ending
            yield ending
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def in_the_open(state: State) -> State:
    """The current scene alone, with no fog and nobody hidden: each side knows where to go."""
    people = {
        who: changed(state.characters[who], hidden=False, unnoticed=False) for who in state.lineup
    }
    map = state.scene.map and changed(state.scene.map, fog=False)
    scene = changed(state.scene, map=map, calls=())
    return State(characters=people, scene=scene, rules=state.rules)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _work(
    pipe: "Connection[Ending | Exception]",
    state: State,
    seed: int,
    first: int,
    step: int,
    low: bool,
) -> None:
    """It ends by itself if the program that asked is gone, since its pipe then breaks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low and sys.platform != "win32":
        os.nice(10)
    with suppress(OSError):
        try:
            for number in count(first, step):
                pipe.send(judged_fight(state, Random(f"{seed} {number}")))
        except Exception as error:
            pipe.send(error)
