"""Keeping a fight's tally, ahead of what the other modules do with the same events."""

from collections.abc import Callable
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
    return changed(tally, attempts={})


@_counts(ev.Tested)
def _tested(tally: Tally, state: State, event: ev.Tested) -> Tally:
    roll = event.roll
    if roll.reaction or roll.who not in state.playing:
        return tally
    attempts = {**tally.attempts, roll.who: tally.attempts.get(roll.who, 0) + 1}
    tests = tally.tests if roll.is_attack else {**tally.tests, roll.who: roll}
    return changed(tally, attempts=attempts, tests=tests)


@_counts(ev.Wounded)
def _wounded(tally: Tally, state: State, event: ev.Wounded) -> Tally:
    if event.by is None or not state.characters[event.who].sheet.player:
        return tally
    boxes = tally.harm_to_party.get(event.by, 0) + event.boxes
    return changed(tally, harm_to_party={**tally.harm_to_party, event.by: boxes})


@_counts(ev.Left)
def _left(tally: Tally, state: State, event: ev.Left) -> Tally:
    if not (event.fled and state.is_fighting(event.who)):
        return tally
    return changed(tally, fled=tally.fled | {state.characters[event.who].side_key})
