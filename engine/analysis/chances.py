"""What a command may bring, before its dice fall.

No rule is written here. The command is judged with throwaway dice, its roll is swapped for each
way that it could fall, and the exchange says how each of those stands.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TypeAlias

from attrs import evolve, frozen

from engine.base.refusal import Refusal, Rule
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.rolls import Outcome, QuestionRoll, Roll, Spend, TestRoll
from engine.model.state import State
from engine.queries.exchange import counts_for, outcomes, unused_traits
from engine.rules import odds, questions
from engine.rules.dice import SIDES
from engine.rules.pools import pool_size

QUICK_TARGETS = 6

Falls: TypeAlias = Sequence[tuple[Fraction, Roll]]
"""Each way that a roll can fall, with its chance."""

_Spending: TypeAlias = cmd.Exploit | cmd.Boost | cmd.Reroll
_Chancy: TypeAlias = cmd.Rolling | cmd.Ask | cmd.Defend | _Spending


class Slow(Exception):
    """Raised only when `hurried`: ask again without it, away from the keyboard's thread."""


@frozen
class Harm:
    """What an attack does to one target."""

    hit: Fraction
    damage: Fraction
    """On average, misses included."""
    fells: Fraction


@frozen
class Aim:
    target: str
    harm: Harm
    """Against the answers already rolled, if any."""
    opposed: Harm | None = None
    """For a new attack: if the target reacts with their defence talent. None if they cannot."""


@frozen(kw_only=True)
class Prospect:
    roll: Roll
    """As planned: it has no faces, successes or result."""
    success: Fraction
    """For the roller: a yes, a test passed, at least one target hit, or the action stopped."""
    answers: bool = False
    """Whether the roll opposes the open action. `aims` are then those that it protects."""
    aims: tuple[Aim, ...] = ()
    quality: Fraction = Fraction(0)
    """Of the open test, on average."""
    results: tuple[Fraction, ...] = ()
    """For a question, the chance of each result from 1 to 6."""

    @property
    def damage(self) -> Fraction:
        return sum((aim.harm.damage for aim in self.aims), Fraction(0))


@frozen
class Offer:
    spend: Spend
    command: _Spending
    now: Prospect
    """The roll as it stands, so every chance in it is 0 or 1."""
    then: Prospect


def prospect(
    state: State, command: cmd.Command, waived: Container[Rule] = (), *, hurried: bool = False
) -> Prospect | None:
    """None if the command has no roll. Raises the Refusal that playing it would meet."""
    if not isinstance(command, _Chancy):
        return None
    after = decide(state, command, DiceSource.seeded(), waived).state
    at = after.latest_roll(command.who)
    assert at is not None
    roll = after.rolls[at]
    if hurried and isinstance(command, cmd.Attack) and len(command.targets) > QUICK_TARGETS:
        raise Slow
    falls: Falls
    match command:
        case cmd.Boost() | cmd.Exploit(kind="rank"):
            falls = [(Fraction(1), roll)]
        case cmd.Exploit(kind="die"):
            sources = (evolve(DiceSource.seeded(), typed=(side,)) for side in SIDES)
            states = (decide(state, command, dice_source, waived).state for dice_source in sources)
            falls = [(Fraction(1, len(SIDES)), each.rolls[at]) for each in states]
        case _:
            falls = _falls(roll, hurried)
    seen = _weighed(after, at, falls)
    if not isinstance(command, cmd.Attack):
        return seen
    aims = (evolve(aim, opposed=_opposed(after, aim.target, falls, hurried)) for aim in seen.aims)
    return evolve(seen, aims=tuple(aims))


def offers(state: State, *, hurried: bool = False) -> list[Offer]:
    """Every spend that the rules accept on the open rolls, unless it is past the odds' limit."""
    found = []
    for at, roll in enumerate(state.rolls):
        if at != state.latest_roll(roll.who):
            continue
        now = _weighed(state, at, [(Fraction(1), roll)])
        for spend, command in _spends(state, roll):
            with suppress(Refusal):
                if then := prospect(state, command, hurried=hurried):
                    found.append(Offer(spend, command, now, then))
    return found


