"""The GM's calls for a test, a question or a temptation, and the answers to them."""

from typing import Literal

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.clocks import called_push, push_of
from engine.judge.draft import Draft, judges
from engine.judge.questions import must_be_askable, put_question
from engine.judge.rolls import must_be_opposable, planned, roll_test
from engine.judge.settling import earn_aubaine
from engine.judge.waiting import wake_with_groups
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Factor
from engine.queries.eligibility import oldest_call
from engine.rules import pools


@judges(cmd.Call)
def _call(draft: Draft, command: cmd.Call) -> None:
    if len(draft.state.scene.calls) + len(command.each) > limits.CALLS:
        raise Refusal(Impossible.TOO_MANY_CALLS, most=limits.CALLS)
    for at, request in enumerate(command.each):
        assert isinstance(request, cmd.CallFor)
        _must_be_answerable(draft, request)
        draft.emit(ev.Called(request, first=not at and isinstance(request, cmd.Test)))


def _must_be_answerable(draft: Draft, request: cmd.CallFor) -> None:
    """The GM hears of a slip at once, rather than the player when they answer."""
    sheet = draft.present(request.who).sheet
    match request:
        case cmd.Test():
            checks.attitude_for(draft, sheet, request.talent, request.att)
            must_be_opposable(draft, request)
            push_of(draft, request)
        case cmd.Ask():
            must_be_askable(draft, request)
            push_of(draft, request)
        case cmd.Tempt():
            checks.must_be_player(draft, request.who)
            checks.own_trait(sheet, request.trait)


@judges(cmd.Answer)
def _answer(draft: Draft, command: cmd.Answer) -> None:
    request = _close_oldest(draft, command.who, "answered")
    name = draft.present(command.who).name
    if command.factors and not isinstance(request, cmd.Ask):
        raise Refusal(Impossible.NOT_A_QUESTION, who=name)
    if command.exploit and not isinstance(request, cmd.Test):
        raise Refusal(Impossible.NOT_A_TEST, who=name)
    match request:
        case cmd.Test():
            _answer_test(draft, evolve(request, exploit=command.exploit or request.exploit))
        case cmd.Ask():
            must_be_askable(draft, request)
            if request.target is not None:
                wake_with_groups(draft, request.who, request.target)
            question = evolve(request, factors=_factors(draft, request, command))
            put_question(draft, question, called_push(draft, request))
        case cmd.Tempt():
            draft.emit(ev.Tempted(command.who, request.trait))
            earn_aubaine(draft, command.who, "tempted")


def _answer_test(draft: Draft, test: cmd.Test) -> None:
    checks.must_stand(draft, test.who)
    if draft.character(test.who).sheet.talent(test.talent):
        test = evolve(test, att=None)
    roll = planned(draft, test, test.talent, pools.TEST_DIFFICULTY, reserves=False)
    roll_test(draft, evolve(roll, opponent=test.target, push=called_push(draft, test)))


def _factors(draft: Draft, request: cmd.Ask, answer: cmd.Answer) -> tuple[Factor, ...]:
    """The GM's, then those added. A seat adds only its traits: circumstances are the GM's."""
    sheet = draft.character(request.who).sheet
    used = [factor.name for factor in request.factors if factor.trait]
    unused = [trait for trait in sheet.traits if trait not in used]
    for factor in answer.factors:
        if factor.trait or draft.seated:
            trait = checks.own_trait(sheet, factor.name)
            draft.forbid(trait in used, Rule.TRAIT_USED, trait=trait, unused=unused)
    return request.factors + answer.factors


@judges(cmd.Decline)
def _decline(draft: Draft, command: cmd.Decline) -> None:
    _close_oldest(draft, command.who, "declined")


def _close_oldest(draft: Draft, who: str, how: Literal["answered", "declined"]) -> cmd.CallFor:
    name, at = draft.character(who).name, oldest_call(draft.state, who)
    if at is None:
        raise Refusal(Impossible.NO_CALL, who=name)
    request = draft.state.scene.calls[at]
    draft.emit(ev.CallClosed(who, at, how))
    return request
