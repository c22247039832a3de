"""Planning a correction so that it is saved as it was previewed, with the same dice."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import chain

from attrs import Factory, define

from engine.history.corrections import Plan, plan_correction
from engine.history.timeline import Timeline
from engine.model.requests import Mend


@define
class Planner:
    """For one correction."""

    request: Mend
    meaning: str
    """Another's strike may put a new step under its number, which makes it another correction."""
    time: datetime
    _added: list[int] = Factory(list)

    def plan(self, timeline: Timeline, completed: Mend, roll: Callable[[], int]) -> Plan:
        """`completed` is the request with whatever the session has read for it."""

        def one_more() -> int:
            self._added.append(roll())
            return self._added[-1]

        dice = chain(tuple(self._added), iter(one_more, None))
        return plan_correction(timeline, completed, partial(next, dice), self.time)


def have_same_effects(one: Plan, other: Plan) -> bool:
    return _effects(one) == _effects(other)


def _effects(plan: Plan) -> object:
    conflicts = [(conflict.moment.step, conflict.refusal.code) for conflict in plan.conflicts]
    return plan.changes, conflicts, [moment.step for moment in plan.dropped]