def _spends(state: State, roll: Roll) -> Iterator[tuple[Spend, _Spending]]:
    yield Spend.EXPLOIT_RANK, cmd.Exploit(who=roll.who, kind="rank")
    yield Spend.EXPLOIT_DIE, cmd.Exploit(who=roll.who, kind="die")
    yield Spend.EXPLOIT_REROLL, cmd.Exploit(who=roll.who, kind="reroll")
    for trait in unused_traits(state, roll)[:1]:
        yield Spend.BOOST, cmd.Boost(who=roll.who, trait=trait)
        yield Spend.REROLL, cmd.Reroll(who=roll.who, trait=trait)


def _falls(roll: Roll, hurried: bool) -> Falls:
    if isinstance(roll, QuestionRoll):
        results = zip(SIDES, odds.question_odds(roll.level), strict=True)
        return [(chance, evolve(roll, result=result)) for result, chance in results]
    dice = pool_size(roll.pool)
    if hurried and not odds.is_quick(dice, roll.bonus, roll.rank):
        raise Slow
    counts = enumerate(odds.success_odds(dice, roll.rank, roll.bonus))
    return [(chance, evolve(roll, successes=count)) for count, chance in counts if chance]


def _weighed(state: State, at: int, falls: Falls) -> Prospect:
    """The prospect of the open roll at `at`, were it to fall in each of these ways."""
    roll = state.rolls[at]
    cases = [(chance, _decided_by(state, at, fallen)) for chance, fallen in falls]
    answers = at > 0 and state.open_action is not None
    aims = tuple(
        Aim(outcome.target, _harm(state, outcome.target, [(p, all_[n]) for p, all_ in cases]))
        for n, outcome in enumerate(cases[0][1])
        if outcome.target is not None
    )
    if isinstance(roll, QuestionRoll):
        fallen = [(chance, each.result) for chance, each in falls if isinstance(each, QuestionRoll)]
        return Prospect(
            roll=evolve(roll, faces=(), result=0, ands=0),
            success=_mean((chance, questions.is_yes(result)) for chance, result in fallen),
            answers=answers,
            aims=aims,
            results=tuple(_mean((p, result == side) for p, result in fallen) for side in SIDES),
        )
    passes = _mean((chance, any(o.success for o in all_)) for chance, all_ in cases)
    return Prospect(
        roll=evolve(roll, faces=(), first=(), successes=0),
        success=1 - passes if answers else passes,
        answers=answers,
        aims=aims,
        quality=_mean((chance, max(o.quality for o in all_)) for chance, all_ in cases),
    )


def _decided_by(state: State, at: int, roll: Roll) -> list[Outcome]:
    """The outcomes that `roll` bears on, with it in place of the open roll at `at`."""
    standing = outcomes(evolve(state, rolls=(*state.rolls[:at], roll, *state.rolls[at + 1 :])))
    action = state.open_action
    if at == 0 or action is None:
        return standing
    return [outcome for outcome in standing if counts_for(roll, action, outcome.target)]


def _opposed(state: State, target: str, attacks: Falls, hurried: bool) -> Harm | None:
    try:
        reaction = decide(state, cmd.React(who=target), DiceSource.seeded()).state.rolls[-1]
    except Refusal:
        return None
    reactions = _falls(reaction, hurried)
    cases = []
    for chance, attack in attacks:
        assert isinstance(attack, TestRoll)
        alone = evolve(attack, blows=(attack.blows[attack.targets.index(target)],))
        for other_chance, answer in reactions:
            (outcome,) = outcomes(evolve(state, rolls=(alone, answer)))
            cases.append((chance * other_chance, outcome))
    return _harm(state, target, cases)


def _harm(state: State, target: str, cases: Sequence[tuple[Fraction, Outcome]]) -> Harm:
    track = state.track(target)
    return Harm(
        hit=_mean((chance, outcome.success) for chance, outcome in cases),
        damage=_mean((chance, outcome.damage) for chance, outcome in cases),
        fells=_mean((p, not track.out and track.after(outcome.damage).out) for p, outcome in cases),
    )


def _mean(cases: Iterable[tuple[Fraction, int]]) -> Fraction:
    """Of truth values, this is the chance that they hold."""
    return sum((chance * value for chance, value in cases if value), Fraction(0))
