"""What an old step leaves unsaid, so that it is told and judged again as it was meant."""

from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import evolve

from engine.history.landmarks import has
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step


class _Change(NamedTuple):
    since: int
    """The first format that needs no upgrade."""
    upgrade: Callable[[Step, Any], Step]
    """Given a step and its command."""


def _tempted(step: Step, command: cmd.Tempt) -> Step:
    if has(step, ev.Tempted):
        return step
    return evolve(step, events=(ev.Tempted(command.who, command.trait), *step.events))


_CHANGES: dict[type[cmd.Command], _Change] = {
    cmd.Tempt: _Change(2, _tempted),
}


def with_old_meaning(step: Step, format: int) -> Step:
    change = _CHANGES.get(type(step.command))
    return change.upgrade(step, step.command) if change and format < change.since else step
