"""Remembering recent results by keys that can be compared, but not hashed."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from presentation.base.i18n import spoken

T = TypeVar("T")


class Memo(Generic[T]):
    """Each language has its own results."""

    def __init__(self) -> None:
        self._recent = deque[tuple[object, T]](maxlen=16)

    def get(self, key: object, make: Callable[[], T]) -> T:
        wanted = (spoken(), key)
        for known, result in tuple(self._recent):
            if known == wanted:
                return result
        result = make()
        self._recent.appendleft((wanted, result))
        return result
