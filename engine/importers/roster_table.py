"""A roster as rows of cells, from a CSV or a workbook: headings, then one character a row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from attrs import evolve

from engine.importers.roster_rows import FIGURE, Cells, Row, is_headings
from engine.model.sheet import Sheet
from engine.rules.geometry.squares import column_name
from engine.sheets.edit import unknown_key, write_fields
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key
from engine.sheets.values import tidy
from engine.sheets.words import read_flag, squeeze

_TOTALS: Final = ("total", "totals", "totaux", "sum", "somme", "average", "moyenne")


def table_records(
    rows: Iterable[Row], top: int, *, keep_unknown: bool
) -> Iterator[RawSheet | Fault]:
    """The headings are on row `top`. More tables may follow, each with its own headings."""
    table: _Table | None = None
    titles: list[Row] = []
    parts: list[Row] = []
    for row in rows:
        if table and parts and table.goes_on(parts[0], row):
            parts.append(row)
            continue
        if table and parts:
            yield from table.read(parts)
        parts = []
        if row.number == top or (not (table and table.names(row)) and is_headings(row.cells)):
            table = _Table(row, keep_unknown)
            for title in filter(table.fits, titles):
                yield Fault(SheetFault.ABOVE_HEADINGS, row=title.number)
            titles.clear()
        else:
            (parts if table else titles).append(row)
    if table and parts:
        yield from table.read(parts)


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

    def names(self, row: Row) -> bool:
        """Whether a row surely gives someone's name."""
        return self.name_column in row.cells and not canonical_key(row.cells[self.name_column])

    def goes_on(self, first: Row, row: Row) -> bool:
        """Whether the name in `first` is merged down to this row, as with a weapon to a row."""
        merged = row.covered.get(self.name_column)
        return merged is not None and merged.row == first.number

    def read(self, parts: Sequence[Row]) -> Iterator[RawSheet | Fault]:
        """The character on these rows."""
        row, cells = parts[0], self._typed(parts)
        if row.cells == self._top.cells or self._is_subtitle(row) or _is_total(cells):
            return
        if not self._checked:  # Not sooner: headings with no row below are only a title.
            self._checked = True
            yield from (fault for _, fault in self._top.broken)
            yield from self._unknown_headings()
        if broken := [
            fault for part in parts for at, fault in part.broken if at not in self._ignored
        ]:
            yield from broken
            return
        if self._is_spare(cells):
            return
        if split := self._split_load(row):
            yield split
            return
        for at, merged in row.covered.items():
            # A name that runs over the next columns is not their value.
            if at in self._taken and merged.column != self.name_column:
                cells.setdefault(at, merged.text)
        if strays := [cell for at, cell in cells.items() if at not in self._headings]:
            yield Fault(SheetFault.NO_HEADING, excerpt(strays[0]), row=row.number)
        if fields := [(self._headings[at], c) for at, c in cells.items() if at in self._taken]:
            yield RawSheet(fields, row=row.number, whole=len(fields) == len(cells))

    def fits(self, row: Row) -> bool:
        """Whether a title is really a character, as when the headings were sorted with the rest."""
        fields = [(self._headings[at], c) for at, c in row.cells.items() if self._keys.get(at)]
        named = self.name_column in row.cells
        return named and len(fields) > 2 and not write_fields(Sheet(name=""), fields)[1]

    def _typed(self, parts: Sequence[Row]) -> Cells:
        """What is typed on these rows. Several cells under one heading are a list."""
        texts: dict[int, list[str]] = defaultdict(list)
        for part in parts:
            for at, cell in part.cells.items():
                wide = self._top.covered.get(at)
                texts[wide.column if wide else at].append(cell)
        return {at: "\n".join(each) for at, each in texts.items() if at not in self._ignored}

    def _is_subtitle(self, row: Row) -> bool:
        if len(row.cells) != 1:
            return False
        remark = row.cells.get(0, "").startswith("# ")
        across = (at for at, merged in row.covered.items() if merged.row == row.number)
        return remark or len(self._headings.keys() & {*row.cells, *across}) > 1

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
    words = [cell for cell in cells.values() if not FIGURE.fullmatch(cell)]
    return len(cells) > len(words) == 1 and squeeze(words[0]) in _TOTALS


def placed(
    found: Iterable[RawSheet | Fault], tab: str, *, turned: bool
) -> Iterator[RawSheet | Fault]:
    """Each with its tab. In a table that was `turned`, the number of a row is that of a column."""
    for each in found:
        column = column_name(each.row - 1) if turned and each.row else ""
        if turned and isinstance(each, Fault) and each.code is SheetFault.NO_HEADING:
            each = evolve(each, code=SheetFault.NO_LABEL)
        yield evolve(each, tab=tab, column=column, row=0 if turned else each.row)
