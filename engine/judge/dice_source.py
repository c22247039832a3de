"""Where one command's dice come from: the table, an earlier throw, or the app."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Self

from attrs import Factory, define, evolve, field

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.model.requests import Declare
from engine.model.rolls import Throw
from engine.rules.dice import SIDES, Faces, spend_bonus_dice


@define
class DiceSource:
    roll: Callable[[], int]
    """One six-sided die."""
    typed: tuple[Faces, ...] | None = None
    called_out: tuple[int, ...] | None = None
    """Each has one item for each roll."""
    fallen: list[Throw] = Factory(list)
    """For a step judged again: its throws, which stand. Each is taken out as it is used."""
    ties: Mapping[str, Faces] = Factory(dict)
    """Likewise, by place, the tie-breaks that have already fallen."""
    plain: tuple[int, tuple[int, ...]] = (0, ())
    """Likewise, the sides and the faces of plain dice."""

    throws: list[Throw] = field(factory=list, init=False)
    """Those made so far, with any dice that fell and were not needed this time."""
    added: Faces = field(default=(), init=False)
    """What had to be rolled on top of `fallen`."""
    resized: list[tuple[str, int, int]] = field(factory=list, init=False)
    """Who had called successes out for a pool that has changed, with its old and new sizes."""

    @classmethod
    def seeded(cls, seed: int = 0) -> Self:
        """For a look at a command whose dice do not matter."""
        return cls(partial(Random(seed).randint, 1, 6))

    def given(self, declare: Declare) -> Self:
        """With the dice or the successes that the table gave."""
        if declare.dice is not None and declare.successes is not None:
            raise Refusal(Impossible.DICE_AND_SUCCESSES)
        return evolve(self, typed=declare.dice, called_out=declare.successes)

    @property
    def from_table(self) -> bool:
        return self.typed is not None or self.called_out is not None

    def test(self, who: str, count: int, rank: int, bonus: int, **why: Any) -> Throw:
        """A test's dice, or the successes called out for them."""
        _must_be_few_enough(count)
        return self.total(who, count) or self.faces(who, count, rank, bonus, **why)

    def total(self, who: str, count: int) -> Throw | None:
        """The successes called out for a pool of `count` dice, if any were."""
        if self.called_out is not None:
            throw = Throw(who, successes=self._next_of(self.called_out), pool=count)
            self.throws.append(throw)
            return throw
        fallen = self._fallen_for(who)
        if fallen is None or fallen.successes is None:
            return None
        self.fallen.remove(fallen)
        self.throws.append(fallen)
        if fallen.pool == count:
            return fallen
        self.resized.append((who, fallen.pool or 0, count))
        return evolve(fallen, successes=min(fallen.successes, count))

    def faces(self, who: str, count: int, rank: int = 0, bonus: int = 0, **why: Any) -> Throw:
        """`why` explains `count`, should the table have typed another number of dice."""
        if self.called_out is not None:
            raise Refusal(Impossible.SUCCESSES_NOT_NEEDED)
        fallen = self._fallen_for(who)
        if self.typed is not None:
            whole = Throw(who, self._next_of(self.typed))
            if len(whole.faces) != count:
                raise Refusal(Impossible.WRONG_DICE, given=len(whole.faces), wanted=count, **why)
        elif fallen is not None and fallen.successes is None:
            self.fallen.remove(fallen)
            added = self._roll(count - len(fallen.faces))
            self.added += added
            whole = Throw(who, fallen.faces + added, fallen.first)
        else:
            first = self._roll(count)
            whole = Throw(who, spend_bonus_dice(first, rank, bonus, self.roll), first)
        self.throws.append(_cut(whole, len(whole.faces)))
        return _cut(whole, count)

    def plain_dice(self, count: int, sides: int) -> tuple[int, ...]:
        kept = self.plain[1][:count] if self.plain[0] == sides else ()
        return kept + tuple(self._die_of(sides) for _ in range(count - len(kept)))

    def tie_break(self, place: str, so_far: Faces) -> Faces:
        fallen = self.ties.get(place, ())
        return (*so_far, fallen[len(so_far)] if len(fallen) > len(so_far) else self.roll())

    def check_used(self) -> None:
        given = self.typed if self.called_out is None else self.called_out
        if given is None or len(given) == len(self.throws):
            return
        if self.throws:
            raise Refusal(Impossible.TOO_MANY_SETS, given=len(given), wanted=len(self.throws))
        typed = self.called_out is None
        raise Refusal(Impossible.DICE_NOT_NEEDED if typed else Impossible.SUCCESSES_NOT_NEEDED)

    def _fallen_for(self, who: str) -> Throw | None:
        if self.from_table:
            return None
        return next((throw for throw in self.fallen if throw.who == who), None)

    def _next_of(self, sets: tuple[Any, ...]) -> Any:
        if len(self.throws) >= len(sets):
            raise Refusal(Impossible.TOO_FEW_SETS, given=len(sets))
        return sets[len(self.throws)]

    def _roll(self, count: int) -> Faces:
        return tuple(self.roll() for _ in range(count))

    def _die_of(self, sides: int) -> int:
        """A fair die of any size, from a number whose digits are six-sided ones."""
        while True:
            value, span = 0, 1
            while span < sides:
                value, span = value * len(SIDES) + self.roll() - 1, span * len(SIDES)
            if value < span - span % sides:
                return value % sides + 1


def _must_be_few_enough(count: int) -> None:
    if count > limits.DICE:
        raise Refusal(Impossible.TOO_MANY_DICE, count=count, most=limits.DICE)


def _cut(throw: Throw, count: int) -> Throw:
    faces = throw.faces[:count]
    first = (throw.first + faces[len(throw.first) :])[:count]
    return Throw(throw.who, faces, () if first == faces else first)
