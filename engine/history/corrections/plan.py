"""What a correction would do."""

from attrs import Factory, define

from engine.base.record import record
from engine.base.refusal import Refusal
from engine.history.timeline import Moment
from engine.model.entries import Change
from engine.model.state import State
from engine.rules.dice import Faces


@record
class Conflict:
    """A later step, as it was, that would now be refused."""

    moment: Moment
    refusal: Refusal


@record
class Recount:
    """Successes called out for a pool that has changed. They stand, cut to the new one."""

    step: int
    who: str
    """By name."""
    was: int
    now: int
    """The pool's sizes."""


@record
class Reaction:
    """One whose blow is gone, or was turned away from whoever made it."""

    step: int
    was: str
    now: str | None
    """Who made it and who now does, by name. None if it is dropped."""


@define
class Plan:
    """Step numbers are those before the correction."""

    version: int
    """Of the timeline that it was made on."""
    before: State
    after: State
    """The present, without and with the correction."""
    made: Moment | None = None
    """The amended or inserted step, under its new number."""
    changes: list[Change] = Factory(list)
    conflicts: list[Conflict] = Factory(list)
    """Under `force`, each stands as a ruling if its refusal is forcible, and is dropped if not."""
    dropped: list[Moment] = Factory(list)
    """Those that go with the correction and need no `force`."""
    reactions: list[Reaction] = Factory(list)
    passes: list[str] = Factory(list)
    """The names of those who now have a turn that they never played."""
    added: dict[int, Faces] = Factory(dict)
    """The dice rolled for pools that grew."""
    recounted: list[Recount] = Factory(list)
