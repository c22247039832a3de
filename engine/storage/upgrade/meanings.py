"""What an old step leaves unsaid, so that it is told and judged again as it was meant."""

from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import evolve

from engine.history.landmarks import has
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step

_ONCE_TALENTS = ("supplies", "tactic", "gear", "morale", "played_by")


class _Change(NamedTuple):
    since: int
    """The first format that needs no upgrade."""
    upgrade: Callable[[Step, Any], Step]
    """Given a step and its command."""


def _tempted(step: Step, command: cmd.Tempt) -> Step:
    if has(step, ev.Tempted):
        return step
    return evolve(step, events=(ev.Tempted(command.who, command.trait), *step.events))


def _imported(step: Step, command: cmd.Import) -> Step:
    """It replaced whole sheets, and any scene of the same name."""
    events = (evolve(e, imported=True) if type(e) is ev.SceneLaid else e for e in step.events)
    return evolve(step, command=evolve(command, whole=True), events=tuple(events))


def _set(step: Step, command: cmd.Set | cmd.New) -> Step:
    """Its `=+2` set a figure to 2, and some words that are now a sheet's keys were free."""
    if not command.fields:
        return step
    from engine.sheets.changes import as_absolute  # Many campaigns open without these.
    from engine.sheets.keys import canonical_key

    fields = {}
    for key, text in as_absolute(command.fields).items():
        if canonical_key(key) in _ONCE_TALENTS and text.strip().lstrip("+").isdigit():
            fields[f"talent.{key}"] = text.strip().lstrip("+")
        else:
            fields[key] = text
    return evolve(step, command=evolve(command, fields=fields))


def _by_hand(step: Step) -> Step:
    events = (evolve(e, by_hand=True) if type(e) is ev.SheetWritten else e for e in step.events)
    return evolve(step, events=tuple(events))


_CHANGES: dict[type[cmd.Command], _Change] = {
    cmd.Tempt: _Change(2, _tempted),
    cmd.Import: _Change(4, _imported),
    cmd.Set: _Change(4, _set),
    cmd.New: _Change(4, _set),
}


def with_old_meaning(step: Step, format: int) -> Step:
    if format == 1 and isinstance(step.command, cmd.New | cmd.Set | cmd.Add):
        step = _by_hand(step)
    change = _CHANGES.get(type(step.command))
    return change.upgrade(step, step.command) if change and format < change.since else step
