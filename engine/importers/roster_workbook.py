"""A roster in an .xlsx or .ods workbook: each tab is read as its CSV would be."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from attrs import evolve
from python_calamine import CalamineError, CalamineWorkbook

from engine.importers.roster_table import Headings, Row, candidates, filled, table_records
from engine.importers.workbook_survey import Tab, survey
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit, excerpt

_Values: TypeAlias = Sequence[Sequence[object]]


def workbook_records(
    data: bytes, *, keep_unknown: bool
) -> tuple[Iterator[RawSheet | Fault], list[str]]:
    """The records of the tabs that hold a roster, and the names of the others that hold anything.

    A tab whose name begins with `#` is passed over.
    """
    tabs = {tab.name: partial(_rows, values, tab) for tab, values in _tabs(data)}
    tabs = {name: rows for name, rows in tabs.items() if any(rows())}
    tops = {name: max(candidates(rows()), key=lambda each: each[0]) for name, rows in tabs.items()}
    rosters = [name for name, top in tops.items() if _heads_a_roster(*top)]
    if tops and not rosters:  # The faults of the likeliest tab will say what is missing.
        rosters = [max(tops, key=lambda name: tops[name][0])]

    def records() -> Iterator[RawSheet | Fault]:
        for name in rosters:
            headings, top = tops[name]
            if not headings.known:
                raise Unfit(Fault(SheetFault.NO_HEADER))
            for found in table_records(tabs[name](), top.number, keep_unknown=keep_unknown):
                yield evolve(found, tab=excerpt(name))

    return records(), [excerpt(name) for name in tabs if name not in rosters]


def _heads_a_roster(headings: Headings, row: Row) -> bool:
    """A price list has a column of names too, but few other known ones."""
    columns = sum(not cell.startswith("#") for cell in row.cells.values())
    return headings.named and (headings.known > 2 or headings.known * 2 > columns)


def _tabs(data: bytes) -> Iterator[tuple[Tab, _Values]]:
    surveyed = survey(data)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for name in workbook.sheet_names:
                if name in surveyed and surveyed[name].height and not name.startswith("#"):
                    values = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
                    yield surveyed[name], values
    except CalamineError:
        raise Unfit(Fault(SheetFault.WORKBOOK_DAMAGED)) from None


def _rows(values: _Values, tab: Tab) -> Iterator[Row]:
    for number in range(1, tab.height + 1):
        row = values[number - 1] if number <= len(values) else ()
        broken = tab.broken.get(number, [])
        cells = filled(list(map(_text, row)), number) if row.count("") < len(row) else {}
        # As a figure, so that a total which divides by zero is still known for a total.
        cells |= {column: "0" for column, _ in broken}
        if cells:
            merged = tab.merged.get((number, min(cells)), range(0))
            yield Row(number, cells, merged=merged, broken=tuple(broken))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
