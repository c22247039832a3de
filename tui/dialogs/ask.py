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

_PROSE_ROWS = 6


class TextQuestion(Dialog):
    """Stays open, with the text, for as long as `use` refuses it."""

    height = 9

    def __init__(
        self,
        title: str,
        question: str,
        use: Callable[[str], object],
        text: str = "",
        *,
        prose: bool = False,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """`prose` takes several rows, and may be empty. `then` follows once the text is taken."""
        self.title, self._prose, self._then = title, prose, then
        if prose:
            self.height += _PROSE_ROWS - 1
        self._question, self._use = question, use
        self._editor = Editor(text)
        self._fault = ""

    def rows(self, width: int, height: int) -> list[Row]:
        editor = self._editor
        first, *others = (
            editor.rows(width - 3, _PROSE_ROWS) if self._prose else [editor.row(width - 3)]
        )
        return [
            (),
            *wrapped([Span(self._question)], width),
            (),
            (Span(" › ", Tone.ACCENT), *first),
            *((Span("   "), *row) for row in others),
            (),
            *wrapped(prose(self._fault, Tone.HARM), width),
        ]

    def hints(self) -> list[Hint]:
        return [Hint("enter", _("Confirm"))]

    def press(self, press: Press) -> None:
        self._fault = ""
        if press.key != "enter":
            self._editor.press(press)
        elif self._editor.text.strip() or self._prose:
            try:
                self._use(self._editor.entered())
                self.done = True
                self._then()
            except Refusal as refusal:
                self._fault = describe(refusal)

    def paste(self, text: str) -> None:
        self._editor.insert(" ".join(text.split()) if self._prose else text)
