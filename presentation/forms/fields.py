"""A form's fields as plain data. Values are strings, as an HTML form sends them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from attrs import frozen

Values: TypeAlias = Mapping[str, Sequence[str]]
"""By field name. A name left out takes its default, and an empty string is ignored."""

WHO = "who"
"""The name of the field that holds the actors."""
OTHERS = "others"
"""The name of the field that holds the circumstances of a question."""
NOTHING = "–"
"""The label of the option that chooses nothing."""
YES = "yes"
"""The value of a flag that is set."""


class Input(StrEnum):
    """How a field is filled in."""

    ONE = auto()
    MANY = auto()
    SIGNS = auto()
    """Each option may be given, as "+id" or "-id"."""
    FLAG = auto()
    TEXT = auto()
    NUMBER = auto()
    DICE = auto()


@frozen
class Option:
    id: str
    label: str
    note: str = ""


@frozen
class Field:
    name: str
    label: str
    input: Input = Input.TEXT
    value: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    example: str = ""
    required: bool = False
    folded: bool = False
    open: bool = False
    """Whether a list also takes text that is no option's id, such as an untrained talent."""
    row: str = ""
    """Fields that follow one another with the same one are the cells of a line."""
    width: int = 0
    """The least that a cell takes."""
    read_as: str = ""
    """What a cell shows without the cursor, if not its text: `strike` for `strike 3`."""

    @property
    def text(self) -> str:
        return self.value[0] if self.value else ""

    @property
    def is_list(self) -> bool:
        return self.input in (Input.ONE, Input.MANY, Input.SIGNS, Input.FLAG)

    @property
    def is_stale(self) -> bool:
        """Whether it holds something that is no longer on offer."""
        if self.open or not self.is_list:
            return False
        ids = {id[1:] if self.input is Input.SIGNS else id for id in self.value}
        return not ids <= {option.id for option in self.options}
