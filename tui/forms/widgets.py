"""How each kind of field is drawn and edited."""

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len

from engine.base import limits
from engine.base.text import harmless, match_key
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.base.width import shortened
from presentation.forms.fields import NOTHING, Field, Input, Option
from presentation.phrases import copy_stem
from tui.dialogs.dialog import Hint
from tui.dialogs.editor import Editor
from tui.keys import Press

_NOTED_ROWS = 3
"""The most that a list takes when its options have notes. Any other takes one."""
_LABEL_WIDTH = 24
_CHOICES_SHOWN = 8


class Widget:
    def __init__(self, field: Field) -> None:
        self.field = field

    @property
    def value(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def hides_example(self) -> bool:
        """Whether the field's example has to be shown somewhere else. A number needs none."""
        return self.field.is_list or (self.field.input is Input.TEXT and bool(self.value))

    def rows(self, width: int, *, focused: bool) -> list[Row]:
        raise NotImplementedError

    def cell(self, *, focused: bool) -> Row:
        """As one of several on a line: its value alone, or else its example."""
        raise NotImplementedError

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return []

    def leave(self) -> None:
        """The cursor has gone to another field."""


class TextBox(Widget):
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.editor = Editor(field.text)
        self._untouched = field.input is not Input.TEXT

    @property
    def value(self) -> tuple[str, ...]:
        return (text,) if (text := self.editor.text.strip()) else ()

    def rows(self, width: int, *, focused: bool) -> list[Row]:
        if focused:
            return [(Span(" "), *self.editor.row(width - 1, self.field.example))]
        text = self.editor.text
        return [(Span(" " + text),) if text else (Span(" " + self.field.example, Tone.DIM),)]

    def cell(self, *, focused: bool) -> Row:
        text, example = self.editor.text, self.field.example
        if focused:
            return self.editor.row(_LABEL_WIDTH, example)
        return (Span(shortened(text, _LABEL_WIDTH)),) if text else (Span(example, Tone.DIM),)

    def press(self, press: Press) -> None:
        """Typing over a figure replaces it, where typing after a text adds to it."""
        if self._untouched and press.letter:
            self.editor.set("")
        self._untouched = False
        self.editor.press(press)

    def paste(self, text: str) -> None:
        self.editor.insert(text)


class Choices(Widget):
    """One of a list: by the arrows, or by typing its beginning."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        ids = [option.id for option in field.options]
        self._at = ids.index(field.text) if field.text in ids else 0
        self._typed = field.text if field.open and field.text not in ids else ""
        self._as_typed = bool(self._typed)
        """Whether what is typed is meant whole, though it begins an option."""
        self._room = _LABEL_WIDTH
        """For the text of one option."""

    @property
    def value(self) -> tuple[str, ...]:
        if self._is_unlisted() or not self.field.options:
            return (self._typed.strip(),) if self.field.open and self._typed.strip() else ()
        return (chosen,) if (chosen := self.field.options[self._at].id) else ()

    @property
    def typed(self) -> str:
        return self._typed

    @property
    def fault(self) -> str:
        """Why what is typed is no choice, if it is not."""
        if self.field.open or not self._is_unlisted():
            return ""
        return _("Nothing in this list begins with “{typed}”.").format(typed=self._typed)

    def rows(self, width: int, *, focused: bool) -> list[Row]:
        """The page of the list that holds the cursor."""
        options = self.field.options
        if self._is_unlisted() or not options:
            return [(Span(" " + self._typed), Span(" ", Tone.PICKED if focused else Tone.PLAIN))]
        height = _NOTED_ROWS if sum(bool(option.note) for option in options) > 1 else 1
        self._room = width - 4
        page: list[range] = []
        for line in self._lines(width - 2):
            if len(page) == height and self._at < line.start:
                break
            page = [*page, line] if len(page) < height else [line]
        rows = [tuple(self._chip(at, focused) for at in line) for line in page]
        if page[0].start:
            rows[0] = (Span("‹", Tone.DIM), *rows[0])
        if page[-1].stop < len(options):
            rows[-1] += (Span("›", Tone.DIM),)
        return rows

    def cell(self, *, focused: bool) -> Row:
        if self._is_unlisted() or not self.field.options:
            text = self._typed if focused else self.field.read_as or self._typed
        else:
            option = self.field.options[self._at]
            text = option.label if option.id else ""
        tone = Tone.PLAIN if text else Tone.DIM
        text = shortened(text or self.field.example or NOTHING, _LABEL_WIDTH)
        return (Span(f"‹{text}›", Tone.PICKED),) if focused else (Span(text, tone),)

    @property
    def choices(self) -> str:
        """What a cell has no room for: the options from the chosen one on, with its note."""
        options = [] if self._is_unlisted() else self.field.options[self._at :]
        first, *others = [option for option in options if option.id] or [Option("", "")]
        chosen = f"{first.label} ({first.note})" if first.note else first.label
        return dotted(chosen, *(option.label for option in others[:_CHOICES_SHOWN]))

    def hints(self) -> list[Hint]:
        choose = Hint("right", _("Choose"), "←→")
        return [choose, Hint("delete", _("As typed"))] if self._completes() else [choose]

    def press(self, press: Press) -> None:
        count = len(self.field.options)
        step = {"left": -1, "right": 1, "space": 0 if self._typed else 1}.get(press.key)
        if step and count:
            self._move((self._at + step) % count)
        elif press.key == "delete" and self._completes():
            self._as_typed = True
        elif press.letter or press.key == "backspace":
            self._type(self._typed + press.letter if press.letter else self._typed[:-1])

    def paste(self, text: str) -> None:
        self._type(self._typed + harmless(text[: limits.LINE]))

    def leave(self) -> None:
        if not self._is_unlisted():
            self._typed = ""

    def takes(self, letter: str) -> bool:
        """Whether it would carry on what is being typed."""
        return bool(self._typed) and (
            self._is_unlisted() or bool(self._begun(self._typed + letter))
        )

    def _type(self, typed: str) -> None:
        """A number alone is that of a copy of the sheet under the cursor."""
        options = self.field.options
        if typed.isdigit() and options and not self._begun(typed):
            copy = f"{options[self._at].label.rpartition(' ')[0]} {typed}"
            typed = copy if self._begun(copy) else typed
        self._typed, self._as_typed = typed, False
        if typed and (found := self._begun(typed)):
            self._at = min(found, key=lambda at: match_key(options[at].label) != match_key(typed))

    def _move(self, at: int) -> None:
        self._at, self._typed, self._as_typed = at, "", False

    def _begun(self, typed: str) -> list[int]:
        start, options = match_key(typed), self.field.options
        return [at for at, o in enumerate(options) if match_key(o.label).startswith(start)]

    def _is_unlisted(self) -> bool:
        return bool(self._typed) and (self._as_typed or not self._begun(self._typed))

    def _completes(self) -> bool:
        """Whether an option stands in for a shorter text, in a list that takes any."""
        if not (self.field.open and self._typed) or self._is_unlisted():
            return False
        return match_key(self.field.options[self._at].label) != match_key(self._typed)

    def _lines(self, width: int) -> Iterator[range]:
        start = used = 0
        for at in range(len(self.field.options)):
            needed = cell_len(self._chip(at, False).text)
            if used + needed > width and at > start:
                yield range(start, at)
                start, used = at, 0
            used += needed
        yield range(start, len(self.field.options))

    def _text(self, at: int) -> str:
        """Of a run of copies, only the first and the one under the cursor are named in full."""
        option, previous = self.field.options[at], self.field.options[at - 1]
        stem = copy_stem(option.label)
        follows = at > 0 and stem and copy_stem(previous.label) == stem
        if follows and at != self._at and not option.note:
            return "…" + option.label.removeprefix(stem)
        label = shortened(option.label, _LABEL_WIDTH)
        note = shortened(option.note, max(8, self._room - cell_len(label) - 4))
        return f"{label} ({note})" if note else label

    def _chip(self, at: int, focused: bool) -> Span:
        """Brackets mark the choice where there is no colour."""
        text, click = self._text(at), partial(self._move, at)
        if at != self._at:
            return Span(f" {text} ", Tone.DIM, click)
        return Span(f"[{text}]", Tone.PICKED if focused else Tone.STRONG, click)


class Ticks(Choices):
    """Several of a list. With none ticked, the one under the cursor counts."""

    MARKS: tuple[str, ...] = ("✓",)

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._marks = dict.fromkeys(field.value, "✓") if len(field.value) > 1 else {}
        self._preset = field.input is Input.MANY
        """Whether the ticks are still the field's own, which a typed name replaces."""
        self._before_space: tuple[str, dict[str, str]] | None = None

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(self._marks) or super().value

    def hints(self) -> list[Hint]:
        return [*super().hints(), Hint("space", _("Several"))]

    def press(self, press: Press) -> None:
        """Space ticks. If the next letter shows that it was part of a name, the tick is undone."""
        resumed, before, self._before_space = self._resumes(press.letter), self._before_space, None
        if resumed and before:
            self._marks = before[1]
            self._type(before[0] + press.letter)
        elif press.key == "space" and self.field.options and not self._is_unlisted():
            self._before_space = (self._typed + " ", dict(self._marks))
            self._turn(self._at)
        else:
            if self._preset and press.letter:
                self._marks = {}
            super().press(press)

    def takes(self, letter: str) -> bool:
        return super().takes(letter) or self._resumes(letter)

    def _resumes(self, letter: str) -> bool:
        if not (letter.strip() and self._before_space and self._before_space[0].strip()):
            return False
        words = self._before_space[0].split()
        whole = self.field.options[self._at].label.split()[: len(words)]
        ends_a_word = match_key("".join(words)) == match_key("".join(whole))
        return ends_a_word and bool(self._begun(self._before_space[0] + letter))

    def _turn(self, at: int) -> None:
        """On to the next mark, and after the last to none."""
        marks = ["", *self.MARKS, ""]
        self._mark(at, marks[marks.index(self._marks.get(self.field.options[at].id, "")) + 1])

    def _mark(self, at: int, mark: str) -> None:
        self._move(at)
        self._preset = False
        id = self.field.options[at].id
        self._marks.pop(id, None)
        if mark and id:
            self._marks[id] = mark

    def _chip(self, at: int, focused: bool) -> Span:
        if self._cursor_counts():
            return super()._chip(at, focused)
        mark = self._marks.get(self.field.options[at].id)
        tone = Tone.PICKED if focused and at == self._at else Tone.STRONG if mark else Tone.DIM
        return Span(f" {mark or '·'}{self._text(at)} ", tone, partial(self._turn, at))

    def _cursor_counts(self) -> bool:
        return not self._marks


class Signs(Ticks):
    """Traits, each a help, a hindrance or neither."""

    MARKS = ("+", "-")

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._marks = {signed[1:]: signed[0] for signed in field.value}

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(sign + id for id, sign in self._marks.items())

    def hints(self) -> list[Hint]:
        return [Hint("right", _("Choose"), "←→"), Hint("space", _("Help or hinder"), "+ -")]

    def press(self, press: Press) -> None:
        if press.key in self.MARKS:
            again = self._marks.get(self.field.options[self._at].id) == press.key
            self._mark(self._at, "" if again else press.key)
        elif not press.letter.strip() or self._begun(self._typed + press.letter):
            super().press(press)

    def _cursor_counts(self) -> bool:
        return False


def widget_for(field: Field) -> Widget:
    kinds = {Input.ONE: Choices, Input.FLAG: Choices, Input.MANY: Ticks, Input.SIGNS: Signs}
    return kinds[field.input](field) if field.is_list else TextBox(field)
