"""What the story keeps of rolls and wounds. People are names here, not ids."""

from typing import Literal, NamedTuple

from attrs import Factory, define


class Verdict(NamedTuple):
    target: str | None
    success: bool
    quality: int


class Harm(NamedTuple):
    who: str
    boxes: int = 0
    looks: str = ""
    """Their shape in words, for readers who may not know the boxes."""
    fall: Literal["", "out", "dead"] = ""
    causes: tuple[str, ...] = ()


@define(eq=False)
class Attempt:
    """A test, or an attack if it has targets."""

    who: str
    targets: list[str]
    means: str = ""
    """The weapon or the talent, if the readers know it."""
    riposte: bool = False
    spends: list[str] = Factory(list)
    opposed_by: list[str] = Factory(list)
    """Those whose reactions cancelled something."""
    verdicts: list[Verdict] = Factory(list)
    notes: list[str] = Factory(list)

    def awaits(self, target: str | None) -> bool:
        aimed = target in self.targets if target else not self.targets
        return aimed and all(verdict.target != target for verdict in self.verdicts)


@define(eq=False)
class Question:
    who: str
    head: str
    """`Ada asks “…”`"""
    answer: str
    defends: bool
    at_stake: list[str]
    """Those whom its answer harms."""
    spends: list[str] = Factory(list)
    earned: str = ""
    """The clause for the aubaine that it earned."""
    notes: list[str] = Factory(list)
