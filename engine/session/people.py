"""The people whom a command names."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from attrs import evolve

from engine.model.commands import Command
from engine.model.entries import Step

C = TypeVar("C", bound=Command)

_NAMING = ("who", "targets", "target", "person", "people", "before")
"""The fields of commands that hold ids."""

_LATELY = 500
"""How many steps back a character's habits are looked for."""


def named_in(command: Command) -> list[str]:
    return [
        who
        for value in _named(command).values()
        for who in (value if isinstance(value, tuple) else (value,))
    ]


def with_ids(command: C, translate: Callable[[str], str]) -> C:
    changes = {
        field: tuple(map(translate, value)) if isinstance(value, tuple) else translate(value)
        for field, value in _named(command).items()
    }
    return evolve(command, **changes)


def played_by(steps: Sequence[Step], who: str) -> Iterator[Command]:
    """Newest first."""
    commands = (step.command for step in reversed(steps[-_LATELY:]))
    return (command for command in commands if getattr(command, "who", None) == who)


def _named(command: Command) -> dict[str, Any]:
    return {field: value for field in _NAMING if (value := getattr(command, field, None))}
