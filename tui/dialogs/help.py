"""Help, in tabs."""

from collections.abc import Container, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import TypeAlias

from rich.cells import cell_len

from engine.language.grammar import Verb
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.help.pages import (
    command_lines,
    crib_sections,
    first_keys,
    key_sections,
    pane_sections,
    section_lines,
)
from tui.dialogs.page import Page, Text, text_of
from tui.keys import Keymap, shown
from tui.panes.cells import padded, width_of, wrapped

Sections: TypeAlias = Mapping[str, Sequence[tuple[str, str]]]
"""By heading: keys, and what they do."""

_MOST_COLUMNS = 5


def help_page(
    keymap: Keymap, ids: Container[str], verbs: Sequence[Verb], state: State, tab: str
) -> Page:
    usable = [id for id in keymap.declared if id in ids]
    sections = {
        title: [(" ".join(map(shown, keymap.keys(id))), keymap.label(id)) for id in listed]
        for title, listed in key_sections(usable, state).items()
    }
    first = [(keymap.shown(id), text) for id, text in first_keys(usable, state).items()]
    tabs: dict[str, Text] = {_("To begin"): partial(_first_rows, first)} if first else {}
    tabs |= {
        _("All keys"): partial(_key_rows, sections),
        _("Panes"): text_of(section_lines(pane_sections(state))),
        _("Rules"): text_of(section_lines(crib_sections(state))),
    }
    if verbs:
        tabs[_("Commands")] = text_of(command_lines(verbs))
    opened = {"panes": _("Panes"), "rules": _("Rules")}.get(tab)
    return Page(_("Help"), tabs, tab=list(tabs).index(opened) if opened else 0)


def _first_rows(entries: Sequence[tuple[str, str]], width: int) -> list[Row]:
    keys = max(cell_len(key) for key, _text in entries)
    return [
        (Span(f"  {padded('' if at else key, keys)} ", Tone.ACCENT), *row)
        for key, text in entries
        for at, row in enumerate(wrapped([Span(text)], width - keys - 4))
    ]


def _key_rows(sections: Sections, width: int) -> list[Row]:
    """In as many columns as fit."""
    layouts = (_in_columns(sections, count) for count in range(_MOST_COLUMNS, 1, -1))
    fitting = (rows for rows in layouts if width_of(rows[0]) <= width)
    return next(fitting, None) or _in_columns(sections, 1)


def _in_columns(sections: Sections, count: int) -> list[Row]:
    """Each section goes whole to the shortest column."""
    columns: list[list[Row]] = [[] for _column in range(count)]
    for title, entries in sections.items():
        column = min(columns, key=len)
        keys = max(cell_len(key) for key, _label in entries)
        if column:
            column.append(())
        column.append((Span(" " + title, Tone.HEADING),))
        column += [
            (Span(f" {padded(key, keys)} ", Tone.ACCENT), Span(label)) for key, label in entries
        ]
    widths = [max(map(width_of, column), default=0) + 1 for column in columns]
    return [
        tuple(
            span
            for cell, width in zip(cells, widths, strict=True)
            for span in (*cell, Span(" " * (width - width_of(cell))))
        )
        for cells in zip_longest(*columns, fillvalue=())
    ]
