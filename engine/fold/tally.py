"""Keeping a fight's tally. The appliers of these events call it, before they do anything else."""

from collections.abc import Mapping
from typing import Any

from engine.base.record import changed
from engine.fold.base import fight_of, with_fight
from engine.model import events as ev
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State
from engine.model.tally import Attempt, Tally
from engine.queries.clocks import repeated
from engine.queries.morale import is_lost_to_their_side


def for_next_sequence(tally: Tally) -> Tally:
    return changed(tally, attacks={}, tests={})


def count_roll(state: State, roll: Roll) -> State:
    if not isinstance(roll, TestRoll) or roll.reaction or roll.who not in state.playing:
        return state
    tally = fight_of(state).tally
    if roll.is_attack:
        return _with_tally(state, attacks=_plus(tally.attacks, roll.who, 1))
    if not state.in_contest:
        return state
    latest = {**tally.latest_tests, roll.who: Attempt(roll, repeated(state, roll))}
    return _with_tally(state, tests=_plus(tally.tests, roll.who, 1), latest_tests=latest)


def count_wound(state: State, event: ev.Wounded) -> State:
    fight, attacker = state.fight, state.characters.get(event.by or "")
    if not (fight and attacker and state.characters[event.who].sheet.player):
        return state
    if attacker.concealed or attacker.id in state.scene.memories:
        return state
    harm = _plus(fight.tally.harm_to_party, attacker.id, event.boxes)
    return _with_tally(state, harm_to_party=harm)


def count_leaver(state: State, event: ev.Left | ev.Sent) -> State:
    """Clearing the fallen away gives their side no new heart."""
    flees = isinstance(event, ev.Left) and event.fled and state.is_fighting(event.who)
    if not (flees or is_lost_to_their_side(state, event.who)):
        return state
    sides = fight_of(state).tally.sides_with_losses | {state.characters[event.who].side_key}
    return _with_tally(state, sides_with_losses=sides)


def _with_tally(state: State, **changes: Any) -> State:
    return with_fight(state, tally=changed(fight_of(state).tally, **changes))


def _plus(counts: Mapping[str, int], who: str, more: int) -> dict[str, int]:
    return {**counts, who: counts.get(who, 0) + more}
