"""What a document is made of, before any markup. All of it is plain text."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from attrs import Factory, define


class Heading(NamedTuple):
    level: int
    text: str


class Subheading(NamedTuple):
    """A line in bold, where a heading would be one level too many."""

    text: str


class Remark(NamedTuple):
    """A paragraph in italics."""

    text: str


class Paragraph(NamedTuple):
    text: str


@define
class Bullet:
    """One of a list, which is made of the items that follow one another."""

    lines: Sequence[str]
    remarks: list[str] = Factory(list)
    """In italics, at the end of its last line."""


class Columns(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first holds the headings."""


class Preformatted(NamedTuple):
    """Lines to show in a fixed width."""

    lines: Sequence[str]


Part: TypeAlias = Heading | Subheading | Remark | Paragraph | Bullet | Columns | Preformatted
