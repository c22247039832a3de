"""What the players' log is made of."""

from typing import TypeAlias

from attrs import frozen

from engine.model.events import Event
from engine.model.rolls import TestRoll
from engine.players.public import Shape


@frozen
class Rolled:
    """A test. An NPC's shows only how many successes there are to beat."""

    who: str
    reaction: bool
    targets: tuple[str, ...]
    successes: int
    roll: TestRoll | None
    attack: bool
    """True even if no target is in sight."""
    answers: str | None
    """Whose action it answers."""
    among_several: bool
    """Whether other actions are open, so that it must say which it answers."""


@frozen
class Landed:
    """How a test came out, against one target or none."""

    target: str | None
    success: bool
    quality: int
    who: str
    among_several: bool
    """Whether other tests were open beside it, so that it must say whose it is."""


@frozen
class Looks:
    """An NPC's wounds have changed."""

    who: str
    shape: Shape
    state: str = ""
    """The cause, if that is a public state."""


Sighting: TypeAlias = Event | Rolled | Landed | Looks
"""An event among these is built anew, with opaque ids and only the fields that may be shown."""
