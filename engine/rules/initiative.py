"""Who plays before whom."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from itertools import pairwise
from typing import TypeAlias

from attrs import evolve

from engine.base.record import record
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces

Key: TypeAlias = tuple[int, int, int, int, Faces, int]

_RANKS = {attitude: at for at, attitude in enumerate(Attitude)}


class Criterion(StrEnum):
    """What separates two combatants, in the order tried."""

    STANCE = auto()
    VALUE = auto()
    SIZE = auto()
    POTENTIAL = auto()
    DIE = auto()
    ARRIVAL = auto()


@record
class Standing:
    who: str
    stance: Attitude | None
    value: int
    size: int
    potential: int
    tie: Faces
    """Every tie-break die of this fight. They only grow, so a broken tie stays broken."""
    arrival: int
    member: int = 0
    """The place within a group, whose members all have its best-placed one's figures."""

    @property
    def key(self) -> Key:
        """One item for each criterion; the lowest plays first."""
        if self.stance is None:
            return len(Attitude), 0, 0, 0, (), self.arrival
        rank = _RANKS[self.stance]
        dice = tuple(-face for face in self.tie)
        return rank, -self.value, self.size, -self.potential, dice, self.arrival

    @property
    def tied_by(self) -> tuple[int, ...]:
        """What two share if it takes a die to separate them. Empty for one who never rolls."""
        return self.key[:4] if self.stance else ()


def break_ties(
    standings: Iterable[Standing], one_more: Callable[[str, Faces], Faces]
) -> dict[str, Faces]:
    """Roll until nobody is tied, and return all the dice of those who rolled."""
    ranked = {standing.who: standing for standing in standings}
    rolled = {}
    while tied := _must_roll(ranked.values()):
        for who in tied:
            rolled[who] = one_more(who, ranked[who].tie)
            ranked[who] = evolve(ranked[who], tie=rolled[who])
    return rolled


def _must_roll(standings: Iterable[Standing]) -> list[str]:
    """Those who need one more die to be told from someone else."""
    ranked = sorted((s for s in standings if s.stance), key=lambda s: s.key)
    tied: dict[str, None] = {}
    # Sorted, anyone whose dice begin another's stands right before such a one.
    for first, second in pairwise(ranked):
        if first.tied_by == second.tied_by and second.tie[: len(first.tie)] == first.tie:
            tied[first.who] = None
            if second.tie == first.tie:
                tied[second.who] = None
    return list(tied)


def separated_by(first: Standing, second: Standing) -> Criterion:
    pairs = zip(Criterion, first.key, second.key, strict=True)
    return next((name for name, one, other in pairs if one != other), Criterion.ARRIVAL)


def in_order(standings: Iterable[Standing], placings: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    order = tuple(s.who for s in sorted(standings, key=lambda s: (s.key, s.member)))
    for who, before in placings:
        order = moved(order, who, before)
    return order


def moved(order: Sequence[str], who: str, before: str | None) -> tuple[str, ...]:
    """`who` put just ahead of `before`, or last if there is no such person."""
    others = [other for other in order if other != who]
    others.insert(others.index(before) if before in others else len(others), who)
    return tuple(others)
