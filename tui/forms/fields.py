"""The kinds of field. Each gives the words that it adds to the command line."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len

from engine.base.text import match_key, matching
from engine.language.tokens import quote
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.odds import shortened
from tui.dialogs.dialog import Hint
from tui.dialogs.editor import Editor
from tui.keys import Press

NOTHING = "–"


class Field:
    def __init__(self, name: str, label: str) -> None:
        self.name, self.label = name, label

    def words(self) -> str:
        raise NotImplementedError

    def row(self, width: int, *, focused: bool) -> Row:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []


class TextField(Field):
    """Writes nothing until it differs from `text`."""

    def __init__(
        self, name: str, label: str, write: Callable[[str], str], text: str = "", example: str = ""
    ) -> None:
        super().__init__(name, label)
        self.editor = Editor(text)
        self._write, self._first, self.example = write, text, example

    def words(self) -> str:
        text = self.editor.text.strip()
        return "" if text == self._first.strip() else self._write(text)

    def row(self, width: int, *, focused: bool) -> Row:
        if focused:
            return (Span(" "), *self.editor.row(width - 1, self.example))
        text = self.editor.text
        return (Span(" " + text),) if text else (Span(" " + self.example, Tone.DIM),)

    def press(self, press: Press) -> None:
        self.editor.press(press)


class ChoiceField(Field):
    """One of a list: by the arrows, or by typing its beginning. What matches none stays typed."""

    def __init__(
        self,
        name: str,
        label: str,
        choices: Sequence[str],
        write: Callable[[str], str],
        likely: str = "",
    ) -> None:
        super().__init__(name, label)
        self.choices = choices
        self.typed = ""
        self._write = write
        self._at = choices.index(likely) if likely in choices else 0

    @property
    def value(self) -> str:
        if self._is_unlisted() or not self.choices:
            return self.typed.strip()
        return "" if self.choices[self._at] == NOTHING else self.choices[self._at]

    @property
    def values(self) -> list[str]:
        return [self.value]

    def words(self) -> str:
        return self._write(self.value) if self.value else ""

    def row(self, width: int, *, focused: bool) -> Row:
        if self._is_unlisted() or not self.choices:
            return (Span(" " + self.typed), Span(" ", Tone.PICKED if focused else Tone.PLAIN))
        chips = [self._chip(at, focused) for at in range(len(self.choices))]
        first = 0
        while (
            first < self._at
            and sum(cell_len(c.text) for c in chips[first : self._at + 1]) > width - 3
        ):
            first += 1
        return (Span("‹", Tone.DIM), *chips[first:]) if first else tuple(chips)

    def hints(self) -> list[Hint]:
        return [Hint("right", _("Choose"), "←→")]

    def press(self, press: Press) -> None:
        if press.key in ("left", "right") and self.choices:
            self._move((self._at + (1 if press.key == "right" else -1)) % len(self.choices))
        elif press.letter or press.key == "backspace":
            self.typed = self.typed + press.letter if press.letter else self.typed[:-1]
            if self.typed and (found := self._begun()):
                self._at = min(
                    found, key=lambda at: match_key(self.choices[at]) != match_key(self.typed)
                )

    def takes(self, letter: str) -> bool:
        """Whether it would carry on what is being typed."""
        begun = bool(matching(self.typed + letter, self.choices))
        return bool(self.typed) and (begun or self._is_unlisted())

    def _chip(self, at: int, focused: bool) -> Span:
        """Brackets mark the choice where there is no colour to."""
        text, click = shortened(self.choices[at]), partial(self._move, at)
        if at != self._at:
            return Span(f" {text} ", Tone.DIM, click)
        return Span(f"[{text}]", Tone.PICKED if focused else Tone.STRONG, click)

    def _move(self, at: int) -> None:
        self._at, self.typed = at, ""

    def _begun(self) -> list[int]:
        return [
            at
            for at, c in enumerate(self.choices)
            if match_key(c).startswith(match_key(self.typed))
        ]

    def _is_unlisted(self) -> bool:
        return bool(self.typed) and not self._begun()


class TicksField(ChoiceField):
    """Several of a list. With none ticked, the one under the cursor counts."""

    MARKS: tuple[str, ...] = ("✓",)

    def __init__(self, name: str, label: str, choices: Sequence[str], likely: str = "") -> None:
        super().__init__(name, label, choices, quote, likely)
        self.marks: dict[str, str] = {}

    @property
    def values(self) -> list[str]:
        return [*self.marks] or super().values

    def words(self) -> str:
        return " ".join(map(quote, filter(None, self.values)))

    def hints(self) -> list[Hint]:
        return [*super().hints(), Hint("space", _("Several"))]

    def press(self, press: Press) -> None:
        if press.key == "space" and self.choices and not self.typed:
            self._turn(self._at)
        else:
            super().press(press)

    def _turn(self, at: int) -> None:
        """On to the next mark, and after the last to none."""
        marks = ["", *self.MARKS, ""]
        self._mark(at, marks[marks.index(self.marks.get(self.choices[at], "")) + 1])

    def _mark(self, at: int, mark: str) -> None:
        self._move(at)
        self.marks.pop(self.choices[at], None)
        if mark:
            self.marks[self.choices[at]] = mark

    def _chip(self, at: int, focused: bool) -> Span:
        mark = self.marks.get(self.choices[at])
        if mark is None and self._cursor_counts():
            return super()._chip(at, focused)
        tone = Tone.PICKED if focused and at == self._at else Tone.STRONG if mark else Tone.DIM
        return Span(f" {mark or '·'}{shortened(self.choices[at])} ", tone, partial(self._turn, at))

    def _cursor_counts(self) -> bool:
        return not self.marks


class SignsField(TicksField):
    """Traits, each a help, a hindrance or neither."""

    MARKS = ("+", "-")

    def words(self) -> str:
        return " ".join(sign + quote(trait) for trait, sign in self.marks.items())

    def hints(self) -> list[Hint]:
        return [Hint("right", _("Choose"), "←→"), Hint("space", _("Help or hinder"), "+ -")]

    def press(self, press: Press) -> None:
        if press.key in self.MARKS and self.choices:
            again = self.marks.get(self.choices[self._at]) == press.key
            self._mark(self._at, "" if again else press.key)
        elif press.key in ("left", "right", "space"):
            super().press(press)

    def _cursor_counts(self) -> bool:
        return False
