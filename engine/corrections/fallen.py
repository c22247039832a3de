"""The dice that a past step rolled."""

from collections.abc import Callable

from engine.judge.cup import Cup, Throw
from engine.model import events as ev
from engine.model.rolls import Spend
from engine.timeline import Moment


def cup_of(moment: Moment, roll: Callable[[], int]) -> Cup:
    """A cup that gives those dice again, and rolls only what is missing."""
    fight = moment.after.fight
    throw = _throw(moment)
    if moment.step.spare:
        throw = throw or Throw(())
        throw = Throw(throw.faces + moment.step.spare, throw.first)
    return Cup(roll, fallen=throw, ties=fight.ties if fight else {})


def _throw(moment: Moment) -> Throw | None:
    for event in moment.step.events:
        match event:
            case ev.Tested(roll) | ev.Retested(_, Spend.REROLL | Spend.EXPLOIT_REROLL, roll):
                return Throw(roll.faces, roll.first)
            case ev.Retested(_, Spend.EXPLOIT_DIE, roll):
                return Throw(roll.faces[-1:])
            case ev.Asked(question) | ev.Reasked(_, Spend.REROLL, question):
                return Throw(question.faces)
    return None
