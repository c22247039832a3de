"""The open exchange."""

from engine.fold.base import applies, changed, require
from engine.model import events as ev
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State


@applies(ev.Tested, ev.Asked)
def _rolled(state: State, event: ev.Tested | ev.Asked) -> State:
    _require_people(state, event.roll)
    return changed(state, rolls=(*state.rolls, event.roll))


@applies(ev.Retested, ev.Reasked)
def _improved(state: State, event: ev.Retested | ev.Reasked) -> State:
    _require_people(state, event.roll)
    rolls = list(state.rolls)
    if type(rolls[event.index]) is not type(event.roll):
        raise LookupError("roll")
    rolls[event.index] = event.roll
    return changed(state, rolls=tuple(rolls))


@applies(ev.Resolved)
def _resolved(state: State, event: ev.Resolved) -> State:
    if not state.rolls or not isinstance(state.rolls[0], TestRoll):
        raise LookupError("roll")
    if event.outcome.target not in (None, *state.rolls[0].targets):
        raise LookupError(event.outcome.target)
    return state


@applies(ev.Settled)
def _settled(state: State, event: ev.Settled) -> State:
    return changed(state, rolls=())


def _require_people(state: State, roll: Roll) -> None:
    require(state, roll.who, *(roll.targets if isinstance(roll, TestRoll) else (roll.target,)))
