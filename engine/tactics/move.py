"""A proposed move: its commands, and the reasons for them."""

from typing import Literal, TypeAlias

from engine.base.record import record
from engine.model.commands import Command
from engine.model.types import Who
from engine.rules.geometry.squares import Square

MoveKind: TypeAlias = Literal[
    "strike",
    "advance",
    "withdraw",
    "reload",
    "breathe",
    "react",
    "proceed",
    "settle",
    "flee",
    "yield",
    "test",
    "unopposed",
    "idle",
    "spent",
    "wait",
    "hold",
    "stuck",
    "harmless",
    "done",
]
"""From `unopposed` on, they are the reasons for passing."""


@record(slots=False)
class MovePart:
    """What one person does, and why."""

    who: Who
    deed: MoveKind
    commands: tuple[Command, ...] = ()
    target: Who | None = None
    shot: bool = False
    unshielded: bool = False
    """Whether the target has a shield, which this blow gets past."""
    damage: float = 0.0
    """The boxes that the blow ticks on average, if the target reacts."""
    way: tuple[Square, ...] = ()
    """Every square walked, the first included."""


@record
class Move:
    commands: tuple[Command, ...]
    """One for each step, in order. Only the last one rolls."""
    parts: tuple[MovePart, ...]
    rollers: tuple[Who, ...] = ()
    """Those for whom the last command rolls."""
