"""The GM's table."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path

from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.history.timeline import Moment
from engine.importers.shipped import bestiary
from engine.language.grammar import Verb
from engine.language.tokens import quote
from engine.language.verbs import VERBS
from engine.model.requests import Amend, Strike
from engine.model.sheet import Sheet
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from engine.storage.faults import FileFault
from presentation.base.i18n import _, in_french
from presentation.base.spans import Row, Span, Tone, day, dotted
from presentation.help.guidance import next_move, useful_keys
from presentation.help.usage import verb_name
from presentation.log.changes import tell_entry
from presentation.log.story import typed_line
from presentation.sheet import place_text, sheet_lines
from tui.dialogs.correction import CorrectionPreview
from tui.dialogs.picker import Item, Picker
from tui.keys import Keymap
from tui.panes.view import View, gm_view
from tui.recent import remember
from tui.screens.base_screen import Actions
from tui.screens.playing import Playing

_LONG_GAP = timedelta(hours=8)


class Table(Playing):
    def __init__(self, keymap: Keymap, session: GmSession, tour: Path | None = None) -> None:
        """`tour` is another campaign, whose replay is offered beside this one's."""
        super().__init__(keymap, session)
        self._tour = tour
        self._unsaved = False
        self._amending: Moment | None = None

    def offer_session(self) -> None:
        steps = self.session.timeline.steps
        if steps and self.session.clock() - steps[-1].time > _LONG_GAP:
            text = _("Last played on {day}. Press {key} to open a new session, or just play on.")
            facts = {"day": day(steps[-1].time), "key": self.keymap.bracketed()["session"]}
            self.message.append(Span(text.format(**facts), Tone.ACCENT))

    def fresh_view(self) -> View:
        return gm_view(self.campaign.timeline, len(self.campaign.timeline.steps))

    def show(self, view: View) -> None:
        newcomers = [who for who in view.people if who not in self.view.state.characters]
        super().show(view)
        if len(newcomers) == 1 and not view.state.fight:
            self.selected = newcomers[0]
        if (self.log_view.picked or 0) > view.step:
            self.log_view.follow()

    def status(self) -> Row:
        return (Span(_("not saved") + " ✗ ", Tone.HARM),) if self._unsaved else super().status()

    def status_text(self) -> str:
        return _("saved") + " ✓"

    def offered(self) -> Sequence[str]:
        if self.log_view.picked:
            return ["amend", "strike", "undone", "replay", "back", "help"]
        return useful_keys(self.view.state)

    def guidance(self) -> list[Span]:
        state, who = self.view.state, self.selected
        if self.log_view.picked:
            return [
                Span(_("↑↓ pick a step. You will see what changes before confirming."), Tone.DIM)
            ]
        keys = self.keymap.bracketed()
        place = place_text(state, who) if who in state.lineup and who != state.active else ""
        return [Span(text, Tone.DIM) for text in (place, next_move(state, keys)) if text]

    def actions(self) -> Actions:
        actions = {
            **super().actions(),
            "log": self._pick_last,
            "forecast": self._forecast,
            "replay": self._replay,
        }
        if (picked := self.log_view.picked) is None:
            return actions
        return {
            "amend": partial(self._amend, picked),
            "strike": partial(self.submit, f"{verb_name(VERBS['strike'])} {picked}"),
            "undone": self._toggle_undone,
            **actions,
            "up": partial(self.pick_step, picked - 1),
            "down": partial(self.pick_step, picked + 1),
            "page_up": partial(self.pick_step, picked - 10),
            "page_down": partial(self.pick_step, picked + 10),
            "log": self.log_view.follow,
        }

    def begin(self, verb: Verb, **chosen: str) -> None:
        if verb.name == "stock":
            self._bestiary()
        elif verb.name in ("amend", "strike"):
            self._pick_last()
        else:
            super().begin(verb, **chosen)

    def play(self, line: str) -> None:
        try:
            super().play(line)
        except Refusal as refusal:
            self._unsaved = isinstance(refusal.code, FileFault)
            raise
        self._unsaved = False

    def submit(self, line: str) -> bool:
        """A correction waits, with its line, until the GM has seen what it changes."""
        try:
            request = self.session.read(line, self.selected)
            if isinstance(request, Amend | Strike):
                self._preview(line, request)
                return False
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return super().submit(line)

    def pick_step(self, number: int) -> None:
        if self.view.step and not self.dialog:
            self.log_view.picked = max(1, min(number, self.view.step))

    def _pick_last(self) -> None:
        self.dialog, self.prompt.open = None, False
        self.pick_step(self.view.step)

    def _toggle_undone(self) -> None:
        self.log_view.in_full = not self.log_view.in_full
        text = _("What was undone or replaced is shown.") if self.log_view.in_full else ""
        self.message = [Span(text, Tone.NOTE)] if text else []

    def _amend(self, number: int) -> None:
        self._amending = self.session.timeline.moment(number)
        line = typed_line(self._amending)
        self.prompt.editor.set(f"{verb_name(VERBS['amend'])} {number} {line}")
        self.prompt.open = True
        advice = _("Edit the command. Any dice that fell are kept, unless you add `dice=`.")
        self.message = [Span(advice, Tone.NOTE)]

    def _preview(self, line: str, request: Amend | Strike) -> None:
        plan, seen = self.session.plan(request), self.seen
        old, picked, self._amending = seen.timeline.moment(request.step), self._amending, None
        if picked and picked.number == old.number and picked.step != old.step:
            raise Refusal(Impossible.STALE)  # Someone's correction has renumbered the steps.

        def confirm() -> None:
            try:
                entry = self.session.correct(request, plan, seen)
            finally:
                self.catch_up()
            self.message += [Span(text, Tone.NOTE) for text in tell_entry(entry, seen.timeline)]
            if self.log_view.picked:
                self.prompt.open = False
            self.log_view.follow()
            if self.prompt.editor.text == line:
                self.prompt.taken()

        self.open(CorrectionPreview(line, old, plan, confirm, forced=request.force))

    def _bestiary(self) -> None:
        sheets = sorted(bestiary(french=in_french()), key=lambda sheet: not sheet.player)
        items = [
            Item(s.name, s.notes, partial(self._take, s), details=sheet_lines(s)) for s in sheets
        ]
        self.open(Picker(_("Bestiary"), items, tall=True))

    def _take(self, sheet: Sheet) -> None:
        known = {match_key(character.name): character.name for character in self.view.state.sheets}
        if match_key(sheet.name) not in known:
            self.play(f"{verb_name(VERBS['stock'])} {quote(sheet.name)}")
        self.begin(VERBS["add"], sheet=known.get(match_key(sheet.name), sheet.name))

    def _forecast(self) -> None:
        from tui.dialogs.forecast import ForecastPage

        self.open(ForecastPage(self.view.state))

    def _replay(self) -> None:
        from tui.screens.replay import Replay

        def replay(campaign: Campaign, step: int) -> None:
            self.app.push_screen(Replay(self.keymap, campaign, step, from_table=True))

        own = partial(replay, self.campaign, self.log_view.picked or self.view.step)
        if (tour := self._tour) is None:
            own()
            return
        items = [
            Item(_("This fight"), _("What has been played here"), own),
            Item(
                _("Demo replay"),
                _("A finished campaign, step by step"),
                lambda: replay(Campaign.open(tour), 1),
            ),
        ]
        self.open(Picker(_("Replay"), items))


class WhatIf(Table):
    """A table on a fork just made from the replay."""

    def __init__(self, keymap: Keymap, path: Path) -> None:
        super().__init__(keymap, GmSession(Campaign.open(path), french=in_french()))
        remember(path)
        text = _("You are now playing in {path}. The original campaign is untouched.")
        self.message = [Span(text.format(path=path), Tone.ACCENT)]

    def status_text(self) -> str:
        return dotted(_("What if"), super().status_text())
