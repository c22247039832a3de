"""A judged command, as the log keeps it."""

from datetime import datetime

from engine.judge import Decision
from engine.judge.dice_source import DiceSource
from engine.model.entries import Step


def step_of(decision: Decision, dice: DiceSource, time: datetime, *, seated: bool = False) -> Step:
    return Step(
        command=decision.command,
        events=decision.events,
        time=time,
        typed=dice.from_table,
        ruling=decision.ruling,
        seated=seated,
        scene=decision.scene,
    )
