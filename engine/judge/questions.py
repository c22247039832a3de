"""Asking, folding and defending, and the aubaines that change hands outside a roll."""

from collections.abc import Iterable

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.clocks import push_of
from engine.judge.draft import Draft, judges
from engine.judge.settling import earn_aubaine, settle
from engine.judge.spends import can_lose_aubaines, must_have_room_for_aubaines, question_rolled
from engine.judge.supplies import spend_one
from engine.judge.waiting import wake_with_groups
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.clock import Push
from engine.model.rolls import QuestionRoll
from engine.queries.eligibility import oldest_call
from engine.rules import questions


@judges(cmd.Ask)
def _ask(draft: Draft, command: cmd.Ask) -> None:
    make_room_for_questions(draft, [command])
    must_be_askable(draft, command)
    if command.target is not None:
        checks.must_have_turn(draft, command.who)
        checks.must_be_free(draft, command.who)
        checks.must_be_in_any_fight(draft, command.who, command.target)
        wake_with_groups(draft, command.who, command.target)
        checks.mark_acted(draft, command.who)
    put_question(draft, command, push_of(draft, command))


def must_be_askable(draft: Draft, command: cmd.Ask) -> None:
    _must_be_able_to_ask(draft, command.who)
    if (command.target is None) != (command.win is None):
        raise Refusal(Impossible.HALF_A_STAKE)
    if command.target is not None:
        draft.present(command.target)


def put_question(draft: Draft, command: cmd.Ask, push: Push | None) -> None:
    if command.target is not None:
        checks.come_to_blows(draft)
    spend_one(draft, command.who, command.use)
    roll = evolve(_posed(command), risk=command.risk, target=command.target, win=command.win)
    _open(draft, question_rolled(draft, evolve(roll, push=push)))


@judges(cmd.Fold)
def _fold(draft: Draft, command: cmd.Fold) -> None:
    make_room_for_questions(draft, [command])
    _must_be_able_to_ask(draft, command.who)
    question: cmd.Fold | cmd.Ask = command
    if (at := _call_folded(draft, command)) is not None:
        called = draft.state.scene.calls[at]
        assert isinstance(called, cmd.Ask)
        question = called
        draft.emit(ev.CallClosed(command.who, at, "folded"))
    result, ands = questions.FOLDED
    roll = QuestionRoll(who=command.who, text=question.text, risk=question.risk, result=result)
    _open(draft, evolve(roll, folded=True, ands=ands))


def _call_folded(draft: Draft, command: cmd.Command) -> int | None:
    """A bare `fold` is for the question that was called, if there is one."""
    if isinstance(command, cmd.Fold) and not command.text and command.risk is None:
        return oldest_call(draft.state, command.who, cmd.Ask)
    return None


@judges(cmd.Defend)
def _defend(draft: Draft, command: cmd.Defend) -> cmd.Defend:
    who, name = command.who, draft.present(command.who).name
    if not any(who in exchange.targets for exchange in draft.state.scene.exchanges):
        raise Refusal(Impossible.NOT_ATTACKED, who=name)
    exchanges, to = checks.exchanges_answered(draft, command)
    _must_be_able_to_ask(draft, who)
    checks.must_not_be_breathing(draft, who)
    for exchange in exchanges:
        if who not in exchange.targets:
            raise Refusal(Impossible.NOT_ATTACKED, who=name)
        answered = any(roll.who == who for roll in exchange.answers)
        draft.forbid(answered, Rule.ALREADY_ANSWERED, who=name)
        spend_one(draft, who, command.use)
        roll = evolve(_posed(command), defends=True, exchange=exchange.id)
        _open(draft, question_rolled(draft, roll))
    return evolve(command, to=to)


def make_room_for_questions(draft: Draft, commands: Iterable[cmd.Command]) -> None:
    """Different players' questions stay open together; anything else is settled first."""
    askers = {
        command.who
        for command in commands
        if isinstance(command, cmd.Ask | cmd.Fold) and _call_folded(draft, command) is None
    }
    rolls = draft.state.rolls
    if askers and not all(isinstance(r, QuestionRoll) and r.who not in askers for r in rolls):
        settle(draft)


def _must_be_able_to_ask(draft: Draft, who: str) -> None:
    character = draft.present(who)
    checks.must_be_player(draft, who)
    draft.forbid(character.dead, Rule.DEAD, who=character.name)


def _posed(command: cmd.Ask | cmd.Defend) -> QuestionRoll:
    level = questions.level(factor.sign for factor in command.factors)
    return QuestionRoll(
        who=command.who, text=command.text, factors=command.factors, level=level, result=0
    )


def _open(draft: Draft, roll: QuestionRoll) -> None:
    draft.emit(ev.Asked(roll))
    draft.has_rolled = True


@judges(cmd.Tempt)
def _tempt(draft: Draft, command: cmd.Tempt) -> None:
    checks.must_be_player(draft, command.who)
    draft.emit(
        ev.Tempted(command.who, checks.own_trait(draft.character(command.who).sheet, command.trait))
    )
    earn_aubaine(draft, command.who, "tempted")


@judges(cmd.Give)
def _give(draft: Draft, command: cmd.Give) -> None:
    must_have_room_for_aubaines(draft, None, 1)
    if can_lose_aubaines(draft, command.who, 1):
        draft.emit(ev.AubainesChanged(-1, "given", command.who, command.who))
    draft.emit(ev.AubainesChanged(1, "given", None, command.who))


@judges(cmd.Grant)
def _grant(draft: Draft, command: cmd.Grant) -> None:
    for holder in (command.person, *command.others):
        must_have_room_for_aubaines(draft, holder, command.change)
        lost = can_lose_aubaines(draft, holder, max(0, -command.change))
        draft.emit(ev.AubainesChanged(max(0, command.change) - lost, "granted", holder))
