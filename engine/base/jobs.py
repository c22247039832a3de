"""Long work that says how far it has got, and that a screen can do a little at a time."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Job: TypeAlias = Generator[float, None, T]
"""It yields the share done, and returns its result."""


def finished(job: Job[T], progress: Callable[[float], object] = lambda share: None) -> T:
    while True:
        try:
            progress(next(job))
        except StopIteration as end:
            result: T = end.value
            return result
