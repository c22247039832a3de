"""The part of a large map that the pane shows."""

from engine.model.map import Grid
from engine.rules.geometry.squares import Square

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
