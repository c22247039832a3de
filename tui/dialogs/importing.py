"""The sheets and scenes in a file or in pasted text, shown before they are imported."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Final, Self, TypeAlias

from engine.base.paths import found_path
from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.importers.roster import Roster, load_roster, read_pasted
from engine.model import commands as cmd
from engine.model.lineup import PreparedScene
from engine.model.requests import Declare
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.sheets.changes import sheet_once_imported
from engine.sheets.faults import FIT_FOR_NOTES, SheetFault
from presentation.adventure import alias_lines, clock_count, scene_holds, sheet_count
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.log.sheet_changes import sheet_changes
from presentation.refusals.describe import describe
from presentation.refusals.file_faults import describe_notice
from presentation.sheet import sheet_lines
from tui.dialogs.dialog import Hint
from tui.dialogs.page import Page, text_of
from tui.keys import Press
from tui.panes.cells import prose

_SHEETS_IN_FULL: Final = 50

Reader: TypeAlias = Callable[..., Roster]
"""Takes `unknown_as_notes` and `known`."""
Submit: TypeAlias = Callable[[Declare], object]


class ImportPreview(Page):
    """Enter imports the sheets. With faults it shows those, and offers what may mend them."""

    def __init__(self, source: str, read: Reader, state: State, submit: Submit) -> None:
        self._source, self._read, self._submit = source, read, submit
        self._sheets = [character.sheet for character in state.sheets]
        self._scenes = {match_key(name): scene for name, scene in state.scenes.items()}
        self._known = {match_key(character.name): character for character in state.sheets}
        self._show_roster(unknown_as_notes=False)

    @classmethod
    def of_paste(cls, text: str, state: State, submit: Submit) -> Self:
        return cls(_("pasted text"), partial(read_pasted, text), state, submit)

    @classmethod
    def of_file(cls, typed: str, campaign: Path, state: State, submit: Submit) -> Self:
        return cls(typed, partial(load_roster, found_path(typed, campaign.parent)), state, submit)

    def hints(self) -> list[Hint]:
        confirm = [Hint("enter", _("Import"))] if self._command else []
        if self._forcible:
            confirm = [Hint("f", _("Import, and replace that scene"))]
        notes = [Hint("n", _("Keep unknown fields as notes"))] if self._has_unknown else []
        return [*confirm, *notes, *super().hints()]

    def press(self, press: Press) -> None:
        if press.key == "enter" and self._command:
            self._confirm(self._command, force=False)
        elif press.key == "f" and self._command and self._forcible:
            self._confirm(self._command, force=True)
        elif press.key == "n" and self._has_unknown:
            self._show_roster(unknown_as_notes=True)
        else:
            super().press(press)

    def _confirm(self, command: cmd.Import, *, force: bool) -> None:
        """A scene that was made by hand is replaced only after a warning."""
        try:
            self._submit(Declare(command, force=force))
            self.done = True
        except Refusal as refusal:
            if not refusal.forcible:
                self.done = True
                raise
            self._forcible = True
            self._show_lines(
                prose(describe(refusal, to_force=_("Press f to replace it.")), Tone.WARN)
            )

    def _show_lines(self, lines: list[Span]) -> None:
        super().__init__(_("Import"), {"": lru_cache(1)(text_of(lines))}, tall=len(lines) > 9)

    def _show_roster(self, *, unknown_as_notes: bool) -> None:
        self._command: cmd.Import | None = None
        self._has_unknown = self._forcible = False
        try:
            roster = self._read(unknown_as_notes=unknown_as_notes, known=self._sheets)
        except Refusal as refusal:
            lines = prose(describe(refusal), Tone.WARN)
            faults = refusal.facts["faults"]
            if faults[0].code is SheetFault.ROSTER_MISSING:
                raise  # The form stays open, with what was typed.
            self._has_unknown = not unknown_as_notes and any(
                f.code in FIT_FOR_NOTES for f in faults
            )
        else:
            lines = self._lines(roster)
            self._command = cmd.Import(
                source=self._source,
                sheets=roster.sheets,
                scenes=roster.scenes,
                clocks=roster.clocks,
                unknown_as_notes=unknown_as_notes,
            )
        self._show_lines(lines)

    def _lines(self, roster: Roster) -> list[Span]:
        sheets = roster.sheets
        lines = [line for scene in roster.scenes for line in self._scene_lines(scene)]
        if len(sheets) > 1:
            lines.append(Span(sheet_count(sheets), Tone.STRONG))
        if roster.clocks:
            lines.append(Span(clock_count(roster.clocks), Tone.STRONG))
        lines += [Span(text, Tone.NOTE) for text in alias_lines(sheets, roster.scenes)]
        lines += [Span(describe_notice(notice), Tone.WARN) for notice in roster.notices]
        if roster.unread:
            lines.append(Span(_("Not understood, and kept in the notes:"), Tone.WARN))
            lines += [Span(f"· {text}", Tone.WARN) for text in roster.unread]
        for at, sheet in enumerate(sheets):
            if lines and at <= _SHEETS_IN_FULL:
                lines.append(Span(""))
            heading, *rest = self._sheet_lines(sheet)
            lines += [heading, *rest] if at < _SHEETS_IN_FULL else [heading]
        return lines

    def _scene_lines(self, scene: PreparedScene) -> list[Span]:
        there, fate = self._scenes.get(match_key(scene.name)), ""
        if there and there.entered:
            fate = _("played already, and left as it is")
        elif there:
            fate = _("replaces the scene of that name")
        title = dotted(_("Scene {name}").format(name=scene.name), fate)
        return [Span(title, Tone.HEADING), Span(scene_holds(scene))]

    def _sheet_lines(self, sheet: Sheet) -> list[Span]:
        """A heading, then the sheet or, for one that a roster gave before, what will change."""
        known, fate, lines = self._known.get(match_key(sheet.name)), "", sheet_lines(sheet)
        if known and known.imported:
            changes = sheet_changes(known.sheet, sheet_once_imported(known, sheet))
            fate, lines = _("updated") if changes else _("unchanged"), list(map(Span, changes))
        elif known:
            fate = _("replaces the sheet of that name")
        text = dotted(sheet.name, _("player's character") if sheet.player else "", sheet.side, fate)
        return [Span(text, Tone.HEADING), *lines]
