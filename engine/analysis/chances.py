"""What a command may bring, before its dice fall.

No rule is written here. The command is judged with throwaway dice, each of its rolls is swapped
for every way that it could fall, and the exchange says how each of those stands.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import TypeAlias

from attrs import evolve

from engine.analysis.harm import (
    Cases,
    Falls,
    HarmOdds,
    Slow,
    TargetOdds,
    falls_of,
    harm_of,
    mean,
    opposed,
)
from engine.analysis.progress import ClockOdds, clock_odds
from engine.base.record import record
from engine.base.refusal import Refusal, Rule
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Outcome, QuestionRoll, Roll, Spend, TestRoll
from engine.model.scene import Exchange
from engine.model.state import State
from engine.queries.exchange import counts_for, outcomes_of, unused_traits
from engine.rules import questions
from engine.rules.dice import SIDES
from engine.rules.pools import pool_size

__all__ = ["HarmOdds", "Offer", "Prospect", "Slow", "TargetOdds", "offers", "prospect"]

QUICK_BLOWS = 6

_Spending: TypeAlias = cmd.Exploit | cmd.Boost | cmd.Reroll
_Chancy: TypeAlias = cmd.Rolling | cmd.Ask | cmd.Defend | cmd.Answer | _Spending


@record
class Resistance:
    """How an opposed test stands if its target reacts."""

    who: str
    success: Fraction
    clock: ClockOdds | None


@record(kw_only=True)
class Prospect:
    roll: Roll
    """As planned: it has no faces, successes or result."""
    success: Fraction
    """For the roller: a yes, a test passed, at least one target hit, or the action stopped."""
    answers: bool = False
    """Whether the roll opposes an open action. `aims` are then those that it protects."""
    aims: tuple[TargetOdds, ...] = ()
    quality: Fraction = Fraction(0)
    """Of the open test, on average."""
    results: tuple[Fraction, ...] = ()
    """For a question, the chance of each result from 1 to 6."""
    clock: ClockOdds | None = None
    """If the roll, or the one that it answers, is put to one."""
    resisted: Resistance | None = None
    """For a new opposed test whose target can react."""
    parts: "tuple[Prospect, ...]" = ()
    """One for each roll, if the step makes several.

    `aims` then add up each target's blows, and `success` is that of any one roll, or for answers of
    all of them. The rest is the first roll's.
    """

    @property
    def damage(self) -> Fraction:
        return sum((aim.harm.damage for aim in self.aims), Fraction(0))


@record
class Offer:
    spend: Spend
    command: _Spending
    now: Prospect
    """The roll as it stands, so every chance in it is 0 or 1."""
    then: Prospect
    asks_total: bool = False
    """Whether the table must call out the new total. `then` supposes one more success."""


def prospect(
    state: State, command: cmd.Command, waived: Container[Rule] = (), *, hurried: bool = False
) -> Prospect | None:
    """None if the command has no roll. Raises the Refusal that playing it would meet."""
    if not isinstance(command.parts[0], _Chancy):
        return None
    attacks = [part for part in command.parts if isinstance(part, cmd.Attack)]
    if hurried and sum(len(attack.targets) for attack in attacks) > QUICK_BLOWS:
        raise Slow
    decision = decide(state, command, _throwaway_dice(state, command), waived)
    after = decision.state
    if hurried and attacks and sum(len(e.targets) for e in after.scene.exchanges) > QUICK_BLOWS:
        raise Slow  # An area's targets are known only now.
    falls = {
        at: _ways_to_fall(state, part, after.rolls[at], waived, hurried)
        for at, part in _rolls_made(decision.events, after, command).items()
    }
    if not falls:
        return None
    seen = _together(after, falls)
    if not attacks:
        is_new = isinstance(command, cmd.Test | cmd.Answer)
        return evolve(seen, resisted=_resisted(after, falls, hurried)) if is_new else seen
    rolls = list(falls.values())
    aims = (evolve(a, opposed=opposed(after, a.target, rolls, hurried)) for a in seen.aims)
    return evolve(seen, aims=tuple(aims))


def _resisted(state: State, falls: Mapping[int, Falls], hurried: bool) -> Resistance | None:
    ((at, ways),) = falls.items()
    roll = state.rolls[at]
    if not isinstance(roll, TestRoll) or roll.opponent is None:
        return None
    try:
        after = decide(state, cmd.React(who=roll.opponent, to=roll.who), DiceSource.seeded()).state
    except Refusal:
        return None
    answers = falls_of(after.rolls[-1], hurried)
    success = mean(
        (chance * other, outcomes_of(Exchange(at, test, (answer,)), state.rules)[0].success)
        for chance, test in ways
        for other, answer in answers
    )
    both = {at: ways, len(after.rolls) - 1: answers}
    return Resistance(roll.opponent, success, clock_odds(after, both))


def offers(state: State, *, hurried: bool = False) -> list[Offer]:
    """The spends that the rules accept and that would help, unless past the odds' limit."""
    rolls, found = state.rolls, []
    answered = [rolls[state.scene.exchange_of(at)].who for at in range(len(rolls))]
    latest = {(roll.who, answered[at]): at for at, roll in enumerate(rolls)}
    made = Counter(roll.who for roll in rolls)
    spends = {
        at: each
        for (who, attacker), at in latest.items()
        if (each := list(_spends(state, rolls[at], attacker if made[who] > 1 else None)))
    }
    if hurried and len(spends) > QUICK_BLOWS:
        raise Slow
    for at in sorted(spends):
        now = _together(state, {at: [(Fraction(1), rolls[at])]})
        for spend, command in spends[at]:
            with suppress(Refusal):
                if (then := prospect(state, command, hurried=hurried)) and _helps(now, then):
                    found.append(Offer(spend, command, now, then, asks_total(state, command)))
    return found


