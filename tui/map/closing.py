"""Closing in: one figure or a whole group walks up to a foe, and the attack form opens."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.base.memo import by_identity
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.queries.map import foes_by_distance, footprint, occupants, standing
from engine.queries.map_walks import Advance, closing_in
from engine.rules.geometry.squares import Square
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone
from presentation.map.tokens import tokens
from presentation.map.walks import closing_text
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after

_closing_in = by_identity(closing_in)


class Closing(Mode):
    def __init__(self, host: MapHost, player: Player, actors: Sequence[str], foe: str) -> None:
        super().__init__(host, Square(0, 0))
        self._player, self._actors = player, actors
        self._turn = self.state.playing
        self._only_nearest = False
        self._choose(foe)

    def holds(self) -> bool:
        there = all(who in self.map.figures for who in (*self._actors, self._foe))
        return there and self.state.playing == self._turn

    def keys(self) -> Mapping[str, Callable[[], object]]:
        return {
            "enter": self._confirm,
            "space": self._narrow,
            **dict.fromkeys(("tab", "right", "down"), partial(self._next, 1)),
            **dict.fromkeys(("shift+tab", "left", "up"), partial(self._next, -1)),
        }

    def hints(self) -> list[Hint]:
        hints = [Hint("enter", _("Close in and strike")), Hint("tab", _("Another foe"))]
        others = _("The whole group") if self._only_nearest else _("Only the nearest")
        return hints + [Hint("space", others)] * (len(self._actors) > 1)

    def click(self, square: Square) -> None:
        there = occupants(self.state, square)
        if self._foe in there:
            self._confirm()
        elif there and there[0] not in self._actors:
            self._choose(there[0])

    def overlays(self) -> Overlays:
        letters, overlays = tokens(self.state), Overlays()
        for advance in self._plan:
            if advance.end and (figure := footprint(self.state, advance.who)):
                ghost = Overlay(Tone.ACCENT, letters[advance.who].letter + "•")
                overlays |= dict.fromkeys(figure.at(advance.end).squares(), ghost)
        target = footprint(self.state, self._foe)
        return overlays | dict.fromkeys(target.squares() if target else (), Overlay(Tone.PICKED))

    def status(self) -> list[Span]:
        strikes = any(advance.strikes for advance in self._plan)
        text = closing_text(self.state, self._plan, self._foe)
        return [Span(text, Tone.PLAIN if strikes else Tone.WARN)]

    @property
    def _plan(self) -> list[Advance]:
        return _closing_in(self.state, self._going(), self._foe)

    def _going(self) -> Sequence[str]:
        """Either everyone, or those who have no nearer foe."""
        if not self._only_nearest:
            return self._actors
        nearest = {who: foes_by_distance(self.state, who)[:1] for who in self._actors}
        return [who for who in self._actors if nearest[who] == [self._foe]] or self._actors

    def _choose(self, foe: str) -> None:
        self._foe, self.cursor = foe, self.map.figures[foe].at

    def _next(self, step: int) -> None:
        if foes := foes_by_distance(self.state, self._actors[0]):
            self._choose(after(foes, self._foe, step))

    def _narrow(self) -> None:
        self._only_nearest = not self._only_nearest

    def _confirm(self) -> None:
        foe, going = self._foe, [advance.who for advance in self._plan]
        walks = tuple(cmd.Walk(who=each.who, toward=foe) for each in self._plan if each.end)
        if walks:
            self._player.submit(Declare(cmd.Several(each=walks) if walks[1:] else walks[0]))
        self.done = True
        # The walk may have settled a blow, or stopped short: see who can strike as things now are.
        there = standing(self.state)
        arrived = closing_in(self.state, [who for who in going if who in there], foe)
        if foe in there and (strikers := [a for a in arrived if a.strikes and not a.end]):
            weapons = {advance.weapon.name if advance.weapon else "" for advance in strikers}
            chosen = {"weapon": weapons.pop()} if len(weapons) == 1 and all(weapons) else {}
            people = [advance.who for advance in strikers]
            self._player.begin(cmd.Attack.verb, who=people, targets=[foe], **chosen)
