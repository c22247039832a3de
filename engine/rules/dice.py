"""Successes, merges and bonus dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from engine.base.annotations import Holds

Faces: TypeAlias = Annotated[tuple[int, ...], Holds.DIGITS]
"""Dice in the order rolled."""

SIDES = (1, 2, 3, 4, 5, 6)
TOP_RANK = 5


class Merge(NamedTuple):
    """One success: `dice` identical faces, lowered to `value`."""

    face: int
    dice: int

    @property
    def value(self) -> int:
        return self.face - self.dice + 1


def dice_per_success(face: int, rank: int) -> int:
    return max(1, face - rank + 1)


def successes(faces: Sequence[int], rank: int) -> int:
    return sum(faces.count(face) // dice_per_success(face, rank) for face in SIDES)


def best_merge(faces: Sequence[int], rank: int) -> list[Merge]:
    """How each success is made, lowest face first."""
    merges = []
    for face, count in sorted(Counter(faces).items()):
        cost = dice_per_success(face, rank)
        merges += [Merge(face, cost)] * (count // cost)
    return merges


def face_to_reroll(counts: Sequence[int], rank: int) -> int | None:
    """The face that a bonus die replaces, given how many dice show 1, 2 … 6.

    Among the dice that no success needs, it is the one most likely to add a success, and the
    highest of those. None when every die is needed.
    """
    spare = [face for face in SIDES if counts[face - 1] % dice_per_success(face, rank)]

    def one_short(face: int) -> bool:
        return (counts[face - 1] + 1) % dice_per_success(face, rank) == 0

    # Any die wins on the same faces, except that it cannot complete the group it has left.
    return max(spare, key=lambda face: (not one_short(face), face), default=None)


def spend_bonus_dice(faces: Faces, rank: int, bonus: int, roll: Callable[[], int]) -> Faces:
    final = list(faces)
    for _ in range(bonus):
        face = face_to_reroll([final.count(side) for side in SIDES], rank)
        if face is None:
            break
        final[final.index(face)] = roll()
    return tuple(final)
