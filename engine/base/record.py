"""Stand-ins for what attrs does too slowly here."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from attrs import fields

Part = TypeVar("Part")


class Record:
    """`repr`, `==` and `hash` for attrs classes that are declared without them.

    Having attrs write these for over a hundred classes would slow every start.
    """

    __slots__ = ()

    def __repr__(self: Any) -> str:
        values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(type(self)))
        return f"{type(self).__name__}({', '.join(values)})"

    def __eq__(self, other: object) -> bool:
        values = _values_of(type(self))
        return type(other) is type(self) and values(self) == values(other)

    def __hash__(self) -> int:
        return hash(_values_of(type(self))(self))


def _getter(cls: type) -> Callable[[object], object]:
    return attrgetter("__class__", *(field.name for field in fields(cls)))


_values_of: Callable[[type], Callable[[object], object]] = cache(_getter)


def changed(part: Part, **changes: Any) -> Part:
    """A copy of a class without slots. `attrs.evolve` would take half the time of a load."""
    twin = object.__new__(type(part))
    vars(twin).update(vars(part), **changes)
    return twin
