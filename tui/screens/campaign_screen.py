"""The panes that the table, the players' view and the replay share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.language.grammar import Verb
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.sheet import character_lines, sheet_summary
from presentation.standing import SHAPES, headline
from tui.dialogs.page import Page, text_of
from tui.keys import Keymap
from tui.panes import aubaines, combatants
from tui.panes.cells import beyond, clickable, spread, width_of, window, wrapped
from tui.panes.log import LogView
from tui.panes.pane import Paint
from tui.panes.view import View
from tui.screens.base_screen import Actions, BaseScreen

PersonRow: TypeAlias = Callable[[View, str, int], Row]
"""From a view, an id and a width."""

_NARROW, _WIDE, _SHEET_WIDTH = 78, 118, 38
_DOCK_ROWS, _BORDER_ROWS = 4, 2


class CampaignScreen(BaseScreen):
    def __init__(self, keymap: Keymap, view: View, name: str) -> None:
        super().__init__(keymap)
        self.view = view
        self.campaign_name = name
        self.selected = view.state.active or next(iter(view.people), None)
        self.log_view = LogView(self.pick_step)
        self._first_row = self._first_holder = 0
        self._followed: str | None = None
        self._title = self.pane("title", self._paint_title)
        self._initiative = self.pane("initiative", self._paint_initiative, self.move)
        self._reserves = self.pane("reserves", self._people(combatants.reserves_row), self.move)
        self._wounds = self.pane("wounds", self._people(combatants.wounds_row), self.move)
        self._log = self.pane("log", self._paint_log, self.log_view.scroll)
        self._aubaines = self.pane("aubaines", self._paint_aubaines, self._scroll_holders)
        self._sheet = self.pane("sheet", self._paint_sheet)
        self._dock = self.pane("dock", self._paint_dock)
        self._top = Horizontal(self._initiative, self._reserves, self._wounds, id="top")

    def compose(self) -> ComposeResult:
        yield self._title
        middle = Horizontal(self._log, self._aubaines, id="middle")
        yield Horizontal(Vertical(self._top, middle), self._sheet, id="body")
        yield from (self._dock, self.dialog_pane, self.footer)

    # What each screen may change

    def status(self) -> Row:
        """The right end of the title."""
        return ()

    def summary(self) -> Row:
        """The line under the panes."""
        if self.selected is None:
            return ()
        sheet = self.view.state.characters[self.selected].sheet
        return Span(f" {sheet.name}  ", Tone.STRONG), Span(sheet_summary(sheet), Tone.DIM)

    def dock_rows(self, width: int) -> list[Row]:
        """Those under the summary."""
        return wrapped(self.message, width)

    def verbs(self) -> Sequence[Verb]:
        return ()

    def pick_step(self, number: int) -> None:
        """A click in the log."""

    def marked(self, row: Callable[[View], Row]) -> Row:
        """A row of the panes, from the way to draw it."""
        return row(self.view)

    def actions(self) -> Actions:
        page = max(1, self._log.size.height - 1)
        return {
            "up": partial(self.move, -1),
            "down": partial(self.move, 1),
            "page_up": partial(self.log_view.scroll, -page),
            "page_down": partial(self.log_view.scroll, page),
            "sheet": self._view_sheet,
            "panes": partial(self.help, "panes"),
            "rules": partial(self.help, "rules"),
            "help": partial(self.help, "help"),
            **super().actions(),
        }

    # What they share

    def show(self, view: View) -> None:
        """The selection follows the turn, and otherwise stays where it was put."""
        former, self.view = self.view, view
        if view.state.active not in (None, former.state.active):
            self.selected = view.state.active
        if self.selected not in view.people:
            self.selected = view.state.active or next(iter(view.people), None)

    def move(self, rows: int) -> None:
        people = self.view.people
        if self.selected in people:
            at = people.index(self.selected) + rows
            self.selected = people[max(0, min(at, len(people) - 1))]

    def help(self, tab: str) -> None:
        from tui.dialogs.help import help_page

        self.open(help_page(self.keymap, self.actions(), self.verbs(), tab))

    def kept_clear(self) -> int:
        """The top panes take a little over half the height, and give way to a fight's recap."""
        shared = self.app.size.height - _DOCK_ROWS - 2
        most = max(3, shared * 5 // 9 - _BORDER_ROWS)
        if self.view.outlook and not self.view.state.lineup and not self.view.state.rolls:
            most = min(most, shared - 2 * _BORDER_ROWS - len(self.view.outlook))
        return max(1, min(len(self.view.people), most)) + _BORDER_ROWS

    def lay_out(self) -> None:
        super().lay_out()
        state, (width, height) = self.view.state, self.app.size
        people, empty = state.characters.values(), not state.characters
        self._top.styles.height = self.kept_clear()
        self._reserves.display = empty or any(character.stance for character in people)
        self._aubaines.display = empty or aubaines.uses_aubaines(state)
        self._sheet.display = width >= _WIDE
        self._sheet.styles.width = max(_SHEET_WIDTH, width // 4)
        room = width - (max(_SHEET_WIDTH, width // 4) if width >= _WIDE else 0)
        self._reserves.styles.width = 14 if room < _NARROW else 18
        self._wounds.styles.width = 22 if room < _NARROW else max(30, room * 3 // 8)
        self._aubaines.styles.width = 15 if room < _NARROW else 18
        wanted = 1 + len(self.dock_rows(width)) if self.message else 0
        self._dock.styles.height = max(_DOCK_ROWS, min(wanted, height - self.kept_clear() - 5))
        self._reserves.label(_("Reserves"))
        self._wounds.label(_("Wounds"))

    def _view_sheet(self) -> None:
        if self.selected:
            name = self.view.state.name(self.selected)
            self.open(Page(name, {"": text_of(self._sheet_lines(self.selected))}))

    def _sheet_lines(self, who: str) -> list[Span]:
        if shape := self.view.shapes.get(who):
            return [Span(_(SHAPES[shape]))]
        return character_lines(self.view.state, who, public=self.public)

    def _paint_title(self, width: int, height: int) -> list[Row]:
        """Whose turn it is comes last, and matters most: the beginning gives way."""
        parts, status = (
            (headline(self.view.state) or self.campaign_name).split(" · "),
            self.status(),
        )
        while len(parts) > 1 and cell_len(dotted(*parts)) + 2 > width - width_of(status):
            del parts[0]
        return [spread((Span(" " + dotted(*parts), Tone.STRONG),), status, width)]

    def _in_view(self, height: int) -> tuple[str, ...]:
        """The three top panes scroll together, a page at a time: a slow link repaints less."""
        people = self.view.people
        at = people.index(self.selected) if self.selected in people else 0
        if min(at + 1, len(people) - 1) >= self._first_row + height:
            self._first_row = at
        self._first_row = window(self._first_row, at, height, len(people))
        return people[self._first_row : self._first_row + height]

    def _select(self, who: str) -> None:
        self.selected = who

    def _rows(self, row: PersonRow, people: Sequence[str], width: int) -> list[Row]:
        def draw(who: str, view: View) -> Row:
            return row(view, who, width) if who in view.state.characters else ()

        return [
            clickable(self.marked(partial(draw, who)), partial(self._select, who)) for who in people
        ]

    def _people(self, row: PersonRow) -> Paint:
        return lambda width, height: self._rows(row, self._in_view(height), width)

    def _paint_initiative(self, width: int, height: int) -> list[Row]:
        def row(view: View, who: str, _width: int) -> Row:
            return combatants.initiative_row(view, who, names, selected=who == self.selected)

        names = combatants.name_width(self.view, width)
        rows = self._rows(row, self._in_view(height), width)
        self._initiative.label(
            _("Initiative"), beyond(self._first_row, height, len(self.view.people))
        )
        return rows

    def _paint_log(self, width: int, height: int) -> list[Row]:
        rows = self.log_view.rows(self.view, width, height)
        only = self.log_view.only
        title = f"{_('Log')} · {self.view.state.name(only)}" if only else _("Log")
        self._log.label(title, "↓" if self.log_view.scrolled else "")
        return rows

    def _scroll_holders(self, rows: int) -> None:
        self._first_holder += rows
        self._followed = self.selected

    def _paint_aubaines(self, width: int, height: int) -> list[Row]:
        """The pot stays at the top. The list follows the selection, until the wheel moves it."""
        holders, room = aubaines.holders(self.view.state), height - 1
        first = max(0, min(self._first_holder, len(holders) - room))
        if self.selected in holders and self.selected != self._followed:
            first = window(first, holders.index(self.selected), room, len(holders))
        self._first_holder = first
        self._aubaines.label(_("Aubaines"), beyond(first, room, len(holders)))
        pot = self.marked(partial(aubaines.pot_row, width=width))
        return [pot, *self._rows(aubaines.holder_row, holders[first : first + room], width)]

    def _paint_sheet(self, width: int, height: int) -> list[Row]:
        who = self.selected
        self._sheet.label(self.view.state.name(who) if who else _("Sheet"))
        return wrapped(self._sheet_lines(who), width) if who else []

    def _paint_dock(self, width: int, height: int) -> list[Row]:
        return [self.summary(), *self.dock_rows(width)]
