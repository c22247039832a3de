"""Asking, folding and defending, and the aubaines that change hands outside a roll."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.settling import earn_aubaine, settle
from engine.judge.spends import can_lose_aubaines, question_rolled
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll
from engine.rules import questions


@judges(cmd.Ask)
def _ask(draft: Draft, command: cmd.Ask) -> None:
    _make_room_for_question(draft, command.who)
    if (command.target is None) != (command.win is None):
        raise Refusal(Impossible.HALF_A_STAKE)
    if command.target is not None:
        checks.must_have_turn(draft, command.who)
        checks.must_be_free(draft, command.who)
        checks.must_be_in_any_fight(draft, command.who, command.target)
        checks.mark_acted(draft, command.who)
    roll = evolve(_posed(command), risk=command.risk, target=command.target, win=command.win)
    draft.emit(ev.Asked(question_rolled(draft, roll)))


@judges(cmd.Fold)
def _fold(draft: Draft, command: cmd.Fold) -> None:
    _make_room_for_question(draft, command.who)
    result, ands = questions.FOLDED
    roll = QuestionRoll(
        who=command.who, text=command.text, risk=command.risk, folded=True, result=result, ands=ands
    )
    draft.emit(ev.Asked(roll))


@judges(cmd.Defend)
def _defend(draft: Draft, command: cmd.Defend) -> None:
    name = draft.character(command.who).name
    action = draft.state.open_action
    if action is None or command.who not in action.targets:
        raise Refusal(Impossible.NOT_ATTACKED, who=name)
    _must_be_able_to_ask(draft, command.who)
    checks.must_not_be_breathing(draft, command.who)
    answered = any(roll.who == command.who for roll in draft.state.rolls[1:])
    draft.forbid(answered, Rule.ALREADY_ANSWERED, who=name)
    draft.emit(ev.Asked(question_rolled(draft, evolve(_posed(command), defends=True))))


def _make_room_for_question(draft: Draft, who: str) -> None:
    """Different players' questions stay open together; anything else is settled first."""
    if not all(isinstance(roll, QuestionRoll) and roll.who != who for roll in draft.state.rolls):
        settle(draft)
    _must_be_able_to_ask(draft, who)


def _must_be_able_to_ask(draft: Draft, who: str) -> None:
    checks.must_be_player(draft, who)
    character = draft.character(who)
    draft.forbid(character.dead, Rule.DEAD, who=character.name)


def _posed(command: cmd.Ask | cmd.Defend) -> QuestionRoll:
    level = questions.level(factor.sign for factor in command.factors)
    return QuestionRoll(
        who=command.who, text=command.text, factors=command.factors, level=level, result=0
    )


@judges(cmd.Tempt)
def _tempt(draft: Draft, command: cmd.Tempt) -> None:
    checks.must_be_player(draft, command.who)
    checks.own_trait(draft.character(command.who).sheet, command.trait)
    earn_aubaine(draft, command.who, "tempted")


@judges(cmd.Give)
def _give(draft: Draft, command: cmd.Give) -> None:
    if can_lose_aubaines(draft, command.who, 1):
        draft.emit(ev.AubainesChanged(-1, "given", command.who, command.who))
    draft.emit(ev.AubainesChanged(1, "given", None, command.who))


@judges(cmd.Grant)
def _grant(draft: Draft, command: cmd.Grant) -> None:
    lost = can_lose_aubaines(draft, command.person, max(0, -command.change))
    draft.emit(ev.AubainesChanged(max(0, command.change) - lost, "granted", command.person))
