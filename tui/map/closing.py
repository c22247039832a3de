"""Closing in: one figure or a whole group walks up to strike, and the attack form opens."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.base.memo import Memo
from engine.model import commands as cmd
from engine.options import Option, together
from engine.queries.map import foes_by_distance, occupants
from engine.rules.geometry.squares import Square
from engine.tactics import Move
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.map.tokens import tokens
from presentation.options import option_label
from presentation.refusals.describe import describe
from presentation.tactics import why
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, move_overlays


class Closing(Mode):
    def __init__(
        self, host: MapHost, player: Player, actors: Sequence[str], foe: str | None
    ) -> None:
        """With no `foe`, each starts on the one that their tactic chooses, if it chooses one."""
        super().__init__(host, Square(0, 0))
        self._player, self._actors, self._foe = player, actors, foe
        self._turn = self.state.playing
        self._only_nearest = False
        self._found = Memo[Option](4)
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
        hints = [] if self._option.refusal else [Hint("enter", _("Close in and strike"))]
        hints.append(Hint("tab", _("Another foe")))
        if len(self._actors) > 1 and self._foe:
            others = _("The whole group") if self._only_nearest else _("Only the nearest")
            hints.append(Hint("space", others))
        return hints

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
        option = self._option
        if option.refusal:
            return [Span(describe(option.refusal, public=True), Tone.WARN)]
        if option.move is None:
            return [Span(option_label(option, self.state))]
        strikes = any(part.deed == "strike" for part in option.move.parts)
        return [Span(dotted(*why(option.move, self.state)), Tone.PLAIN if strikes else Tone.WARN)]

    @property
    def _option(self) -> Option:
        session, going = self._player.session, self._going()
        find = partial(together.closing_in, session, going, self._foe)
        return self._found.get((session.version, going, self._foe), find)

    @property
    def _move(self) -> Move:
        option = self._option
        return option.move or Move(() if option.refusal else (option.command,), ())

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
