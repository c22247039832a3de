"""Two stand-ins for what attrs does too slowly here."""

from typing import Any, TypeVar

from attrs import AttrsInstance, fields

Part = TypeVar("Part")


class Record:
    """One `repr` for every command and event: having attrs write each would slow every start."""

    __slots__ = ()

    def __repr__(self: AttrsInstance) -> str:
        values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(type(self)))
        return f"{type(self).__name__}({', '.join(values)})"


def changed(part: Part, **changes: Any) -> Part:
    """A copy of a class without slots. `attrs.evolve` would take half the time of a load."""
    twin = object.__new__(type(part))
    vars(twin).update(vars(part), **changes)
    return twin
