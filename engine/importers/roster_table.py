"""A roster as rows of cells, from a CSV or a workbook: headings, then one character a row."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from attrs import evolve

from engine.model.sheet import Sheet
from engine.sheets.edit import unknown_key, write_fields
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key, read_flag, squeeze
from engine.sheets.values import is_blank, tidy

MOST_COLUMNS: Final = 1_000
"""Not counting the empty ones."""

_TITLE_ROWS: Final = 20
"""How many rows with something in them may come before the headings."""
_DASHES: Final = "-–—"
"""People put a dash in a cell to show that it was not forgotten."""
_TOTALS: Final = ("total", "totals", "totaux", "sum", "somme", "average", "moyenne")
_FIGURE: Final = re.compile(r"[\d\s.,+-]+")

Cells: TypeAlias = dict[int, str]
"""The cells of a row that hold something, by column."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: Cells
    comma_width: int = 0
    """How many cells it has, empty ones included, if commas separated them."""
    merged: range = range(0)
    """The columns that its first filled cell is merged across."""
    broken: tuple[tuple[int, Fault], ...] = ()
    """The columns whose formula has no usable result."""


class Headings(NamedTuple):
    """The greater of two is the likelier row of headings."""

    named: bool = False
    known: int = 0
    """How many different keys it has."""


def filled(cells: list[str], row: int) -> Cells:
    if len(cells) - cells.count("") > MOST_COLUMNS:
        raise Unfit(Fault(SheetFault.ROW_TOO_WIDE, most=MOST_COLUMNS, row=row))
    written = ((at, cell.strip()) for at, cell in enumerate(cells) if cell)
    return {at: cell for at, cell in written if cell.strip(_DASHES) and not is_blank(cell)}


def candidates(rows: Iterable[Row]) -> Iterator[tuple[Headings, Row]]:
    """The first rows, each with how much it looks like the headings."""
    for row in islice(rows, _TITLE_ROWS + 1):
        keys = _keys_in(row.cells)
        yield Headings("name" in keys, len(keys)), row


def table_records(
    rows: Iterable[Row], top: int, *, keep_unknown: bool
) -> Iterator[RawSheet | Fault]:
    """The headings are on row `top`. More tables may follow, each with its own headings."""
    table: _Table | None = None
    titles: list[Row] = []
    for row in rows:
        if row.number == top or _is_headings(row.cells, table.name_column if table else None):
            table = _Table(row, keep_unknown)
            for title in filter(table.fits, titles):
                yield Fault(SheetFault.ABOVE_HEADINGS, row=title.number)
            titles.clear()
        elif table:
            yield from table.read(row)
        else:
            titles.append(row)


class _Table:
    def __init__(self, top: Row, keep_unknown: bool) -> None:
        self._top = top
        self._headings = {at: tidy(cell) for at, cell in top.cells.items()}
        self._keys = {at: canonical_key(heading) for at, heading in self._headings.items()}
        self._ignored = {at for at, heading in self._headings.items() if heading.startswith("#")}
        self._taken = {at for at, key in self._keys.items() if key or keep_unknown}
        self._checked = False
        if "name" not in self._keys.values():
            raise Unfit(*self._unknown_headings(), Fault(SheetFault.NO_HEADER))
        self.name_column = next(at for at, key in self._keys.items() if key == "name")

    def read(self, row: Row) -> Iterator[RawSheet | Fault]:
        cells = {at: cell for at, cell in row.cells.items() if at not in self._ignored}
        if row.cells == self._top.cells or self._is_subtitle(row) or _is_total(cells):
            return
        if not self._checked:  # Not sooner: headings with no row below are only a title.
            self._checked = True
            yield from (fault for _, fault in self._top.broken)
            yield from self._unknown_headings()
        if broken := [fault for at, fault in row.broken if at not in self._ignored]:
            yield from broken
            return
        if self._is_spare(cells):
            return
        if split := self._split_load(row):
            yield split
            return
        if strays := [cell for at, cell in cells.items() if at not in self._headings]:
            yield Fault(SheetFault.NO_HEADING, excerpt(strays[0]), row=row.number)
        if fields := [(self._headings[at], c) for at, c in cells.items() if at in self._taken]:
            yield RawSheet(fields, row=row.number, whole=len(fields) == len(cells))

    def fits(self, row: Row) -> bool:
        """Whether a title is really a character, as when the headings were sorted with the rest."""
        fields = [(self._headings[at], c) for at, c in row.cells.items() if self._keys.get(at)]
        named = self.name_column in row.cells
        return named and len(fields) > 2 and not write_fields(Sheet(name=""), fields)[1]

    def _is_subtitle(self, row: Row) -> bool:
        if len(row.cells) != 1:
            return False
        remark = row.cells.get(0, "").startswith("# ")
        return remark or sum(at in row.merged for at in self._headings) > 1

    def _is_spare(self, cells: Cells) -> bool:
        """Whether it holds only what a spreadsheet writes for boxes that nobody ticked."""
        unticked = (read_flag(cell) is False for cell in cells.values())
        return self.name_column not in cells and all(unticked)

    def _unknown_headings(self) -> Iterator[Fault]:
        for at, heading in self._headings.items():
            if at not in self._taken and at not in self._ignored:
                yield evolve(unknown_key(heading), row=self._top.number, field=excerpt(heading))

    def _split_load(self, row: Row) -> Fault | None:
        """An unquoted `12,5` would move the rest of its row one column to the right."""
        if row.comma_width > self._top.comma_width:
            for at, key in self._keys.items():
                halves = (row.cells.get(at, ""), row.cells.get(at + 1, ""))
                if key == "load" and all(map(str.isdigit, halves)):
                    value, field = excerpt(",".join(halves)), self._headings[at]
                    return Fault(SheetFault.SPLIT_NUMBER, value, row=row.number, field=field)
        return None


def _is_total(cells: Cells) -> bool:
    words = [cell for cell in cells.values() if not _FIGURE.fullmatch(cell)]
    return len(cells) > len(words) == 1 and squeeze(words[0]) in _TOTALS


def _is_headings(cells: Cells, name_column: int | None) -> bool:
    """Whether a row is surely headings, and not a title or a character that holds a key."""
    if name_column in cells and not canonical_key(cells[name_column]):
        return False
    keys = _keys_in(cells)
    return "name" in keys and len(keys) > max(1, len(cells) // 2)


def _keys_in(cells: Cells) -> set[str]:
    return {key for cell in cells.values() if (key := canonical_key(cell))}
