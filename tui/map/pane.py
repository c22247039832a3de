"""The map on a screen: what it shows and follows, and which mode has the keys."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.model import commands as cmd
from engine.model.map import Map
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.queries.blasts import covered
from engine.queries.encounters import come_into_sight
from engine.queries.map import line_of_fire, occupants
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from tui.dialogs.dialog import Hint
from tui.keys import Press
from tui.map.mode import MapHost, Mode, Overlay, Overlays, area_overlays, move_overlays
from tui.map.picture import Picture, Viewport, margin_of
from tui.panes.cells import fitted, wrap, wrapped
from tui.panes.view import View

_LINE_OF_FIRE = Overlay(Tone.HARM, "•")
_LET_THROUGH = ("undo", "redo", "help", "rules")
"""The screen's keys that still work in a mode."""
_DOCK_ROWS = 2


class MapPane:
    def __init__(self, host: MapHost) -> None:
        self._host = host
        self._mode: Mode | None = None
        self._viewport = Viewport()
        self._picture: Picture | None = None
        self._focus = Square(0, 0)
        self._followed: tuple[State, str | None] = (State(), None)

    @property
    def _state(self) -> State:
        return self._host.view.state

    @property
    def _map(self) -> Map | None:
        return self._state.scene.map

    # What the screen asks

    @property
    def busy(self) -> bool:
        return self._mode is not None

    @property
    def title(self) -> str:
        map = self._map
        return dotted(map.grid.title or _("Map"), _("fog") if map.fog else "") if map else ""

    @property
    def subtitle(self) -> str:
        return self._viewport.beyond(self._map.grid) if self._map else ""

    @property
    def wanted_width(self) -> int:
        return margin_of(self._map) + 2 * self._map.grid.width if self._map else 0

    @property
    def wanted_height(self) -> int:
        return 1 + self._map.grid.height if self._map else 0

    @property
    def cursor(self) -> Square:
        return self._mode.cursor if self._mode else self._focus

    def look_at(self, square: Square) -> None:
        """Puts a plain cursor there."""
        if self._map and square in self._map.grid.ground:
            self._follow(self._map)
            self._mode = Mode(self._host, square)

    def glyph(self, view: View, who: str) -> Span:
        map = view.state.scene.map
        return self._picture_of(view, map).token(who) if map else Span(" ")

    def rows(self, width: int, height: int) -> list[Row]:
        map, viewport = self._map, self._viewport
        if map is None:
            return []
        self._follow(map)
        if self._mode:
            overlays, focus = self._mode.overlays(), self._mode.focus
        else:
            player = self._host.player
            aim, move = (player.aim, player.move) if player else (None, None)
            overlays = self._aim(map, aim) if aim else self._open_shots()
            focus = list(overlays)[len(overlays) // 2] if overlays else self._focus
            if move and not self._host.dialog:
                overlays |= move_overlays(self._state, move)
        viewport.fit(map.grid, (width - margin_of(map)) // 2, height - 1, focus)
        return self._picture_of(self._host.view, map).rows(
            viewport.columns, viewport.rows, overlays
        )

    def dock_rows(self, width: int) -> list[Row]:
        if self._mode is None:
            return []
        said = self._host.message
        if said and said[0].tone is Tone.HARM:
            return wrapped(said, width)
        first, *others = self._mode.status()
        if others and others[-1].tone is Tone.NOTE:
            # A long note on the square takes the row that describes the square.
            note = others[-1]
            start, *rest = wrap(note.text, width - 1)
            if rest:
                others = [Span(text, note.tone) for text in (start, " ".join(rest))]
        if others:
            return [fitted((Span(" "), line), width) for line in (first, *others)]
        return wrapped([first], width)[:_DOCK_ROWS]

    def hints(self) -> list[Hint]:
        return [*self._mode.hints(), Hint("escape", _("Back"))] if self._mode else []

    def scroll(self, rows: int) -> None:
        self._viewport.scroll(rows)

    def refreshed(self) -> None:
        if self._mode and not (self._map and self._mode.holds()):
            self._mode = None

    # Keys and clicks

    def actions(self) -> dict[str, Callable[[], object]]:
        return {id: partial(self._start, start) for id, start in self._starts().items()}

    def press(self, press: Press) -> bool:
        mode = self._mode
        if mode is None:
            return False
        # A key that the user chose for undo or help stays theirs in every mode.
        if self._host.keymap.is_chosen(press.key, _LET_THROUGH) or not mode.press(press):
            if self._host.keymap.find(press.key, _LET_THROUGH):
                return False
            if mode.lets_keys_through or self._host.keymap.find(press.key, ["prompt"]):
                self._mode = None
                return False
            mode.done = press.key == "escape"
        self._end_if_done()
        return True

    def _click(self, square: Square) -> None:
        """At rest, a click selects a figure, or starts a walk or a march to an empty square."""
        if self._host.dialog:
            return
        player, there = self._host.player, occupants(self._state, square)
        if self._mode:
            self._mode.click(square)
            self._end_if_done()
        elif not there and player and not player.typing and (walk := self._starts().get("walk")):
            self._start(walk, square)
        else:
            self._host.selected = there[0] if there else self._host.selected
            self._host.message = Mode(self._host, square).status()

    def _starts(self) -> Mapping[str, Callable[[], Mode | None]]:
        if self._map is None:
            return {}
        self._follow(self._map)
        player, look = self._host.player, {"look": partial(Mode, self._host, self._focus)}
        if player is None:
            return look
        from tui.map.starts import mode_starts  # The first frame needs none of them.

        return (look if player.session.public else {}) | mode_starts(
            self._host, player, self._focus
        )

    def _start(self, start: Callable[[], Mode | None], cursor: Square | None = None) -> None:
        self._mode = start()
        if self._mode and cursor:
            self._mode.cursor = cursor

    def _end_if_done(self) -> None:
        if self._mode and self._mode.next:
            self._mode = self._mode.next
        elif self._mode and self._mode.done:
            self._focus, self._mode = self._mode.focus, None

    # Drawing

    def _picture_of(self, view: View, map: Map) -> Picture:
        if self._picture is None or self._picture.state is not view.state:
            self._picture = Picture(view, map, self._click, self._picture)
        return self._picture

    def _follow(self, map: Map) -> None:
        """Looks at whoever has just come into sight, got the turn, been selected, or moved."""
        state, selected = self._state, self._host.selected
        (before, was_selected), self._followed = self._followed, (state, selected)
        if before is state and selected == was_selected:
            return
        was = before.scene.map if before.current == state.current else None
        if was is None or (was.grid.width, was.grid.height) != (map.grid.width, map.grid.height):
            self._focus = map.entrance or Square(map.grid.width // 2, map.grid.height // 2)
        moved = [w for w, figure in map.figures.items() if not was or figure != was.figures.get(w)]
        news = [
            *come_into_sight(before, state),
            state.active if state.active != before.active else None,
            selected if selected != was_selected and not moved else None,
            *sorted(
                moved, key=lambda who: (not state.characters[who].sheet.player, who != selected)
            ),
        ]
        squares = (map.figures[who].at for who in news if who and who in map.figures)
        self._focus = next(squares, self._focus)

    def _aim(self, map: Map, attack: cmd.Attack) -> Overlays:
        """What the open attack form would strike."""
        state, overlays = self._state, Overlays()
        if attack.at:
            return area_overlays(state, attack.who, attack.at, attack.radius or 0)
        for target in attack.targets:
            overlays |= dict.fromkeys(line_of_fire(state, attack.who, target), _LINE_OF_FIRE)
        aimed_at = (map.figures[who].at for who in attack.targets if who in map.figures)
        return overlays | dict.fromkeys(aimed_at, Overlay(Tone.PICKED))

    def _open_shots(self) -> Overlays:
        state, overlays = self._state, Overlays()
        for roll in state.rolls:
            if isinstance(roll, TestRoll) and (blast := roll.blast):
                squares = covered(state, blast.at, blast.radius).squares()
                overlays |= dict.fromkeys(squares, _LINE_OF_FIRE)
            elif isinstance(roll, TestRoll) and roll.range:
                for target in roll.targets:
                    overlays |= dict.fromkeys(line_of_fire(state, roll.who, target), _LINE_OF_FIRE)
        return overlays
