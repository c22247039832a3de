"""Making, moving and removing clocks, and putting a roll to one."""

from engine.base import limits
from engine.base.refusal import Code, Detail, Refusal, says
from engine.base.text import N_, nearest, spelt_as_known
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.clock import Clock, Push
from engine.queries.clocks import visible_clocks


class ClockFault(Code):
    NO_SUCH_CLOCK = says(
        N_("There is no clock “{name}”."),
        Detail.CANDIDATES,
        advice=N_("`clock` makes one."),
        public=True,
    )
    CLOCK_TAKEN = says(N_("There is already a clock “{name}”. Choose another name, or `tick` it."))
    SIZE_OR_OFF = says(N_("Give the clock's size, from 2 to {most}, or else `off` to remove it."))
    TOO_MANY_CLOCKS = says(N_("A campaign holds at most {most} clocks."))
    NO_TICK = says(N_("Moving a clock by 0 changes nothing."))
    FILLS_AND_EMPTIES = says(N_("A roll fills a clock or empties one, not both."), public=True)


@judges(cmd.SetClock)
def _clock(draft: Draft, command: cmd.SetClock) -> None:
    if command.off == (command.size is not None):
        raise Refusal(ClockFault.SIZE_OR_OFF, most=limits.CLOCK_BOXES)
    if command.size is None:
        draft.emit(ev.ClockRemoved(_named(draft, command.name).name))
        return
    if taken := spelt_as_known(command.name, draft.state.clocks):
        raise Refusal(ClockFault.CLOCK_TAKEN, name=taken)
    if len(draft.state.clocks) >= limits.CLOCKS:
        raise Refusal(ClockFault.TOO_MANY_CLOCKS, most=limits.CLOCKS)
    draft.emit(ev.ClockMade(Clock(command.name, command.size, hidden=command.hidden)))


@judges(cmd.Tick)
def _tick(draft: Draft, command: cmd.Tick) -> None:
    clock = _named(draft, command.name)
    if not command.change:
        raise Refusal(ClockFault.NO_TICK)
    filled = clock.after(command.change)
    draft.emit(ev.ClockMoved(clock.name, filled - clock.filled, filled))


def move_clock(draft: Draft, name: str, change: int, by: str | None = None) -> None:
    """As far as it goes. A clock that was removed while a roll was open is left alone."""
    clock = draft.state.clocks.get(name)
    if clock is not None and (filled := clock.after(change)) != clock.filled:
        draft.emit(ev.ClockMoved(name, filled - clock.filled, filled, by))


def push_of(draft: Draft, command: cmd.Test | cmd.Ask) -> Push | None:
    if command.fills and command.empties:
        raise Refusal(ClockFault.FILLS_AND_EMPTIES)
    name = command.fills or command.empties
    return Push(_named(draft, name).name, 1 if command.fills else -1) if name else None


def called_push(draft: Draft, request: cmd.Test | cmd.Ask) -> Push | None:
    """The GM may have called it for a hidden clock, or for one that has since gone."""
    name = spelt_as_known(request.fills or request.empties, draft.state.clocks)
    return Push(name, 1 if request.fills else -1) if name else None


def _named(draft: Draft, typed: str) -> Clock:
    known = visible_clocks(draft.state) if draft.seated else draft.state.clocks
    name = spelt_as_known(typed, known)
    if name is None:
        facts = {"name": typed, "known": list(known), "near": nearest(typed, known)}
        raise Refusal(ClockFault.NO_SUCH_CLOCK, **facts)
    return known[name]
