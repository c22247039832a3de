"""Help, in tabs."""

from collections.abc import Container, Sequence
from functools import partial

from rich.cells import cell_len

from engine.language.grammar import Verb
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.help.pages import command_lines, crib_sections, pane_sections, section_lines
from tui.dialogs.page import Page, Text, text_of
from tui.keys import Keymap, shown
from tui.panes.cells import padded

_TABS = ("help", "panes", "rules")
"""By the id of the key that opens each."""


def help_page(
    keymap: Keymap, ids: Container[str], verbs: Sequence[Verb], state: State, tab: str
) -> Page:
    keys = [
        (" ".join(map(shown, keymap.keys(id))), keymap.label(id))
        for id in keymap.declared
        if id in ids
    ]
    tabs: dict[str, Text] = {
        _("Keys"): partial(_key_rows, keys),
        _("Panes"): text_of(section_lines(pane_sections(state))),
        _("Rules"): text_of(section_lines(crib_sections(state))),
    }
    if verbs:
        tabs[_("Commands")] = text_of(command_lines(verbs))
    return Page(_("Help"), tabs, tab=_TABS.index(tab))


def _key_rows(keys: list[tuple[str, str]], width: int) -> list[Row]:
    """In as many columns as fit, each read downwards."""
    left, right = (max(map(cell_len, column)) + 1 for column in zip(*keys, strict=True))
    height = -(-len(keys) // max(1, width // (left + right + 1)))
    rows: list[list[Span]] = [[] for _row in range(height)]
    for at, (key, label) in enumerate(keys):
        rows[at % height] += [
            Span(" " + padded(key, left), Tone.ACCENT),
            Span(padded(label, right)),
        ]
    return [tuple(row) for row in rows]
