"""The chart of a fight: how much of each side's strength was lost, as it went on."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.model.state import State
from engine.players.shape import Shape
from presentation.phrases import side_name

WIDTH, HEIGHT = 280, 100

_LOST = {Shape.UNHURT: 0, Shape.BRUISED: 12, Shape.BLOODIED: 38, Shape.REELING: 75}
"""In per cent: the middle of what each shape stands for."""
_MOST_TICKS = 10


def lost(known: State, shapes: Mapping[str, Shape], who: str) -> int:
    """The share of someone's boxes that is ticked, in per cent, as far as the readers can tell."""
    if who in shapes:
        return _LOST.get(shapes[who], 100)
    track = known.track(who)
    return round(100 * track.ticked / track.total)


class Curve(NamedTuple):
    side: str
    party: bool
    path: str
    end: int
    """In per cent."""


class Chart:
    """A side is the mean of all who fought for it. Whoever leaves counts as they were last seen."""

    def __init__(self) -> None:
        self.estimated = False
        """Whether some wounds are known only by their looks."""
        self._samples: list[dict[str, int]] = []
        self._sequences: dict[int, int] = {}
        """By number, the first sample of each."""
        self._sides: dict[str, str] = {}
        """By person."""
        self._party: set[str] = set()
        self._keys: dict[str, str] = {}
        """By name, the id under which each was first met."""

    def rename(self, was: str, name: str) -> None:
        """To the players, someone with a new name has a new id."""
        if was in self._keys:
            self._keys[name] = self._keys[was]

    def sample(self, known: State, shapes: Mapping[str, Shape]) -> None:
        assert known.fight
        self._sequences.setdefault(known.fight.sequence, len(self._samples))
        keys = {who: self._keys.setdefault(known.name(who), who) for who in known.fighters}
        now = {key: lost(known, shapes, who) for who, key in keys.items()}
        self._samples.append(self._samples[-1] | now if self._samples else now)
        self.estimated |= bool(shapes)
        for side, members in known.sides.items():
            self._sides.update((keys[who], side) for who in members if who in keys)
            if any(known.characters[who].sheet.player for who in members):
                self._party.add(side)

    @property
    def curves(self) -> list[Curve]:
        """The party's first. None at all if nobody was hurt."""
        sides: dict[str, list[str]] = {}
        for who, side in self._sides.items():
            sides.setdefault(side, []).append(who)
        hurt = any(any(sample.values()) for sample in self._samples)
        curves = [self._curve(side, members) for side, members in sides.items() if hurt]
        return sorted(curves, key=lambda curve: not curve.party)

    @property
    def ticks(self) -> list[tuple[int, int]]:
        """Where some of the sequences begin, with their numbers."""
        every = [(self._x(at), number) for number, at in self._sequences.items()]
        return every[:: len(every) // _MOST_TICKS + 1]

    def _curve(self, side: str, members: list[str]) -> Curve:
        totals = (sum(sample.get(who, 0) for who in members) for sample in self._samples)
        means = [round(total / len(members)) for total in totals]
        rises = (
            f"H{self._x(at)}V{HEIGHT - mean}"
            for at, mean in enumerate(means)
            if at and mean != means[at - 1]
        )
        path = f"M0 {HEIGHT - means[0]}{''.join(rises)}H{WIDTH}"
        return Curve(side_name(side), side in self._party, path, means[-1])

    def _x(self, at: int) -> int:
        return at * WIDTH // len(self._samples)
