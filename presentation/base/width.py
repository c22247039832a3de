"""How many terminal cells a text takes."""

import re

from engine.base.text import harmless

_UNUSUAL = re.compile(r"[^\x00-\u02ff\u2010-\u2027‹›\u2190-\u22ff\u2500-\u25fc✓✗✎]")
"""Anything but Latin letters, punctuation, arrows, mathematical signs, boxes and shapes."""


def cell_len(text: str) -> int:
    if not _UNUSUAL.search(text):
        return len(text)
    from wcwidth import wcswidth  # Its tables are slow to import, and most text needs none.

    width: int = wcswidth(text)
    return width if width >= 0 else len(text)


def set_cell_size(text: str, width: int) -> str:
    """`text` cut or padded to exactly `width` cells."""
    text = text[: max(0, width) * 4]
    while text and cell_len(text) > width:
        text = text[:-1]
    return text + " " * (width - cell_len(text))


def shortened(text: str, width: int) -> str:
    """The text without control characters, cut with an ellipsis to `width` cells."""
    text = harmless(text)
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"
