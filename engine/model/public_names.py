"""The names that the players have been given for people."""

from collections.abc import Mapping

from attrs import field

from engine.base.record import record


@record(slots=False)
class PublicName:
    bearer: str
    stem: str
    """An alias, or a true name less a copy's number."""
    number: int = 0
    """In the order that the players saw the bearers of this stem. 0 for the stem alone."""
    origin: str | None = None
    """For a copy, the id of its sheet."""
    witnessed: bool = False
    """Whether they have rolled, been attacked or been in a post, in the players' sight."""

    @property
    def text(self) -> str:
        return f"{self.stem} {self.number}" if self.number else self.stem


@record
class PublicNames:
    borne: Mapping[str, PublicName] = field(factory=dict)
    """By id. Whoever leaves keeps theirs until the numbers start afresh."""
    former: tuple[PublicName, ...] = ()
    """Those given up since then, which pass to nobody else."""

    @property
    def given(self) -> tuple[PublicName, ...]:
        return (*self.borne.values(), *self.former)
