"""What a fight came to, person by person."""

from collections.abc import Container
from fractions import Fraction

from attrs import Factory, define, frozen

from engine.fold import apply
from engine.history.landmarks import Landmark, has, seek
from engine.history.timeline import Timeline
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Spend, TestRoll
from engine.model.state import State
from engine.rules import odds, questions

_THROWS = (Spend.REROLL, Spend.EXPLOIT_REROLL)


@define
class Luck:
    """What the dice gave, against what the exact odds promised."""

    throws: int = 0
    got: int = 0
    expected: Fraction = Fraction(0)

    def count(self, got: int, expected: Fraction) -> None:
        self.throws += 1
        self.got += got
        self.expected += expected


@define
class Tally:
    name: str
    player: bool
    hidden: bool
    dealt: int = 0
    taken: int = 0
    earned: int = 0
    spent: int = 0
    successes: Luck = Factory(Luck)
    yeses: Luck = Factory(Luck)


@frozen
class Recap:
    sequences: int
    tallies: tuple[Tally, ...]
    """Players first."""
    counts_dealt: bool = True


def recap(timeline: Timeline, number: int) -> Recap | None:
    """Of the fight that step `number` ends, if it ends one."""
    steps = timeline.steps
    if not number or not has(steps[number - 1], ev.FightEnded):
        return None
    fight = timeline.state_at(number - 1).fight
    if fight is None:
        return None
    first = seek(steps, number, Landmark.FIGHT, -1)
    state = timeline.state_at(first - 1)
    tallies: dict[str, Tally] = {}
    for step in steps[first - 1 : number]:
        for event in step.events:
            if state.fight is not None:
                _enrol(tallies, state)
                _count(tallies, event, state.lineup)
            state = apply(state, (event,))
    return Recap(fight.sequence, tuple(sorted(tallies.values(), key=lambda t: not t.player)))


def _enrol(tallies: dict[str, Tally], state: State) -> None:
    for who in state.lineup:
        character = state.characters[who]
        if who not in tallies:
            tallies[who] = Tally(character.name, character.sheet.player, character.hidden)
        tallies[who].name, tallies[who].hidden = character.name, character.hidden


def _count(tallies: dict[str, Tally], event: ev.Event, present: Container[str | None]) -> None:
    match event:
        case ev.Wounded(who, boxes, by=by) | ev.Died(who, boxes, by=by):
            if who in present:
                tallies[who].taken += boxes
            if by and by in present:
                tallies[by].dealt += boxes
        case ev.AubainesChanged(cause="no_and" | "tempted", by=str(by)) if by in present:
            tallies[by].earned += 1
        case ev.AubainesChanged(cause="spent", by=str(by)) if by in present:
            tallies[by].spent += 1
        case ev.Retested(spend=spend) | ev.Reasked(spend=spend) if spend not in _THROWS:
            pass
        case ev.Tested(roll) | ev.Retested(roll=roll) if roll.who in present:
            _count_test(tallies[roll.who], roll)
        case ev.Asked(question) | ev.Reasked(roll=question) if question.who in present:
            _count_question(tallies[question.who], question)


def _count_test(tally: Tally, roll: TestRoll) -> None:
    """A pool so large that its odds would hold up the screen is left out."""
    if (
        tally.player
        and not roll.called_out
        and odds.is_quick(len(roll.faces), roll.bonus, roll.rank)
    ):
        chances = odds.success_odds(len(roll.faces), roll.rank, roll.bonus)
        tally.successes.count(roll.successes - roll.bought, odds.mean_successes(chances))


def _count_question(tally: Tally, roll: QuestionRoll) -> None:
    if not roll.folded:
        yes = sum(odds.question_odds(roll.level)[questions.YES_BUT - 1 :], Fraction(0))
        tally.yeses.count(questions.is_yes(roll.result), yes)
