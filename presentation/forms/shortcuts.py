"""Commands that need no form, because the game so far says all that they need."""

from collections.abc import Sequence
from itertools import chain

from engine.language.actors import usual_actor
from engine.language.assembly import request_of
from engine.language.grammar import Actor, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.queries.exchange import blows_waiting, exchange_to_answer, open_attacks, usual_defender
from engine.queries.map import bearing
from engine.queries.striking import can_land, is_foe
from engine.session.protocol import Session
from presentation.forms.defaults import reaction_talent
from presentation.forms.fields import WHO, Values
from presentation.forms.form import Form
from presentation.forms.situation import past_attacks


def at_once(session: Session, verb: Verb, selected: Sequence[str] = ()) -> Request | None:
    """What a verb's key plays with nothing to fill in, or None if it has a form. Raises Refusal."""
    scope = session.scope()
    if not verb.at_once or (verb.makes is cmd.End and scope.state.scene.map and scope.state.fight):
        return None
    if verb.actor not in (Actor.NOBODY, Actor.IF_NAMED):
        return Form(session, verb, selected=selected).request()
    part = usual_actor(verb, scope), verb.starting_values(scope)
    return request_of(verb, [part], scope, named=False)


def again(session: Session, selected: Sequence[str] = ()) -> Declare | None:
    """Each attacker's last weapon, target and range. None if one of them has to choose anew."""
    state, each = session.scope().state, []
    for who in Form(session, VERBS[cmd.Attack.verb], selected=selected).actors:
        last = next(past_attacks(session, who), None)
        targets = tuple(t for t in (last.targets if last else ()) if is_foe(state, who, t))
        if last is None or not targets:
            return None
        each.append(
            cmd.Attack(
                who=who,
                targets=targets,
                weapon=last.weapon,
                talent=last.talent,
                att=last.att,
                damage=last.damage,
                power=last.power,
                range=None if bearing(state, who, targets[0]) and not last.talent else last.range,
            )
        )
    if not all(can_land(state, attack) for attack in each):
        return None
    aims = {attack.targets for attack in each}
    return _together(each, spread=len(aims) > 1 and all(len(aim) == 1 for aim in aims))


def every_answer(session: Session) -> Declare | None:
    """Each target reacts to every blow that would land, or else each person answers their call."""
    scope = session.scope()
    state = scope.state
    blows = [blow for blow in blows_waiting(state) if not state.track(blow.target).out]
    targets = [who for who in dict.fromkeys(blow.target for blow in blows) if _is_own(session, who)]
    to, unnamed = (cmd.EVERY_BLOW, False) if len(blows) > 1 else (None, not scope.seated)
    unnamed = unnamed and targets == [usual_defender(state)]
    sheets = {who: state.characters[who].sheet for who in targets}
    reactions = [
        cmd.React(who=who, talent=None if sheet.defence else talent, to=to, unnamed=unnamed)
        for who, sheet in sheets.items()
        if sheet.attitudes and (talent := reaction_talent(sheet))
    ]
    defences = [
        cmd.Defend(who=who, to=to, unnamed=unnamed)
        for who, sheet in sheets.items()
        if sheet.player and not sheet.attitudes
    ]
    # A temptation is the player's own choice, never made for them in passing.
    oldest = {call.who: call for call in reversed(state.scene.calls)}
    answers = [
        cmd.Answer(who=call.who)
        for call in state.scene.calls
        if call is oldest[call.who]
        and _is_own(session, call.who)
        and not isinstance(call, cmd.Tempt)
    ]
    return _together(reactions or defences or answers)


def riposte(session: Session, selected: Sequence[str] = ()) -> Values:
    """For the attack form: the target of the open attack strikes back."""
    scope = session.scope()
    state = scope.state
    struck = [who for attack in open_attacks(state) for who in attack.targets]
    candidates = chain(
        [scope.actor] if scope.seated else [],
        (who for who in selected if who in struck),
        [usual_defender(state)],
        (who for who in selected if who not in state.playing),
        (who for who in state.lineup if state.active and is_foe(state, state.active, who)),
    )
    values = {"made_as": ["reaction"]}
    if who := next(filter(None, candidates), None):
        values[WHO] = [who]
        attackers = [attack.roll.who for attack in open_attacks(state) if who in attack.targets]
        exchange = exchange_to_answer(state, who)
        guesses = [exchange and exchange.roll.who, *attackers, state.active]
        if targets := [t for t in guesses if t and t in state.characters and t != who]:
            values["targets"] = targets[:1]
    return values


def _is_own(session: Session, who: str) -> bool:
    scope = session.scope()
    return not scope.seated or who == scope.actor


def _together(each: Sequence[cmd.Command], *, spread: bool = False) -> Declare | None:
    if len(each) > 1:
        return Declare(cmd.Several(each=tuple(each), spread=spread))
    return Declare(each[0]) if each else None
