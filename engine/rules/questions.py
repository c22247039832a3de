"""Closed questions, answered by one die kept from up to three."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

NO_AND, NO, NO_BUT, YES_BUT, YES, YES_AND = range(1, 7)
MOST_STEPS = 2


class Answer(NamedTuple):
    result: int
    ands: int


FOLDED = Answer(NO_AND, 1)


def level(signs: Iterable[int]) -> int:
    return max(-MOST_STEPS, min(MOST_STEPS, sum(signs)))


def dice_for(level: int) -> int:
    return 1 + abs(level)


def answer(faces: Sequence[int], level: int) -> Answer:
    kept = max(faces) if level >= 0 else min(faces)
    return Answer(kept, faces.count(kept) if kept in (NO_AND, YES_AND) else 0)


def raised(result: int) -> Answer:
    """One step better. A raised 1 loses every "and"; a 5 gains a single one."""
    result = min(YES_AND, result + 1)
    return Answer(result, 1 if result == YES_AND else 0)


def is_yes(result: int) -> bool:
    return result >= YES_BUT


def damage_after_defending(damage: int, result: int) -> int:
    if result == YES_BUT:
        return damage // 2
    return 0 if is_yes(result) else damage
