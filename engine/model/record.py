"""What commands and events have in common."""

from attrs import AttrsInstance, fields


class Record:
    """One `repr` for them all: having attrs write eighty would slow every start."""

    __slots__ = ()

    def __repr__(self: AttrsInstance) -> str:
        values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(type(self)))
        return f"{type(self).__name__}({', '.join(values)})"
