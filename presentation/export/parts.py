"""What a document is made of, before any markup. All of it is plain text.

A part of the story has the number of the step that it tells, for a replay to go to.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from attrs import Factory, define

from engine.analysis.recap import Recap
from presentation.base.i18n import _


class Heading(NamedTuple):
    level: int
    text: str


class Subheading(NamedTuple):
    """A line in bold, where a heading would be one level too many."""

    text: str


class Remark(NamedTuple):
    """A paragraph in italics."""

    text: str
    step: int = 0


class Paragraph(NamedTuple):
    text: str
    step: int = 0


@define
class Bullet:
    """One of a list, which is made of the items that follow one another."""

    lines: Sequence[str]
    remarks: list[str] = Factory(list)
    """In italics, at the end of its last line."""
    steps: Sequence[int] = ()
    dice: Sequence[str] = ()
    """A line for each player who rolled, under the rest."""
    times: int = 1
    """How often it happened in a row."""

    @property
    def told(self) -> Sequence[str]:
        """Its lines, with the count of times."""
        if self.times == 1:
            return self.lines
        text = _("{deed}, twice.") if self.times == 2 else _("{deed}, {count} times.")
        return [text.format(deed=self.lines[0].removesuffix("."), count=self.times)]


class Columns(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first holds the headings."""


class Preformatted(NamedTuple):
    """Lines to show in a fixed width."""

    lines: Sequence[str]


class Recapped(NamedTuple):
    """A fight's recap."""

    recap: Recap
    step: int


Block: TypeAlias = Heading | Subheading | Remark | Paragraph | Columns | Preformatted
Part: TypeAlias = Block | Bullet | Recapped
