"""What someone does in a contest, where nobody walks or attacks."""

from engine.model import commands as cmd
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.queries.pools import own_terms
from engine.rules.pools import Term
from engine.tactics.move import MovePart
from engine.tactics.weighing import BREATHER_GAIN, DIE_PRICE, Weigher

_DECLARED = (Term.ATTITUDE, Term.MODIFIER, Term.FREE, Term.TERRAIN)
"""The terms of a pool that a repeated test has again."""


def part_in_contest(state: State, who: str, weigher: Weigher) -> MovePart:
    """Their latest test again, or a breather. With no command, why they pass."""
    fight, character = state.fight, state.characters[who]
    assert fight is not None
    is_tired = character.action_reserve > 0 or character.reaction_reserve > 0
    may_rest = is_tired and who not in fight.acted
    rest = MovePart(who, "breathe", (cmd.Breathe(who=who),)) if may_rest else None
    latest = fight.tally.latest_tests.get(who)
    if latest is None or not _is_of_use(state, latest.roll):
        return rest or MovePart(who, "idle")
    if not weigher.tests_left(who):
        return MovePart(who, "spent")
    roll = latest.roll
    terms = own_terms(state, who, roll.talent, reaction=False)
    dice = sum(terms.values()) + sum(roll.pool.get(term, 0) for term in _DECLARED)
    now = weigher.progress(roll, dice)
    rested = weigher.progress(roll, dice + character.action_reserve)
    if rest and BREATHER_GAIN * now < rested:
        return rest
    if now <= DIE_PRICE * rested:
        return rest or MovePart(who, "done")
    return MovePart(who, "test", (latest.again,), roll.opponent)


def _is_of_use(state: State, roll: TestRoll) -> bool:
    """Whether its opponent is still there, and its clock can still move."""
    opponent, push = roll.opponent, roll.push
    if opponent and not (state.is_fighting(opponent) and not state.is_out(opponent)):
        return False
    if push is None:
        return True
    clock = state.clocks.get(push.clock)
    return clock is not None and clock.can_move(push.sign)
