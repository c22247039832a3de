"""Conditions that several commands share."""

from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import match_key
from engine.judge.draft import Draft
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.scene import Exchange
from engine.model.sheet import Sheet
from engine.model.types import Reserve
from engine.queries.exchange import blows_waiting, exchange_to_answer
from engine.rules.attitudes import Attitude


def must_stand(draft: Draft, who: str) -> None:
    character = draft.present(who)
    rule = Rule.DEAD if character.dead else Rule.OUT
    draft.forbid(draft.state.is_out(who), rule, who=character.name)


def must_have_turn(draft: Draft, who: str) -> None:
    """Outside the fight there are no turns to wait for."""
    state = draft.state
    if state.is_fighting(who) and who not in state.playing:
        draft.forbid(True, Rule.NOT_YOUR_TURN, who=state.name(who), active=state.whose_turn)


def must_not_be_breathing(draft: Draft, who: str) -> None:
    character = draft.character(who)
    breathing = draft.state.is_fighting(who) and who in draft.fight.breathing
    draft.forbid(breathing, Rule.BREATHING, who=character.name, defence=character.sheet.defence)


def must_be_free(draft: Draft, who: str) -> None:
    must_not_be_breathing(draft, who)
    character = draft.character(who)
    if character.feat:
        draft.forbid(True, Rule.BUSY_WITH_FEAT, who=character.name, feat=character.feat.name)


def must_be_able_to_act(draft: Draft, who: str) -> None:
    must_stand(draft, who)
    must_have_turn(draft, who)
    must_be_free(draft, who)


def must_be_in_any_fight(draft: Draft, *people: str) -> None:
    """While a fight is on, a blow to or from someone outside it is most likely a slip."""
    for who in people:
        name = draft.present(who).name
        outside = draft.state.fight is not None and who not in draft.state.lineup
        draft.forbid(outside, Rule.NOT_IN_FIGHT, who=name)


def must_be_player(draft: Draft, who: str) -> None:
    character = draft.character(who)
    draft.forbid(not character.sheet.player, Rule.NOT_A_PLAYER, who=character.name)


def own_trait(sheet: Sheet, trait: str) -> str:
    for known in sheet.traits:
        if match_key(known) == match_key(trait):
            return known
    raise Refusal(Impossible.NO_SUCH_TRAIT, who=sheet.name, trait=trait, known=sheet.traits)


def attitude_for(draft: Draft, sheet: Sheet, talent: str, given: Attitude | None) -> Attitude:
    """The one that a test of this talent is rolled under."""
    draft.forbid(not sheet.attitudes, Rule.NO_ATTITUDES, who=sheet.name)
    if given is not None:
        return given
    if trained := sheet.talent(talent):
        return trained.attitude
    known = [each.name for each in sheet.talents]
    raise Refusal(Impossible.UNTRAINED, who=sheet.name, talent=talent, known=known)


def exchanges_answered(
    draft: Draft, command: cmd.React | cmd.Defend
) -> tuple[list[Exchange], str | None]:
    """Those that the command answers, and the `to` that will find them again in a correction."""
    state, to = draft.state, command.to
    if to == cmd.EVERY_BLOW:
        found = [blow.exchange for blow in blows_waiting(state, command.who)]
    else:
        found = list(filter(None, [exchange_to_answer(state, command.who, to)]))
    if not found:
        attacker = state.name(to) if to and to != cmd.EVERY_BLOW else ""
        raise Refusal(Impossible.NO_BLOW_TO_ANSWER, who=state.name(command.who), attacker=attacker)
    had_a_choice = sum(exchange.action is not None for exchange in state.scene.exchanges) > 1
    return found, to or (found[0].roll.who if had_a_choice else None)


def come_to_blows(draft: Draft) -> None:
    if draft.state.in_contest:
        draft.emit(ev.CameToBlows())


def mark_acted(draft: Draft, who: str) -> None:
    if draft.state.is_fighting(who) and who not in draft.fight.acted:
        draft.emit(ev.Acted(who))


def fill_reserve(draft: Draft, who: str, reserve: Reserve, dice: int = 1) -> None:
    if draft.state.is_fighting(who) and dice:
        draft.emit(ev.ReserveFilled(who, reserve, dice))
