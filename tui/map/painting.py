"""Drawing a map: a cursor, a brush, and rectangles. Each stroke is one step."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.rules.geometry import ground
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.map.drawing import GLYPHS
from presentation.map.words import size_text, square_name
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, rectangle

_BRUSHES: Final = {
    "w": ground.WALL,
    "f": ground.FLOOR,
    "o": ground.LOW,
    "d": ground.DOOR,
    "s": ground.SECRET_DOOR,
    "l": ground.LOCKED_DOOR,
    "~": "1",
    **{letter: letter for letter in ground.LETTERS},
}
"""By key. A map file's own letters work too."""
_IN_TURN: Final = (*"#.o+/LS", "1", "2")


class Painting(Mode):
    def __init__(self, host: MapHost, player: Player, cursor: Square) -> None:
        super().__init__(host, cursor)
        self._player = player
        self._brush = ground.WALL
        self._corner: Square | None = None

    def holds(self) -> bool:
        return (self._corner or self.cursor) in self.map.grid.ground and super().holds()

    def keys(self) -> Mapping[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {
            **{key: partial(self._take, brush) for key, brush in _BRUSHES.items()},
            "enter": self._stroke,
            "space": lambda: self.click(self.cursor),
            "tab": partial(self._take, after(_IN_TURN, self._brush)),
            "shift+tab": partial(self._take, after(_IN_TURN, self._brush, -1)),
            "F": self._switch_fog,
            "m": self._another_map,
        }
        if self._corner:
            keys["escape"] = self._drop_corner
        return keys

    def hints(self) -> list[Hint]:
        return [
            Hint("enter", _("Paint")),
            Hint("space", _("Other corner") if self._corner else _("Rectangle")),
            Hint("tab", _("Brush")),
            Hint(self.host.keymap.keys("undo")[0], _("Undo")),
            Hint("F", _("Fog")),
            Hint("m", _("Another map")),
        ]

    def click(self, square: Square) -> None:
        """One click for each corner."""
        self.cursor = square
        if self._corner:
            self._stroke()
        else:
            self._corner = square

    def overlays(self) -> Overlays:
        squares = rectangle(self._corner, self.cursor) if self._corner else []
        return (
            dict.fromkeys(squares, Overlay(Tone.ACCENT, GLYPHS[self._brush])) | super().overlays()
        )

    def status(self) -> list[Span]:
        first, last = self._rectangle
        size = size_text(last.column - first.column + 1, last.row - first.row + 1)
        where = f"{first}:{last}, {size}" if self._corner else super().status()[0].text
        brushes = _(
            "w wall · f floor · o low · d door · / open · l locked · s secret · 1-9 terrain"
        )
        return [
            Span(dotted(labelled(_("Brush"), square_name(self._brush)), where)),
            *(self.label() or [Span(brushes, Tone.DIM)]),
        ]

    @property
    def _rectangle(self) -> tuple[Square, Square]:
        columns, rows = map(sorted, zip(self._corner or self.cursor, self.cursor, strict=True))
        return Square(columns[0], rows[0]), Square(columns[1], rows[1])

    def _take(self, brush: str) -> None:
        self._brush = brush

    def _drop_corner(self) -> None:
        self._corner = None

    def _stroke(self) -> None:
        corners = tuple(dict.fromkeys(self._rectangle))
        self._player.submit(Declare(cmd.Paint(corners=corners, kind=self._brush)))
        self._corner = None

    def _switch_fog(self) -> None:
        self._player.submit(Declare(cmd.Fog(on=not self.map.fog)))

    def _another_map(self) -> None:
        self._player.begin(cmd.SetMap.verb)
