"""The map on a screen: what it shows and follows, and which mode has the keys."""

from collections.abc import Callable, Mapping

from engine.model.commands import Walk
from engine.model.map import Figure, Map
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.queries.map import foes_by_distance, line_of_fire, occupants
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.forms.preview import is_winded
from tui.dialogs.dialog import Hint
from tui.keys import Press
from tui.map.closing import Closing
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player
from tui.map.painting import Painting
from tui.map.picture import Picture, Viewport, margin_of
from tui.map.placing import Placing
from tui.map.walking import Walking
from tui.panes.cells import fitted, wrapped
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
        self._size, self._focus = (0, 0), Square(0, 0)
        self._followed: tuple[Mapping[str, Figure], str | None, str | None] = ({}, None, None)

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

    def glyph(self, view: View, who: str) -> Span:
        map = view.state.scene.map
        return self._picture_of(view.state, map).token(who) if map else Span(" ")

    def rows(self, width: int, height: int) -> list[Row]:
        map, viewport = self._map, self._viewport
        if map is None:
            return []
        self._follow(map)
        if self._mode:
            overlays, focus = self._mode.overlays(), self._mode.cursor
        else:
            overlays = self._lines_of_fire(map)
            focus = list(overlays)[len(overlays) // 2] if overlays else self._focus
        viewport.fit(map.grid, (width - margin_of(map)) // 2, height - 1, focus)
        return self._picture_of(self._state, map).rows(viewport.columns, viewport.rows, overlays)

    def dock_rows(self, width: int) -> list[Row]:
        if self._mode is None:
            return []
        said = self._host.message
        if said and said[0].tone is Tone.HARM:
            return wrapped(said, width)
        first, *others = self._mode.status()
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
        player, host = self._host.player, self._host
        if self._map is None:
            return {}
        self._follow(self._map)
        actions: dict[str, Callable[[], object]] = {}
        if player is None or player.session.public:
            actions["look"] = lambda: self._start(Mode(host, self._focus))
        else:
            actions["paint"] = lambda: self._start(Painting(host, player, self._focus))
            if self._state.lineup:
                actions["put"] = lambda: self._start(Placing(host, player, self._focus))
        if player and (actors := self._actors(player)):
            actions["walk"] = lambda: self._start(Walking(host, player, actors))
            actions["close_in"] = lambda: self._close_in(player, actors)
        return actions

    def press(self, press: Press) -> bool:
        mode = self._mode
        if mode is None:
            return False
        if not mode.press(press):
            if self._host.keymap.find(press.key, ["prompt"]):
                self._mode = None
                return False
            if self._host.keymap.find(press.key, _LET_THROUGH):
                return False
            mode.done = press.key == "escape"
        self._end_if_done()
        return True

    def _click(self, square: Square) -> None:
        """At rest, a click selects a figure, or starts a walk to an empty square."""
        if self._host.dialog:
            return
        player, there = self._host.player, occupants(self._state, square)
        if self._mode:
            self._mode.click(square)
            self._end_if_done()
        elif not there and player and not player.typing and (actors := self._actors(player)):
            self._start(Walking(self._host, player, actors)).cursor = square
        else:
            self._host.selected = there[0] if there else self._host.selected
            self._host.message = Mode(self._host, square).status()

    def _start(self, mode: Mode) -> Mode:
        self._mode = mode
        return mode

    def _end_if_done(self) -> None:
        if self._mode and self._mode.done:
            self._focus, self._mode = self._mode.cursor, None

    def _actors(self, player: Player) -> list[str]:
        """Those on the map whom a key would move: the one selected first, if they may."""
        state, selected = self._state, self._host.selected
        if player.session.public:
            able = [player.session.scope().actor]
        elif state.fight:
            able = [who for who in state.playing if state.is_free(who)] or [state.active]
        else:
            able = [selected]
        figures = self._map.figures if self._map else {}
        return sorted((who for who in able if who and who in figures), key=lambda w: w != selected)

    def _close_in(self, player: Player, actors: list[str]) -> None:
        """Of a group, those who have yet to strike go, so that it can be split between two foes."""
        state = self._state
        acted = state.fight.acted if state.fight else frozenset()
        actors = sorted(actors, key=lambda who: (*state.playing, who).index(who))
        able = [who for who in actors if not is_winded(state, who)] or actors
        walked = {who for who in able if isinstance(next(player.session.past(who), None), Walk)}
        going = [who for who in able if who not in acted or who in walked] or able
        foes = foes_by_distance(state, *going)
        if not foes:
            self._host.message = [Span(_("No foe stands on the map."), Tone.WARN)]
            return
        selected = self._host.selected
        self._start(Closing(self._host, player, going, selected if selected in foes else foes[0]))

    # Drawing

    def _picture_of(self, state: State, map: Map) -> Picture:
        if self._picture is None or self._picture.state is not state:
            self._picture = Picture(state, map, self._click)
        return self._picture

    def _follow(self, map: Map) -> None:
        """Looks at whoever has just got the turn, been selected, or moved; else at the middle."""
        state, selected = self._state, self._host.selected
        figures, was_active, was_selected = self._followed
        self._followed = map.figures, state.active, selected
        news = [state.active] * (state.active != was_active)
        news += [selected] * (selected != was_selected)
        news += [who for who, figure in map.figures.items() if figure != figures.get(who)]
        squares = (map.figures[who].at for who in news if who and who in map.figures)
        if (size := (map.grid.width, map.grid.height)) != self._size:
            self._size, self._focus = size, Square(size[0] // 2, size[1] // 2)
        self._focus = next(squares, self._focus)

    def _lines_of_fire(self, map: Map) -> Overlays:
        """Those of the attack form if it is open, and else those of the open shots."""
        state, overlays = self._state, Overlays()
        if aim := self._host.player and self._host.player.aim:
            attacker, targets = aim
            for target in targets:
                overlays |= dict.fromkeys(line_of_fire(state, attacker, target), _LINE_OF_FIRE)
            aimed_at = (map.figures[who].at for who in targets if who in map.figures)
            return overlays | dict.fromkeys(aimed_at, Overlay(Tone.PICKED))
        for roll in state.rolls:
            for target in roll.targets if isinstance(roll, TestRoll) and roll.range else ():
                overlays |= dict.fromkeys(line_of_fire(state, roll.who, target), _LINE_OF_FIRE)
        return overlays
