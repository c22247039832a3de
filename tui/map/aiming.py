"""Aiming an area: the cursor shows the squares and the people that it would catch."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.base import limits
from engine.model.sheet import Weapon
from engine.options import Option, blows
from engine.options.asking import Asking
from engine.queries.map import foes_by_distance
from engine.queries.striking import is_ready
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.map.aim import caught_text
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlays, Player, after, area_overlays


class Aiming(Mode):
    def __init__(self, host: MapHost, player: Player, who: str) -> None:
        """Starts on the nearest foe. The GM may give a radius to any weapon, or to none."""
        super().__init__(host, Square(0, 0))
        self._player, self._who, self.cursor = player, who, self.map.figures[who].at
        self._foe: str | None = None
        character = self.state.characters[who]
        weapons = [w for w in character.sheet.weapons if w.radius is not None or not self._seated]
        self._weapons = sorted(
            weapons, key=lambda w: (w.radius is None, not is_ready(character, w), not w.ranged)
        )
        self._take(next(iter(self._weapons), None))
        self._next_foe(1)

    def holds(self) -> bool:
        return self._who in self.map.figures and super().holds()

    def keys(self) -> Mapping[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {
            "enter": self._confirm,
            "tab": partial(self._next_foe, 1),
            "shift+tab": partial(self._next_foe, -1),
        }
        if self._weapons[1:]:
            keys["space"] = lambda: self._take(after(self._weapons, self._weapon))
        if not self._seated:
            wider, narrower = partial(self._widen, 1), partial(self._widen, -1)
            keys |= {"+": wider, "=": wider, "-": narrower}
        return keys

    def hints(self) -> list[Hint]:
        hints = [Hint("enter", _("Attack")), Hint("tab", _("Another foe"))]
        if not self._seated:
            hints.append(Hint("+", _("Radius"), "+ -"))
        if len(self._weapons) > 1:
            hints.append(Hint("space", _("Weapon")))
        return hints + super().hints()

    def click(self, square: Square) -> None:
        if square == self.cursor:
            self._confirm()
        self.cursor = square

    def overlays(self) -> Overlays:
        return area_overlays(self.state, self._who, self.cursor, self._radius) | super().overlays()

    def status(self) -> list[Span]:
        weapon, radius = self._weapon, _("radius {radius}").format(radius=self._radius)
        head = dotted(
            self.state.name(self._who), weapon.name if weapon else "", str(self.cursor), radius
        )
        option = self._option
        why_not = describe(option.refusal, public=True) if option.refusal else ""
        said = dotted(caught_text(self.state, option.command), why_not)
        return [Span(head), Span(said, Tone.WARN)]

    @property
    def _option(self) -> Option:
        asking = Asking(self._player.session, self._who, quick=True)
        return blows.throw(asking, self.cursor, self._weapon, self._radius)

    @property
    def _seated(self) -> bool:
        return self._player.session.public

    def _take(self, weapon: Weapon | None) -> None:
        self._weapon = weapon
        self._radius = 1 if weapon is None or weapon.radius is None else weapon.radius

    def _widen(self, squares: int) -> None:
        self._radius = max(0, min(self._radius + squares, limits.MAP_SIDE))

    def _next_foe(self, step: int) -> None:
        if foes := foes_by_distance(self.state, self._who):
            self._foe = after(foes, self._foe, step)
            self.cursor = self.map.figures[self._foe].at

    def _confirm(self) -> None:
        self.done = True
        self._player.open_command(self._option.command)
