"""The dialog that shows a form, with the command that it makes and its odds."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeAlias

from attrs import evolve
from rich.cells import cell_len

from engine.base.refusal import Impossible, Refusal
from engine.language.faults import Unclear
from engine.language.grammar import DICE, FORCE
from engine.model.requests import Declare, Request
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Row, Span, Tone
from presentation.base.width import shortened
from presentation.forms.fields import Field, Input
from tui.dialogs.dialog import Dialog, Hint
from tui.forms.filling import Filling
from tui.forms.widgets import Choices, TextBox, Widget, widget_for
from tui.keys import Press
from tui.panes.cells import beyond, padded, prose, window, wrapped

Extra: TypeAlias = tuple[str, Callable[[], object]]
"""The label and the action of a key that leaves the form another way."""

_TO_A_FIELD = {"shift+tab": -1, "tab": 1}
_TO_A_LINE = {"up": -1, "down": 1}
_USUAL_WIDTH = 78
_FEWEST_BODY_ROWS, _FEWEST_FOOT_ROWS = 4, 2


class _Detour(NamedTuple):
    """Digits that went to a number from a list, of whose name they may yet be part."""

    source: str
    typed: str
    """In the list, before them."""
    number: tuple[str, ...]
    """As it was before them."""


class FormDialog(Dialog):
    def __init__(
        self,
        filling: Filling,
        outlook: Callable[[Request], list[Span]],
        submit: Callable[[Request, str | None], object],
        extras: Mapping[str, Extra] = {},
    ) -> None:
        """`submit` takes a request and its meaning as last seen. It and `outlook` raise Refusal."""
        self.filling = filling
        self.title = filling.form.title
        self.heading = ""
        """In place of the form's own title."""
        self.confirm_label = _("Confirm")
        self._outlook, self._submit, self._extras = outlook, submit, extras
        self.intercept_paste: Callable[[str], bool] = lambda _text: False
        """Says whether it has found another use for a pasted text."""
        self.rerolls: Callable[[Declare], int] = lambda _declare: 0
        """How many dice of a roll are thrown again."""
        self._widgets: dict[str, Widget] = {}
        self._unfolded = False
        self._revealed: set[str] = set()
        self._refused = ""
        self._top, self._width = 0, _USUAL_WIDTH
        self._focus = ""
        self._detour: _Detour | None = None
        self._redraw()
        self._focus = filling.form.first_to_fill or self._focus

    def rows(self, width: int, height: int) -> list[Row]:
        self._width, self.title = width, self.heading or self.filling.form.title
        self._mention_rerolls()
        rows, focused = self._body()
        kept = min(len(rows), _FEWEST_BODY_ROWS)
        foot = self._foot()[: max(_FEWEST_FOOT_ROWS, height - kept)]
        room = max(1, height - max(_FEWEST_FOOT_ROWS, len(foot)))
        for wanted in (focused.stop - 1, focused.start):
            self._top = window(self._top, wanted, room, len(rows))
        folded = len(self.filling.fields) - len(self._shown())
        more = "↓ " + _("{count} more").format(count=folded) if folded else ""
        self.subtitle = beyond(self._top, room, len(rows)) or more
        gap: list[Row] = [()] if len(rows) < room else []
        return [*rows[self._top : self._top + room], *gap, *foot]

    def hints(self) -> list[Hint]:
        folded = len(self._shown()) < len(self.filling.fields)
        return [
            Hint("enter", self.confirm_label),
            *(Hint(key, label) for key, (label, _action) in self._other_keys().items() if label),
            *(self._widgets[self._focus].hints() if self._focus else []),
            *([Hint("tab", _("Next cell"))] if self._in_a_cell else []),
            *([Hint("pagedown", _("More"))] if folded else []),
            *([Hint("down", _("Field"), "↑↓")] if len(self._widgets) > 1 else []),
        ]

    def press(self, press: Press) -> None:
        self._refused = ""
        if press.key in self._other_keys():
            self._extras[press.key][1]()
            self.done = True
        elif press.key == "enter":
            self._confirm()
        elif press.key in _TO_A_FIELD:
            self._move([[name] for name in self._widgets], _TO_A_FIELD[press.key])
        elif press.key in _TO_A_LINE:
            self._move(self._lines(), _TO_A_LINE[press.key])
        elif press.key == "pagedown":
            self._unfold()
        elif self._detour and press.letter.isalpha():
            self._take_as_a_name(self._detour, press.letter)
        elif name := self._taker(press):
            detour = self._detour or self._detour_to(name)
            self._change(name, partial(self._widgets[name].press, press))
            self._detour = detour
        self._redraw()

    def paste(self, text: str) -> None:
        if not self.intercept_paste(text) and (widget := self._widgets.get(self._focus)):
            self._change(self._focus, partial(widget.paste, text))

    def refreshed(self) -> None:
        """The campaign has moved on: the lists are renewed, and the choices stay."""
        self.filling.refresh()
        self._redraw()

    def _mention_rerolls(self) -> None:
        """The faces to type are the last ones, which nobody would guess."""
        dice = self._widgets.get(DICE.field)
        with suppress(Refusal):
            request = self.filling.form.request()
            if dice and isinstance(request, Declare) and (count := self.rerolls(request)):
                example = ngettext(
                    "reroll one die first; left empty, the app rolls",
                    "reroll {count} dice first; left empty, the app rolls",
                    count,
                )
                dice.field = evolve(dice.field, example=example.format(count=count))

    def _other_keys(self) -> Mapping[str, Extra]:
        """The keys that leave the form another way. A text field keeps them for typing."""
        widget = self._widgets.get(self._focus)
        return {} if widget and widget.field.input is Input.TEXT else self._extras

    def _shown(self) -> list[Field]:
        """A field that has once been shown stays so."""
        fields = self.filling.fields
        self._revealed |= {field.name for field in fields if not field.folded}
        return [field for field in fields if self._unfolded or field.name in self._revealed]

    def _redraw(self) -> None:
        """A widget is kept, with its cursor, while its list and its value are still the field's."""
        old, self._widgets = self._widgets, {}
        for field in self._shown():
            kept = old.get(field.name)
            same = kept and kept.field.options == field.options and kept.field.input is field.input
            if kept and same and kept.value == field.value:
                kept.field = field
            else:
                kept = widget_for(field)
            self._widgets[field.name] = kept
        if self._focus not in self._widgets:
            self._focus = next(iter(self._widgets), "")
        # Never shrinking saves laying out the whole screen again.
        foot = max(_FEWEST_FOOT_ROWS, len(self._foot()))
        self.height = max(self.height, len(self._body()[0]) + 1 + foot)

    @property
    def _in_a_cell(self) -> bool:
        return self._focus in self._widgets and bool(self._widgets[self._focus].field.row)

    def _lines(self) -> list[list[str]]:
        """The names of the fields on each."""
        lines = groupby(self._widgets, lambda name: self._widgets[name].field.row or name)
        return [list(names) for _row, names in lines]

    def _move(self, stops: list[list[str]], step: int) -> None:
        """To the first field of the next stop. Past the last, the fold opens."""
        at = next((at for at, names in enumerate(stops) if self._focus in names), -step) + step
        if at == len(stops) and len(self._widgets) < len(self.filling.fields):
            self._unfold()
        elif stops:
            self._go_to(stops[at % len(stops)][0])

    def _unfold(self) -> None:
        folded = [f.name for f in self.filling.fields if f.name not in self._widgets]
        self._unfolded = True
        if folded:
            self._go_to(folded[0])

    def _go_to(self, name: str) -> None:
        if name != self._focus and self._focus in self._widgets:
            self._widgets[self._focus].leave()
            self._detour = None
        self._focus = name

    def _taker(self, press: Press) -> str:
        """A digit that a list has no use for goes to the dice, or else to the first number."""
        widget = self._widgets.get(self._focus)
        if press.letter.isdigit() and isinstance(widget, Choices) and not self._in_a_cell:
            figure = self.filling.form.figure
            if figure in self._widgets and not widget.takes(press.letter):
                return figure
        return self._focus

    def _detour_to(self, name: str) -> _Detour | None:
        source, taker = self._widgets[self._focus], self._widgets[name]
        if isinstance(source, Choices) and source.field.open and taker.field.input is Input.NUMBER:
            return _Detour(self._focus, source.typed, taker.value)
        return None

    def _take_as_a_name(self, detour: _Detour, letter: str) -> None:
        """A letter shows that the digits were no number, as in `10-foot pole`."""
        number = self._widgets[self._focus]
        if isinstance(number, TextBox) and detour.source in self._widgets:
            self.filling.enter(self._focus, detour.number)
            name = detour.typed + number.editor.text + letter
            self._change(detour.source, partial(self._widgets[detour.source].paste, name))

    def _change(self, name: str, change: Callable[[], object] | None) -> None:
        widget = self._widgets[name]
        self._go_to(name)
        before = widget.value
        if change:
            change()
        if widget.value != before:
            self.filling.enter(name, widget.value)
            self._redraw()

    def _confirm(self) -> None:
        if unlisted := self._unlisted():
            self._refused, self._focus = unlisted.fault, unlisted.field.name
        else:
            try:
                self._submit(self.filling.form.request(), self.filling.meant)
                self.done = True
            except Refusal as refusal:
                self._explain(refusal)

    def _unlisted(self) -> Choices | None:
        return next((w for w in self._widgets.values() if isinstance(w, Choices) and w.fault), None)

    def _explain(self, refusal: Refusal) -> None:
        self._refused = self.filling.form.describe(refusal)
        if refusal.code is Impossible.STALE:
            self.filling.accept_changes()
        elif missing := self.filling.form.missing:
            self._go_to(missing.name)
        elif refusal.forcible and self.filling.form.field(FORCE.field):
            # The cursor lands on "no", so that a second Enter forces nothing.
            self._revealed.add(FORCE.field)
            self._go_to(FORCE.field)

    def _body(self) -> tuple[list[Row], range]:
        """The fields' rows, and which of them have the cursor."""
        lines = self._lines()
        labels = max((cell_len(self._widgets[line[0]].field.label) for line in lines), default=0)
        labels = min(labels, self._width // 3)
        rows: list[Row] = []
        focused = range(1)
        for line in lines:
            here, start, label = self._focus in line, len(rows), self._widgets[line[0]].field.label
            head = Span(f"{'▶' if here else ' '} {padded(label, labels)} ")
            head = head._replace(tone=Tone.ACCENT if here else Tone.PLAIN)
            for row in self._drawn(line, self._width - labels - 3):
                rows.append((*self._clickable(line[0], (head,)), *row))
                head = Span(" " * (labels + 3))
            focused = range(start, len(rows)) if here else focused
        return rows, focused

    def _drawn(self, line: list[str], width: int) -> list[Row]:
        """Cells that do not fit go on to another row."""
        first = self._widgets[line[0]]
        if not first.field.row:
            rows = first.rows(width, focused=line[0] == self._focus)
            return [self._clickable(line[0], row) for row in rows]
        rows, used = [()], 0
        for name in line:
            widget = self._widgets[name]
            cell = (Span(" "), *widget.cell(focused=name == self._focus))
            taken = sum(cell_len(span.text) for span in cell)
            room = max(taken + 1, widget.field.width + 2)
            if used and used + taken > width:
                rows, used = [*rows, ()], 0
            rows[-1] += self._clickable(name, (*cell, Span(" " * (room - taken))))
            used += room
        return rows

    def _clickable(self, name: str, row: Row) -> Row:
        return tuple(span._replace(click=partial(self._change, name, span.click)) for span in row)

    def _foot(self) -> list[Row]:
        line = self.filling.form.line()
        head = [(Span(" : " + line, Tone.DIM),)] if line else []
        return [*head, *wrapped(self._advice(), self._width, "   ")]

    def _advice(self) -> list[Span]:
        form, widget = self.filling.form, self._widgets.get(self._focus)
        if self._refused:
            return prose("✗ " + self._refused, Tone.HARM)
        if unlisted := self._unlisted():
            return [Span(unlisted.fault, Tone.WARN)]
        example = [Span(widget.field.example, Tone.DIM)] if widget and widget.hides_example else []
        if self._in_a_cell and isinstance(widget, Choices):
            example = [Span(shortened(widget.choices, self._width - 4), Tone.DIM)]
        warning = [Span(form.warning, Tone.WARN)] if form.warning else []
        try:
            return warning + (self._outlook(form.request()) or example)
        except Refusal as refusal:
            fillable = not form.missing or form.missing.options or not form.missing.is_list
            if refusal.code is Unclear.MISSING_ARGUMENT and fillable:
                return example
            return prose(form.describe(refusal), Tone.WARN)
