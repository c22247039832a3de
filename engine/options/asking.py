"""Who asks about whom, and what the judge says of each idea."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias

from engine.analysis.chances import Offer, Prospect, Slow
from engine.base.record import changed
from engine.base.refusal import Refusal, Rule
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.options.hindrances import Hindrance
from engine.options.option import Occasion, Option
from engine.queries.map import footprint
from engine.queries.striking import foes_of, is_winded
from engine.rules.geometry.footprints import distance
from engine.rules.geometry.squares import Square
from engine.rules.odds import OddsFault
from engine.rules.pools import Term, pool_size


class Knowledge(Protocol):
    @property
    def state(self) -> State: ...


class Asker(Protocol):
    """The GM's session or a seat. Options are made of nothing else, so they tell no secret."""

    @property
    def public(self) -> bool: ...

    def scope(self) -> Knowledge: ...

    def past(self, who: str) -> Iterator[cmd.Command]: ...

    def check(self, command: cmd.Command) -> None: ...

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None: ...

    def offers(self, *, hurried: bool = False) -> list[Offer]: ...


class Asking:
    """One query. A `quick` one works out no odds."""

    def __init__(
        self, asker: Asker, who: str, square: Square | None = None, *, quick: bool = False
    ) -> None:
        self.asker, self.who, self.square, self.quick = asker, who, square, quick
        self.state = asker.scope().state
        self.character = self.state.characters[who]
        self.sheet = self.character.sheet

    @cached_property
    def foes(self) -> list[str]:
        """The nearest first. Sight is left out of it: in a crowd it costs far more."""
        state, figure = self.state, footprint(self.state, self.who)

        def apart(foe: str) -> int:
            other = footprint(state, foe)
            return distance(figure, other) if figure and other else 0

        return sorted(foes_of(state, self.who), key=apart)

    def checked(self, command: cmd.Command, **details: Any) -> Option:
        """The option, with the judge's refusal if there is one. `details` are its other fields."""
        try:
            self.asker.check(command)
        except Refusal as refusal:
            return Option(command=command, refusal=refusal.with_traceback(None), **details)
        return Option(command=command, **details)

    def tried(self, command: cmd.Command, **details: Any) -> Option:
        """The same, with its odds."""
        option = self.checked(command, **details)
        if option.refusal:
            return option
        option = changed(option, prospect=None if self.quick else self._prospect(command))
        return changed(option, refusal=self._futility(option))

    def tried_for_later(self, command: cmd.Command, **details: Any) -> Option:
        """The same, except that what a seat must wait for becomes an intention."""
        option = self.tried(command, **details)
        must_wait = option.refusal is not None and option.refusal.code is Rule.NOT_YOUR_TURN
        if not (must_wait and self.asker.public):
            return option
        option = changed(option, later=True)
        return changed(option, refusal=self.checked(option.played).refusal)

    def hindered(self, command: cmd.Command, code: Hindrance, **facts: object) -> Option:
        return Option(command=command, refusal=Refusal(code, who=self.character.name, **facts))

    def _prospect(self, command: cmd.Command) -> Prospect | None:
        """A pool too large for exact odds can still be rolled."""
        try:
            return self.asker.foresee(Declare(command), hurried=not self.asker.public)
        except Slow:
            return None
        except Refusal as refusal:
            if isinstance(refusal.code, OddsFault):
                return None
            raise

    def _futility(self, option: Option) -> Refusal | None:
        """The rules allow a roll that cannot succeed, but nobody wants one."""
        command, prospect, name = option.command, option.prospect, self.character.name
        if option.opens or not isinstance(command, cmd.Rolling):
            return None
        if prospect is None:
            attacks = isinstance(command, cmd.Attack) and command.made_as == "action"
            winded = attacks and is_winded(self.state, self.who)
            return Refusal(Hindrance.NO_DICE_LEFT, who=name) if winded else None
        roll = prospect.roll
        if isinstance(roll, TestRoll) and not pool_size(roll.pool):
            tired = Term.RESERVE in roll.pool
            return Refusal(Hindrance.NO_DICE_LEFT if tired else Hindrance.EMPTY_POOL, who=name)
        if prospect.success or prospect.answers:
            return None
        return Refusal(Hindrance.NO_CHANCE, who=name)


Kind: TypeAlias = Callable[[Asking], Iterable[Option]]


class Declared(NamedTuple):
    occasion: Occasion
    kind: Kind
    obvious: bool


KINDS: list[Declared] = []
"""In the order declared, which on one occasion is their rank."""


def offered_on(*occasions: Occasion, obvious: bool = False) -> Callable[[Kind], Kind]:
    """Declares a kind of option. A refused one that it yields is told as a reason.

    An `obvious` kind has a fixed place in the footer, so a quick answer does not work it out.
    """

    def register(kind: Kind) -> Kind:
        KINDS.extend(Declared(occasion, kind, obvious) for occasion in occasions)
        return kind

    return register


def accepted(*options: Option) -> list[Option]:
    """For options that nobody would miss: their refusal is not worth telling."""
    return [option for option in options if option.refusal is None]
