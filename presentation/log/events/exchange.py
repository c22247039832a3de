"""The rolls of an exchange. How they came out is told from their account."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.spans import Span
from presentation.log import questions, rolls
from presentation.log.sentences import Sentence, Share, tells


@tells(ev.Tested)
def _tested(event: ev.Tested, state: State, due: bool) -> Iterator[Sentence]:
    roll = event.roll
    attacker = rolls.answered_attacker(roll, state)
    if attacker is None:
        key = (
            ev.Tested,
            roll.opponent,
            roll.reaction,
            roll.targets,
            roll.weapon or roll.talent,
            roll.blast,
            roll.push,
        )
        yield Share(key, roll, lambda alike: rolls.volley_lines(alike, state))
    else:
        yield from rolls.test_lines(roll, state, attacker=attacker)


@tells(ev.Asked)
def _asked(event: ev.Asked, state: State, due: bool) -> list[Span]:
    roll = event.roll
    return questions.question_lines(roll, state, rolls.answered_attacker(roll, state))


@tells(ev.Retested, ev.Reasked)
def _spent(event: ev.Retested | ev.Reasked, state: State, due: bool) -> list[Span]:
    return rolls.spend_lines(event.spend, event.roll, state)
