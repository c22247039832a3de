"""Keeping a fight's tally, ahead of what the other modules do with the same events."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.base.record import changed
from engine.fold import exchange, lineup, people, turns  # noqa: F401  Their appliers are extended.
from engine.fold.base import APPLIERS, with_fight
from engine.model import events as ev
from engine.model.state import State
from engine.model.tally import Tally

_Counter = Callable[[Tally, State, Any], Tally]


def _counts(kind: type[ev.Event]) -> Callable[[_Counter], _Counter]:
    def register(count: _Counter) -> _Counter:
        apply = APPLIERS[kind]

        def count_and_apply(state: State, event: ev.Event) -> State:
            fight = state.scene.fight
            if fight and (tally := count(fight.tally, state, event)) is not fight.tally:
                state = with_fight(state, tally=tally)
            return apply(state, event)

        APPLIERS[kind] = count_and_apply
        return count

    return register


@_counts(ev.SequenceBegan)
def _sequence_began(tally: Tally, state: State, event: ev.SequenceBegan) -> Tally:
    return changed(tally, attacks={}, tests={})


@_counts(ev.Tested)
def _tested(tally: Tally, state: State, event: ev.Tested) -> Tally:
    roll = event.roll
    if roll.reaction or roll.who not in state.playing:
        return tally
    if roll.is_attack:
        return changed(tally, attacks=_plus(tally.attacks, roll.who, 1))
    latest = {**tally.latest_tests, roll.who: roll}
    return changed(tally, tests=_plus(tally.tests, roll.who, 1), latest_tests=latest)


@_counts(ev.Wounded)
def _wounded(tally: Tally, state: State, event: ev.Wounded) -> Tally:
    attacker = state.characters.get(event.by or "")
    if attacker is None or not state.characters[event.who].sheet.player:
        return tally
    if attacker.concealed or attacker.id in state.scene.memories:
        return tally
    return changed(tally, harm_to_party=_plus(tally.harm_to_party, attacker.id, event.boxes))


@_counts(ev.Left)
def _left(tally: Tally, state: State, event: ev.Left) -> Tally:
    if not (event.fled and state.is_fighting(event.who)):
        return tally
    return changed(tally, fled=tally.fled | {state.characters[event.who].side_key})


def _plus(counts: Mapping[str, int], who: str, more: int) -> dict[str, int]:
    return {**counts, who: counts.get(who, 0) + more}
