"""Fitting text to terminal cells. Wide letters take two."""

from collections.abc import Callable, Iterable

from rich.cells import cell_len, chop_cells, set_cell_size

from engine.base.text import harmless
from presentation.base.french import unbroken
from presentation.base.spans import Row, Span, Tone
from presentation.base.width import shortened

_JOINTS = (" │ ", " · ", " ")


def width_of(row: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in row)


def padded(text: str, width: int) -> str:
    return set_cell_size(shortened(text, width), width) if width > 0 else ""


def fitted(row: Iterable[Span], width: int) -> Row:
    """The row without control characters, cut with an ellipsis where it is too long."""
    spans = []
    for span in row:
        if width <= 0:
            break
        text = harmless(span.text)
        cells = cell_len(text)
        whole = text is span.text and cells <= width
        spans.append(span if whole else span._replace(text=shortened(text, width)))
        width -= cells
    return tuple(spans)


def spread(left: Row, right: Row, width: int) -> Row:
    """A row with one part at each end. The left one is cut if both do not fit."""
    left = fitted(left, width - width_of(right) - 1)
    return (*left, Span(" " * (width - width_of(left) - width_of(right))), *right)


def wrap(text: str, width: int) -> list[str]:
    """Breaks a text between the parts of a dotted list, or else words, keeping its indent."""
    text = harmless(text)
    if cell_len(text) <= width or width < 8:
        return [text]
    indent = " " * min(len(text) - len(text.lstrip(" ")), width // 2)
    lines = _packed(unbroken(text.strip()), width - len(indent), _JOINTS)
    return [indent + line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def _packed(text: str, width: int, joints: tuple[str, ...]) -> list[str]:
    if not joints:
        return chop_cells(text, width)
    joint, lines = joints[0], list[str]()
    for part in filter(None, text.split(joint)):
        if lines and cell_len(lines[-1] + joint + part) <= width:
            lines[-1] += joint + part
        else:
            lines += [part] if cell_len(part) <= width else _packed(part, width, joints[1:])
    return lines or [""]


def wrapped(lines: Iterable[Span], width: int, margin: str = " ") -> list[Row]:
    return [
        (line._replace(text=margin + text),)
        for line in lines
        for text in wrap(line.text, width - len(margin))
    ]


def prose(text: str, tone: Tone = Tone.PLAIN) -> list[Span]:
    return [Span(line, tone) for line in text.split("\n")]


def clickable(row: Row, click: Callable[[], object]) -> Row:
    return tuple(Span(text, tone, click) for text, tone, _click in row)


def window(top: int, wanted: int, height: int, count: int) -> int:
    """The first of `count` rows to show: as near `top` as keeps row `wanted` in view."""
    return max(0, min(max(top, wanted - height + 1), wanted, count - height))


def beyond(top: int, height: int, count: int) -> str:
    """How many rows are out of sight on each side."""
    below = count - top - height
    sides = {"↑": top, "↓": below}
    return " ".join(f"{arrow}{rows}" for arrow, rows in sides.items() if rows > 0)
