"""The scene's page as rows: whole in its dialog, and in brief beside the map."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.base.memo import Memo
from engine.history.cues import come_up
from presentation.base.i18n import N_, _
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.scene_page import Entry, entries
from tui.panes.cells import clickable, wrap
from tui.panes.view import View

_HEADINGS = {"note": N_("Notes"), "mark": N_("Marks"), "people": N_("Present")}
_SQUARE_WIDTH = 5


def entries_of(view: View) -> list[Entry]:
    return entries(view.state, come_up(view.narrator.timeline, view.state.current, view.step))


def heading_rows(page: Sequence[Entry], at: int) -> list[Row]:
    """The heading above an entry, if it is the first of its kind."""
    kind = page[at].kind
    if kind not in _HEADINGS or (at and page[at - 1].kind == kind):
        return []
    return [(Span(" " + _(_HEADINGS[kind]), Tone.HEADING),)]


def entry_rows(entry: Entry, width: int, *, chosen: bool = False) -> list[Row]:
    sign = Span("▶" if chosen else " ", Tone.ACCENT), Span("✓" if entry.come_up else " ", Tone.GOOD)
    label = Tone.PICKED if chosen else Tone.STRONG
    tone = Tone.DIM if entry.come_up and not chosen else Tone.PLAIN
    if entry.kind == "people":
        name, details = Span(entry.label, label), Span(f"  {entry.details}", Tone.NOTE)
        notes = wrap(entry.text, width - 5) if entry.text else []
        return [(*sign, Span(" "), name, details), *((Span("     " + line),) for line in notes)]
    head: Row = (*sign, Span(" "))
    if entry.label:
        head += Span(entry.label, label), Span(" " * max(1, _SQUARE_WIDTH - len(entry.label)))
    margin = sum(len(span.text) for span in head)
    first, *others = wrap(dotted(entry.text, entry.details), width - margin)
    opening = Span(first, tone) if first else Span(_("No text yet."), Tone.DIM)
    return [(*head, opening), *((Span(" " * margin + line, tone),) for line in others)]


class ScenePane:
    """What has come up takes one row, so that the room goes to what is still ahead."""

    def __init__(self, choose: Callable[[Entry], object]) -> None:
        self._choose = choose
        self._entries = Memo[list[Entry]]()
        self.first = 0

    def scroll(self, rows: int) -> None:
        self.first = max(0, self.first + rows)

    def rows(self, view: View, width: int, height: int) -> tuple[list[Row], bool]:
        """Also says whether there is more below."""
        page = self._entries.get(view, lambda: [e for e in entries_of(view) if e.text or e.label])
        self.first = min(self.first, max(0, len(page) - 1))
        rows: list[Row] = []
        for at in range(self.first, len(page)):
            if len(rows) > height:
                break
            entry = page[at]
            own = self._brief(entry) if entry.come_up else entry_rows(entry, width)
            rows += heading_rows(page, at)
            rows += (clickable(row, partial(self._choose, entry)) for row in own)
        return rows, len(rows) > height

    def _brief(self, entry: Entry) -> list[Row]:
        return entry_rows(entry, len(entry.text) + 100)[:1]
