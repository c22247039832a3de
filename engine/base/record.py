"""Frozen classes that are quick to declare and to copy."""

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import fields, frozen

__all__ = ["changed", "record"]

Part = TypeVar("Part")

_new, _set = object.__new__, object.__setattr__

if TYPE_CHECKING:
    from attrs import frozen as record
else:

    def record(cls: Any = None, **options: bool) -> Any:
        """`attrs.frozen`, with one `repr`, `==` and `hash` that all such classes share.

        Having attrs write these for two hundred classes would slow every start.
        """
        if cls is None:
            return partial(record, **options)
        cls.__repr__, cls.__eq__, cls.__hash__ = _repr, _equal, _hash
        return frozen(cls, repr=False, eq=False, **options)


def changed(part: Part, **changes: Any) -> Part:
    """A copy of a class without slots. `attrs.evolve` would take half the time of a load.

    It keeps the values of cached properties, so change nothing that they rest on.
    """
    twin: Part = _new(type(part))
    # A dictionary of its own is quicker to copy and to read than one that shares its keys.
    _set(twin, "__dict__", {**part.__dict__, **changes})
    return twin


def _repr(self: Any) -> str:
    values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(type(self)))
    return f"{type(self).__name__}({', '.join(values)})"


def _equal(self: object, other: object) -> bool:
    values = _values_of(type(self))
    return type(other) is type(self) and values(self) == values(other)


def _hash(self: object) -> int:
    return hash(_values_of(type(self))(self))


def _getter(cls: type) -> Callable[[object], object]:
    return attrgetter("__class__", *(field.name for field in fields(cls)))


_values_of: Callable[[type], Callable[[object], object]] = cache(_getter)
