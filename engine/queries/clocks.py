"""What the open rolls would do to the clocks, and a test made again."""

from attrs import evolve

from engine.model import commands as cmd
from engine.model.clock import Clock
from engine.model.rolls import QuestionRoll, TestRoll
from engine.model.scene import Exchange
from engine.model.state import State
from engine.queries.exchange import outcomes_of
from engine.queries.map import footprint
from engine.rules import pools, questions
from engine.rules.house import HouseRules
from engine.rules.pools import Term


def visible_clocks(state: State) -> dict[str, Clock]:
    return {name: clock for name, clock in state.clocks.items() if not clock.hidden}


def move_of(exchange: Exchange, rules: HouseRules) -> int:
    """By how many boxes, with their sign, this exchange moves its clock if there is room."""
    roll = exchange.roll
    if roll.push is None:
        return 0
    if isinstance(roll, QuestionRoll):
        boxes = 1 + roll.ands if questions.is_yes(roll.result) else 0
        return roll.push.sign * boxes
    (outcome,) = outcomes_of(exchange, rules)
    boxes = 1 + outcome.quality if outcome.success else 0
    if outcome.defended is not None:
        boxes = questions.damage_after_defending(boxes, outcome.defended)
    return roll.push.sign * boxes


def clocks_once_settled(state: State) -> dict[str, Clock]:
    """Every clock, as it would stand if this scene's open rolls were settled now."""
    clocks = dict(state.clocks)
    for exchange in state.scene.exchanges:
        push = exchange.roll.push
        if push is not None and (clock := clocks.get(push.clock)):
            clocks[push.clock] = evolve(clock, filled=clock.after(move_of(exchange, state.rules)))
    return clocks


def repeated(state: State, roll: TestRoll) -> cmd.Test:
    """The command that makes this test again, with nothing spent on it. `state` is as it fell."""
    character, push = state.characters[roll.who], roll.push
    trained = character.sheet.talent(roll.talent)
    stance_bonus = 1 if roll.attitude == character.stance else 0
    is_on_a_map = footprint(state, roll.who) is not None
    return cmd.Test(
        who=roll.who,
        talent=roll.talent,
        att=None if trained and trained.attitude == roll.attitude else roll.attitude,
        diff=None if roll.difficulty == pools.TEST_DIFFICULTY else roll.difficulty,
        mod=roll.pool.get(Term.MODIFIER, 0),
        free=roll.pool.get(Term.FREE, 0),
        bonus=roll.bonus - stance_bonus,
        terrain=None if is_on_a_map else -roll.pool.get(Term.TERRAIN, 0) or None,
        target=roll.opponent,
        fills=push.clock if push and push.sign > 0 else "",
        empties=push.clock if push and push.sign < 0 else "",
    )
