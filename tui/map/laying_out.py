"""Laying out a place: a free cursor that adds foes, pins marks and sets the entrance."""

from collections.abc import Callable, Mapping
from functools import partial
from math import dist

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.queries.map import occupants
from engine.queries.marks import marks_on
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Tone
from presentation.map.words import label_text
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, clockwise, rectangle

_NEARBY = 8
"""Copies that stand this close are offered as one group."""


class LayingOut(Mode):
    """Its keys act on the square, or on whoever stands there."""

    def __init__(
        self, host: MapHost, player: Player, cursor: Square, hand: Callable[[str], Mode]
    ) -> None:
        """`hand` gives the mode that moves a figure."""
        super().__init__(host, cursor)
        self._player, self._hand = player, hand
        self._corner: Square | None = None

    def keys(self) -> Mapping[str, Callable[[], object]]:
        has_foes = any(not character.sheet.player for character in self.state.sheets)
        keys: dict[str, Callable[[], object]] = {
            "l": partial(self._add, cmd.Add if has_foes else cmd.Stock),
            "b": partial(self._add, cmd.Stock),
            "m": self._mark,
            "n": self._annotate,
            "e": self._set_entrance,
            "tab": partial(self._next, 1),
            "shift+tab": partial(self._next, -1),
            "space": self._hold_corner,
        }
        if marks := marks_on(self.state, self.cursor):
            keys["x"] = keys["delete"] = partial(self._play, cmd.Unmark(name=marks[-1].name))
        if self.cursor == self.map.entrance:
            keys["f"] = self._turn_the_entrance
        if (who := self._there) is None:
            return keys
        character, figure = self.state.characters[who], self.map.figures[who]
        turn = cmd.Put(person=who, square=figure.at, face=clockwise(figure.facing))
        away = cmd.Put(person=who) if character.sheet.player else cmd.Remove(person=who)
        return keys | {
            "enter": partial(self._pick_up, who),
            "f": partial(self._play, turn),
            "h": partial(self._hide_or_show, who),
            "w": partial(self._play, (cmd.Wake if character.waiting else cmd.Wait)(people=(who,))),
            "g": partial(self._group, who),
            **dict.fromkeys(("x", "delete"), partial(self._play, away)),
        }

    def hints(self) -> list[Hint]:
        if (who := self._there) is None:
            hints = [Hint("l", _("Add here")), Hint("m", _("Mark")), Hint("e", _("Entrance"))]
            if "x" in self.keys():
                hints.append(Hint("x", _("Remove")))
            if "f" in self.keys():
                hints.append(Hint("f", _("Turn")))
            hints += [Hint("n", _("Note")), Hint("b", _("Bestiary")), Hint("space", _("Rectangle"))]
            return [*hints, Hint("tab", _("Next figure"))]
        character = self.state.characters[who]
        return [
            Hint("enter", _("Pick up")),
            Hint("f", _("Turn")),
            Hint("h", _("Reveal") if character.hidden else _("Hide")),
            Hint("w", _("Wake") if character.waiting else _("Wait")),
            Hint("g", _("Group")),
            Hint("x", _("Remove")),
            Hint("l", _("Add here")),
        ]

    def overlays(self) -> Overlays:
        return dict.fromkeys(self._rectangle, Overlay(Tone.ACCENT, "•")) | super().overlays()

    @property
    def _there(self) -> str | None:
        return next(iter(occupants(self.state, self.cursor)), None)

    @property
    def _rectangle(self) -> list[Square]:
        return rectangle(self._corner, self.cursor) if self._corner else []

    def _group(self, who: str) -> None:
        """It is named after the sheet, and after the square too if another group has that name."""
        people, there = self._around(who), self.state.characters
        name = self.state.name(there[who].origin or who)
        if any(each.group == name and each.id not in people for each in there.values()):
            name = f"{name} {self.cursor}"
        self._corner = None
        self._player.begin(cmd.Group.verb, people=people, name=name)

    def _around(self, who: str) -> list[str]:
        """Those in the rectangle or, with none, the copies of the same sheet nearby."""
        people, figures = self.state.characters, self.map.figures
        if inside := set(self._rectangle):
            return [each for each, figure in figures.items() if figure.at in inside]
        alike = (each for each in figures if people[each].origin == (people[who].origin or who))
        return [who, *(w for w in alike if w != who and dist(figures[w].at, self.cursor) < _NEARBY)]

    def _play(self, command: cmd.Command) -> None:
        self._player.submit(Declare(command))

    def _hide_or_show(self, who: str) -> None:
        """Someone who is deep in the fog must not be revealed, only hidden no more."""
        character = self.state.characters[who]
        if character.hidden and character.unnoticed:
            self._play(cmd.Set(person=who, counters={"hidden": 0}))
        else:
            self._play((cmd.Reveal if character.hidden else cmd.Hide)(person=who))

    def _hold_corner(self) -> None:
        self._corner = None if self._corner else self.cursor

    def _next(self, step: int) -> None:
        if figures := list(self.map.figures):
            self.cursor = self.map.figures[after(figures, self._there, step)].at

    def _pick_up(self, who: str) -> None:
        self.next = self._hand(who)

    def _add(self, kind: type[cmd.Add | cmd.Stock]) -> None:
        """Outside a fight, whoever is laid out waits."""
        waiting = [] if self.state.fight else ["yes"]
        self._player.begin(kind.verb, at=str(self.cursor), waiting=waiting)

    def _mark(self) -> None:
        corners = dict.fromkeys(map(str, (self._corner or self.cursor, self.cursor)))
        self._corner = None
        self._player.begin(cmd.SetMark.verb, corners=":".join(corners))

    def _set_entrance(self) -> None:
        self._play(cmd.Entrance(square=None if self.cursor == self.map.entrance else self.cursor))

    def _turn_the_entrance(self) -> None:
        facing = clockwise(self.map.entrance_facing or "north")
        self._play(cmd.Entrance(square=self.cursor, face=facing))

    def _annotate(self) -> None:
        text = label_text(self.state, self.cursor)
        self._player.begin(cmd.Annotate.verb, square=str(self.cursor), text=text)
