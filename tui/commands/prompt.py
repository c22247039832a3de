"""The command line at the table: editing, history, completion, and what a line would do."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rich.cells import cell_len

from engine.base.refusal import Impossible, Refusal
from engine.language.actors import usual_actor
from engine.language.completion import Completions, complete
from engine.language.grammar import Actor
from engine.language.head import read_head
from engine.language.kinds import Rest
from engine.language.parser import is_blank, parse
from engine.language.scope import Scope
from engine.language.verbs import find_verb
from engine.model.requests import Declare
from engine.session.protocol import Session
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.help.usage import usage
from presentation.map.aim import caught_text
from presentation.refusals.describe import describe
from tui.commands.history import History
from tui.commands.host import Host
from tui.dialogs.editor import Editor
from tui.dialogs.odds_preview import OddsPreview
from tui.keys import KEYS, Press
from tui.panes.cells import prose, wrapped

_MOST_CANDIDATES = 12
_QUIT = ("quit", "quitter")
"""Typed alone, for the terminals that keep ctrl+q for themselves."""


class Amending(NamedTuple):
    """A prompt that holds a past step's replacement. Its label cannot be edited away."""

    label: str
    scope: Scope
    submit: Callable[[str], object]


class Prompt:
    def __init__(
        self,
        host: Host,
        session: Session,
        odds: OddsPreview,
        history: History,
        play: Callable[[str, str | None], bool],
    ) -> None:
        """`play` takes a line and its meaning, says whether it was saved, and may raise Refusal."""
        self.editor = Editor()
        self.open = False
        self._host, self._session, self._odds = host, session, odds
        self._history, self._play = history, play
        self._pin = Pin(session)
        self._amending: Amending | None = None
        self._waiting: list[str] = []
        """Pasted lines, held back until the one before them has been taken."""
        self._recalled = 0
        """How far back in the history the line is."""
        self._draft = ""
        self._cycle: tuple[Completions, int] | None = None

    def amend(self, amending: Amending, line: str) -> None:
        self.close()
        self.open, self._amending = True, amending
        self.editor.set(line)

    def close(self) -> None:
        """Nothing is lost: what was typed or pasted is one ↑ away."""
        if self.open and not self._amending:
            self._history.add(*reversed(self._waiting), self.editor.text)
        self.open, self._amending, self._recalled = False, None, 0
        self._waiting.clear()
        self.editor.set("")

    def press(self, press: Press) -> None:
        self._pin_if_empty()
        if press.key in ("tab", "shift+tab"):
            self._complete(1 if press.key == "tab" else -1)
            return
        self._cycle = None
        if press.key == "escape":
            self.close()
        elif press.key == "enter" and self._quits:
            self._host.leave()
        elif press.key == "enter":
            self._enter()
        elif press.key in ("up", "down"):
            self._recall(1 if press.key == "up" else -1)
        elif press.letter != ":" or self.editor.text.strip():
            self.editor.press(press)

    def paste(self, text: str) -> None:
        first, *others = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self.open, self._cycle = True, None
        self._pin_if_empty()
        self.editor.insert(first)
        if others and not self._amending:
            self._waiting[:0] = others
            self._enter()

    def taken(self) -> None:
        """The line, a correction, has been confirmed: go on with those pasted after it."""
        if self._amending:
            self.close()
            return
        self._advance()
        if self._waiting:
            self._enter()

    def rows(self, width: int) -> list[Row]:
        try:
            advice = self._host.message or self._advice()
        except Exception as error:  # The line stays in sight, and can be mended.
            advice = [Span(self._host.mishaps.report(error), Tone.HARM)]
        if count := sum(1 for line in self._waiting if line.strip()):
            waiting = ngettext("{count} pasted line waits.", "{count} pasted lines wait.", count)
            advice = [*advice, Span(waiting.format(count=count), Tone.WARN)]
        label = f" {self._amending.label} › " if self._amending else " : "
        line = (Span(label, Tone.ACCENT), *self.editor.row(width - cell_len(label)))
        return [line, *wrapped(advice, width, "  ")]

    @property
    def _quits(self) -> bool:
        return self.editor.text.strip().lower() in _QUIT

    def _advice(self) -> list[Span]:
        line, selected = self.editor.text, self._host.selected
        if self._quits:
            return [Span(_(KEYS["quit"].summary), Tone.DIM)]
        if not line.strip():
            return [Span(_("Type a command. Tab completes, ↑ recalls, Esc closes."), Tone.DIM)]
        found = self._cycle[0] if self._cycle else self._completions()
        choices = [Span(dotted(*found.candidates[:_MOST_CANDIDATES]), Tone.NOTE)]
        guide = [Span(usage(found.verb), Tone.DIM)] if found.verb else []
        try:
            if self._amending:
                parse(line, self._amending.scope)
                return (choices if len(found.candidates) > 1 else []) + guide
            request = self._session.read(line, selected)
        except Refusal as refusal:
            if found.candidates:
                return choices + guide
            unfinished = line.endswith(" ") and guide
            return unfinished or [Span(describe(refusal, public=self._session.public), Tone.DIM)]
        self._pin.meant(line, selected)
        preview = self._preview(request) if isinstance(request, Declare) else []
        summary = [Span(_(found.verb.summary), Tone.DIM)] if found.verb else []
        usual = preview or (choices if len(found.candidates) > 1 else summary) + guide
        return self._warning() + usual

    def _preview(self, declare: Declare) -> list[Span]:
        try:
            caught = caught_text(self._session.scope().state, declare.command)
            return [*([Span(caught, Tone.WARN)] if caught else []), *self._odds.preview(declare)]
        except Refusal as refusal:
            return prose(describe(refusal, public=self._session.public), Tone.WARN)

    def _warning(self) -> list[Span]:
        name = self._pin.new_actor(self.editor.text, self._host.selected)
        text = _("Play has moved on: this line would now be for {name}.")
        return [Span(text.format(name=name), Tone.WARN)] if name else []

    def _pin_if_empty(self) -> None:
        if not self.editor.text.strip():
            self._pin.begin(self._host.selected)

    def _enter(self) -> None:
        while is_blank(self.editor.text) or self._submit(self.editor.text):
            self._advance()
            if not self._waiting:
                return

    def _submit(self, line: str) -> bool:
        selected, warning = self._host.selected, self._warning()
        try:
            if self._amending:
                self._amending.submit(line)
                return False
            if warning:
                raise Refusal(Impossible.STALE)
            return self._play(line, self._pin.meant(line, selected))
        except Refusal as refusal:
            self._host.refuse(refusal, typed=True)
            if refusal.code is Impossible.STALE and not self._amending:
                self._host.message += self._warning()
                self._pin.begin(self._host.selected)
            return False

    def _advance(self) -> None:
        self._history.add(self.editor.text)
        self._recalled = 0
        self.editor.set("")
        self._pin.begin(self._host.selected)
        if self._waiting:
            self.editor.insert(self._waiting.pop(0))

    def _recall(self, further: int) -> None:
        lines = self._history.lines
        if not self._recalled:
            self._draft = self.editor.text
        self._recalled = max(0, min(self._recalled + further, len(lines)))
        self.editor.set(lines[-self._recalled] if self._recalled else self._draft)

    def _completions(self) -> Completions:
        editor, session = self.editor, self._session
        try:
            scope = self._amending.scope if self._amending else session.scope(self._host.selected)
            return complete(editor.text[: editor.cursor], scope, session.verbs)
        except Refusal:
            return Completions(editor.cursor)

    def _complete(self, step: int) -> None:
        found, at = self._cycle or (self._completions(), -1 if step > 0 else 0)
        if not found.candidates:
            return
        at = (at + step) % len(found.candidates)
        word, alone = found.candidates[at], len(found.candidates) == 1
        ending = " " if alone and not word.endswith("=") else ""
        self.editor.replace(found.start, self.editor.cursor, word + ending)
        self._cycle = None if alone else (found, at)


