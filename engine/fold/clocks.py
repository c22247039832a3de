"""The campaign's clocks."""

from attrs import evolve

from engine.base.record import changed
from engine.fold.base import applies, require
from engine.model import events as ev
from engine.model.state import State


@applies(ev.ClockMade)
def _made(state: State, event: ev.ClockMade) -> State:
    return changed(state, clocks={**state.clocks, event.clock.name: event.clock})


@applies(ev.ClockMoved)
def _moved(state: State, event: ev.ClockMoved) -> State:
    require(state, event.by)
    clock = state.clocks[event.name]
    moved = evolve(clock, filled=min(clock.size, event.filled))
    return changed(state, clocks={**state.clocks, event.name: moved})


@applies(ev.ClockRemoved)
def _removed(state: State, event: ev.ClockRemoved) -> State:
    clocks = dict(state.clocks)
    del clocks[event.name]
    return changed(state, clocks=clocks)
