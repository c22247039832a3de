"""Exporting the story or the journal from the table, to a file or the clipboard."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from engine.base.paths import typed_path
from engine.history.landmarks import has
from engine.history.timeline import Timeline
from engine.model.events import MapLaid
from presentation.base.i18n import _, pgettext
from presentation.base.spans import Row, Span, Tone
from presentation.base.width import cell_len
from presentation.export.document import Edition, document
from tui.dialogs.dialog import Dialog, Hint
from tui.dialogs.editor import Editor
from tui.keys import Press
from tui.panes.cells import padded, wrapped

_PREVIEW_LINES = 40
_CAMPAIGN_SUFFIX = ".toml"


class _Choice(NamedTuple):
    field: str
    """Of `Edition`."""
    label: str
    options: Mapping[Any, str]


class ExportDialog(Dialog):
    """It opens on the players' story of the latest session, so that Enter gives no secret away."""

    tall = True

    def __init__(
        self,
        timeline: Timeline,
        campaign: Path,
        copy: Callable[[str], object],
        notify: Callable[[str], object],
    ) -> None:
        self.title = _("Export")
        self._timeline, self._campaign = timeline, campaign
        self._copy, self._notify = copy, notify
        self._choices = _choices(timeline)
        self._at = 0
        self._name = Editor()
        self._named_by_hand = False
        self._fault = ""
        self._replacing: Path | None = None
        self._set(Edition(session=timeline.state.session or None))

    def rows(self, width: int, height: int) -> list[Row]:
        labels = [*(choice.label for choice in self._choices), _("File")]
        margin = max(map(cell_len, labels)) + 2
        name = self._name.row(width - margin - 4) if self._on_name else (Span(self._name.text),)
        values = [*map(self._options, self._choices), (Span(" "), *name)]
        rows: list[Row] = [
            (
                Span(" ▶ " if at == self._at else "   ", Tone.ACCENT),
                Span(padded(label, margin), Tone.STRONG, partial(setattr, self, "_at", at)),
                *value,
            )
            for at, (label, value) in enumerate(zip(labels, values, strict=True))
        ]
        warning = "" if self._edition.players else _("This version includes your secrets.")
        rows += wrapped([Span(self._fault or warning, Tone.WARN)], width)
        rows.append((Span("─" * width, Tone.DIM),))
        preview = wrapped((Span(line, Tone.DIM) for line in self._preview), width)
        return [*rows, *preview][:height]

    def hints(self) -> list[Hint]:
        save = Hint("enter", _("Replace") if self._replacing else _("Save"))
        move = Hint("down", _("Move"), "↑↓")
        if self._on_name:
            return [save, move]
        return [save, Hint("c", _("Copy")), move, Hint("right", _("Change"), "←→")]

    def press(self, press: Press) -> None:
        replacing, self._replacing, self._fault = self._replacing, None, ""
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        if press.key == "enter":
            self._save(replacing)
        elif press.key in moves:
            self._at = (self._at + moves[press.key]) % (len(self._choices) + 1)
        elif self._on_name:
            before = self._name.text
            self._name.press(press)
            self._named_by_hand |= self._name.text != before
        elif press.key in ("left", "right", "space"):
            self._turn(self._choices[self._at], -1 if press.key == "left" else 1)
        elif press.key == "c":
            self._copy("".join(self._blocks()))
            self._finish(_("Sent to the clipboard. If your terminal ignores that, save a file."))

    def paste(self, text: str) -> None:
        if self._on_name:
            self._name.insert(text)
            self._named_by_hand = True

    @property
    def _on_name(self) -> bool:
        return self._at == len(self._choices)

    def _options(self, choice: _Choice) -> Row:
        """Side by side, or the chosen one alone where there are many."""
        chosen = getattr(self._edition, choice.field)
        if len(choice.options) > 3:
            return (Span(f" ‹ {choice.options[chosen]} ›", click=partial(self._turn, choice, 1)),)
        return tuple(
            Span(
                f" {'●' if value == chosen else '·'} {label}  ",
                Tone.PLAIN if value == chosen else Tone.DIM,
                partial(self._choose, choice, value),
            )
            for value, label in choice.options.items()
        )

    def _turn(self, choice: _Choice, direction: int) -> None:
        values = list(choice.options)
        at = values.index(getattr(self._edition, choice.field))
        self._choose(choice, values[(at + direction) % len(values)])

    def _choose(self, choice: _Choice, value: Any) -> None:
        self._at = self._choices.index(choice)
        self._set(evolve(self._edition, **{choice.field: value}))

    def _set(self, edition: Edition) -> None:
        self._edition, self._replacing = edition, None
        lines = (line for block in self._blocks() for line in block.splitlines() if line)
        self._preview = list(islice(lines, _PREVIEW_LINES))
        if not self._named_by_hand:
            self._name.set(_file_name(self._campaign.stem, edition))

    def _blocks(self) -> Iterator[str]:
        return document(self._timeline, self._campaign.stem, self._edition)

    def _save(self, replacing: Path | None) -> None:
        path = self._campaign.parent / typed_path(self._name.text)
        try:
            self._fault = self._objection(path)
            if not self._fault:
                data = "".join(self._blocks()).encode()
                with path.open("wb" if path == replacing else "xb") as file:
                    file.write(data)
                self._finish(_("Saved as {path}").format(path=path.absolute()))
        except FileExistsError:
            self._replacing = path
            self._fault = _("{name} already exists. Enter replaces it.").format(name=path.name)
        except OSError as error:
            text = _("{name} could not be written: {reason}.")
            self._fault = text.format(name=path, reason=error.strerror)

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


def _choices(timeline: Timeline) -> list[_Choice]:
    last = timeline.state.session
    sessions: dict[int | None, str] = {None: _("all")}
    sessions.update((number, str(number)) for number in range(1, last + 1))
    mapped = any(has(step, MapLaid) for step in reversed(timeline.steps))
    return [
        _Choice("players", _("Readers"), {True: _("the players"), False: _("the GM")}),
        _Choice("story", _("Text"), {True: _("the story"), False: _("the full journal")}),
        _Choice("format", _("Format"), {"md": "Markdown (Discord)", "bbcode": "BBCode"}),
        *([_Choice("session", _("Session"), sessions)] if last else []),
        *([_Choice("maps", _("Maps"), {False: _("no"), True: _("yes")})] if mapped else []),
    ]


def _file_name(stem: str, edition: Edition) -> str:
    """Beside the campaign. The GM's version says so, lest it be posted by mistake."""
    parts = [
        stem,
        pgettext("file name", "story") if edition.story else pgettext("file name", "journal"),
        "" if edition.session is None else str(edition.session),
        "" if edition.players else pgettext("file name", "gm"),
    ]
    return "-".join(filter(None, parts)) + (".md" if edition.format == "md" else ".txt")
