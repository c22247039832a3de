"""What the story keeps of attacks, tests, questions and wounds, until it words them."""

from typing import Literal, NamedTuple, TypeAlias

from attrs import define, field

from engine.model.rolls import QuestionRoll
from engine.model.state import State
from engine.players.account import Result
from engine.players.public import UNSEEN
from engine.players.shape import Shape
from presentation.base.i18n import _

Fall: TypeAlias = Literal["", "out", "dead"]


class Injury(NamedTuple):
    victim: str
    """Their id."""
    name: str
    boxes: int = 0
    looks: Shape | None = None
    """For readers who may not know the boxes."""
    fall: Fall = ""
    causes: tuple[str, ...] = ()
    as_before: bool = False
    """Whether the story has already said that they look so."""

    def after(self, earlier: "Injury") -> "Injury":
        """The two as one."""
        return self._replace(
            boxes=earlier.boxes + self.boxes,
            causes=tuple(dict.fromkeys((*earlier.causes, *self.causes))),
            as_before=earlier.as_before and self.as_before,
        )


@define(eq=False)
class Deed:
    """A roll, with what was added to it while it was open. Its names are only for the wording."""

    who: str
    exchange: int
    spends: list[str] = field(factory=list, init=False)
    notes: list[str] = field(factory=list, init=False)
    steps: list[int] = field(factory=list, init=False)
    dice: list[str] = field(factory=list, init=False)
    """The figures of this roll, of its spends and of the answers to it."""
    injuries: list[Injury] = field(factory=list, init=False)
    """Those that it led to."""
    sequels: list[str] = field(factory=list, init=False)
    """A clause for each other thing that it led to, such as an aubaine."""
    moved_a_clock: bool = field(default=False, init=False)


@define(eq=False)
class Attempt(Deed):
    """A test, an opposed test or an attack."""

    targets: list[str]
    means: str = ""
    """The weapon or the talent, if the readers know it."""
    is_attack: bool = False
    riposte: bool = False
    area: bool = False
    results: list[Result] = field(factory=list)

    @property
    def is_opposed(self) -> bool:
        return bool(self.targets) and not self.is_attack


@define(eq=False)
class Question(Deed):
    roll: QuestionRoll


def unseen() -> str:
    return _("someone unseen")


def name_in(known: State, who: str) -> str:
    return unseen() if who == UNSEEN else known.name(who)
