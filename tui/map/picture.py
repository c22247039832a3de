"""The map of one state as rows of toned spans, and the part of it that the pane shows."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from operator import attrgetter
from typing import Final

from engine.model.map import Grid, Map
from engine.model.state import State
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from presentation.base.spans import Row, Span, Tone
from presentation.map.drawing import (
    GLYPHS,
    LABEL,
    column_ruler,
    figure_glyphs,
    marked_squares,
    square_glyph,
)
from presentation.map.tokens import Token, tokens
from tui.map.mode import Overlay
from tui.panes.view import View, sign_of

_TONES: Final = {
    **dict.fromkeys(ground.TERRAIN + ground.DOOR + ground.LOCKED_DOOR, Tone.WARN),
    ground.SECRET_DOOR: Tone.NOTE,
}
_UNEXPLORED: Final = {ground.WALL: "▒▒", ground.FLOOR: "  "}
"""How the GM tells what is still under the players' fog, once they have seen anything."""
_LOOKS: Final = attrgetter("sheet", "name", "side", "wounds", "dead")


def margin_of(map: Map) -> int:
    """The cells that the rows' numbers take."""
    return len(str(map.grid.height)) + 1


class Picture:
    """Each row of ground is drawn once and kept: figures and overlays are laid on a copy."""

    def __init__(
        self, view: View, map: Map, click: Callable[[Square], object], former: "Picture | None"
    ) -> None:
        """What has not changed since the `former` picture is taken from it."""
        self.state = state = view.state
        self._map, self._click, self._sides = map, click, view.sides
        self._tokens: Mapping[str, Token]
        self._figures: Mapping[Square, tuple[str, str]]
        if former and former._map is map and _has_same_figures(former.state, state):
            self._tokens, self._figures = former._tokens, former._figures
        else:
            self._tokens = tokens(state)
            self._figures = figure_glyphs(state, self._tokens)
        self._ground: object = map.grid, map.fog, map.known, map.marks, map.entrance
        self._drawn: dict[tuple[int, range], list[Span]] = (
            former._drawn if former and former._ground == self._ground else {}
        )

    def token(self, who: str) -> Span:
        """Someone's letter, or a blank if they are not on the map."""
        if who not in self._map.figures:
            return Span(" ")
        return Span(self._tokens[who].letter, self._tone(who))

    def rows(self, columns: range, rows: range, overlays: Mapping[Square, Overlay]) -> list[Row]:
        margin = margin_of(self._map)
        lines = {row: list(self._row(row, columns)) for row in rows}
        for square, (who, glyph) in self._figures.items():
            if square.row in rows and square.column in columns:
                tone = Tone.ACCENT if who in self.state.playing else self._tone(who)
                line, at = lines[square.row], square.column - columns.start
                line[at] = Span(glyph, tone, line[at].click)
        for square, overlay in overlays.items():
            if square.row in rows and square.column in columns:
                line, at = lines[square.row], square.column - columns.start
                line[at] = self._overlaid(line[at], square, overlay)
        ruler = Span(" " * margin + "".join(column_ruler(columns)), Tone.DIM)
        numbered = ((Span(f"{row + 1:>{margin - 1}} ", Tone.DIM), *lines[row]) for row in rows)
        return [(ruler,), *numbered]

    def _row(self, row: int, columns: range) -> list[Span]:
        if (row, columns) not in self._drawn:
            squares = (Square(column, row) for column in columns)
            known = self._map.known.row(row) if self._map.fog and self._map.known else -1
            self._drawn[row, columns] = [
                Span(*self._look(at, bool(known >> at.column & 1)), partial(self._click, at))
                for at in squares
            ]
        return self._drawn[row, columns]

    def _look(self, square: Square, known: bool) -> tuple[str, Tone]:
        letter, glyph = self._map.grid.ground[square], square_glyph(self._map, square)
        if glyph != GLYPHS[letter]:
            mark = marked_squares(self._map.marks).get(square)
            return glyph, Tone.HARM if mark and mark.hurt and not mark.hidden else Tone.NOTE
        if square in self._labelled:
            return glyph[0] + LABEL[0] if letter in ground.DOORS else LABEL, Tone.NOTE
        return glyph if known else _UNEXPLORED.get(letter, glyph), _TONES.get(letter, Tone.DIM)

    @cached_property
    def _labelled(self) -> set[Square]:
        return {label.at for label in self._map.grid.labels}

    def _tone(self, who: str) -> Tone:
        character = self.state.characters[who]
        if character.concealed or character.waiting or self._tokens[who].fallen:
            return Tone.DIM
        return sign_of(self._sides, character).tone

    def _overlaid(self, span: Span, square: Square, overlay: Overlay) -> Span:
        """A dot never hides a figure, nor how hard the ground is."""
        text, letter = span.text, self._map.grid.ground[square]
        if len(overlay.glyph) == 2:
            text = overlay.glyph
        elif overlay.glyph and square in self._figures:
            return span
        elif overlay.glyph:
            text = overlay.glyph + ("~" if letter == "1" else text[1])
        elif letter == ground.WALL:
            text = "##"  # In reverse video, a full block would look like a hole.
        return Span(text, overlay.tone, span.click)


_MARGIN = 1
"""Squares kept in view beyond the one that is followed."""


class Viewport:
    """It moves by leaps, since every square is sent again when it does."""

    def __init__(self) -> None:
        self.columns = self.rows = range(0)
        self._followed: tuple[object, ...] = ()

    def fit(self, grid: Grid, columns: int, rows: int, focus: Square) -> None:
        """Keeps `focus` in view, unless the user has scrolled away since it last changed."""
        columns, rows = max(1, min(columns, grid.width)), max(1, min(rows, grid.height))
        left, top = self.columns.start, self.rows.start
        if (followed := (focus, columns, rows, grid.width, grid.height)) != self._followed:
            self._followed = followed
            left, top = _start(left, columns, focus.column), _start(top, rows, focus.row)
        left, top = max(0, min(left, grid.width - columns)), max(0, min(top, grid.height - rows))
        self.columns, self.rows = range(left, left + columns), range(top, top + rows)

    def scroll(self, rows: int) -> None:
        self.rows = range(self.rows.start + rows, self.rows.stop + rows)

    def beyond(self, grid: Grid) -> str:
        """An arrow for each side on which the map goes on."""
        sides = {
            "←": self.columns.start > 0,
            "↑": self.rows.start > 0,
            "↓": self.rows.stop < grid.height,
            "→": self.columns.stop < grid.width,
        }
        return "".join(arrow for arrow, more in sides.items() if more)


def _start(start: int, length: int, focus: int) -> int:
    return start if start + _MARGIN <= focus < start + length - _MARGIN else focus - length // 2


def _has_same_figures(before: State, now: State) -> bool:
    """Whether all have the letter, size and standing that they had, as when a turn passes."""
    if before.lineup != now.lineup or before.rules is not now.rules:
        return False
    pairs = ((before.characters[who], now.characters[who]) for who in now.lineup)
    return all(old is new or _LOOKS(old) == _LOOKS(new) for old, new in pairs)
