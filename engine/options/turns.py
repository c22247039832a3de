"""What someone does on their turn, while they wait for it, and outside a fight."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.base.record import changed
from engine.base.refusal import Refusal
from engine.judge.intentions import MOST_INTENTIONS
from engine.model import commands as cmd
from engine.model.state import State
from engine.options import blows
from engine.options.asking import Asking, accepted, offered_on
from engine.options.contests import any_test, is_contended, last_attempt
from engine.options.hindrances import Hindrance
from engine.options.option import Option
from engine.options.together import riposted
from engine.queries.intentions import is_reaction, next_intention
from engine.queries.map import with_figure_on
from engine.queries.striking import (
    can_strike,
    foes_of,
    has_shots,
    is_foe,
    is_winded,
    plays_by_questions,
    target_order,
)
from engine.tactics import Move, propose_for

_MOST_TARGETS = 3


@offered_on("turn")
def _prepared(asking: Asking) -> Iterator[Option]:
    intention = next_intention(asking.state, asking.who)
    if intention is not None and not is_reaction(intention):
        yield asking.tried(cmd.Proceed(who=asking.who), intention=intention)


@offered_on("turn")
def _the_same_test(asking: Asking) -> Iterator[Option]:
    """In a contest, if it was for a clock or against someone."""
    last = last_attempt(asking.asker, asking.who, cmd.Test) if asking.state.in_contest else None
    if last and is_contended(last):
        yield asking.tried(last, about=last.target, repeats=True)


@offered_on("turn", obvious=True)
def _contending(asking: Asking) -> Iterator[Option]:
    if not asking.state.in_contest:
        return
    if plays_by_questions(asking.state, asking.who):
        yield asking.checked(cmd.Ask(who=asking.who), opens=True)
    else:
        yield asking.checked(any_test(asking), opens=True)


@offered_on("turn", obvious=True)
def _fighting(asking: Asking) -> Iterator[Option]:
    """The tactic's next step, then blows on the nearest foes or, failing those, a way to one."""
    state, who = asking.state, asking.who
    if state.in_contest:
        return
    if plays_by_questions(state, who, "attack"):
        yield asking.tried(cmd.Ask(who=who), opens=True)
    if plays_by_questions(state, who):
        return
    proposed = _proposed(asking)
    yield from proposed
    if not asking.foes:
        yield asking.hindered(cmd.Attack(who=who), Hindrance.NO_FOE)
        return
    nearest = sorted(asking.foes, key=partial(target_order, state, who))[:_MOST_TARGETS]
    strikes = [blows.strike(asking, foe, blows.weapon_against(asking, foe)) for foe in nearest]
    yield from accepted(*strikes) or _with_no_blow(asking, strikes[0], proposed)


def _move_in(state: State, who: str) -> Move:
    """The tactic's, which is empty if it has none."""
    if state.is_free(who):
        with suppress(Refusal):
            return propose_for(state, who)
    return Move((), ())


def _proposed(asking: Asking) -> list[Option]:
    """Spelt as the other kinds spell the same command, so that it is offered once."""
    move = _move_in(asking.state, asking.who)
    match move.commands[:1]:
        case (cmd.Attack(targets=(foe,), weapon=name, talent=None),):
            weapon = asking.sheet.weapon(name) if name else asking.sheet.weapons[0]
            option = blows.strike(asking, foe, weapon)
        case (cmd.Walk(square=square),) if square:
            option = blows.go_to(asking, square)
        case (cmd.Door() as door,):
            option = asking.tried(evolve(door, open=True))
        case (cmd.Reload(weapon=None) as reload,):
            option = asking.tried(evolve(reload, weapon=asking.character.unloaded[0]))
        case (command,) if not isinstance(command, cmd.Next | cmd.Ask):
            option = asking.tried(command)
        case _:
            return []
    return accepted(changed(option, move=move))


def _with_no_blow(asking: Asking, refused: Option, proposed: list[Option]) -> Iterator[Option]:
    """Closing in, if only distance stops the blow on the nearest foe; or else what does."""
    assert refused.refusal is not None and refused.about is not None
    if refused.refusal.code not in blows.TOO_FAR_TO_STRIKE:
        yield refused
        return
    if is_winded(asking.state, asking.who):
        yield asking.hindered(refused.command, Hindrance.NO_DICE_LEFT)
    if any(option.way for option in proposed):
        return
    if walk := blows.close_in(asking, refused.about):
        if not proposed and _would_step_back(asking, walk):
            yield from accepted(asking.checked(_next(asking)))
        yield walk
    elif not proposed:
        yield asking.hindered(cmd.Walk(who=asking.who), Hindrance.NO_WAY_TO_A_FOE)


