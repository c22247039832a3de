"""What the fights played so far have shown."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from attrs import field, frozen

from engine.base.refusal import Code, says
from engine.base.text import N_

MOST_SEQUENCES = 50
"""A fight that has lasted this long is a draw."""
CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class ForecastFault(Code):
    NOBODY_TO_FORECAST = says(
        N_(
            "Nobody is lined up and standing, so there is no fight to forecast. "
            "Line up two sides with `add`."
        )
    )
    ONE_SIDE = says(
        N_(
            "Everyone standing is on the same side ({side}), so there is no fight to forecast. "
            "Line up an opponent with `add`."
        )
    )
    ALL_WAITING = says(
        N_("The others are all waiting, so there is no fight to forecast."),
        advice=N_("Tick some at the table; in a shell, name them with `--wake`."),
    )
    FIGHTS_OUT_OF_RANGE = says(N_("A forecast plays from 1 to {most} fights."))
    TOO_LARGE = says(
        N_("With {count} fighters, this fight takes too long to forecast."),
        advice=N_("Ignore the map, let some wait, or ask for a few fights with `--fights`."),
    )
    FAILED = says(N_("The forecast failed: {cause}"))
    INTERRUPTED = says(N_("The forecast stopped: a process that was playing its fights has ended."))


class Ending(NamedTuple):
    """How one fight came out."""

    winner: str | None
    """The side's key. None for a draw."""
    fallen: frozenset[str]
    """By name."""
    sequences: int
    work: int
    """What playing it took, in a measure that is the same on any machine."""


@frozen
class Estimate:
    count: int = 0
    fights: int = 0

    def plus(self, happened: bool) -> "Estimate":
        return Estimate(self.count + 1 if happened else self.count, self.fights + 1)

    @property
    def share(self) -> float:
        return self.count / self.fights if self.fights else 0.0

    @property
    def margin(self) -> float:
        """To the far end of Wilson's interval, which stays honest at 0% and 100%."""
        if not self.fights:
            return 1.0
        weight = self.fights + _Z**2
        centre = (self.count + _Z**2 / 2) / weight
        reach = _Z * sqrt(self.count * (1 - self.share) + _Z**2 / 4) / weight
        return abs(centre - self.share) + reach


@frozen(kw_only=True)
class Forecast:
    seed: int
    progress: float = 0.0
    """From 0 to 1, which only the last one reaches."""
    wins: Mapping[str, Estimate]
    """By side, in order of arrival."""
    draws: Estimate = Estimate()
    falls: Mapping[str, Estimate]
    """By name, for each player standing at the start."""
    lengths: Counter[int] = field(factory=Counter)
    """How many fights took each number of sequences, the one under way included."""
    idle: tuple[str, ...] = ()
    """The names of those who have no way to attack."""
    ignores_map: bool = False
    """Whether the scene has a map, which was taken away."""
    off_map: tuple[str, ...] = ()
    """In a forecast on the map, the names of those who have no square."""
    cut_short: bool = False
    """Whether it stopped for the size of the fight, before its margins were narrow."""
    unlocks: bool = False
    """Whether locked and secret doors were taken for ordinary ones, for the sides to meet."""

    @property
    def fights(self) -> int:
        return self.draws.fights

    @property
    def finished(self) -> bool:
        return self.progress == 1

    @property
    def mean_length(self) -> float:
        return sum(self.lengths.elements()) / self.fights if self.fights else 0.0

    @property
    def usual_lengths(self) -> tuple[int, int]:
        """The shortest and the longest, once a tenth of the fights is left off each end."""
        lengths = sorted(self.lengths.elements()) or [0]
        tenth = len(lengths) // 10
        return lengths[tenth], lengths[-1 - tenth]
