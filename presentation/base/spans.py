"""Text with a tone. A screen turns tones into colours; the words never depend on them."""

from collections.abc import Callable, Iterable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from presentation.base.french import long_date
from presentation.base.i18n import _, in_french


class Tone(Enum):
    PLAIN = auto()
    STRONG = auto()
    DIM = auto()
    HEADING = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    HARM = auto()
    NOTE = auto()
    PICKED = auto()
    CODE = auto()
    """A QR code: black on white, whatever the theme."""


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    click: Callable[[], object] | None = None


Row: TypeAlias = tuple[Span, ...]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def total_of(terms: Iterable[tuple[str, int]]) -> str:
    """`adresse 4 + mastery 1 − reserve 1`, without the later terms that are worth nothing."""
    (label, first), *others = terms
    parts = [f"{label} {first}".replace(" -", " −")]
    parts += [f"{'+' if n > 0 else '−'} {label} {abs(n)}" for label, n in others if n]
    return " ".join(parts)


def listed(names: Iterable[str], most: int = 8) -> str:
    every = list(names)
    if len(every) <= most:
        return ", ".join(every)
    some = ", ".join(every[: most - 1])
    return _("{names} and {count} more").format(names=some, count=len(every) - most + 1)


def labelled(label: str, text: str) -> str:
    """French puts a space before the colon."""
    return _("{label}: {text}").format(label=label, text=text)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def clauses(parts: Iterable[str]) -> str:
    """Joined by semicolons, before which French puts a space."""
    return (" ; " if in_french() else "; ").join(filter(None, parts))


def day(time: datetime) -> str:
    date = time.astimezone().date()
    return long_date(date) if in_french() else date.isoformat()


def did_you_mean(name: str) -> str:
    return _("Did you mean “{name}”?").format(name=name)
