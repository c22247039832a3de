"""The map of one state, as rows of toned spans."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from engine.model.map import Map
from engine.model.state import State
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from presentation.base.spans import Row, Span, Tone
from presentation.map.drawing import GLYPHS, LABEL, column_ruler, figure_glyphs
from presentation.map.tokens import tokens
from tui.map.mode import Mark
from tui.panes.sides import side_marks

_TONES: Final = {
    **dict.fromkeys(ground.TERRAIN + ground.DOOR, Tone.WARN),
    ground.SECRET_DOOR: Tone.NOTE,
}
_UNEXPLORED: Final = {ground.WALL: "▒▒", ground.FLOOR: "  "}
"""How the GM tells what is still under the players' fog."""


def margin_of(map: Map) -> int:
    """The cells that the rows' numbers take."""
    return len(str(map.grid.height)) + 1


class Picture:
    """Each row is drawn once and kept, so that moving a cursor redraws only its marks."""

    def __init__(self, state: State, map: Map, click: Callable[[Square], object]) -> None:
        self.state, self._map, self._click = state, map, click
        self._tokens = tokens(state)
        self._sides = side_marks(state)
        self._figures = figure_glyphs(state, self._tokens)
        self._labelled = {label.at for label in map.grid.labels}
        self._drawn: dict[tuple[int, range], list[Span]] = {}

    def token(self, who: str) -> Span:
        """Someone's letter, or a blank if they are not on the map."""
        if who not in self._map.figures:
            return Span(" ")
        return Span(self._tokens[who].letter, self._tone(who))

    def rows(self, columns: range, rows: range, marks: Mapping[Square, Mark]) -> list[Row]:
        margin = margin_of(self._map)
        lines = {row: list(self._row(row, columns)) for row in rows}
        for square, mark in marks.items():
            if square.row in rows and square.column in columns:
                line, at = lines[square.row], square.column - columns.start
                line[at] = self._marked(line[at], square, mark)
        ruler = Span(" " * margin + "".join(column_ruler(columns)), Tone.DIM)
        numbered = ((Span(f"{row + 1:>{margin - 1}} ", Tone.DIM), *lines[row]) for row in rows)
        return [(ruler,), *numbered]

    def _row(self, row: int, columns: range) -> list[Span]:
        if (row, columns) not in self._drawn:
            squares = (Square(column, row) for column in columns)
            known = self._map.known.row(row) if self._map.fog else -1
            self._drawn[row, columns] = [
                Span(*self._look(at, bool(known >> at.column & 1)), partial(self._click, at))
                for at in squares
            ]
        return self._drawn[row, columns]

    def _look(self, square: Square, known: bool) -> tuple[str, Tone]:
        if square in self._figures:
            who, glyph = self._figures[square]
            return glyph, Tone.ACCENT if who in self.state.playing else self._tone(who)
        if square in self._labelled:
            return LABEL, Tone.NOTE
        letter = self._map.grid.rows[square.row][square.column]
        glyph = GLYPHS[letter] if known else _UNEXPLORED.get(letter, GLYPHS[letter])
        return glyph, _TONES.get(letter, Tone.DIM)

    def _tone(self, who: str) -> Tone:
        character = self.state.characters[who]
        if character.concealed or self._tokens[who].fallen:
            return Tone.DIM
        return self._sides[character.side].tone

    def _marked(self, span: Span, square: Square, mark: Mark) -> Span:
        """A dot never hides a figure, nor how hard the ground is."""
        text, letter = span.text, self._map.grid.ground[square]
        if len(mark.glyph) == 2:
            text = mark.glyph
        elif mark.glyph and square in self._figures:
            return span
        elif mark.glyph:
            text = mark.glyph + ("~" if letter == "1" else text[1])
        elif letter == ground.WALL:
            text = "##"  # In reverse video, a full block would look like a hole.
        return Span(text, mark.tone, span.click)
