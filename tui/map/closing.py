"""Closing in: one figure or a whole group walks up to strike, and the attack form opens."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.base.memo import by_identity
from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.map import foes_by_distance, occupants
from engine.rules.geometry.squares import Square
from engine.tactics import Move, propose_for
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.map.tokens import tokens
from presentation.tactics import why
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, move_overlays


@by_identity
def _proposed(state: State, people: Sequence[str], foe: str | None) -> Move:
    try:
        return propose_for(state, *people, foe=foe)
    except Refusal:
        return Move((), ())


class Closing(Mode):
    def __init__(
        self, host: MapHost, player: Player, actors: Sequence[str], foe: str | None
    ) -> None:
        """With no `foe`, each starts on the one that their tactic chooses, if it chooses one."""
        super().__init__(host, Square(0, 0))
        self._player, self._actors, self._foe = player, actors, foe
        self._turn = self.state.playing
        self._only_nearest = False
        if not self._targets:
            self._foe = foe or foes_by_distance(self.state, *actors)[0]
        self.cursor = self.map.figures[self._foe or self._targets[0]].at

    def holds(self) -> bool:
        there = all(who in self.map.figures for who in (*self._actors, self._foe) if who)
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
        return hints + [Hint("space", others)] * (len(self._actors) > 1 and bool(self._foe))

    def click(self, square: Square) -> None:
        there = occupants(self.state, square)
        if self._foe in there:
            self._confirm()
        elif there and there[0] not in self._actors:
            self._choose(there[0])

    def overlays(self) -> Overlays:
        letters = tokens(self.state)
        ends = {
            part.way[-1]: Overlay(Tone.ACCENT, letters[part.who].letter + "•")
            for part in self._move.parts
            if part.way[1:]
        }
        return move_overlays(self.state, self._move) | ends

    def status(self) -> list[Span]:
        strikes = any(part.deed == "strike" for part in self._move.parts)
        said = dotted(*why(self._move, self.state)) if self._move.parts else _("no way there")
        return [Span(said, Tone.PLAIN if strikes else Tone.WARN)]

    @property
    def _move(self) -> Move:
        return _proposed(self.state, self._going(), self._foe)

    @property
    def _targets(self) -> list[str]:
        aimed = (part.target for part in self._move.parts if part.deed in ("strike", "advance"))
        return [who for who in dict.fromkeys(aimed) if who and who in self.map.figures]

    def _going(self) -> Sequence[str]:
        """Either everyone, or those who have no nearer foe."""
        if not self._only_nearest:
            return self._actors
        nearest = {who: foes_by_distance(self.state, who)[:1] for who in self._actors}
        return [who for who in self._actors if nearest[who] == [self._foe]] or self._actors

    def _choose(self, foe: str) -> None:
        self._foe, self.cursor = foe, self.map.figures[foe].at

    def _next(self, step: int) -> None:
        only = self._targets[0] if len(self._targets) == 1 else None
        if foes := foes_by_distance(self.state, *self._actors):
            self._choose(after(foes, self._foe or only, step))

    def _narrow(self) -> None:
        self._only_nearest = not self._only_nearest

    def _confirm(self) -> None:
        """Only the walks and doors are played: the blow waits for its dice."""
        commands, self.done = self._move.commands, True
        self._player.play_all(*(c for c in commands if isinstance(c.parts[0], cmd.Walk | cmd.Door)))
        if commands and isinstance(commands[-1].parts[0], cmd.Attack):
            self._player.open_command(commands[-1])
