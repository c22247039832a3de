"""A cue, and the scenes in which a step may bring one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.history.timeline import Moment
from engine.model import events as ev
from engine.model.state import State
from engine.rules.geometry.squares import Square

Milestone: TypeAlias = Literal["fighting", "reeling", "alone", "out"]


class Cue(NamedTuple):
    kind: Literal["scene", "note", "mark", "npc", "hiding"]
    text: str
    """As the GM wrote it. For `hiding`, it is the attacker's name."""
    scene: str
    who: str | None = None
    """The NPC whose notes these are, or who attacked from hiding."""
    square: Square | None = None
    """Of a note or a mark."""
    why: Milestone | None = None
    """What has just become of the NPC."""


class Passage(NamedTuple):
    """One scene, on either side of a step."""

    before: State | None
    """None if the step made it."""
    after: State


def passages(moment: Moment) -> Iterator[Passage]:
    """For each scene that the step touched."""
    visited = (event.scene for event in moment.step.events if type(event) is ev.Focused)
    for name in dict.fromkeys([moment.after.current, *visited]):
        if after := in_scene(moment.after, name):
            yield Passage(in_scene(moment.before, name), after)


def in_scene(state: State, name: str) -> State | None:
    return state.within(name) if name == state.current or name in state.elsewhere else None
