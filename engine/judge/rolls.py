"""Tests and reactions, and what every roll of a pool has in common."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import match_key
from engine.judge import checks
from engine.judge.clocks import push_of
from engine.judge.draft import Draft, judges
from engine.judge.map.attacks import terrain
from engine.judge.settling import settle
from engine.judge.spends import pay_exploit, test_rolled
from engine.judge.supplies import spend_one
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, TestRoll
from engine.model.scene import Exchange
from engine.queries.exchange import answering_talent
from engine.queries.pools import own_terms
from engine.rules import pools
from engine.rules.pools import Term

_TERMS = tuple(Term)


@judges(cmd.Test)
def _test(draft: Draft, command: cmd.Test) -> None:
    settle(draft)
    checks.must_be_able_to_act(draft, command.who)
    must_be_opposable(draft, command)
    push = push_of(draft, command)
    roll = planned(draft, command, command.talent, pools.TEST_DIFFICULTY)
    roll_and_tire(draft, evolve(roll, opponent=command.target, push=push))


def must_be_opposable(draft: Draft, command: cmd.Test) -> None:
    if command.target is not None:
        name = draft.present(command.target).name
        draft.forbid(command.target == command.who, Rule.OWN_TARGET, who=name)


@judges(cmd.React)
def _react(draft: Draft, command: cmd.React) -> cmd.React:
    draft.present(command.who)
    if draft.state.open_action is None and command.to is None:
        settle(draft)
        _react_to(draft, command, None)
        return command
    exchanges, to = checks.exchanges_answered(draft, command)
    for exchange in exchanges:
        _react_to(draft, command, exchange)
    return evolve(command, to=to)


def _react_to(draft: Draft, command: cmd.React, exchange: Exchange | None) -> None:
    who, sheet = command.who, draft.character(command.who).sheet
    if exchange is not None:
        draft.forbid(exchange.roll.who == who, Rule.OWN_ACTION, who=sheet.name)
        defended = any(isinstance(r, QuestionRoll) and r.who == who for r in exchange.answers)
        draft.forbid(defended, Rule.ALREADY_ANSWERED, who=sheet.name)
    action = exchange.action if exchange else None
    talent = command.talent or answering_talent(sheet, action)
    must_be_able_to_react(draft, who, talent)
    talents = [known.name for known in sheet.talents]
    if action and action.opponent and not (command.talent or command.att or sheet.talent(talent)):
        raise Refusal(Impossible.NO_TALENT_TO_OPPOSE, who=sheet.name, talent=talent, known=talents)
    if not talent:
        raise Refusal(Impossible.NO_DEFENCE, who=sheet.name, known=talents, player=sheet.player)
    roll = planned(draft, command, talent, pools.TEST_DIFFICULTY, reaction=True)
    roll_and_tire(draft, roll if exchange is None else evolve(roll, exchange=exchange.id))


def must_be_able_to_react(draft: Draft, who: str, talent: str) -> None:
    checks.must_stand(draft, who)
    if match_key(talent) != match_key(draft.character(who).sheet.defence):
        checks.must_not_be_breathing(draft, who)


def planned(
    draft: Draft,
    command: cmd.Rolling,
    talent_name: str,
    usual_difficulty: int,
    *,
    reaction: bool = False,
    size: int = 0,
    reserves: bool = True,
) -> TestRoll:
    """The roll as it stands before any die is thrown, with its exploit and its supply paid for."""
    character = draft.character(command.who)
    sheet = character.sheet
    talent = sheet.talent(talent_name)
    attitude = checks.attitude_for(draft, sheet, talent_name, command.att)
    terms = {
        Term.ATTITUDE: sheet.dice_in(attitude),
        Term.SIZE: size,
        **own_terms(draft.state, command.who, talent_name, reaction=reaction),
        Term.FREE: command.free,
        Term.MODIFIER: command.mod,
        Term.TERRAIN: -terrain(draft, command),
        Term.EXPLOIT: 1 if command.exploit == "die" else 0,
    }
    pool = {term: terms[term] for term in _TERMS if terms.get(term)}
    if not reserves:
        pool.pop(Term.RESERVE, None)
    rank = talent.rank if talent else 0
    if command.exploit is not None:
        rank = pay_exploit(draft, command.who, rank, raises_rank=command.exploit == "rank")
        draft.forbid(not pools.pool_size(pool), Rule.NO_DICE)
    spend_one(draft, command.who, command.use)
    return TestRoll(
        who=command.who,
        reaction=reaction,
        talent=talent.name if talent else talent_name,
        attitude=attitude,
        rank=rank,
        pool=pool,
        bonus=command.bonus + 1 if attitude == character.stance else command.bonus,
        difficulty=_difficulty(command, usual_difficulty),
        exploited=command.exploit is not None,
        exchange=len(draft.state.rolls),
    )


def _difficulty(command: cmd.Rolling, usual: int) -> int:
    if command.diff is not None:
        return command.diff if isinstance(command.diff, int) else pools.DEF_OR_MAI_DIFFICULTY
    return usual if command.old is None else pools.converted_difficulty(command.old)


def roll_test(draft: Draft, roll: TestRoll) -> None:
    draft.emit(ev.Tested(test_rolled(draft, roll)))
    draft.has_rolled = True


def roll_and_tire(draft: Draft, roll: TestRoll) -> None:
    """Roll, then add a die to the roller's reserve."""
    roll_test(draft, roll)
    if not roll.reaction:
        checks.mark_acted(draft, roll.who)
    checks.fill_reserve(draft, roll.who, "reaction" if roll.reaction else "action")
