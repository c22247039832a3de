"""The panes that show a campaign: the queue, the log, the aubaines and the selected sheet."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from textual.geometry import Size

from engine.base.memo import Memo
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.sheet import character_lines
from presentation.standing import SHAPES
from tui.panes import aubaines, combatants
from tui.panes.cells import beyond, clickable, width_of, window, wrapped
from tui.panes.combatants import RowHead
from tui.panes.elsewhere import has_news
from tui.panes.log import LogView
from tui.panes.queue import Line, Queue
from tui.panes.view import View, legend
from tui.panes.wounds import wounds_row
from tui.screens.base_screen import BaseScreen
from tui.screens.layout import Needs

LineRow: TypeAlias = Callable[[View, Line, int], Row]
"""From a view, a line of the queue and a width."""

_COMPACT_FIGURES, _LETTER_WIDTH = 7, 2


class Dashboard:
    def __init__(
        self,
        screen: BaseScreen,
        view: View,
        pick_step: Callable[[int], object],
        figure: Callable[[str], Span | None],
        view_stash: Callable[[], object],
    ) -> None:
        """`figure` gives someone's letter on the map, or None while no map is shown."""
        self.view = view
        self.former: View | None = None
        """What differs from this view is shown in reverse."""
        self.queue = Queue(view)
        self.log = LogView(pick_step)
        self._screen, self._figure, self._view_stash = screen, figure, view_stash
        self._first_party_row = 0
        self._needs = Memo[Needs]()
        move, pane = self.queue.move, partial(screen.pane, inputs=self._inputs)
        pane("initiative", self._paint_initiative, move)
        pane("reserves", partial(self._paint_lines, combatants.reserves_row), move)
        pane("wounds", partial(self._paint_lines, wounds_row), move)
        pane("party", self._paint_party, move)
        pane("clocks", self._paint_clocks)
        pane("sheet", self._paint_sheet)
        pane(
            "log", self._paint_log, self.log.scroll, inputs=lambda: (self.view, self.log.settings())
        )
        # After the log, whose painting settles whether it is scrolled.
        pane("aubaines", self._paint_aubaines, inputs=lambda: (self._inputs(), self._log_title()))
        screen.panes["reserves"].label(_("Reserves"))
        screen.panes["wounds"].label(_("Wounds"))

    def show(self, view: View) -> None:
        self.view = view
        self.queue.show(view)
        if (self.log.picked or 0) > view.step:
            self.log.follow()

    def needs(self, width: int) -> Needs:
        return self._needs.get((self.view, self.queue.lines, width), lambda: self._measure(width))

    @property
    def _longest_name(self) -> int:
        return self.needs(self._screen.app.size.width).names

    def _inputs(self) -> object:
        """Most keys change none of this, and then cost the same however many sheets there are."""
        queue, shown = self.queue, map(self._screen.shows, ("map", "wounds"))
        return self.view, queue.lines, queue.cursor, queue.selected, *shown

    def _measure(self, width: int) -> Needs:
        view, state = self.view, self.view.state
        people, empty = state.characters.values(), not state.characters
        party = state.rules.game == "wastburg"
        names = combatants.longest_name(view, self.queue.lines)
        return Needs(
            queue=len(self._party(names, width - 2)) + 1 if party else len(self.queue.lines),
            players=sum(1 for who in view.in_play if state.characters[who].sheet.player),
            names=names,
            recap=len(view.recap),
            reserves=empty or any(character.stance for character in people),
            clocks=self._clocks_size(),
            elsewhere=has_news(state),
            party=party,
            unfolded=any(line.unfolded for line in self.queue.lines),
        )

    def _clocks_size(self) -> Size | None:
        if not self.view.state.clocks:
            return None
        from tui.panes.clocks import room_wanted  # Most first frames need none of this.

        return room_wanted(self.view.state)

    def _paint_clocks(self, width: int, height: int) -> list[Row]:
        from tui.panes.clocks import clock_rows

        return clock_rows(self.view.state, width, height)

    def sheet_lines(self, who: str) -> list[Span]:
        if shape := self.view.shapes.get(who):
            return [Span(_(SHAPES[shape]))]
        if who not in self.view.state.characters:
            return [Span(_("No longer here."), Tone.DIM)]
        return character_lines(self.view.state, who, public=self._screen.public)

    def _marked(self, draw: Callable[[View], Row]) -> Row:
        now = draw(self.view)
        if self.former is None:
            return now
        before = [span.text for span in draw(self.former)] + [""] * len(now)
        return tuple(
            span._replace(tone=Tone.PICKED) if span.text.strip() and span.text != old else span
            for span, old in zip(now, before, strict=False)
        )

    def _line_row(self, row: LineRow, line: Line, width: int) -> Row:
        def draw(view: View) -> Row:
            there = all(who in view.state.characters for who in line.people)
            return row(view, line, width) if there else ()

        return clickable(self._marked(draw), partial(self._click, line))

    def _click(self, line: Line) -> None:
        """A second click on a group unfolds it."""
        if line.several and line == self.queue.cursor:
            self.queue.unfold()
        else:
            self.queue.select(line)

    def _paint_lines(self, row: LineRow, width: int, height: int) -> list[Row]:
        return [self._line_row(row, line, width) for line in self.queue.in_sight(height).lines]

    def _paint_initiative(self, width: int, height: int) -> list[Row]:
        def row(view: View, line: Line, width: int) -> Row:
            figure = self._figure_of(line)
            head = RowHead(names, line == cursor, line in sight.after_gap, figure)
            return draw(view, line, head, width)

        compact = not self._screen.shows("wounds")
        draw = combatants.compact_row if compact else combatants.initiative_row
        sight, cursor = self.queue.in_sight(height), self.queue.cursor
        beside = _COMPACT_FIGURES if compact else 0
        if self._screen.shows("map"):
            beside += _LETTER_WIDTH
        names = combatants.name_width(self._longest_name, width - beside)
        notes = legend(self.view.sides, width - len(sight.beyond) - 6), sight.beyond
        self._screen.panes["initiative"].label(_("Initiative"), " ".join(filter(None, notes)))
        return [self._line_row(row, line, width) for line in sight.lines]

    def _figure_of(self, line: Line) -> Row:
        """A group's row has the letter of its first standing member."""
        standing = (who for who in line.people if not self.view.is_out(who))
        figure = self._figure(next(standing, line.people[0]))
        if figure is None:
            return ()
        return Span(" "), Span(" ") if line.unfolded or line.apart else figure

    def _party(self, longest_name: int, width: int) -> list[tuple[Line, Row]]:
        view, lines, cursor = self.view, self.queue.lines, self.queue.cursor
        names = combatants.name_width(longest_name, width // 2)
        return [
            (line, row)
            for line in lines
            for row in combatants.party_rows(
                view, line, RowHead(names, line == cursor, figure=self._figure_of(line)), width
            )
        ]

    def _paint_party(self, width: int, height: int) -> list[Row]:
        rows, room = self._party(self._longest_name, width), height - 1
        first, cursor = self._first_party_row, self.queue.cursor
        for at in reversed([at for at, (line, _row) in enumerate(rows) if line == cursor]):
            first = window(first, at, room, len(rows))
        self._first_party_row = first
        self._screen.panes["party"].label(_("Traits and aubaines"), beyond(first, room, len(rows)))
        names = combatants.name_width(self._longest_name, width // 2)
        pot = partial(aubaines.pot_row, width=names + aubaines.PIPS_WIDTH + 2)
        return [
            (Span("  "), *self._marked(pot)),
            *(clickable(row, partial(self._click, line)) for line, row in rows[first:][:room]),
        ]

    def _paint_log(self, width: int, height: int) -> list[Row]:
        return self.log.rows(self.view, width, height)

    def _log_title(self) -> str:
        only = self.log.only
        title = dotted(_("Log"), self.view.state.name(only) if only else "")
        return f" {title} ↓ " if self.log.scrolled else f" {title} "

    def _paint_aubaines(self, width: int, height: int) -> list[Row]:
        state = self.view.state
        stash = clickable(self._marked(aubaines.stash_cell), self._view_stash)
        right = (*stash, Span(self._log_title(), Tone.HEADING))
        if state.rules.game == "wastburg" or not aubaines.uses_aubaines(state):
            return [aubaines.ruled((), right, width)]
        holders, selected = aubaines.holders(self.view), self.queue.selected
        cells = [
            clickable(
                self._marked(partial(aubaines.holder_cell, who=who)),
                partial(self.queue.choose, who),
            )
            for who in holders
        ]
        at = holders.index(selected) if selected in holders else 0
        room = width - width_of(right) - 3
        left = aubaines.aubaines_row(self._marked(aubaines.pot_cell), cells, at, room)
        return [aubaines.ruled(left, right, width)]

    def _paint_sheet(self, width: int, height: int) -> list[Row]:
        who = self.queue.selected
        self._screen.panes["sheet"].label(self.view.state.name(who) if who else _("Sheet"))
        return wrapped(self.sheet_lines(who), width) if who else []
