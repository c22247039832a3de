"""A state of the campaign that is folded only when someone asks for it."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from engine.fold import apply
from engine.model.entries import Step
from engine.model.state import State


class _Unfolded(NamedTuple):
    previous: "Checkpoint"
    steps: tuple[Step, ...]


class Checkpoint:
    """Checkpoints form chains, and two versions of a timeline share those that they agree on."""

    __slots__ = ("_content",)

    def __init__(self, content: State | _Unfolded) -> None:
        self._content = content

    def then(self, steps: Iterable[Step]) -> "Checkpoint":
        return Checkpoint(_Unfolded(self, tuple(steps)))

    def set(self, state: State) -> None:
        """Take the state from someone who has just folded it."""
        self._content = state

    @property
    def state(self) -> State:
        chain: list[tuple[Checkpoint, tuple[Step, ...]]] = []
        point = self
        while isinstance(content := point._content, _Unfolded):
            chain.append((point, content.steps))
            point = content.previous
        state = content
        for point, steps in reversed(chain):
            point._content = state = reduce(after_past_step, steps, state)
        return state


def after_past_step(state: State, step: Step) -> State:
    """For a step that may no longer stand. One that does not fit is passed over."""
    try:
        return after_step(state, step)
    except LookupError:
        return state


def after_step(state: State, step: Step) -> State:
    """Raises LookupError if the step speaks of someone or something that the state lacks."""
    if step.scene is not None and step.scene not in state.scenes:
        raise LookupError(step.scene)
    return apply(state, step.events)
