"""The map as plain text, for `show`, `check`, the journal and screen readers."""

from collections.abc import Collection
from pathlib import Path

from engine.model.map import Grid
from engine.model.state import State
from engine.queries.map import bearing, foes_by_distance, footprints
from engine.rules.geometry.area import Area
from engine.rules.geometry.ground import FLOOR, UNKNOWN, WALL
from engine.rules.geometry.squares import Square
from presentation.base.ascii import to_ascii
from presentation.base.i18n import _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.map.drawing import (
    ENTRANCE,
    GLYPHS,
    column_ruler,
    figure_glyphs,
    mark_glyph,
    square_glyph,
)
from presentation.map.tokens import tokens
from presentation.map.words import (
    commas,
    facing_name,
    mark_place,
    mark_text,
    size_text,
    square_count,
    square_name,
    terrain_name,
)
from presentation.phrases import with_details
from presentation.standing import both_names

_UNEXPLORED = "? "
_MOST_FOES = 3


def map_lines(state: State, margin: int | None = None) -> list[str]:
    """The drawing, in ASCII, then its key, its marks and the GM's labels. Empty with no map.

    With a `margin`, it is cut to the known squares that lie that near the figures.
    """
    map = state.scene.map
    if map is None:
        return []
    letters = tokens(state)
    figures = {at: glyph for at, (_who, glyph) in figure_glyphs(state, letters).items()}
    columns, rows = range(map.grid.width), range(map.grid.height)
    if margin is not None:
        columns, rows = _framed(map.grid, figures, margin)
    digits = len(str(rows.stop))
    lines = [" " * (digits + 1) + "".join(column_ruler(columns))]
    for row in rows:
        squares = (Square(column, row) for column in columns)
        glyphs = (figures.get(at) or _shown(square_glyph(map, at)) for at in squares)
        lines.append(f"{row + 1:>{digits}} {to_ascii(''.join(glyphs))}")
    frame = Area.rectangle(Square(columns[0], rows[0]), Square(columns[-1], rows[-1]))
    kinds = {letter for row in rows for letter in map.grid.rows[row][columns.start : columns.stop]}
    key = [
        with_details(
            f"{letters[who].letter} {both_names(state, who)}",
            [_("waiting") if state.characters[who].waiting else ""],
        )
        for who in footprints(state)
    ]
    key += [
        f"{to_ascii(_shown(GLYPHS[kind])).strip()} {square_name(kind)}"
        for kind in sorted(kinds - {FLOOR, WALL})
    ]
    key += [f"{ENTRANCE} {_('entrance')} {map.entrance}"] if map.entrance else []
    notes = [
        labelled(f"{mark_glyph(mark)} {mark_place(mark)}", mark_text(mark))
        for mark in map.marks
        if mark.area & frame
    ]
    notes += [labelled(str(each.at), each.text) for each in map.grid.labels if each.at in frame]
    return [line.rstrip() for line in (*lines, *_packed(key), *notes)]


def _shown(glyph: str) -> str:
    return _UNEXPLORED if glyph == GLYPHS[UNKNOWN] else glyph


def _framed(grid: Grid, figures: Collection[Square], margin: int) -> tuple[range, range]:
    """The columns and rows of the known squares around the figures, or with none, of them all."""
    columns, rows = range(grid.width), range(grid.height)
    if figures:
        across, down = zip(*figures, strict=True)
        columns = columns[max(0, min(across) - margin) : max(across) + margin + 1]
        rows = rows[max(0, min(down) - margin) : max(down) + margin + 1]
    known = [(x, y) for y in rows for x in columns if grid.rows[y][x] != UNKNOWN]
    if not known:
        return columns, rows
    across, down = zip(*known, *figures, strict=True)
    return range(min(across), max(across) + 1), range(min(down), max(down) + 1)


def whereabouts(state: State, viewer: str | None = None) -> list[str]:
    """One line for each figure: where it is, and how far from `viewer` or else from its foes."""
    map = state.scene.map
    if map is None:
        return []
    lines = []
    for who, figure in footprints(state).items():
        dice, out = map.grid.ground.terrain(figure), state.track(who).out
        where = commas(
            str(figure.square),
            _("out") if out else facing_name(map.figures[who].facing),
            terrain_name(dice) if dice else "",
        )
        if viewer is not None and viewer != who:
            others = [viewer]
        else:
            others = foes_by_distance(state, who)[:_MOST_FOES]
        far = (_how_far(state, who, other) for other in others if not out)
        lines.append(labelled(state.name(who), dotted(where, *far)))
    lost = (who for who in state.lineup if who in map.unseen)
    return lines + [labelled(state.name(who), _("out of sight")) for who in lost]


def check_lines(path: Path, grid: Grid) -> list[str]:
    count = len(grid.labels)
    text = _("{path} is a sound map of {size} squares.")
    if count:
        text = ngettext(
            "{path} is a sound map of {size} squares, with {count} note.",
            "{path} is a sound map of {size} squares, with {count} notes.",
            count,
        )
    return [text.format(path=path, size=size_text(grid.width, grid.height), count=count)]


def _how_far(state: State, who: str, other: str) -> str:
    where = bearing(state, who, other)
    if where is None:
        return ""
    text = _("{distance} from {who}")
    far = text.format(distance=square_count(where.distance), who=state.name(other))
    return commas(far, "" if where.in_sight else _("out of sight"))


def _packed(items: list[str], width: int = 78) -> list[str]:
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) + 3 <= width:
            lines[-1] += "   " + item
        else:
            lines.append(item)
    return lines
