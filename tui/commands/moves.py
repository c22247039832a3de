"""The move that `go` would play: worked out between keys, shown, then played or changed."""

from collections.abc import Callable
from contextlib import suppress
from threading import Timer

from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.requests import Go
from engine.model.state import State
from engine.tactics import Move, propose
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.phrases import people
from presentation.tactics import why
from tui.commands.host import Host
from tui.map.mode import Player

THREAD_NAME = "next move"
_PAUSE_SECONDS = 0.15
"""A move is worked out once the campaign has been still this long, so that no key waits for it."""


class Moves:
    def __init__(self, host: Host, player: Player, is_connected: Callable[[str], bool]) -> None:
        """`is_connected` says whether that character's phone or seat is."""
        self._host, self._player, self._is_connected = host, player, is_connected
        self._asked: State | None = None
        self._known: tuple[State, Move] | None = None
        self._warned: State | None = None

    @property
    def _state(self) -> State:
        return self._player.session.scope().state

    @property
    def move(self) -> Move | None:
        """None until it is known, and whenever `go` would be refused."""
        state, known = self._state, self._known
        if state.fight and state is not self._asked:
            self._asked = state
            timer = Timer(_PAUSE_SECONDS, self._work_out, [state])
            timer.name, timer.daemon = THREAD_NAME, True
            timer.start()
        return known[1] if known and known[0] is state else None

    def hint(self) -> list[Span]:
        if (move := self.move) is None:
            return []
        keymap = self._host.keymap
        other = _("{key} changes it").format(key=keymap.bracketed()["change_move"])
        text = dotted(*why(move, self._state), other if _walks(move) or _rolls(move) else "")
        return [Span(f"{keymap.shown('play_move')} › {text}")]

    def play(self) -> None:
        """A player who could roll for themselves is left the time of a second press."""
        state = self._state
        connected = [who for who in _rollers(state) if self._is_connected(who)]
        if connected and self._warned is not state:
            self._warned = state
            text = _("A phone or a seat is connected for {who}. {key} again rolls for them.")
            key = self._host.keymap.bracketed()["play_move"]
            text = text.format(who=people(map(state.name, connected)), key=key)
            self._host.message = [Span(text, Tone.WARN)]
        else:
            self._player.play_all(Go())

    def change(self) -> None:
        """Opens the move's last command as a form or, if it walks first, on the map."""
        move = propose(self._state)
        if _walks(move) and "close_in" in self._host.actions():
            self._host.actions()["close_in"]()
        elif _rolls(move):
            self._player.open_command(move.commands[-1])
        else:
            self._host.message = [Span(_("This move has no target to change."), Tone.WARN)]

    def _work_out(self, state: State) -> None:
        if state is self._asked:
            with suppress(Refusal):
                self._known = state, propose(state)
                self._host.repaint_soon()


def _walks(move: Move) -> bool:
    return any(part.way for part in move.parts)


def _rolls(move: Move) -> bool:
    return isinstance(move.commands[-1].parts[0], cmd.Rolling)


def _rollers(state: State) -> list[str]:
    """The players' characters for whom the move may roll."""
    parts = (part for command in propose(state).commands for part in command.parts)
    actors = (part.who for part in parts if isinstance(part, cmd.Rolling | cmd.Proceed))
    return [who for who in dict.fromkeys(actors) if state.characters[who].sheet.player]
