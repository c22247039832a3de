"""The move that `go` would play: worked out between keys, shown, then played on or changed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Timer
from typing import Protocol

from engine.analysis.harm import Slow
from engine.base.refusal import Refusal, Rule
from engine.history.timeline import Moment
from engine.language.printer import verb_of
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.state import State
from engine.session.gm import GmSession
from engine.session.pace import Pause, Played, play_on
from engine.tactics import Move, propose
from engine.tactics.choosing import TacticsFault
from engine.tactics.threats import Threat
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.base.width import cell_len, shortened
from presentation.help.usage import verb_name
from presentation.pace import answer_odds, deeds_text, results_text, threat_text
from presentation.phrases import people
from presentation.tactics import why
from tui.commands.host import Host
from tui.forms.real_dice import DiceWanted
from tui.panes.cells import wrap

THREAD_NAME = "next move"
_NOTHING_TO_PLAY = (Rule.PLAYERS_TURN, TacticsFault.FIGHT_IS_OVER)
"""A press too many is no mistake, and is not told as one."""
_SUMMARY_ROWS = 3
_PAUSE_SECONDS = 0.15
"""A move is worked out once the campaign has been still this long, so that no key waits for it."""


class Player(Protocol):
    @property
    def session(self) -> object: ...

    def play_press(self, play: Callable[[], object]) -> None: ...

    def open_command(self, command: cmd.Command) -> None: ...

    def ask_for_dice(self, command: cmd.Command, wanted: DiceWanted) -> None: ...


class Moves:
    def __init__(self, host: Host, player: Player, is_connected: Callable[[str], bool]) -> None:
        """`is_connected` says whether that character's phone or seat is."""
        self._host, self._player, self._is_connected = host, player, is_connected
        self._asked: State | None = None
        self._known: tuple[State, Move] | None = None
        self._pause: Pause | None = None
        self._paused_on: State | None = None
        """Where the summary already says what the next press does."""
        self._threats: Sequence[Threat] = ()

    @property
    def _session(self) -> GmSession:
        session = self._player.session
        assert isinstance(session, GmSession), "A seat has no `go`."
        return session

    @property
    def _state(self) -> State:
        return self._session.timeline.state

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

    @property
    def offered_answer(self) -> cmd.Command | None:
        """The reaction whose odds the summary gives, until anything else is played."""
        threat = _answerable(self._threats) if self._state is self._paused_on else None
        return threat.answer.command if threat and threat.answer else None

    def hint(self) -> list[Span]:
        if (move := self.move) is None or self._state is self._paused_on:
            return []
        keymap = self._host.keymap
        other = _("{key} changes it").format(key=keymap.bracketed()["change_move"])
        text = dotted(*why(move, self._state), other if _walks(move) or _rolls(move) else "")
        return [Span(f"{keymap.shown('play_move')} › {text}")]

    def play(self) -> None:
        """Move after move, until there is something to tell or to decide."""
        presses: list[Played] = []
        try:
            self._player.play_press(
                lambda: presses.append(play_on(self._session, self._is_connected, self._pause))
            )
        except Refusal as refusal:
            if refusal.code not in _NOTHING_TO_PLAY:
                raise
            self._host.message = self._why_nothing_is_played(refusal)
            return
        (played,) = presses
        self._pause, self._paused_on = played.pause, self._state if played.pause else None
        self._threats = played.threats
        self._host.message = [*self._summary(played), *self._host.message]
        if played.roll and played.pause:
            who = people(map(self._state.name, played.pause.rollers))
            heading = labelled(
                _("Real dice for {who}").format(who=who), verb_name(verb_of(played.roll))
            )
            key = self._host.keymap.keys("play_move")[0]
            self._player.ask_for_dice(played.roll, DiceWanted(heading, key, self.play))

    def change(self) -> None:
        """Opens the move's last command as a form or, if it walks first, on the map."""
        move = propose(self._state)
        if _walks(move) and "close_in" in self._host.actions():
            self._host.actions()["close_in"]()
        elif _rolls(move):
            self._player.open_command(move.commands[-1])
        else:
            self._host.message = [Span(_("This move has no target to change."), Tone.WARN)]

    def _why_nothing_is_played(self, refusal: Refusal) -> list[Span]:
        """The dock already says when a fight is over."""
        if refusal.code is TacticsFault.FIGHT_IS_OVER:
            return []
        text = _("{who} plays now: enter what they do, or {next} ends the turn.")
        facts = {**self._host.keymap.bracketed(), "who": refusal.facts["who"]}
        return [Span(text.format_map(facts), Tone.WARN)]

    def _summary(self, played: Played) -> list[Span]:
        """What was done, what came of it, and what is awaited."""
        width = self._host.dock_width - 1
        awaited = _within(self._awaited(played), width, _SUMMARY_ROWS - 1)
        told = self._told(played.moments, width, _SUMMARY_ROWS - len(awaited))
        return [
            *(Span(text, Tone.STRONG) for text in told),
            *(Span(text, Tone.WARN) for text in awaited),
        ]

    def _told(self, moments: Sequence[Moment], width: int, rows: int) -> list[str]:
        """Walks, breathers and passes give way before anything is cut."""
        results = results_text(moments, more_to_come=bool(self._state.rolls))
        for brief in (False, True):
            deeds = deeds_text(moments, brief=brief)
            for lines in ([dotted(deeds, results)], [deeds, results]):
                if len(lines) <= rows and max(map(cell_len, lines)) <= width:
                    return list(filter(None, lines))
        return _within(dotted(deeds, results), width, rows)

    def _awaited(self, played: Played) -> str:
        if played.pause is None:
            return ""
        key = self._host.keymap.bracketed()["play_move"]
        who = people(map(self._state.name, played.pause.rollers))
        if played.pause.cause == "connected":
            text = _("A phone or a seat is connected for {who}. {key} again rolls for them.")
            return text.format(who=who, key=key)
        if played.pause.cause == "typed":
            return _("Real dice for {who}. {key} again rolls for them.").format(who=who, key=key)
        return dotted(
            threat_text(played.threats, self._state),
            self._answer(played.threats),
            _("{key} lands it").format(key=key),
        )

    def _answer(self, threats: Sequence[Threat]) -> str:
        """The odds of one more reaction. Those of the spends have a row of their own."""
        threat = _answerable(threats)
        if threat is None or threat.answer is None:
            return ""
        command = threat.answer.command
        key = self._host.keymap.bracketed()[command.verb]
        if len(threats) > 1:
            key += " " + self._state.name(threat.who)
        buys_a_die = isinstance(command, cmd.React) and command.exploit is not None
        offer = (_("{key} + exploit") if buys_a_die else _("{key} reacts")).format(key=key)
        try:
            seen = self._session.foresee(Declare(command), hurried=True)
        except (Refusal, Slow):
            seen = None
        return labelled(offer, answer_odds(threat.answer, seen)) if seen else offer

    def _work_out(self, state: State) -> None:
        if state is self._asked:
            # A hint is not worth a traceback over the screen: the key itself will meet the error.
            with suppress(Exception):
                self._known = state, propose(state)
                self._host.repaint_soon()


def _answerable(threats: Sequence[Threat]) -> Threat | None:
    """The worst hurt of those who could still react."""
    return next((threat for threat in threats if threat.answer), None)


def _within(text: str, width: int, rows: int) -> list[str]:
    """Wrapped, and cut at the end of the last of those rows."""
    lines = wrap(text, width) if text else []
    if len(lines) <= rows:
        return lines
    return [*lines[: rows - 1], shortened(dotted(*lines[rows - 1 :]), width)]


def _walks(move: Move) -> bool:
    return any(part.way for part in move.parts)


def _rolls(move: Move) -> bool:
    return isinstance(move.commands[-1].parts[0], cmd.Rolling)
