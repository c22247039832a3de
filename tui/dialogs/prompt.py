"""The command line at the table: editing, history, completion, and what a line would do."""

from collections.abc import Callable

from engine.base.refusal import Refusal
from engine.language.completion import Completions, complete
from engine.language.parser import is_blank
from engine.model.requests import Declare
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.help.usage import usage
from presentation.refusals.describe import describe
from tui.dialogs.editor import Editor
from tui.dialogs.odds_preview import OddsPreview
from tui.keys import Press

_MOST_CANDIDATES = 12


class Prompt:
    def __init__(
        self, session: GmSession, odds_preview: OddsPreview, submit: Callable[[str], bool]
    ) -> None:
        """`submit` says whether the line was taken."""
        self.editor = Editor()
        self.open = False
        self.waiting: list[str] = []
        """Pasted lines, held back until the one before them has been taken."""
        self._session, self._odds_preview, self._submit = session, odds_preview, submit
        self._history: list[str] = []
        self._recalled = 0
        """How far back in the history the line is."""
        self._draft = ""
        self._cycle: tuple[Completions, int] | None = None

    def press(self, press: Press, actor: str | None) -> None:
        if press.key in ("tab", "shift+tab"):
            self._complete(actor, 1 if press.key == "tab" else -1)
            return
        self._cycle = None
        if press.key == "escape":
            self.open, self._recalled = False, 0
            # Closing loses nothing: what was typed or pasted is one ↑ away.
            self._history += filter(str.strip, [*reversed(self.waiting), self.editor.text])
            self.waiting.clear()
            self.editor.set("")
        elif press.key == "enter":
            self._enter()
        elif press.key in ("up", "down"):
            self._recall(1 if press.key == "up" else -1)
        else:
            self.editor.press(press)

    def paste(self, text: str) -> None:
        first, *others = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self.open, self._cycle = True, None
        self.editor.insert(first)
        self.waiting[:0] = others
        if others:
            self._enter()

    def taken(self) -> None:
        """The line has been played: go on with those pasted after it, but for the last."""
        self._advance()
        if self.waiting:
            self._enter()

    def advice(self, actor: str | None) -> list[Span]:
        line = self.editor.text
        if not line.strip():
            return [Span(_("Type a command. Tab completes, ↑ recalls, Esc closes."), Tone.DIM)]
        found = self._cycle[0] if self._cycle else self._completions(actor)
        choices = [Span(dotted(*found.candidates[:_MOST_CANDIDATES]), Tone.NOTE)]
        guide = [Span(usage(found.verb), Tone.DIM)] if found.verb else []
        try:
            request = self._session.read(line, actor)
        except Refusal as refusal:
            if found.candidates:
                return choices + guide
            unfinished = line.endswith(" ") and guide
            return unfinished or [Span(describe(refusal, public=self._session.public), Tone.DIM)]
        preview = self._odds_preview.preview(request) if isinstance(request, Declare) else []
        summary = [Span(_(found.verb.summary), Tone.DIM)] if found.verb else []
        return preview or (choices if len(found.candidates) > 1 else summary) + guide

    def _enter(self) -> None:
        while is_blank(self.editor.text) or self._submit(self.editor.text):
            self._advance()
            if not self.waiting:
                return

    def _advance(self) -> None:
        line = self.editor.text
        if line.strip() and self._history[-1:] != [line]:
            self._history.append(line)
        self._recalled = 0
        self.editor.set("")
        if self.waiting:
            self.editor.insert(self.waiting.pop(0))

    def _recall(self, further: int) -> None:
        if not self._recalled:
            self._draft = self.editor.text
        self._recalled = max(0, min(self._recalled + further, len(self._history)))
        self.editor.set(self._history[-self._recalled] if self._recalled else self._draft)

    def _completions(self, actor: str | None) -> Completions:
        editor, session = self.editor, self._session
        try:
            return complete(editor.text[: editor.cursor], session.scope(actor), session.verbs)
        except Refusal:
            return Completions(editor.cursor)

    def _complete(self, actor: str | None, step: int) -> None:
        found, at = self._cycle or (self._completions(actor), -1 if step > 0 else 0)
        if not found.candidates:
            return
        at = (at + step) % len(found.candidates)
        word, alone = found.candidates[at], len(found.candidates) == 1
        ending = " " if alone and not word.endswith("=") else ""
        self.editor.replace(found.start, self.editor.cursor, word + ending)
        self._cycle = None if alone else (found, at)
