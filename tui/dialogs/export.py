"""Exporting from the table, to a file or the clipboard: the story, the journal or a post."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from time import monotonic
from typing import Any

from attrs import define

from engine.base.jobs import Job, finished
from engine.base.paths import typed_path
from engine.base.refusal import Refusal
from engine.base.replacing import replace_files
from engine.model.requests import Post
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.base.width import cell_len
from presentation.odds import bar, percent
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.dialogs.export_draft import ExportDraft, ExportSetting, usual_wishes
from tui.keys import Press
from tui.panes.cells import padded, width_of, wrapped

_PREVIEW_LINES = 200
_CAMPAIGN_SUFFIX = ".toml"
_SLICE_SECONDS = 0.05


@define
class _Writing:
    path: Path
    job: Job[dict[Path, bytes]]
    done: float = 0


class ExportDialog(Dialog):
    """It opens on a text for the players, so that Enter gives no secret away."""

    tall = True

    def __init__(
        self, session: GmSession, copy: Callable[[str], object], notify: Callable[[str], object]
    ) -> None:
        self.title = _("Export")
        self._session, self._campaign = session, session.campaign.path
        self._copy, self._notify = copy, notify
        self._wishes = usual_wishes(session.timeline)
        self._at = 0
        self._name = Editor()
        self._named_by_hand = False
        self._fault = ""
        self._replacing: Path | None = None
        self._copied: list[str] = []
        """The first messages, of a text that comes in several."""
        self._own: Path | None = None
        """The file that was left beside them."""
        self._writing: _Writing | None = None
        self._top = 0
        """The first line of the preview that is shown."""
        self._redraft()

    def rows(self, width: int, height: int) -> list[Row]:
        settings = self._draft.settings
        labels = [*(setting.label for setting in settings), _("File")]
        margin = max(map(cell_len, labels)) + 2
        name = self._name.row(width - margin - 4) if self._on_name else (Span(self._name.text),)
        options = (self._options(setting, width - margin - 3) for setting in settings)
        values = [*options, (Span(" "), *name)]
        rows: list[Row] = [
            (
                Span(" ▶ " if at == self._at else "   ", Tone.ACCENT),
                Span(padded(label, margin), Tone.STRONG, partial(setattr, self, "_at", at)),
                *value,
            )
            for at, (label, value) in enumerate(zip(labels, values, strict=True))
        ]
        rows += wrapped([Span(self._fault or self._notice(), Tone.WARN)], width)
        rows.append((Span("─" * width, Tone.DIM),))
        preview = wrapped((Span(line, Tone.DIM) for line in self._preview[self._top :]), width)
        return [*rows, *preview][:height]

    def hints(self) -> list[Hint]:
        if self.busy:
            return []
        save = Hint("enter", _("Replace") if self._replacing else _("Save"))
        move = Hint("down", _("Move"), "↑↓")
        if self._on_name:
            return [save, move]
        # A whole story is slow to cut, so its parts are counted only once one is wanted.
        parts = len(self._draft.messages) if self._copied or self._draft.is_post else 1
        part = f" {len(self._copied) + 1}/{parts}" if parts > 1 else ""
        copy = [] if self._draft.format == "html" else [Hint("c", _("Copy") + part)]
        read = Hint("pagedown", _("Read on"), "PgDn")
        return [save, *copy, move, Hint("right", _("Change"), "←→"), read]

    def press(self, press: Press) -> None:
        if self.busy:
            return
        replacing, self._replacing, self._fault = self._replacing, None, ""
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if press.key == "enter":
            self._save(replacing)
        elif press.key in moves:
            self._at = (self._at + moves[press.key]) % (len(self._draft.settings) + 1)
        elif press.key in ("pageup", "pagedown"):
            self.scroll(8 if press.key == "pagedown" else -8)
        elif self._on_name:
            before = self._name.text
            self._name.press(press)
            self._named_by_hand |= self._name.text != before
        elif press.key in ("left", "right", "space"):
            self._turn(self._draft.settings[self._at], -1 if press.key == "left" else 1)
        elif press.key == "c" and self._draft.format != "html":
            self._copy_next()

    def paste(self, text: str) -> None:
        if self._on_name:
            self._name.insert(text)
            self._named_by_hand = True

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._preview) - 1))

    def refreshed(self) -> None:
        if self._session.version != self._version and not self.busy:
            self._redraft()

    def work(self) -> bool:
        """Goes on writing a long page."""
        if writing := self._writing:
            until = monotonic() + _SLICE_SECONDS
            try:
                while monotonic() < until:
                    writing.done = next(writing.job)
            except Refusal as refusal:
                self._writing, self.busy, self._fault = None, False, describe(refusal)
            except StopIteration as end:
                self._writing, self.busy = None, False
                if self._write(writing.path, end.value):
                    self._finish(_("Saved as {path}"), writing.path, end.value)
        return True

    @property
    def _on_name(self) -> bool:
        return self._at >= len(self._draft.settings)

    def _notice(self) -> str:
        if self._writing:
            done = self._writing.done
            return f"{_('Writing the page')} {bar(done, 30)} {percent(done)}"
        if self._copied and self._own:
            text = _(
                "Part {number} of {count} was sent to the clipboard. Paste it, then copy the next."
                " If nothing pastes, take them from {name}."
            )
            parts = len(self._draft.messages)
            return text.format(number=len(self._copied), count=parts, name=self._own.name)
        return "" if self._draft.chosen["players"] else _("This version includes your secrets.")

    def _options(self, setting: ExportSetting, width: int) -> Row:
        """Side by side, or the chosen one alone where they do not fit."""
        chosen = self._draft.chosen[setting.field]
        row = tuple(
            Span(
                f" {'●' if value == chosen else '·'} {label} ",
                Tone.PLAIN if value == chosen else Tone.DIM,
                partial(self._choose, setting, value),
            )
            for value, label in setting.options.items()
        )
        if width_of(row) <= width:
            return row
        return (Span(f" ‹ {setting.options[chosen]} ›", click=partial(self._turn, setting, 1)),)

    def _turn(self, setting: ExportSetting, direction: int) -> None:
        values = list(setting.options)
        at = values.index(self._draft.chosen[setting.field])
        self._choose(setting, values[(at + direction) % len(values)])

    def _choose(self, setting: ExportSetting, value: Any) -> None:
        if self.busy:
            return
        self._at = self._draft.settings.index(setting)
        self._wishes[setting.field], self._replacing, self._own = value, None, None
        self._redraft()

    def _redraft(self) -> None:
        """The parts already copied stay so, up to the first that now reads otherwise."""
        self._draft = draft = ExportDraft(self._session.campaign, self._wishes)
        self._version, self._meant = self._session.version, self._session.meaning(Post())
        for at, message in enumerate(self._copied):
            if at + 1 >= len(draft.messages) or message != draft.messages[at]:
                del self._copied[at:]
                break
        self._show()
        if not (self._named_by_hand or self._own):
            self._name.set(draft.file_name())

    def _show(self) -> None:
        draft = self._draft
        blocks = draft.messages[len(self._copied) :] if self._copied else draft.blocks()
        lines = (line for block in blocks for line in block.splitlines() if line)
        self._preview, self._top = list(islice(lines, _PREVIEW_LINES)), 0

    @property
    def _path(self) -> Path:
        return self._campaign.parent / typed_path(self._name.text)

    def _save(self, replacing: Path | None) -> None:
        path = self._path
        if self._may_write(path, replace=path in (replacing, self._own)):
            self._writing, self.busy = _Writing(path, self._draft.files(path)), True
            self.work()

    def _copy_next(self) -> None:
        """It always leaves the file too, since a terminal may ignore the clipboard."""
        if not (self._named_by_hand or self._own):
            self._name.set(_unused(self._path).name)
        path = self._path
        if not self._may_write(path, replace=path == self._own):
            return
        message, *others = self._draft.messages[len(self._copied) :]
        files = finished(self._draft.files(path))
        self._copy(message)
        if not self._write(path, files, is_last=not others):
            return
        if others:
            self._copied.append(message)
            self._own = path
            self._show()
        else:
            self._finish(_("Sent to the clipboard, and saved as {path}"), path, files)

    def _may_write(self, path: Path, *, replace: bool) -> bool:
        """If not, it says why."""
        try:
            self._fault = self._objection(path)
            old = next(filter(Path.exists, self._draft.places(path)), None)
        except OSError as error:
            self._fault = _unwritten(path, error)
            return False
        if old and not (replace or self._fault):
            self._replacing = path
            self._fault = _("{name} already exists. Enter replaces it.").format(name=old.name)
        return not self._fault

    def _write(self, path: Path, files: dict[Path, bytes], *, is_last: bool = True) -> bool:
        """A post is recorded last, so that none is recorded and lost."""
        try:
            replace_files(files)
            if self._draft.is_post and is_last:
                self._session.submit(Post(), self._meant)
                self._draft.remember_format()
        except OSError as error:
            self._fault = _unwritten(path, error)
        except Refusal as refusal:
            self._fault, self._own = describe(refusal), path
        return not self._fault

    def _objection(self, path: Path) -> str:
        if path.is_dir():
            return _("Give the file a name.")
        is_campaign = path.exists() and path.samefile(self._campaign)
        if is_campaign or path.suffix.lower() == _CAMPAIGN_SUFFIX:
            return _("That name is for a campaign or a roster. Choose another.")
        return ""

    def _finish(self, said: str, path: Path, files: dict[Path, bytes]) -> None:
        self.done = True
        beside = (each.name for each in files if each != path)
        saved = said.format(path=" + ".join([str(path.absolute()), *beside]))
        self._notify(f"{self._draft.fault} {saved}".lstrip())


def _unwritten(path: Path, error: OSError) -> str:
    return _("{name} could not be written: {reason}.").format(name=path, reason=error.strerror)


def _unused(path: Path) -> Path:
    """That name, or else `name (2)`, and so on."""
    others = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(each for each in chain([path], others) if not each.exists())
