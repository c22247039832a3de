"""The exact chances of what one blow, or a volley of them, does to a target."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeAlias

from attrs import evolve

from engine.base.record import record
from engine.base.refusal import Refusal
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.rolls import Outcome, QuestionRoll, Roll, TestRoll
from engine.model.scene import Exchange
from engine.model.state import State
from engine.queries.exchange import outcomes_of
from engine.rules import odds, questions
from engine.rules.dice import SIDES
from engine.rules.pools import Term, pool_size

Falls: TypeAlias = Sequence[tuple[Fraction, Roll]]
"""Each way that a roll can fall, with its chance."""
Cases: TypeAlias = Sequence[tuple[Fraction, Outcome]]
"""Each way that one blow can come out."""
_Tallies: TypeAlias = dict[tuple[int, int, bool], Fraction]
"""The chance of each number of reactions made, boxes ticked, and whether any blow has hit."""


class Slow(Exception):
    """Raised only when `hurried`: ask again without it, away from the keyboard's thread."""


@record
class HarmOdds:
    """What an attack does to one target."""

    hit: Fraction
    damage: Fraction
    """On average, misses included."""
    fells: Fraction


@record
class TargetOdds:
    target: str
    harm: HarmOdds
    """Against the answers already rolled, if any."""
    opposed: HarmOdds | None = None
    """For a new attack: if the target reacts with their defence talent. None if they cannot."""


def falls_of(roll: Roll, hurried: bool) -> Falls:
    if isinstance(roll, QuestionRoll):
        answers = _answer_odds(roll.level).items()
        return [
            (chance, evolve(roll, result=result, ands=ands)) for (result, ands), chance in answers
        ]
    dice = pool_size(roll.pool)
    if hurried and not odds.is_quick(dice, roll.bonus, roll.rank):
        raise Slow
    counts = enumerate(odds.success_odds(dice, roll.rank, roll.bonus))
    return [(chance, evolve(roll, successes=count)) for count, chance in counts if chance]


@cache
def _answer_odds(level: int) -> dict[questions.Answer, Fraction]:
    throws = list(product(SIDES, repeat=questions.dice_for(level)))
    answers = Counter(questions.answer(faces, level) for faces in throws)
    return {answer: Fraction(count, len(throws)) for answer, count in answers.items()}


def harm_of(state: State, target: str, blows: Iterable[Cases]) -> HarmOdds:
    """Of blows that fall apart from each other."""
    volley = _Volley(state, target)
    for cases in blows:
        volley.add([[(chance, outcome, 0) for chance, outcome in cases]])
    return volley.harm


def opposed(state: State, target: str, attacks: Sequence[Falls], hurried: bool) -> HarmOdds | None:
    """If the target reacts to each blow that would land, tiring as they go. None if they cannot."""
    attacks = [falls for falls in attacks if target in _test(falls[0][1]).targets]
    react = cmd.React(who=target, to=attacks[0][0][1].who)
    try:
        reaction = _test(decide(state, react, DiceSource.seeded()).state.rolls[-1])
    except Refusal:
        return None
    reactions: list[Falls] = []
    volley = _Volley(state, target)
    for falls in attacks:
        # Once the pool is empty, one more reaction changes nothing.
        if not reactions or (state.is_fighting(target) and pool_size(reaction.pool)):
            reserve = reaction.pool.get(Term.RESERVE, 0)
            if reactions:
                reserve -= 1
            reaction = evolve(reaction, pool={**reaction.pool, Term.RESERVE: reserve})
            reactions.append(falls_of(reaction, hurried))
        volley.add([_answered(state, target, falls, answers) for answers in reactions])
    return volley.harm


def _answered(
    state: State, target: str, attacks: Falls, answers: Falls
) -> list[tuple[Fraction, Outcome, int]]:
    """Each way that the blow comes out, and whether it cost a reaction."""
    cases = []
    for chance, attack in attacks:
        blows = tuple(blow for blow in _test(attack).blows if blow.target == target)
        alone = Exchange(0, evolve(_test(attack), blows=blows))
        (unanswered,) = outcomes_of(alone, state.rules)
        if not unanswered.success:
            cases.append((chance, unanswered, 0))
            continue
        for other_chance, answer in answers:
            (outcome,) = outcomes_of(alone._replace(answers=(answer,)), state.rules)
            cases.append((chance * other_chance, outcome, 1))
    return cases


class _Volley:
    """Blows on one target, added up one at a time."""

    def __init__(self, state: State, target: str) -> None:
        self._left = state.track(target).left
        self._tallies: _Tallies = {(0, 0, False): Fraction(1)}
        self._damage = Fraction(0)

    def add(self, by_reactions: Sequence[Sequence[tuple[Fraction, Outcome, int]]]) -> None:
        """One blow's cases, for each number of reactions already made. The last serves for more."""
        tallies: _Tallies = defaultdict(Fraction)
        for (made, boxes, hit), so_far in self._tallies.items():
            for chance, outcome, cost in by_reactions[min(made, len(by_reactions) - 1)]:
                ticked = min(self._left, boxes + outcome.damage)
                tallies[made + cost, ticked, hit or outcome.success] += so_far * chance
                self._damage += so_far * chance * outcome.damage
        self._tallies = tallies

    @property
    def harm(self) -> HarmOdds:
        tallies = self._tallies.items()
        return HarmOdds(
            hit=mean((chance, hit) for (_, _, hit), chance in tallies),
            damage=self._damage,
            fells=mean((chance, 0 < self._left == boxes) for (_, boxes, _), chance in tallies),
        )


def _test(roll: Roll) -> TestRoll:
    assert isinstance(roll, TestRoll)
    return roll


def mean(cases: Iterable[tuple[Fraction, int]]) -> Fraction:
    """Of truth values, this is the chance that they hold."""
    return sum((chance * value for chance, value in cases if value), Fraction(0))
