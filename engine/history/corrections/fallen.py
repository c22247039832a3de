"""The dice that a past step rolled."""

from collections.abc import Callable

from engine.history.timeline import Moment, Timeline
from engine.judge.dice_source import DiceSource, Throw
from engine.model import events as ev
from engine.model.rolls import Spend
from engine.rules.dice import Faces


class Fallen:
    """The dice of a timeline, asked for step after step."""

    def __init__(self, timeline: Timeline, roll: Callable[[], int]) -> None:
        self._steps = timeline.steps
        self._roll = roll
        self._ties: dict[str, Faces] = {}
        self._read = 0
        """The number of the last step that `_ties` holds for."""

    def dice_source(self, moment: Moment) -> DiceSource:
        """A dice_source that gives that step's dice again, and rolls only what is missing."""
        if moment.number > self._read:
            self._read_ties(moment)
        throw = _throw(moment)
        if moment.step.spare:
            throw = throw or Throw(())
            throw = Throw(throw.faces + moment.step.spare, throw.first)
        return DiceSource(self._roll, fallen=throw, ties=self._ties)

    def _read_ties(self, moment: Moment) -> None:
        """To the end of the fight, since a correction can bring a tie-break forward."""
        self._ties = dict(moment.before.fight.ties) if moment.before.fight else {}
        for number in range(moment.number, len(self._steps) + 1):
            self._read = number
            for event in self._steps[number - 1].events:
                if isinstance(event, ev.TieRolled):
                    self._ties[event.who] = event.faces
                elif isinstance(event, ev.FightEnded):
                    return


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
