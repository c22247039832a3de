"""Markdown and BBCode. Every method takes plain text, which stays plain text."""

import re
from collections.abc import Sequence
from typing import Protocol

from engine.base.text import harmless


class Markup(Protocol):
    def heading(self, level: int, text: str) -> str: ...

    def paragraph(self, text: str) -> str: ...

    def items(self, items: Sequence[Sequence[str]]) -> str:
        """A list, each item of which may have several lines."""

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        """The first row holds the headings."""


class Markdown:
    # Inline syntax, what would open a block at the start of a line, and what would become a link.
    _SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=\S)|(?<=www)\.")
    _NUMBERED = re.compile(r"^(\d+)([.)])")

    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {self._text(text)}"

    def paragraph(self, text: str) -> str:
        return self._text(text)

    def items(self, items: Sequence[Sequence[str]]) -> str:
        return "\n".join("- " + "  \n  ".join(map(self._text, lines)) for lines in items)

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        first, *others = (f"| {' | '.join(map(self._text, row))} |" for row in rows)
        return "\n".join([first, "|---" + "|--:" * (len(rows[0]) - 1) + "|", *others])

    def _text(self, text: str) -> str:
        escaped = self._SPECIAL.sub(r"\\\g<0>", harmless(text).strip())
        return self._NUMBERED.sub(r"\1\\\2", escaped)


class BBCode:
    """Only [b], [u], [i] and [list], which every forum has."""

    # Forums agree on no way to escape a tag, so brackets become their full-width twins.
    _BRACKETS = str.maketrans("[]<>", "［］＜＞")

    def heading(self, level: int, text: str) -> str:
        bold = f"[b]{self._text(text)}[/b]"
        return f"[u]{bold}[/u]" if level < 3 else bold

    def paragraph(self, text: str) -> str:
        return f"[i]{self._text(text)}[/i]"

    def items(self, items: Sequence[Sequence[str]]) -> str:
        bullets = ("[*]" + "\n".join(map(self._text, lines)) for lines in items)
        return "\n".join(["[list]", *bullets, "[/list]"])

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        (_, *headings), *others = rows
        lines = []
        for name, *cells in others:
            pairs = zip(headings, cells, strict=True)
            lines.append([" · ".join([name, *(f"{head} {cell}" for head, cell in pairs if cell)])])
        return self.items(lines)

    def _text(self, text: str) -> str:
        return harmless(text).strip().translate(self._BRACKETS)
