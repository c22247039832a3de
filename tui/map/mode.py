"""A cursor on the map, and what it needs of its screen. The other modes add what Enter does."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple, Protocol, TypeVar

from engine.model import commands as cmd
from engine.model.map import Map
from engine.model.requests import Request
from engine.model.state import State
from engine.queries.blasts import caught, covered
from engine.queries.map import footprint
from engine.rules.geometry.directions import AHEAD
from engine.rules.geometry.squares import Facing, Square
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.map.words import label_text, square_text
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Keymap, Press
from tui.panes.view import View

if TYPE_CHECKING:
    from engine.session.protocol import Session
    from engine.tactics import Move


class MapHost(Protocol):
    keymap: Keymap
    message: list[Span]

    @property
    def dialog(self) -> Dialog | None: ...

    @property
    def view(self) -> View: ...

    @property
    def player(self) -> "Player | None": ...

    @property
    def selected(self) -> str | None: ...

    @selected.setter
    def selected(self, who: str | None) -> None: ...


class Player(Protocol):
    """What plays a screen's commands. A screen that only watches has none."""

    @property
    def session(self) -> "Session": ...

    @property
    def typing(self) -> bool:
        """Whether the prompt is open."""

    @property
    def aim(self) -> cmd.Attack | None:
        """What the open attack form would play."""

    @property
    def move(self) -> "Move | None":
        """What `go` would play, once it is known."""

    def submit(self, request: Request, meant: str | None = None) -> None: ...

    def play_all(self, *requests: cmd.Command | Request) -> None:
        """One undo takes back all their steps together."""

    def open_command(self, command: cmd.Command) -> None:
        """Opens the form that would play it."""

    def begin(self, verb: str, /, **chosen: str | Sequence[str]) -> None: ...


_Item = TypeVar("_Item")

_LEAP: Final = 5
_ARROWS: Final = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_LEAPS: Final = {"pageup": "up", "pagedown": "down", "home": "left", "end": "right"} | {
    f"shift+{arrow}": arrow for arrow in _ARROWS
}


class Overlay(NamedTuple):
    """What is drawn over a square."""

    tone: Tone
    glyph: str = ""
    """Two cells replace the square's own, one replaces the first, and none keeps both."""


Overlays = dict[Square, Overlay]


class Mode:
    done = False
    """Set to give the keys back."""
    next: "Mode | None" = None
    """Set to hand them to another mode."""
    lets_keys_through = False
    """Whether a key that it has no use for ends it, and does its usual job."""

    def __init__(self, host: MapHost, cursor: Square) -> None:
        self.host = host
        self.cursor = cursor

    @property
    def state(self) -> State:
        return self.host.view.state

    @property
    def map(self) -> Map:
        """The pane ends a mode when its map goes."""
        assert self.state.scene.map is not None
        return self.state.scene.map

    @property
    def focus(self) -> Square:
        """What the pane keeps in view."""
        return self.cursor

    def holds(self) -> bool:
        """Whether it still makes sense, now that the campaign has moved."""
        return self.cursor in self.map.grid.ground

    def keys(self) -> Mapping[str, Callable[[], object]]:
        """What it does with each key, other than moving the cursor."""
        return {}

    def hints(self) -> list[Hint]:
        return [Hint("right", _("Move"), "←↑↓→")]

    def press(self, press: Press) -> bool:
        """Whether the key meant anything."""
        if action := self.keys().get(press.key):
            action()
        elif press.key in _ARROWS:
            self._shift(*_ARROWS[press.key])
        elif press.key in _LEAPS:
            self._shift(*(_LEAP * step for step in _ARROWS[_LEAPS[press.key]]))
        else:
            return False
        return True

    def click(self, square: Square) -> None:
        self.cursor = square

    def overlays(self) -> Overlays:
        return {self.cursor: Overlay(Tone.PICKED)}

    def status(self) -> list[Span]:
        """The lines under the panes."""
        return [Span(square_text(self.state, self.cursor)), *self.label()]

    def label(self) -> list[Span]:
        text = label_text(self.state, self.cursor)
        return [Span(text, Tone.NOTE)] if text else []

    def _shift(self, across: int, down: int) -> None:
        grid, (column, row) = self.map.grid, self.cursor
        self.cursor = Square(
            max(0, min(column + across, grid.width - 1)), max(0, min(row + down, grid.height - 1))
        )


def move_overlays(state: State, move: "Move") -> Overlays:
    """Its ways, and in reverse those whom it aims at."""
    ways = {square: Overlay(Tone.HEADING, "•") for part in move.parts for square in part.way}
    aimed = (part.target for part in move.parts if part.deed in ("strike", "advance"))
    figures = filter(None, (footprint(state, who) for who in aimed if who))
    return ways | {at: Overlay(Tone.PICKED) for figure in figures for at in figure.squares()}


def area_overlays(state: State, who: str, square: Square, radius: int) -> Overlays:
    """The squares that an area covers, and in reverse the figures that it catches."""
    figures = filter(None, (footprint(state, each) for each in caught(state, who, square, radius)))
    overlays = dict.fromkeys(covered(state, square, radius).squares(), Overlay(Tone.HARM, "•"))
    return overlays | {at: Overlay(Tone.PICKED) for figure in figures for at in figure.squares()}


def rectangle(corner: Square, other: Square) -> list[Square]:
    """Its squares, from the top left to the bottom right."""
    (left, right), (top, bottom) = map(sorted, zip(corner, other, strict=True))
    return [Square(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def after(items: Sequence[_Item], item: _Item | None, step: int = 1) -> _Item:
    """The next item, round and round; the first, after one that is not among them."""
    return items[(items.index(item) + step) % len(items) if item in items else 0]


def clockwise(facing: Facing) -> Facing:
    return after(list(AHEAD), facing)
