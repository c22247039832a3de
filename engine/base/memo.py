"""Remembering recent results, where `functools.lru_cache` cannot hash the key."""

from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """The results for the last `size` keys, which are compared with `==`."""

    def __init__(self, size: int = 1) -> None:
        self._recent = deque[tuple[object, T]](maxlen=size)

    def get(self, key: object, make: Callable[[], T]) -> T:
        for known, result in tuple(self._recent):  # Another thread may add to it meanwhile.
            if known is key or known == key:
                return result
        result = make()
        self._recent.appendleft((key, result))
        return result


def by_identity(function: Callable[..., T]) -> Callable[..., T]:
    """Remembers a function of one frozen object, such as a state, and of small values after it."""
    memo = Memo[tuple[object, T]](8)

    def call(subject: Any, *others: object) -> T:
        # Keeping the subject with the result stops its id from being given to another object.
        return memo.get((id(subject), others), lambda: (subject, function(subject, *others)))[1]

    return call
