"""Keeping what is worked out from a state, which changes at each step but not between keys."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

_T = TypeVar("_T")


class _Identity:
    """Lets any object be a cache's key, by being the same one. Holding it keeps its id unique."""

    def __init__(self, subject: object) -> None:
        self.subject = subject

    def __hash__(self) -> int:
        return id(self.subject)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.subject is self.subject


def by_identity(function: Callable[..., _T]) -> Callable[..., _T]:
    """Caches a function of one frozen object, and of any hashable arguments after it."""

    @lru_cache(maxsize=8)
    def cached(key: _Identity, *others: Hashable) -> _T:
        return function(key.subject, *others)

    def call(subject: Any, *others: Hashable) -> _T:
        return cached(_Identity(subject), *others)

    return call