def _would_step_back(asking: Asking, walk: Option) -> bool:
    """Whether the tactic would undo this walk. The best option would then go to and fro."""
    if not walk.way:
        return False
    move = _move_in(with_figure_on(asking.state, asking.who, walk.way[-1]), asking.who)
    return any(part.deed == "withdraw" for part in move.parts)


@offered_on("turn")
def _other_blows(asking: Asking) -> Iterator[Option]:
    """The last one again, and each area weapon on the nearest foe."""
    if asking.state.in_contest:
        return
    if again := blows.last_attack_again(asking):
        yield from accepted(asking.tried(again, about=again.targets[0], repeats=True))
    for weapon in blows.area_weapons(asking):
        for foe in asking.foes[:1]:
            yield from accepted(blows.strike(asking, foe, weapon, minor=True))


@offered_on("turn")
def _upkeep(asking: Asking) -> Iterator[Option]:
    who, character = asking.who, asking.character
    for weapon in asking.sheet.weapons:
        reload = cmd.Reload(who=who, weapon=weapon.name)
        if not has_shots(character, weapon):
            yield asking.hindered(reload, Hindrance.NO_SHOT, weapon=weapon.name, supply=weapon.uses)
        elif weapon.name in character.unloaded:
            yield from accepted(asking.tried(reload, minor=True))
    if character.feat:
        yield asking.tried(cmd.Abandon(who=who), minor=True)


@offered_on("turn", obvious=True)
def _breather(asking: Asking) -> list[Option]:
    if not (asking.character.action_reserve or asking.character.reaction_reserve):
        return []
    winded = is_winded(asking.state, asking.who)
    return accepted(asking.checked(cmd.Breathe(who=asking.who), minor=not winded))


@offered_on("waiting")
def _riposte(asking: Asking) -> list[Option]:
    """At whoever attacks them, or else at the foe whose turn it is."""
    state, who = asking.state, asking.who
    foe = riposted(state, who)
    if state.in_contest or plays_by_questions(state, who, "attack"):
        return []
    if foe is None or not is_foe(state, who, foe):
        return []
    weapon = blows.weapon_against(asking, foe)
    if not can_strike(state, who, foe, weapon):
        return []
    riposte = evolve(blows.attack_on(asking, foe, weapon), made_as="reaction")
    return accepted(asking.checked(riposte, about=foe, opens=True, minor=True))


@offered_on("waiting", obvious=True)
def _plan(asking: Asking) -> list[Option]:
    """Every waiting seat asks at every step, so the judge is left to the form that it opens."""
    state, who = asking.state, asking.who
    will_play = state.is_fighting(who) and not (state.is_out(who) or asking.character.feat)
    has_room = len(asking.character.intends) < MOST_INTENTIONS
    if not (asking.asker.public and will_play and has_room) or plays_by_questions(state, who):
        return []
    command: cmd.Command
    if state.in_contest:
        command = any_test(asking)
    elif foes := foes_of(state, who):
        command = cmd.Attack(who=who, targets=(foes[0],))
    else:
        return []
    return [Option(command=command, later=True, opens=True, minor=True)]


@offered_on("calm")
def _questions(asking: Asking) -> list[Option]:
    who = asking.who
    found = [asking.checked(cmd.Ask(who=who), opens=True)]
    if plays_by_questions(asking.state, who):
        found.append(asking.checked(cmd.Fold(who=who), opens=True, minor=True))
        found.append(asking.checked(cmd.Give(who=who), opens=True, minor=True))
    return accepted(*found)


@offered_on("turn", "waiting", "calm")
def _change_of_plan(asking: Asking) -> Iterator[Option]:
    who, intentions = asking.who, asking.character.intends
    for number, intention in enumerate(intentions if intentions[1:] else (), 1):
        yield asking.checked(cmd.Withdraw(who=who, number=number), intention=intention, minor=True)
    if intentions:
        yield asking.checked(cmd.Intend(who=who), minor=True)


@offered_on("turn", obvious=True)
def _end_of_turn(asking: Asking) -> Iterator[Option]:
    yield asking.checked(_next(asking), minor=True)


def _next(asking: Asking) -> cmd.Next:
    return cmd.Next(who=asking.who, alone=asking.asker.public)