def _spends(state: State, roll: Roll, to: str | None) -> Iterator[tuple[Spend, _Spending]]:
    who = roll.who
    if state.characters[who].potential:
        yield Spend.EXPLOIT_RANK, cmd.Exploit(who=who, kind="rank", to=to)
        yield Spend.EXPLOIT_DIE, cmd.Exploit(who=who, kind="die", to=to)
        yield Spend.EXPLOIT_REROLL, cmd.Exploit(who=who, kind="reroll", to=to)
    for trait in unused_traits(state, roll)[:1]:
        yield Spend.BOOST, cmd.Boost(who=who, trait=trait, to=to)
        yield Spend.REROLL, cmd.Reroll(who=who, trait=trait, to=to)


def _helps(now: Prospect, then: Prospect) -> bool:
    """Whether it does better on average. Damage is left out, since it would give armour away."""

    def level(seen: Prospect) -> Fraction:
        results = list(zip(seen.results, SIDES, strict=False))
        if not results:
            return -seen.quality if seen.answers else seen.quality
        if seen.answers:
            return -mean((p, questions.damage_after_defending(2, result)) for p, result in results)
        return mean(results)

    return then.success > now.success or level(then) > level(now)


def _spent_on(state: State, command: cmd.Command) -> Roll | None:
    at = state.latest_roll(command.who, command.to) if isinstance(command, _Spending) else None
    return None if at is None else state.rolls[at]


def asks_total(state: State, command: cmd.Command) -> bool:
    """Whether it recounts successes that were called out, so that the table must give the total."""
    roll = _spent_on(state, command)
    recounts = isinstance(command, cmd.Exploit) and command.kind != "reroll"
    return recounts and isinstance(roll, TestRoll) and roll.called_out


def _throwaway_dice(state: State, command: cmd.Command) -> DiceSource:
    roll = _spent_on(state, command)
    if not (asks_total(state, command) and isinstance(roll, TestRoll)):
        return DiceSource.seeded()
    most = pool_size(roll.pool)
    if isinstance(command, cmd.Exploit) and command.kind == "die":
        most += 1
    return evolve(DiceSource.seeded(), called_out=(min(most, roll.successes - roll.bought + 1),))


def _rolls_made(
    events: Sequence[ev.Event], after: State, command: cmd.Command
) -> dict[int, cmd.Command]:
    """By its place among the open rolls, the part of the command that made or changed each."""
    new = sum(1 for event in events if isinstance(event, ev.Tested | ev.Asked))
    places = [event.index for event in events if isinstance(event, ev.Retested | ev.Reasked)]
    places += range(len(after.rolls) - new, len(after.rolls))
    parts = {part.actor: part for part in command.parts}
    return {at: parts[after.rolls[at].who] for at in places}


