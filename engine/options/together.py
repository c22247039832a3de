"""What several people do in one step, each as they would alone."""

from collections.abc import Sequence
from itertools import chain

from attrs import evolve

from engine.base.record import changed
from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.state import State
from engine.options import blows
from engine.options.asking import Asker, Asking
from engine.options.contests import last_attempt
from engine.options.hindrances import Hindrance
from engine.options.option import Option
from engine.queries.exchange import blows_waiting, exchange_to_answer, open_attacks, usual_defender
from engine.queries.map import foes_by_distance
from engine.queries.marches import foe_in_the_way, plan_march
from engine.queries.striking import is_foe, is_winded, usual_answer
from engine.rules.geometry.squares import Square
from engine.tactics import Move, propose_for


def again(asker: Asker, people: Sequence[str]) -> cmd.Command | None:
    """Each one's last attack or, in a contest, test. None if there is a choice to make anew."""
    state = asker.scope().state
    if state.in_contest:
        tests = [test for who in people if (test := last_attempt(asker, who, cmd.Test))]
        return as_one(tests) if len(tests) == len(people) else None
    last = (blows.last_attack_again(Asking(asker, who)) for who in people)
    attacks = [attack for attack in last if attack]
    if len(attacks) < len(people) or all(is_winded(state, who) for who in people):
        return None
    aims = {attack.targets for attack in attacks}
    return as_one(attacks, spread=len(aims) > 1 and all(len(aim) == 1 for aim in aims))


def out_of_dice(state: State) -> list[str]:
    """Those whose turn it is, and whom `options` would tell to take a breather."""
    return [who for who in state.playing if state.is_free(who) and is_winded(state, who)]


def every_answer(state: State, only: str | None = None) -> cmd.Command | None:
    """Each target answers every blow that would land, or else each person their call.

    `only` is a seat's character. Reactions come before defences, since a step has one verb.
    """
    waiting = [blow for blow in blows_waiting(state) if not state.track(blow.target).out]
    targets = [who for who in dict.fromkeys(b.target for b in waiting) if only in (None, who)]
    to = cmd.EVERY_BLOW if len(waiting) > 1 else None
    usual = filter(None, (usual_answer(state, who) for who in targets))
    answers = [evolve(answer, to=to, unnamed=only is None) for answer in usual]
    reactions = [answer for answer in answers if isinstance(answer, cmd.React)]
    # A temptation is the player's own choice, never made for them in passing.
    oldest = {call.who: call for call in reversed(state.scene.calls)}
    called = [
        cmd.Answer(who=call.who)
        for call in state.scene.calls
        if call is oldest[call.who] and only in (None, call.who) and not isinstance(call, cmd.Tempt)
    ]
    return as_one(reactions or answers or called)


def riposter(state: State, likely: Sequence[str]) -> str | None:
    """Who would strike back: a target of the open attack, those `likely` first, or else a foe."""
    struck = [who for attack in open_attacks(state) for who in attack.targets]
    candidates = chain(
        (who for who in likely if who in struck),
        [usual_defender(state)],
        (who for who in likely if who not in state.playing),
        (who for who in state.lineup if state.active and is_foe(state, state.active, who)),
    )
    return next(filter(None, candidates), None)


def riposted(state: State, who: str) -> str | None:
    """Whom this person would strike back at."""
    attackers = [attack.roll.who for attack in open_attacks(state) if who in attack.targets]
    exchange = exchange_to_answer(state, who)
    guesses = [exchange.roll.who if exchange else None, *attackers, state.active]
    return next((each for each in guesses if each in state.characters and each != who), None)


def march(asker: Asker, people: Sequence[str], goal: Square) -> Option:
    asking = Asking(asker, people[0], goal, quick=True)
    state, command = asking.state, as_one([cmd.March(square=goal, who=who) for who in people])
    assert command is not None
    if plan := plan_march(state, people, goal):
        return asking.tried(command, march=plan, way=blows.squares_of(plan.way))
    if foe := foe_in_the_way(state, people, goal):
        return asking.hindered(command, Hindrance.WAY_BARRED, foe=state.name(foe))
    return asking.hindered(command, Hindrance.NO_OPEN_WAY)


def closing_in(asker: Asker, people: Sequence[str], foe: str | None) -> Option:
    """Their walks, then their blows, as its `move`. With no `foe`, their tactics choose.

    If none of them would walk or strike, it is the first one's blow, or what stops that.
    """
    asking = Asking(asker, people[0])
    try:
        move = propose_for(asking.state, *people, foe=foe)
    except Refusal:
        move = Move((), ())
    if any(part.deed in ("strike", "advance") for part in move.parts):
        return Option(command=move.commands[-1], move=move)
    foe = foe or next(iter(foes_by_distance(asking.state, *people)), None)
    if foe is None:
        return asking.hindered(cmd.Attack(who=asking.who), Hindrance.NO_FOE)
    blow = blows.strike(asking, foe, blows.weapon_against(asking, foe))
    if blow.refusal is None or blow.refusal.code not in blows.TOO_FAR_TO_STRIKE:
        return blow
    winded = is_winded(asking.state, asking.who)
    cause = Hindrance.NO_DICE_LEFT if winded else Hindrance.NO_WAY_TO_A_FOE
    return changed(asking.hindered(blow.command, cause), about=foe)


def as_one(each: Sequence[cmd.Command], *, spread: bool = False) -> cmd.Command | None:
    if len(each) > 1:
        return cmd.Several(each=tuple(each), spread=spread)
    return each[0] if each else None
