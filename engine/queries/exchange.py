"""How the open rolls stand, and which of them a reaction answers."""

from typing import NamedTuple

from engine.base.text import match_key
from engine.model.rolls import Blow, Outcome, QuestionRoll, Roll, TestRoll
from engine.model.scene import Exchange
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.rules import pools, questions
from engine.rules.house import HouseRules


class WaitingBlow(NamedTuple):
    """A blow that would land, and that its target has not answered."""

    exchange: Exchange
    target: str
    outcome: Outcome


def outcomes(state: State) -> list[Outcome]:
    """For each open test in order, one for each target, or one alone if it has none."""
    return [
        each for exchange in state.scene.exchanges for each in outcomes_of(exchange, state.rules)
    ]


def outcomes_of(exchange: Exchange, rules: HouseRules) -> list[Outcome]:
    if not isinstance(test := exchange.roll, TestRoll) or (test.blast and not test.blows):
        return []
    return [_outcome(exchange, test, blow, rules) for blow in test.blows or (None,)]


def _outcome(exchange: Exchange, test: TestRoll, blow: Blow | None, rules: HouseRules) -> Outcome:
    target = blow.target if blow else test.opponent
    answers = [roll for roll in exchange.answers if counts_for(roll, test, target)]
    cancelled = sum(roll.successes for roll in answers if isinstance(roll, TestRoll))
    defended = max((r.result for r in answers if isinstance(r, QuestionRoll)), default=None)
    quality = pools.quality(test.successes - cancelled, test.difficulty, rules.quality_base)
    full = pools.damage(quality, blow.strength) if blow else 0
    damage = full if defended is None else questions.damage_after_defending(full, defended)
    return Outcome(
        target=target,
        cancelled=cancelled,
        success=quality is not None,
        quality=quality or 0,
        defended=defended,
        damage=damage,
        undefended=None if damage == full else full,
        exchange=exchange.id,
    )


def called_results(state: State) -> dict[str, bool]:
    """Whether each passed this scene's latest called test, an open roll counting as it stands."""
    testing = state.scene.testing
    passing = {outcome.exchange: outcome.success for outcome in outcomes(state)} if testing else {}
    still_open = {
        who: passing[at] for who, at in testing.items() if at is not None and at in passing
    }
    results = {**state.scene.tested, **still_open}
    return {who: passed for who, passed in results.items() if who in state.characters}


def counts_for(answer: Roll, action: TestRoll, target: str | None) -> bool:
    """A target answers for themselves alone; anyone else, against the whole action."""
    return answer.who == target or answer.who not in action.targets


def open_attacks(state: State) -> list[Exchange]:
    """The exchanges that are aimed at someone, opposed tests included."""
    return [exchange for exchange in state.scene.exchanges if exchange.targets]


def blows_waiting(state: State, target: str | None = None) -> list[WaitingBlow]:
    """In the order rolled: on that target, or on anyone. Nobody answers their own."""
    return [
        WaitingBlow(exchange, outcome.target, outcome)
        for exchange in open_attacks(state)
        for outcome in outcomes_of(exchange, state.rules)
        if outcome.success
        and outcome.target not in (None, exchange.roll.who)
        and target in (None, outcome.target)
        and all(answer.who != outcome.target for answer in exchange.answers)
    ]


def exchange_to_answer(state: State, who: str, attacker: str | None = None) -> Exchange | None:
    """The one that this person's reaction is to, if any."""
    actions = [exchange for exchange in state.scene.exchanges if exchange.action]
    attacks = [exchange for exchange in actions if exchange.targets]
    if attacker is not None:
        choices = [each for each in (*attacks, *actions) if each.roll.who == attacker]
    elif len(attacks) < 2:
        choices = attacks or [each for each in actions if each.roll.who != who] or actions
    else:
        targeted = any(who in exchange.targets for exchange in attacks)
        choices = [blow.exchange for blow in blows_waiting(state, who if targeted else None)]
    return next(iter(choices), None)


def openers_for(state: State, who: str | None) -> list[str]:
    """Who opened each exchange in which this person has rolled, be it themselves."""
    scene = state.scene
    own = (at for at, roll in enumerate(scene.rolls) if roll.who == who)
    return list(dict.fromkeys(scene.rolls[scene.exchange_of(at)].who for at in own))


def usual_defender(state: State, attacker: str | None = None) -> str | None:
    """Who reacts when nobody is named: the first target, and of a volley the first in danger."""
    attacks = open_attacks(state)
    picked = [exchange for exchange in attacks if exchange.roll.who == attacker] or attacks
    if len(attacks) > 1:
        for blow in blows_waiting(state):
            if blow.exchange in picked and not state.is_out(blow.target):
                return blow.target
    return picked[0].targets[0] if picked else None


def answering_talent(sheet: Sheet, action: TestRoll | None) -> str:
    """What a reaction is made with when no talent is named. The sheet may lack it."""
    return action.talent if action and action.opponent else sheet.defence


def unused_traits(state: State, roll: Roll) -> list[str]:
    """The roller's traits that may still back an aubaine on this roll."""
    used = list(roll.backed_by)
    if isinstance(roll, QuestionRoll):
        used += [factor.name for factor in roll.factors if factor.trait]
    taken = {match_key(name) for name in used}
    traits = state.characters[roll.who].sheet.traits
    return [trait for trait in traits if match_key(trait) not in taken]


def is_warded(outcome: Outcome) -> bool:
    """Whether its target's defending question has turned the whole blow aside."""
    return outcome.defended is not None and outcome.defended > questions.YES_BUT
