"""A roster as a spreadsheet saves it: a row of headings, then one character a row."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from attrs import evolve

from engine.importers.roster_record import Record
from engine.model.sheet import Sheet
from engine.sheets.edit import unknown_key, write_fields
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key, squeeze
from engine.sheets.values import is_blank, tidy

MOST_COLUMNS: Final = 1_000
"""Not counting the empty ones."""

_SEPARATORS: Final = ",;\t|"
_TITLE_ROWS: Final = 20
"""How many rows with something in them may come before the headings."""
_DASHES: Final = "-–—"
"""People put a dash in a cell to show that it was not forgotten."""
_TOTALS: Final = ("total", "totals", "totaux", "sum", "somme", "average", "moyenne")
_FIGURE: Final = re.compile(r"[\d\s.,+-]+")

Cells: TypeAlias = dict[int, str]
"""The cells of a row that hold something, by column."""


class _Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: Cells
    width: int
    """Empty cells included."""


def csv_records(text: str) -> Iterator[Record | Fault]:
    """A file may hold several tables, one below the other, each with its own headings."""
    lines = io.StringIO(text.rstrip()).readlines()
    separator, top = _find_headings(lines)
    table: _Table | None = None
    titles: list[_Row] = []
    for row in _rows(lines, separator):
        if row.number == top or _is_headings(row.cells, table.name_column if table else None):
            table = _Table(row, separator)
            for title in filter(table.fits, titles):
                yield Fault(SheetFault.ABOVE_HEADINGS, row=title.number)
            titles.clear()
        elif table:
            yield from table.read(row)
        else:
            titles.append(row)


class _Table:
    def __init__(self, top: _Row, separator: str) -> None:
        self._top = top
        self._separator = separator
        self._headings = {at: tidy(cell) for at, cell in top.cells.items()}
        self._keys = {at: canonical_key(heading) for at, heading in self._headings.items()}
        self._ignored = {at for at, heading in self._headings.items() if heading.startswith("#")}
        self._checked = False
        if "name" not in self._keys.values():
            raise Unfit(*self._unknown_headings(), Fault(SheetFault.NO_HEADER))
        self.name_column = next(at for at, key in self._keys.items() if key == "name")

    def read(self, row: _Row) -> Iterator[Record | Fault]:
        cells = {at: cell for at, cell in row.cells.items() if at not in self._ignored}
        if row.cells == self._top.cells or _is_remark(row.cells) or _is_total(cells):
            return
        if not self._checked:  # Not sooner: headings with no row below are only a title.
            self._checked = True
            yield from self._unknown_headings()
        if split := self._split_load(row):
            yield split
            return
        if strays := [cell for at, cell in cells.items() if at not in self._headings]:
            yield Fault(SheetFault.NO_HEADING, excerpt(strays[0]), row=row.number)
        if fields := self._fields(cells):
            yield Record(fields, row=row.number, whole=len(fields) == len(cells))

    def fits(self, row: _Row) -> bool:
        """Whether a title is really a character, as when the headings were sorted with the rest."""
        fields = self._fields(row.cells)
        named = self.name_column in row.cells
        return named and len(fields) > 2 and not write_fields(Sheet(name=""), fields)[1]

    def _fields(self, cells: Cells) -> list[tuple[str, str]]:
        return [(self._headings[at], cell) for at, cell in cells.items() if self._keys.get(at)]

    def _unknown_headings(self) -> Iterator[Fault]:
        for at, heading in self._headings.items():
            if not self._keys[at] and at not in self._ignored:
                yield evolve(unknown_key(heading), row=self._top.number, field=excerpt(heading))

    def _split_load(self, row: _Row) -> Fault | None:
        """An unquoted `12,5` would move the rest of its row one column to the right."""
        if self._separator == "," and row.width > self._top.width:
            for at, key in self._keys.items():
                halves = (row.cells.get(at, ""), row.cells.get(at + 1, ""))
                if key == "load" and all(map(str.isdigit, halves)):
                    value, field = excerpt(",".join(halves)), self._headings[at]
                    return Fault(SheetFault.SPLIT_NUMBER, value, row=row.number, field=field)
        return None


def _is_remark(cells: Cells) -> bool:
    return list(cells) == [0] and cells[0].startswith("# ")


def _is_total(cells: Cells) -> bool:
    words = [cell for cell in cells.values() if not _FIGURE.fullmatch(cell)]
    return len(cells) > len(words) == 1 and squeeze(words[0]) in _TOTALS


def _is_headings(cells: Cells, name_column: int | None) -> bool:
    """Beyond doubt, as opposed to a title or a character that happens to hold a key."""
    if name_column in cells and not canonical_key(cells[name_column]):
        return False
    keys = _keys_in(cells)
    return "name" in keys and len(keys) > max(1, len(cells) // 2)


def _keys_in(cells: Cells) -> set[str]:
    return {key for cell in cells.values() if (key := canonical_key(cell))}


def _find_headings(lines: list[str]) -> tuple[str, int]:
    """The separator and the row that give the most known keys, with a name if possible."""
    best, most = None, (False, 0)
    for separator in _SEPARATORS:
        with suppress(Unfit):  # Under the wrong separator, sound quotes look unbalanced.
            for row in islice(_rows(lines, separator), _TITLE_ROWS + 1):
                keys = _keys_in(row.cells)
                if (score := ("name" in keys, len(keys))) > most:
                    best, most = (separator, row.number), score
    if best is None:
        raise Unfit(Fault(SheetFault.NO_HEADER))
    return best


def _rows(lines: list[str], separator: str) -> Iterator[_Row]:
    """Those that hold something."""
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    rows, row, first_line = reader(lines), 1, 0
    try:
        for cells in rows:
            if rows.line_num > first_line + 1:
                # Left lenient, a stray quote would swallow the rows that follow it.
                next(reader(lines[first_line : rows.line_num], strict=True))
            if any(cells) and (filled := _filled(cells, row)):
                yield _Row(row, filled, len(cells))
            row, first_line = row + 1, rows.line_num
    except csv.Error:
        raise Unfit(Fault(SheetFault.BAD_CSV, row=row)) from None


def _filled(cells: list[str], row: int) -> Cells:
    if len(cells) - cells.count("") > MOST_COLUMNS:
        raise Unfit(Fault(SheetFault.ROW_TOO_WIDE, most=MOST_COLUMNS, row=row))
    written = ((at, cell.strip()) for at, cell in enumerate(cells) if cell)
    return {at: cell for at, cell in written if cell.strip(_DASHES) and not is_blank(cell)}
