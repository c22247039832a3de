"""A dialog that asks for one line of text."""

from collections.abc import Callable

from engine.base.refusal import Refusal
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.keys import Press
from tui.panes.cells import prose, wrapped


class TextQuestion(Dialog):
    """Stays open, with the text, for as long as `use` refuses it."""

    height = 9

    def __init__(
        self, title: str, question: str, use: Callable[[str], object], text: str = ""
    ) -> None:
        self.title = title
        self._question, self._use = question, use
        self._editor = Editor(text)
        self._fault = ""

    def rows(self, width: int, height: int) -> list[Row]:
        return [
            (),
            *wrapped([Span(self._question)], width),
            (),
            (Span(" › ", Tone.ACCENT), *self._editor.row(width - 3)),
            (),
            *wrapped(prose(self._fault, Tone.HARM), width),
        ]

    def hints(self) -> list[Hint]:
        return [Hint("enter", _("Confirm"))]

    def press(self, press: Press) -> None:
        self._fault = ""
        if press.key != "enter":
            self._editor.press(press)
        elif text := self._editor.text.strip():
            try:
                self._use(text)
                self.done = True
            except Refusal as refusal:
                self._fault = describe(refusal)

    def paste(self, text: str) -> None:
        self._editor.insert(text)
