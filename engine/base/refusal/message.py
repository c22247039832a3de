"""How a refusal is declared: a stable code, with its message beside it.

Nothing is translated or spelt here. `presentation.refusals` does that, in the reader's language.
"""

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum, auto
from typing import Any, Literal, NamedTuple, Self, TypeAlias


class Detail(Enum):
    """A sentence that no template can give, and that is built from the facts."""

    CANDIDATES = auto()
    """The nearest name, from `near`, or else the choices, from `known` or `unused`."""
    GUESS_AND_CANDIDATES = auto()
    USAGE = auto()
    """How the `verb` is typed, unless something is `near`."""
    MISSING_PARAM = auto()
    CHOICES = auto()
    """The words of a `kind`."""
    SHIPPED_MAPS = auto()
    RESCUE = auto()
    """How to go on from the `sound` steps of the file at `path`."""


Facts: TypeAlias = Mapping[str, Any]
Wording: TypeAlias = str | Detail | Callable[[Facts], "str | Detail"]
"""A template marked with `N_`, whose blanks are facts; a detail; or a function that picks one."""
Spelling: TypeAlias = Literal["squares", "dice", "pool", "scene", "ground", "letter", "typed"]


class Message(NamedTuple):
    cause: Wording
    detail: Wording
    advice: Wording
    """What the GM can do about it. Players never read it."""
    public: bool
    """Whether players may read the cause and the detail."""
    instead: str
    """If not, what they read in its place. It has no blanks, so it can give no fact away."""
    spelt: Mapping[str, Spelling]
    """The facts that are more than a name or a figure: 3 may have to read "3 squares"."""
    label: tuple[str, ...]
    """The facts, such as a path and a line, that head the message when they are given."""


Declared: TypeAlias = tuple[auto, Message]


def says(
    cause: Wording,
    detail: Wording = "",
    *,
    advice: Wording = "",
    public: bool = False,
    instead: str = "",
    spelt: Mapping[str, Spelling] | None = None,
    label: tuple[str, ...] = (),
) -> Declared:
    """Declares a member of a `Code`, whose stable word is its name in lower case."""
    return auto(), Message(cause, detail, advice, public, instead, spelt or {}, label)


class Code(StrEnum):
    """The base of every enum of refusals. A member is `NAME = says(...)`."""

    message: Message

    def __new__(cls, value: str, message: Message) -> Self:
        code = str.__new__(cls, value)
        code._value_ = value
        code.message = message
        return code


def when(fact: str, given: str | Detail, otherwise: str | Detail = "") -> Wording:
    """One wording if that fact is given and not empty, and another if not."""
    return lambda facts: given if facts.get(fact) else otherwise
