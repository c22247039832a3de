"""The open rolls, and the calls that wait for one."""

from engine.fold.base import applies, require, with_scene
from engine.fold.public_names import witnessed_in
from engine.fold.tally import count_roll
from engine.model import events as ev
from engine.model.commands import Ask, CallFor, Test
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State


@applies(ev.Tested, ev.Asked)
def _rolled(state: State, event: ev.Tested | ev.Asked) -> State:
    _require_people(state, event.roll)
    state = count_roll(state, event.roll)
    at = len(state.rolls)
    state = state.with_rolls((*state.rolls, event.roll))
    if (answered := state.scene.exchange_of(at)) != at:
        _require_test(state, answered)
    return witnessed_in(state, event.roll)


@applies(ev.Retested, ev.Reasked)
def _improved(state: State, event: ev.Retested | ev.Reasked) -> State:
    _require_people(state, event.roll)
    rolls = list(state.rolls)
    old = rolls[event.index]
    if type(old) is not type(event.roll) or old.exchange != event.roll.exchange:
        raise LookupError("roll")
    rolls[event.index] = event.roll
    return state.with_rolls(tuple(rolls))


@applies(ev.Resolved)
def _resolved(state: State, event: ev.Resolved) -> State:
    if event.outcome.target not in (None, *_require_test(state, event.outcome.exchange).targets):
        raise LookupError(event.outcome.target)
    scene, who = state.scene, state.rolls[event.outcome.exchange].who
    if scene.testing.get(who) != event.outcome.exchange:
        return state
    testing = {other: at for other, at in scene.testing.items() if other != who}
    return with_scene(state, testing=testing, tested={**scene.tested, who: event.outcome.success})


@applies(ev.Settled)
def _settled(state: State, event: ev.Settled) -> State:
    return state.with_rolls(())


@applies(ev.Called)
def _called(state: State, event: ev.Called) -> State:
    request = event.request
    if not isinstance(request, CallFor):
        raise LookupError(request.verb)
    require(state, request.who, request.target if isinstance(request, Ask | Test) else None)
    if event.first:
        state = with_scene(state, tested={}, testing={})
    if isinstance(request, Test):
        state = with_scene(state, testing={**state.scene.testing, request.who: None})
    return with_scene(state, calls=(*state.scene.calls, request))


@applies(ev.CallClosed)
def _call_closed(state: State, event: ev.CallClosed) -> State:
    calls = list(state.scene.calls)
    call, who = calls.pop(event.index), event.who
    if call.who != who:
        raise LookupError(who)
    if isinstance(call, Test) and event.how == "answered" and who in state.scene.testing:
        latest = not any(isinstance(other, Test) and other.who == who for other in calls)
        exchange = len(state.rolls) if latest else None
        state = with_scene(state, testing={**state.scene.testing, who: exchange})
    return with_scene(state, calls=tuple(calls))


def _require_test(state: State, exchange: int) -> TestRoll:
    roll = state.rolls[exchange] if exchange < len(state.rolls) else None
    if not isinstance(roll, TestRoll) or roll.exchange != exchange:
        raise LookupError("roll")
    return roll


def _require_people(state: State, roll: Roll) -> None:
    require(state, roll.who, *(roll.targets if isinstance(roll, TestRoll) else (roll.target,)))
