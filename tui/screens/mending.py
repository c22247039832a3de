"""The list for mending: the replay's log, with the power to change it."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.base.refusal import Refusal
from engine.history.corrections.revision import found_again
from engine.history.landmarks import Landmark, end_of_exchange, opens_something
from engine.model.entries import Entry
from engine.model.requests import Strike
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.log.typed import typed_line
from tui.commands.mending import PastCommands
from tui.dialogs.dialog import Hint
from tui.keys import Keymap, Press
from tui.panes.cells import fitted, wrapped
from tui.panes.view import gm_view
from tui.screens.base_screen import Actions, BaseScreen
from tui.screens.browsing import Browser, stride
from tui.screens.follower import POLL_SECONDS

_STEPS_A_PAGE = 10
_SHARED = ("swap", "panes", "rules", "help", "quit")


class Mending(Browser):
    def __init__(
        self,
        keymap: Keymap,
        session: GmSession,
        commit: Callable[[Callable[[], Entry]], object],
        step: int | None = None,
    ) -> None:
        """`commit` is the table's. With no `step`, the last thing done is selected."""
        super().__init__(keymap, session.campaign)
        self._session, self._commit = session, commit
        self._commands = PastCommands(self, session, self._save)
        self._present = gm_view(self._timeline, self._last)
        self.pane(
            "log",
            self._paint_log,
            lambda rows: self._step(1 if rows > 0 else -1),
            inputs=lambda: (self._present, self.board.log.settings()),
        )
        self._go(self._last if step is None else min(step, self._last))
        if step is None and self._last and not opens_something(self._playback.steps[-1]):
            self._exchange(-1)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._follow_the_table)

    def landmarks(self) -> Sequence[Landmark]:
        """The keys of scenes and sessions are those of lining up and of spending."""
        return Landmark.TURN, Landmark.SEQUENCE, Landmark.FIGHT

    def actions(self) -> Actions:
        moves = dict(self.moves())
        if not self._sought:  # Until then, `n` inserts the end of a turn.
            del moves["match_on"], moves["match_back"]
        shared = super().actions()
        return {
            "amend": self._amend,
            "strike": self._strike,
            "insert": lambda: self._commands.choose_verb(self._insertion_point(), self._insert),
            "undone": self._toggle_undone,
            "up": partial(self._exchange, -1),
            "down": partial(self._exchange, 1),
            "page_up": partial(self._page, -1),
            "page_down": partial(self._page, 1),
            **moves,
            **{id: shared[id] for id in _SHARED if id in shared},
            "back": self.app.pop_screen,
        }

    def hidden_actions(self) -> Actions:
        """A key that moves along the list does so, whatever it plays at the table."""
        verbs = {id: partial(self._insert, what) for id, what in self._commands.keys.items()}
        return {
            **verbs,
            "prompt": lambda: self._commands.insert_typed(self._insertion_point()),
            "palette": self.actions()["insert"],
            "log": self.app.pop_screen,
        }

    def press_at_rest(self, press: Press) -> None:
        if not self._commands.press(press):
            super().press_at_rest(press)

    def paste(self, text: str) -> None:
        if self.dialog:
            self.dialog.paste(text)
        elif self._commands.typing:
            self._commands.paste(text)

    def offered(self) -> Sequence[str]:
        on_the_step = ["amend", "strike"] if self._position else []
        return [*on_the_step, "insert", "search", "filter", "undone", "help", "back"]

    def hints(self) -> list[Hint]:
        return (not self.dialog and self._commands.hints()) or super().hints()

    def status(self) -> Row:
        return (Span(f" {_('MENDING')} ", Tone.PICKED),)

    def summary(self) -> Row:
        steps = stride(self._both_ways("step"), _("step"))
        exchanges = stride(f"{self.keymap.shown('up')}/{self.keymap.shown('down')}", _("exchange"))
        return *exchanges, *steps, *super().summary()

    def guidance(self, width: int) -> list[Row]:
        if rows := self._commands.dock_rows(width):
            return rows
        step = self._position
        where = _("step {step} of {last}").format(step=step, last=self._last)
        line = typed_line(self._timeline.moment(step)) if step else ""
        advice = _("Forgot something? Its usual key inserts it after step {step}.")
        advice = advice.format(step=end_of_exchange(self._timeline.steps, step))
        return [
            fitted((Span(" " + dotted(where, line), Tone.STRONG),), width),
            *wrapped(self.message or [Span(advice, Tone.DIM)], width),
        ]

    def catch_up(self) -> None:
        """Take in what was played meanwhile, and keep to the same step."""
        step = self._position
        try:
            step = self._live_step()
        except Refusal:
            self.message = [Span(_("Someone has just changed the step selected."), Tone.WARN)]
        searching = self._search.direction
        self._load(self._session.timeline)
        self._present = gm_view(self._timeline, self._last)
        self._go(min(step, self._last))
        self._commands.refreshed()
        if searching:
            self._find(searching)

    def _follow_the_table(self) -> None:
        if self._timeline.version != self._session.version:
            self.attempt(self.catch_up)
            self.repaint()

    def _live_step(self) -> int:
        """The number that the selected step has in the campaign, which may have moved on."""
        step = self._position
        return step and found_again(self._session.timeline, self._timeline.moment(step)).number

    def _insertion_point(self) -> int:
        """What is inserted never comes between a roll and the reactions and spends on it."""
        return end_of_exchange(self._session.timeline.steps, self._live_step())

    def _insert(self, what: str) -> None:
        self._commands.begin_after(self._insertion_point(), what, self.selection)

    def _amend(self) -> None:
        if step := self._live_step():
            self._commands.amend_step(step)

    def _strike(self) -> None:
        if step := self._live_step():
            self._commands.submit(Strike(step))

    def _save(self, save: Callable[[], Entry]) -> None:
        self._commit(save)
        self.app.pop_screen()
        if isinstance(table := self.app.screen, BaseScreen):
            table.repaint_soon()

    def _exchange(self, direction: int) -> None:
        steps = self._playback.steps
        openings = (n for n in self._shown_from_here(direction) if opens_something(steps[n - 1]))
        self._go(next(openings, self._last if direction > 0 else 0))

    def _jump(self, landmark: Landmark, direction: int) -> None:
        """With no earlier one, the selection stays: the very start is seldom what is wanted."""
        start = self._position
        super()._jump(landmark, direction)
        if not self._position:
            self._go(start)

    def _page(self, direction: int) -> None:
        self._go(max(0, min(self._position + direction * _STEPS_A_PAGE, self._last)))

    def _paint_log(self, width: int, height: int) -> list[Row]:
        """It goes on to the present, while the other panes stop at the step selected."""
        log = self.board.log
        if self._last and not self._position:  # The top of the log, with no step marked.
            log.picked = 1
            log.rows(self._present, width, height)
            log.scroll(0)
        return log.rows(self._present, width, height)

    def _toggle_undone(self) -> None:
        log = self.board.log
        log.in_full = not log.in_full
        if log.in_full:
            self.message = [Span(_("What was undone or replaced is shown."), Tone.NOTE)]
