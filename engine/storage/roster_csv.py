"""A roster as a spreadsheet saves it: a row of headings, then one character a row."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import Final

from attrs import evolve

from engine.sheets.edit import unknown_key
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key
from engine.sheets.values import tidy
from engine.storage.roster_record import Record

_SEPARATORS: Final = ",;\t|"
_TITLE_ROWS: Final = 50
"""How far down the headings are sought."""
_EMPTY: Final = ("", "-", "–", "—")
"""People put a dash in a cell to show that it was not forgotten."""


def csv_records(text: str) -> Iterator[Record | Fault]:
    separator, top, headings = _find_headings(text)
    unknown = {at for at, heading in enumerate(headings) if not canonical_key(heading)}
    for at in sorted(unknown):
        if headings[at]:
            yield evolve(unknown_key(headings[at]), row=top, field=excerpt(headings[at]))
    for row, cells in islice(_rows(text, separator), top, None):
        filled = {at: cell for at, cell in enumerate(cells) if cell.strip() not in _EMPTY}
        if not filled or [tidy(cell) for cell in cells] == headings:
            continue
        for at, cell in filled.items():
            if at >= len(headings) or not headings[at]:
                yield Fault(SheetFault.NO_HEADING, excerpt(cell), row=row)
                break
        known = (at for at in filled if at < len(headings) and at not in unknown)
        yield Record([(headings[at], filled[at]) for at in known], row=row)


def _find_headings(text: str) -> tuple[str, int, list[str]]:
    """The separator and the row that give the most known keys, and the cells of that row."""
    best, most = None, 0
    for separator in _SEPARATORS:
        for row, cells in islice(_rows(text, separator), _TITLE_ROWS):
            headings = [tidy(cell) for cell in cells]
            keys = {canonical_key(heading) for heading in headings} - {None}
            if len(keys) > most:
                best, most = (separator, row, headings), len(keys)
    if best is None:
        raise Unfit(Fault(SheetFault.NO_HEADER))
    return best


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    row = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader, 1):
            yield row, cells
    except csv.Error:
        raise Unfit(Fault(SheetFault.BAD_CSV, row=row + 1)) from None