class Pin:
    """The actor is pinned at the line's first letter, and the rest of its meaning at its last."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._begun: Scope | None = None
        self._meant: tuple[str, str | None] | None = None

    def begin(self, actor: str | None) -> None:
        """Start again from the campaign as it now is."""
        self._begun, self._meant = self._session.scope(actor), None

    def meant(self, line: str, actor: str | None) -> str | None:
        """The line's meaning when it was first asked for."""
        if self._meant is None or self._meant[0] != line:
            self._meant = (line, None)
            with suppress(Refusal):
                self._meant = (line, self._session.meaning(self._session.read(line, actor)))
        return self._meant[1]

    def new_actor(self, line: str, actor: str | None) -> str | None:
        """The name of whoever the line would now fall to, if it was begun for someone else."""
        now = self._session.scope(actor)
        if self._begun is None or self._begun.state is now.state or now.seated:
            return None
        try:
            name, word, _at = read_head(line, now)
        except Refusal:
            return None
        verb = find_verb(word)
        if name is not None or verb is None or verb.actor is Actor.NOBODY:
            return None
        if any(isinstance(param.kind, Rest) for param in verb.params):
            return None
        then, present = (usual_actor(verb, s) or s.state.active for s in (self._begun, now))
        return now.state.name(present) if present and then and present != then else None
