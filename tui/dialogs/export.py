"""Exporting from the table, to a file or the clipboard: the story, the journal or a post."""

from collections.abc import Callable
from functools import partial
from itertools import islice, takewhile
from operator import eq
from pathlib import Path
from typing import Any

from engine.base.paths import typed_path
from engine.base.refusal import Refusal
from engine.model.requests import Post
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.base.width import cell_len
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.dialogs.export_draft import ExportDraft, ExportSetting, usual_wishes
from tui.keys import Press
from tui.panes.cells import padded, wrapped

_PREVIEW_LINES = 200
_CAMPAIGN_SUFFIX = ".toml"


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
        """The first parts of a post."""
        self._top = 0
        """The first line of the preview that is shown."""
        self._redraft()

    def rows(self, width: int, height: int) -> list[Row]:
        settings = self._draft.settings
        labels = [*(setting.label for setting in settings), _("File")]
        margin = max(map(cell_len, labels)) + 2
        name = self._name.row(width - margin - 4) if self._on_name else (Span(self._name.text),)
        values = [*map(self._options, settings), (Span(" "), *name)]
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
        save = Hint("enter", _("Replace") if self._replacing else _("Save"))
        move = Hint("down", _("Move"), "↑↓")
        if self._on_name:
            return [save, move]
        count = len(self._draft.parts)
        part = f" {len(self._copied) + 1}/{count}" if count > 1 else ""
        copy = [] if self._draft.format == "html" else [Hint("c", _("Copy") + part)]
        read = Hint("pagedown", _("Read on"), "PgDn")
        return [save, *copy, move, Hint("right", _("Change"), "←→"), read]

    def press(self, press: Press) -> None:
        replacing, self._replacing, self._fault = self._replacing, None, ""
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if press.key == "enter":
            self._save(_("Saved as {path}"), replacing)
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
        elif press.key == "c" and self._draft.parts:
            self._copy_part()
        elif press.key == "c" and self._draft.format != "html":
            self._copy("".join(self._draft.blocks()))
            self._finish(_("Sent to the clipboard. If your terminal ignores that, save a file."))

    def paste(self, text: str) -> None:
        if self._on_name:
            self._name.insert(text)
            self._named_by_hand = True

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._preview) - 1))

    def refreshed(self) -> None:
        if self._session.version != self._version:
            self._redraft()

    @property
    def _on_name(self) -> bool:
        return self._at >= len(self._draft.settings)

    def _notice(self) -> str:
        if self._copied:
            text = _("Part {number} of {count} is in the clipboard. Paste it, then copy the next.")
            return text.format(number=len(self._copied), count=len(self._draft.parts))
        return "" if self._draft.chosen["players"] else _("This version includes your secrets.")

    def _options(self, setting: ExportSetting) -> Row:
        """Side by side, or the chosen one alone where there are many."""
        chosen = self._draft.chosen[setting.field]
        if len(setting.options) > 3:
            turn = partial(self._turn, setting, 1)
            return (Span(f" ‹ {setting.options[chosen]} ›", click=turn),)
        return tuple(
            Span(
                f" {'●' if value == chosen else '·'} {label}  ",
                Tone.PLAIN if value == chosen else Tone.DIM,
                partial(self._choose, setting, value),
            )
            for value, label in setting.options.items()
        )

    def _turn(self, setting: ExportSetting, direction: int) -> None:
        values = list(setting.options)
        at = values.index(self._draft.chosen[setting.field])
        self._choose(setting, values[(at + direction) % len(values)])

    def _choose(self, setting: ExportSetting, value: Any) -> None:
        self._at = self._draft.settings.index(setting)
        self._wishes[setting.field], self._replacing = value, None
        self._redraft()

    def _redraft(self) -> None:
        """The parts already copied stay so, up to the first that now reads otherwise."""
        self._draft = draft = ExportDraft(self._session.campaign, self._wishes)
        self._version, self._meant = self._session.version, self._session.meaning(Post())
        kept = sum(takewhile(bool, map(eq, self._copied, draft.parts[:-1])))
        del self._copied[kept:]
        self._show()
        if not self._named_by_hand:
            self._name.set(draft.file_name())

    def _show(self) -> None:
        blocks = self._draft.parts[len(self._copied) :] or self._draft.blocks()
        lines = (line for block in blocks for line in block.splitlines() if line)
        self._preview, self._top = list(islice(lines, _PREVIEW_LINES)), 0

    def _copy_part(self) -> None:
        """With the last, the post is saved too, since a terminal may ignore the clipboard."""
        part, *others = self._draft.parts[len(self._copied) :]
        self._copy(part)
        if others:
            self._copied.append(part)
            self._show()
        else:
            self._save(_("Copied, and saved as {path}"))

    def _save(self, said: str, replacing: Path | None = None) -> None:
        path = self._campaign.parent / typed_path(self._name.text)
        try:
            self._fault = self._objection(path)
            if not self._fault:
                files = self._draft.files(path)
                self._write(files, replace=path == replacing)
                beside = (each.name for each in files if each != path)
                self._finish(said.format(path=" + ".join([str(path.absolute()), *beside])))
        except FileExistsError as error:
            self._replacing = path
            self._fault = _("{name} already exists. Enter replaces it.").format(name=error.args[0])
        except OSError as error:
            text = _("{name} could not be written: {reason}.")
            self._fault = text.format(name=path, reason=error.strerror)
        except Refusal as refusal:
            self._fault = describe(refusal)

    def _write(self, files: dict[Path, bytes], *, replace: bool) -> None:
        """A post is recorded last, so that none is recorded and lost."""
        if not replace and (old := next(filter(Path.exists, files), None)):
            raise FileExistsError(old.name)
        for path, data in files.items():
            path.write_bytes(data)
        if self._draft.parts:
            self._session.submit(Post(), self._meant)
            self._draft.remember_format()

    def _objection(self, path: Path) -> str:
        if path.is_dir():
            return _("Give the file a name.")
        is_campaign = path.exists() and path.samefile(self._campaign)
        if is_campaign or path.suffix.lower() == _CAMPAIGN_SUFFIX:
            return _("That name is for a campaign or a roster. Choose another.")
        return ""

    def _finish(self, message: str) -> None:
        self.done = True
        self._notify(message)
