"""The map as plain text, for `show`, `check`, the journal and screen readers."""

from pathlib import Path

from engine.model.map import Grid
from engine.model.state import State
from engine.queries.map import bearing, foes_by_distance, footprints
from engine.rules.geometry.ground import FLOOR, UNKNOWN, WALL
from engine.rules.geometry.squares import Square
from presentation.base.ascii import to_ascii
from presentation.base.i18n import _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.map.drawing import GLYPHS, column_ruler, figure_glyphs
from presentation.map.tokens import tokens
from presentation.map.words import (
    commas,
    facing_name,
    size_text,
    square_count,
    square_name,
    terrain_name,
)

_GLYPHS = {letter: to_ascii(glyph) for letter, glyph in GLYPHS.items()} | {UNKNOWN: "? "}
_MOST_FOES = 3


def map_lines(state: State) -> list[str]:
    """The drawing, in ASCII, then its key and the GM's labels. Empty with no map."""
    if state.scene.map is None:
        return []
    grid, letters = state.scene.map.grid, tokens(state)
    figures = {at: to_ascii(glyph) for at, (_who, glyph) in figure_glyphs(state, letters).items()}
    margin = len(str(grid.height))
    lines = [" " * (margin + 1) + "".join(column_ruler(range(grid.width)))]
    for row, squares in enumerate(grid.rows):
        glyphs = (figures.get(Square(at, row)) or _GLYPHS[each] for at, each in enumerate(squares))
        lines.append(f"{row + 1:>{margin}} {''.join(glyphs)}")
    kinds = sorted(set("".join(grid.rows)) - {FLOOR, WALL})
    key = [f"{letters[who].letter} {state.name(who)}" for who in footprints(state)]
    key += [f"{_GLYPHS[kind].strip()} {square_name(kind)}" for kind in kinds]
    labels = [labelled(str(label.at), label.text) for label in grid.labels]
    return [line.rstrip() for line in (*lines, *_packed(key), *labels)]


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
