"""How the open exchange stands."""

from engine.base.text import match_key
from engine.model.rolls import Blow, Outcome, QuestionRoll, Roll, TestRoll
from engine.model.state import State
from engine.rules import pools, questions


def outcomes(state: State) -> list[Outcome]:
    """One for each target of the open test, or one alone if it has none."""
    if not state.rolls or not isinstance(action := state.rolls[0], TestRoll):
        return []
    return [_outcome(state, action, blow) for blow in action.blows or (None,)]


def _outcome(state: State, action: TestRoll, blow: Blow | None) -> Outcome:
    target = blow.target if blow else None
    answers = [roll for roll in state.rolls[1:] if counts_for(roll, action, target)]
    cancelled = sum(roll.successes for roll in answers if isinstance(roll, TestRoll))
    defended = max((r.result for r in answers if isinstance(r, QuestionRoll)), default=None)
    net = action.successes - cancelled
    quality = pools.quality(net, action.difficulty, state.rules.quality_base)
    damage = quality * blow.strength if quality and blow else 0
    if defended is not None:
        damage = questions.damage_after_defending(damage, defended)
    return Outcome(
        target=target,
        cancelled=cancelled,
        success=quality is not None,
        quality=quality or 0,
        defended=defended,
        damage=damage,
    )


def counts_for(answer: Roll, action: TestRoll, target: str | None) -> bool:
    """A target answers for themselves alone; anyone else, against the whole action."""
    return answer.who == target or answer.who not in action.targets


def unused_traits(state: State, roll: Roll) -> list[str]:
    """The roller's traits that may still back an aubaine on this roll."""
    used = list(roll.backed_by)
    if isinstance(roll, QuestionRoll):
        used += [factor.name for factor in roll.factors if factor.trait]
    taken = {match_key(name) for name in used}
    return [
        trait for trait in state.characters[roll.who].sheet.traits if match_key(trait) not in taken
    ]
