"""The people whom a command or an event names, found by the `Who` in its annotations."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args

import attrs

from engine.base.annotations import Holds

T = TypeVar("T")


def with_people(record: T, replace: Callable[[str], str]) -> T:
    """A copy in which each id has gone through `replace`, however deep it lies."""
    return _replaced(record, replace, is_person=False)  # type: ignore[no-any-return]


def people_named(record: object) -> list[str]:
    found: dict[str, str] = {}
    with_people(record, lambda who: found.setdefault(who, who))
    return list(found)


def _replaced(value: Any, replace: Callable[[str], str], *, is_person: bool) -> Any:
    if isinstance(value, str):
        return replace(value) if is_person else value
    if type(value) is tuple:
        return tuple(_replaced(item, replace, is_person=is_person) for item in value)
    if not attrs.has(type(value)):
        return value
    changes = {
        name: new
        for name, person in _fields(value.__class__)
        if (new := _replaced(getattr(value, name), replace, is_person=person))
        != getattr(value, name)
    }
    return attrs.evolve(value, **changes) if changes else value


@cache
def _fields(cls: type) -> list[tuple[str, bool]]:
    return [(field.name, _holds_people(field.type)) for field in attrs.fields(cls)]


def _holds_people(annotation: object) -> bool:
    return annotation is Holds.PERSON or any(map(_holds_people, get_args(annotation)))
