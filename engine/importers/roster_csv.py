"""A roster as a spreadsheet saves it in text: separated by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from engine.importers.roster_columns import by_columns
from engine.importers.roster_rows import Headings, Row, candidates, filled, stacked
from engine.importers.roster_table import placed, table_records
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit

_SEPARATORS: Final = ",;\t|"
_DECLARED: Final = re.compile(rf'"?sep=([{_SEPARATORS}])', re.IGNORECASE)


class Layout(NamedTuple):
    headings: Headings
    separator: str
    top: int
    """The row of the headings, or 0 if no row has a known key."""
    turned: Sequence[Row] = ()
    """The columns as rows, if the headings run down one."""

    @property
    def tabular(self) -> bool:
        """Whether it is surely a table. Lone values after tabs are as likely a forum's sheet."""
        lone = self.separator == "\t" and len(self.turned) == 2
        return self.headings.named and self.headings.known > 1 and not lone


def find_layout(text: str) -> Layout:
    """The separator and the row that give the most known keys, with a name if possible."""
    best, lines = Layout(Headings(), ",", 0), _lines(text)
    declared = _DECLARED.match(text)
    for separator in dict.fromkeys((declared[1] if declared else "") + _SEPARATORS):
        with suppress(Unfit):  # Under the wrong separator, sound quotes look unbalanced.
            for headings, row in candidates(stacked(_rows(lines, separator))):
                if headings > best.headings:
                    best = Layout(headings, separator, row.number)
    with suppress(Unfit):  # Reading it row by row will name the fault.
        if best.top and (turned := by_columns(_rows(lines, best.separator))):
            headings, row = next(candidates(turned))
            return Layout(headings, best.separator, row.number, turned)
    return best


def csv_records(text: str, layout: Layout, *, keep_unknown: bool) -> Iterator[RawSheet | Fault]:
    if not layout.top:
        raise Unfit(Fault(SheetFault.NO_HEADER))
    rows = layout.turned or stacked(_rows(_lines(text), layout.separator))
    found = table_records(rows, layout.top, keep_unknown=keep_unknown)
    return placed(found, "", turned=bool(layout.turned))


def _lines(text: str) -> list[str]:
    return io.StringIO(text.rstrip("\n ")).readlines()


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """The rows that hold something."""
    number = 1
    try:
        for cells in _split(lines, separator):
            if any(cells) and (held := filled(cells, number)):
                yield Row(number, held, len(cells) if separator == "," else 0)
            number += 1
    except csv.Error:
        raise Unfit(Fault(SheetFault.BAD_CSV, row=number)) from None


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Each row's cells. Raises csv.Error at a quote that would swallow other rows."""
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    rows, start, width = reader(lines), 0, 0
    for cells in rows:
        own, start = lines[start : rows.line_num], rows.line_num
        if len(own) > 1 and separator == "\t" and any("\t" in c and "\n" in c for c in cells):
            # Some programs quote nothing between tabs. Their rows are all of the same width.
            if any(line.count("\t") + 1 != width for line in own if line.strip()):
                raise csv.Error
            yield from reader(own, quoting=csv.QUOTE_NONE)
            continue
        if len(own) > 1:
            next(reader(own, strict=True))
        width = len(cells) or width
        yield cells
