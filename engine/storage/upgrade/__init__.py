"""Entries of earlier formats, read as today's. Nothing outside this package knows an older one.

The file is never rewritten, so the same upgrade is made at each load.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from engine.history.checkpoint import after_past_step
from engine.history.timeline import Timeline
from engine.model import commands as cmd
from engine.model.entries import Change, Corrected, Entry, Played, Step
from engine.model.state import State
from engine.storage.layout import FORMAT
from engine.storage.upgrade import figures, sight
from engine.storage.upgrade.meanings import with_old_meaning


class Stored(NamedTuple):
    """An entry as the file has it."""

    entry: Entry
    format: int


class Upgrade:
    """Records one file's entries in a timeline, from the first.

    Most need no state, and are folded together, once. Methods raise LookupError as `Timeline`'s do.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._waiting: list[Entry] = []
        self._has_defended = False
        """Whether format 1 has had a defending question."""
        self._has_fog = False
        """Whether format 2 has had fog. From then on, what is stored of sight has gaps."""
        self._before_sight: dict[int, tuple[Step, Step]] = {}
        """By the id of a step that was given its sight: that step, and itself without."""

    def record_all(self, stored: Iterable[Stored]) -> None:
        for entry, format in stored:
            # A file with no time in its header is known by its first entry, as it was written.
            self._timeline.first = self._timeline.first or entry
            upgraded = entry if format == FORMAT else self._upgraded(entry, format)
            self._waiting.append(upgraded)
        self._caught_up()

    def _caught_up(self) -> Timeline:
        waiting, self._waiting = self._waiting, []
        self._timeline.record_all(waiting)
        return self._timeline

    def _upgraded(self, entry: Entry, format: int) -> Entry:
        if isinstance(entry, Played):
            step = self._alone(entry.step, format)
            if self._needs_state(step, format):
                step = self._in_state(step, self._caught_up().state)
            return entry if step is entry.step else evolve(entry, step=step)
        if isinstance(entry, Corrected):
            changes = [
                evolve(c, step=c.step and self._alone(c.step, format)) for c in entry.changes
            ]
            if changes and (
                self._has_fog or any(self._needs_state(c.step, format) for c in changes)
            ):
                changes = list(self._changes_in_state(changes))
            return evolve(entry, changes=tuple(changes))
        return entry

    def _alone(self, step: Step, format: int) -> Step:
        if format == 1 and isinstance(step.command, cmd.Defend):
            self._has_defended = True
        elif format == 2 and sight.turns_fog_on(step):
            self._has_fog = True
        return with_old_meaning(step, format)

    def _needs_state(self, step: Step | None, format: int) -> bool:
        if step is None:
            return False
        if self._has_fog and sight.may_change(step):
            return True
        return format == 1 and self._has_defended and figures.lacks_full_damage(step)

    def _in_state(self, step: Step, before: State) -> Step:
        step = figures.with_full_damage(step, before)
        if not self._has_fog or not sight.may_change(step):
            return step
        seeing = sight.with_sight(step, before)
        self._before_sight[id(seeing)] = seeing, step
        return seeing

    def _changes_in_state(self, changes: list[Change]) -> Iterator[Change]:
        """A step that the correction left alone may now see otherwise, and is then changed too."""
        timeline = self._caught_up()
        by_step = {at: list(each) for at, each in groupby(changes, lambda change: change.at)}
        if changes[-1].at > len(timeline.steps):
            raise LookupError("step")
        state = timeline.state_at(changes[0].at - 1)
        for old in timeline.moments(changes[0].at):
            if old.number > changes[-1].at and (not self._has_fog or state == old.before):
                return
            edits = by_step.get(old.number, [])
            for change in edits:
                step = change.step and self._in_state(change.step, state)
                state = after_past_step(state, step) if step else state
                yield evolve(change, step=step)
            if all(change.edit == "insert" for change in edits):
                _, stored = self._before_sight.get(id(old.step), (None, old.step))
                step = self._in_state(stored, state)
                state = after_past_step(state, step)
                if step != old.step:
                    yield Change(at=old.number, edit="replace", step=step)