def _ways_to_fall(
    state: State, command: cmd.Command, roll: Roll, waived: Container[Rule], hurried: bool
) -> Falls:
    match command:
        case cmd.Exploit(kind="die") if not asks_total(state, command):
            sources = (evolve(DiceSource.seeded(), typed=((side,),)) for side in SIDES)
            states = (decide(state, command, dice, waived).state for dice in sources)
            return [(Fraction(1, len(SIDES)), _spent_on(each, command) or roll) for each in states]
        case cmd.Boost() | cmd.Exploit(kind="rank" | "die"):
            return [(Fraction(1), roll)]
    return falls_of(roll, hurried)


def _together(state: State, falls: Mapping[int, Falls]) -> Prospect:
    """The prospect of the open rolls at those places, were each to fall in those ways."""
    parts, blows = [], defaultdict(list)
    for at, ways in falls.items():
        cases = [(chance, _decided_by(state, at, fallen)) for chance, fallen in ways]
        action = state.rolls[state.scene.exchange_of(at)]
        hurts = isinstance(action, TestRoll) and action.is_attack
        by_target = _by_target(cases) if hurts else {}
        aims = (TargetOdds(who, harm_of(state, who, [each])) for who, each in by_target.items())
        parts.append(evolve(_weighed(state, at, ways, cases), aims=tuple(aims)))
        for who, each in by_target.items():
            blows[who].append(each)
    clock = clock_odds(state, falls)
    if len(parts) == 1:
        return evolve(parts[0], clock=clock)
    every = prod((part.success for part in parts), start=Fraction(1))
    none = prod((1 - part.success for part in parts), start=Fraction(1))
    return evolve(
        parts[0],
        success=every if parts[0].answers else 1 - none,
        aims=tuple(TargetOdds(who, harm_of(state, who, each)) for who, each in blows.items()),
        clock=clock,
        parts=tuple(parts),
    )


def _by_target(cases: Iterable[tuple[Fraction, list[Outcome]]]) -> Mapping[str, Cases]:
    found = defaultdict(list)
    for chance, outcomes in cases:
        for outcome in outcomes:
            if outcome.target is not None:
                found[outcome.target].append((chance, outcome))
    return found


def _weighed(
    state: State, at: int, falls: Falls, cases: Sequence[tuple[Fraction, list[Outcome]]]
) -> Prospect:
    roll, answers = state.rolls[at], state.scene.exchange_of(at) != at
    if isinstance(roll, QuestionRoll):
        fallen = [(chance, each.result) for chance, each in falls if isinstance(each, QuestionRoll)]
        return Prospect(
            roll=evolve(roll, faces=(), result=0, ands=0),
            success=mean((chance, questions.is_yes(result)) for chance, result in fallen),
            answers=answers,
            results=tuple(mean((p, result == side) for p, result in fallen) for side in SIDES),
        )
    passes = mean((chance, any(o.success for o in every)) for chance, every in cases)
    return Prospect(
        roll=evolve(roll, faces=(), first=(), successes=0),
        success=1 - passes if answers else passes,
        answers=answers,
        quality=mean((chance, max(o.quality for o in every)) for chance, every in cases),
    )


def _decided_by(state: State, at: int, roll: Roll) -> list[Outcome]:
    """The outcomes that `roll` bears on, with it in place of the open roll at `at`."""
    scene = state.with_rolls((*state.rolls[:at], roll, *state.rolls[at + 1 :])).scene
    exchange = next(each for each in scene.exchanges if each.id == scene.exchange_of(at))
    if (action := exchange.action) and not action.blows:
        # An area with nobody in it has no outcome, so it is weighed against its difficulty.
        exchange = exchange._replace(roll=evolve(action, blast=None))
    standing = outcomes_of(exchange, state.rules)
    if exchange.id == at or action is None:
        return standing
    return [outcome for outcome in standing if counts_for(roll, action, outcome.target)]
