"""The scene's page, where its text and notes are read, written and found on the map."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from engine.base.refusal import Impossible, Refusal
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.rules.geometry.squares import Square
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Row, dotted
from presentation.scene_page import Entry
from tui.dialogs.ask import TextQuestion
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Keymap, Press
from tui.panes.cells import clickable
from tui.panes.elsewhere import scene_name
from tui.panes.scene import entries_of, entry_rows, heading_rows
from tui.panes.view import View

_MOVES = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}


class PageHost(Protocol):
    keymap: Keymap

    @property
    def view(self) -> View: ...

    @property
    def session(self) -> GmSession: ...

    def open(self, dialog: Dialog) -> None: ...

    def play(self, command: cmd.Command) -> None: ...

    def look_at(self, square: Square | None) -> None: ...

    def point_at(self, entry: Entry) -> None: ...


class ScenePage(Dialog):
    tall = beside_map = True

    def __init__(self, host: PageHost, cursor: Square | None, start: Square | None = None) -> None:
        """A new note is offered on `cursor`. The page opens at the note on `start`."""
        self._host, self._cursor = host, cursor
        self._at = self._top = 0
        self._skipped = self._unseen = 0
        """Of an entry taller than the page, how many rows are above what is shown, and below."""
        self._chosen = False
        self._page: list[Entry] = []
        self.refreshed()
        self._move_to(start)

    def refreshed(self) -> None:
        """The choice stays on its entry, wherever that now is."""
        view, chosen = self._host.view, self._page[self._at] if self._page else None
        self.title, self._page = scene_name(view.state.scene), entries_of(view)
        there = (at for at, entry in enumerate(self._page) if chosen and _is_same(entry, chosen))
        self._at = next(there, min(self._at, len(self._page) - 1))

    def rows(self, width: int, height: int) -> list[Row]:
        def block(at: int) -> list[Row]:
            own = entry_rows(self._page[at], width - 1, chosen=at == self._at)
            click = partial(self._click, at)
            return [*heading_rows(self._page, at), *(clickable(row, click) for row in own)]

        top, used = self._at, len(block(self._at))
        overflow = max(0, used - height)
        self._skipped = min(self._skipped, overflow)
        self._unseen = overflow - self._skipped
        while top > self._top and (used := used + len(block(top - 1))) <= height:
            top -= 1
        self._top, rows, at = top, list[Row](), top
        while at < len(self._page) and len(rows) < height:
            rows += block(at)
            at += 1
        del rows[: self._skipped]
        come_up = any(entry.come_up for entry in self._page)
        self.subtitle = dotted(
            _("✓ has come up") if come_up else "",
            "↑" if top or self._skipped else "",
            "↓" if at < len(self._page) or len(rows) > height else "",
        )
        return rows

    def hints(self) -> list[Hint]:
        entry, hints = self._page[self._at], [Hint("down", _("Move"), "↑↓")]
        if entry.kind != "text":
            hints.append(Hint("enter", _("Show") if entry.square else _("Select")))
        if entry.kind != "mark":
            hints.append(Hint("e", _("Rewrite") if entry.text else _("Write")))
        if self._cursor:
            hints.append(Hint("n", _("New note")))
        if entry.text:
            hints.append(Hint("x", _("Remove the mark") if entry.kind == "mark" else _("Erase")))
        return hints

    def press(self, press: Press) -> None:
        entry = self._page[self._at]
        if press.key in _MOVES:
            self._move(_MOVES[press.key])
        elif press.key == "enter" and entry.kind != "text":
            self._chosen = self.done = True
            self._host.point_at(entry)
        elif press.key in ("enter", "e") and entry.kind != "mark":
            self._ask(entry.label, _question(entry), partial(self._write, entry), entry.text)
        elif press.key in ("x", "delete") and entry.text:
            self._write(entry, "")
        elif press.key == "n" and self._cursor:
            question = _("The square, then what comes up when the party is near it.")
            self._ask(_("New note"), question, self._add_note, f"{self._cursor} ")
        elif self._host.keymap.find(press.key, ["page"]):
            self.done = True

    def closed(self) -> None:
        if not self._chosen:
            self._host.look_at(None)

    def _move(self, by: int) -> None:
        """An entry taller than the page is read to its end before it is left."""
        if rows := max(-self._skipped, min(by, self._unseen)):
            self._skipped += rows
            self._unseen -= rows
        else:
            self._choose(max(0, min(self._at + by, len(self._page) - 1)))

    def _choose(self, at: int) -> None:
        if at != self._at:
            self._at, self._skipped, self._unseen = at, 0, 0
        self._host.look_at(self._page[at].square)

    def _click(self, at: int) -> None:
        if at == self._at:
            self.press(Press("enter"))
        else:
            self._choose(at)

    def _move_to(self, square: Square | None) -> None:
        there = (at for at, entry in enumerate(self._page) if square and entry.square == square)
        self._at = next(there, self._at)

    def _ask(self, title: str, question: str, use: Callable[[str], object], text: str) -> None:
        """The page is out of sight meanwhile, and others may play."""
        scene = self._host.view.state.current

        def take(typed: str) -> None:
            if self._host.view.state.current != scene:
                raise Refusal(Impossible.STALE)
            self.refreshed()
            use(typed)

        title = dotted(self.title, title)
        back = partial(self._host.open, self)
        self._host.open(TextQuestion(title, question, take, text, prose=True, then=back))

    def _write(self, entry: Entry, text: str) -> None:
        if text != entry.text:
            self._host.play(_writing(entry, text))
            self.refreshed()

    def _add_note(self, typed: str) -> None:
        """One that is already on that square is added to, not lost."""
        word, _space, text = typed.partition(" ")
        request = self._host.session.read(f"{cmd.Annotate.verb} {word}")
        assert isinstance(request, Declare) and isinstance(request.command, cmd.Annotate)
        square = request.command.square
        old = (entry for entry in self._page if entry.kind == "note" and entry.square == square)
        note = next(old, Entry("note", "", "", square))
        self._write(note, dotted(note.text, text.strip()))
        self._move_to(square)


def _is_same(entry: Entry, other: Entry) -> bool:
    """Whether they are about the same thing, even if its text has changed."""
    if entry.kind != other.kind:
        return False
    if entry.kind == "people":
        return other.people[0] in entry.people
    return entry.text == other.text if entry.kind == "mark" else entry.square == other.square


def _question(entry: Entry) -> str:
    if entry.kind == "text":
        return _("What comes up when the party first arrives here?")
    if entry.kind == "note":
        return _("What comes up when the party is near this square?")
    return _("What comes up when they fight, reel, stand alone or fall?")


def _writing(entry: Entry, text: str) -> cmd.Command:
    if entry.kind == "people":
        return cmd.Set(person=entry.people[0], others=entry.people[1:], fields={"notes": text})
    if entry.kind == "mark":
        return cmd.Unmark(name=entry.text)
    return cmd.Annotate(square=entry.square, text=text) if entry.square else cmd.Describe(text=text)
