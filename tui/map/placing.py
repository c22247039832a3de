"""The GM's hand: putting figures on the map, one after another."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.state import State
from engine.queries.map import side_of, standing
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.squares import Facing, Square
from engine.rules.geometry.walking import free_squares
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, dotted
from presentation.map.tokens import tokens
from presentation.map.words import facing_name, square_text
from tui.dialogs.dialog import Hint
from tui.keys import Press
from tui.map.laying_out import LayingOut
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, clockwise


class Placing(Mode):
    def __init__(self, host: MapHost, player: Player, cursor: Square, who: str = "") -> None:
        """Starts with `who`, else someone who has no square yet, else the one selected."""
        super().__init__(host, cursor)
        self._player = player
        self._facing: Facing = "north"
        candidates = self._unplaced or self.state.lineup
        self._take(who or min(candidates, key=lambda each: each != host.selected))
        self._then_lay_out = bool(who) or is_being_prepared(self.state)

    def holds(self) -> bool:
        return self._who in self.state.lineup and super().holds()

    def keys(self) -> Mapping[str, Callable[[], object]]:
        return {
            **dict.fromkeys(("enter", "space"), self._confirm),
            "tab": partial(self._next, 1),
            "shift+tab": partial(self._next, -1),
            "f": self._turn_round,
            "g": self._put_all_alike,
            **dict.fromkeys(("x", "delete"), self._take_off),
            **{key: partial(self._lay_out, key) for key in "lbmehw"},
        }

    def hints(self) -> list[Hint]:
        hints = [Hint("enter", _("Pick up") if self._in_the_way() else _("Put down"))]
        if len(alike := self._alike) > 1:
            hints.append(Hint("g", _("All {count} here").format(count=len(alike))))
        hints += [Hint("f", _("Facing")), Hint("tab", _("Next figure"))]
        if self._who in self.map.figures:
            hints.append(Hint("x", _("Take off")))
        return [*hints, Hint("l", _("Add here")), Hint("m", _("Mark")), Hint("e", _("Entrance"))]

    def click(self, square: Square) -> None:
        self.cursor = square
        self._confirm()

    def overlays(self) -> Overlays:
        fits = self.map.grid.ground.fits(self._figure) and not self._in_the_way()
        ghost = tokens(self.state)[self._who].text(self._facing) if fits else ""
        return dict.fromkeys(self._figure.squares(), Overlay(Tone.PICKED, ghost))

    def status(self) -> list[Span]:
        head = _("Placing {who}").format(who=self.state.name(self._who))
        left = len(set(self._unplaced) - {self._who})
        more = ngettext("{count} more to place", "{count} more to place", left).format(count=left)
        return [
            Span(dotted(head, facing_name(self._facing), more if left else "")),
            *(self.label() or [Span(square_text(self.state, self.cursor), Tone.DIM)]),
        ]

    @property
    def _unplaced(self) -> list[str]:
        return [who for who in self.state.lineup if who not in self.map.figures]

    @property
    def _alike(self) -> list[str]:
        """The copies of the same sheet that have no square yet, the one in hand first."""
        people = self.state.characters
        origin = people[self._who].origin
        copies = [who for who in self._unplaced if origin and people[who].origin == origin]
        return sorted(copies, key=lambda who: who != self._who) if self._who in copies else []

    @property
    def _figure(self) -> Footprint:
        return Footprint(self.cursor, side_of(self.state.characters[self._who].sheet))

    def _in_the_way(self) -> str | None:
        others, here = standing(self.state, but=self._who), Footprint(self.cursor)
        return next((who for who, figure in others.items() if figure.overlaps(here)), None)

    def _take(self, who: str) -> None:
        """Someone new faces as the last one did, which suits a rank of them."""
        self._who = who
        if figure := self.map.figures.get(who):
            self.cursor, self._facing = figure.at, figure.facing
        else:
            self.cursor = self._nearest_free() or self.cursor

    def _nearest_free(self) -> Square | None:
        ground, taken = self.map.grid.ground, standing(self.state).values()
        start = ground.nearest_floor(self.cursor)
        return start and next(free_squares(ground, self._figure.at(start), taken), None)

    def _next(self, step: int) -> None:
        self._take(after(self.state.lineup, self._who, step))

    def _turn_round(self) -> None:
        self._facing = clockwise(self._facing)

    def _lay_out(self, key: str = "") -> None:
        self.next = laying_out(self.host, self._player, self.cursor)
        self.next.press(Press(key))

    def _take_off(self) -> None:
        self._player.submit(Declare(cmd.Put(person=self._who)))

    def _put_all_alike(self) -> None:
        middle = self.cursor
        for who in self._alike:
            self.cursor = middle
            self._take(who)
            self._confirm()

    def _confirm(self) -> None:
        if other := self._in_the_way():
            self._take(other)
            return
        figure = self.map.figures.get(self._who)
        if figure is None or (figure.at, figure.facing) != (self.cursor, self._facing):
            face = None if self._facing == (figure.facing if figure else "north") else self._facing
            put = cmd.Put(person=self._who, square=self.cursor, face=face)
            self._player.submit(Declare(put))
        if self._unplaced:
            self._take(self._unplaced[0])
        elif self._then_lay_out:
            self._lay_out()
        else:
            self.done = True


def laying_out(host: MapHost, player: Player, cursor: Square) -> LayingOut:
    return LayingOut(host, player, cursor, partial(Placing, host, player, cursor))


def is_being_prepared(state: State) -> bool:
    return not (state.fight or any(state.characters[who].sheet.player for who in state.lineup))
