"""A roster as a spreadsheet saves it: a row of headings, then one character a row."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Final, TypeAlias

from attrs import evolve

from engine.sheets.edit import unknown_key
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key
from engine.sheets.values import is_blank, tidy
from engine.storage.roster_record import Record

MOST_COLUMNS: Final = 1_000
"""Not counting the empty ones."""

_SEPARATORS: Final = ",;\t|"
_TITLE_ROWS: Final = 20
"""How many rows with something in them may come before the headings."""
_DASHES: Final = ("-", "–", "—")
"""People put a dash in a cell to show that it was not forgotten."""

Cells: TypeAlias = dict[int, str]
"""The cells of a row that hold something, by column."""


def csv_records(text: str) -> Iterator[Record | Fault]:
    lines = io.StringIO(text.rstrip()).readlines()
    separator, top, top_cells = _find_headings(lines)
    headings = {at: tidy(cell) for at, cell in top_cells.items()}
    keys = {at: key for at, heading in headings.items() if (key := canonical_key(heading))}
    for at, heading in headings.items():
        if at not in keys:
            yield evolve(unknown_key(heading), row=top, field=excerpt(heading))
    if "name" not in keys.values():
        raise Unfit(Fault(SheetFault.NO_HEADER))
    for row, cells in _rows(lines, separator):
        if row <= top or cells == top_cells or _is_remark(cells):
            continue
        if strays := [cell for at, cell in cells.items() if at not in headings]:
            yield Fault(SheetFault.NO_HEADING, excerpt(strays[0]), row=row)
        if fields := [(headings[at], cell) for at, cell in cells.items() if at in keys]:
            yield Record(fields, row=row, whole=len(fields) == len(cells))


def _is_remark(cells: Cells) -> bool:
    return list(cells) == [0] and cells[0].startswith("# ")


def _find_headings(lines: list[str]) -> tuple[str, int, Cells]:
    """The separator and the row that give the most known keys, and the cells of that row."""
    best, most = None, 0
    for separator in _SEPARATORS:
        with suppress(Unfit):  # Under the wrong separator, sound quotes look unbalanced.
            for row, cells in islice(_rows(lines, separator), _TITLE_ROWS + 1):
                keys = {canonical_key(cell) for cell in cells.values()} - {None}
                if len(keys) > most:
                    best, most = (separator, row, cells), len(keys)
    if best is None:
        raise Unfit(Fault(SheetFault.NO_HEADER))
    return best


def _rows(lines: list[str], separator: str) -> Iterator[tuple[int, Cells]]:
    """Those that hold something, numbered as a spreadsheet shows them."""
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    rows, row, first_line = reader(lines), 1, 0
    try:
        for cells in rows:
            if rows.line_num > first_line + 1:
                # Left lenient, a stray quote would swallow the rows that follow it.
                next(reader(lines[first_line : rows.line_num], strict=True))
            if any(cells) and (filled := _filled(cells, row)):
                yield row, filled
            row, first_line = row + 1, rows.line_num
    except csv.Error:
        raise Unfit(Fault(SheetFault.BAD_CSV, row=row)) from None


def _filled(cells: list[str], row: int) -> Cells:
    if len(cells) - cells.count("") > MOST_COLUMNS:
        raise Unfit(Fault(SheetFault.ROW_TOO_WIDE, most=MOST_COLUMNS, row=row))
    written = ((at, cell.strip()) for at, cell in enumerate(cells) if cell)
    return {at: cell for at, cell in written if not is_blank(cell) and cell not in _DASHES}
