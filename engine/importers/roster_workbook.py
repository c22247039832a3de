"""A roster in an .xlsx or .ods workbook: each tab is read as its CSV would be."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from python_calamine import CalamineError, CalamineWorkbook

from engine.importers.roster_columns import by_columns
from engine.importers.roster_rows import (
    Headings,
    Merged,
    Row,
    candidates,
    describes_people,
    filled,
    stacked,
)
from engine.importers.roster_table import placed, table_records
from engine.importers.workbook_survey import MOST_CELLS, Tab, survey
from engine.model.sheet import Sheet
from engine.sheets.edit import write_fields
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit, excerpt
from engine.sheets.keys import canonical_key

_Values: TypeAlias = Sequence[Sequence[object]]


class _Listing(NamedTuple):
    """A tab that holds something, as a table."""

    name: str
    rows: Callable[[], Iterable[Row]]
    turned: bool
    """Whether its columns were made into rows."""
    headings: Headings
    top: Row


def workbook_records(
    data: bytes, *, keep_unknown: bool
) -> tuple[Iterator[RawSheet | Fault], list[str]]:
    """The characters of the tabs that hold a roster, and the names of the other tabs.

    A tab that is empty, or whose name begins with `#`, is passed over in silence.
    """
    tabs = [_listing(tab, values) for tab, values in _tabs(data) if any(_rows(values, tab))]
    rosters = list(filter(_is_roster, tabs))
    rosters = [tab for tab in rosters if describes_people(tab.top.cells.values())] or rosters
    if tabs and not rosters:  # The faults of the likeliest tab will say what is missing.
        rosters = [max(tabs, key=lambda tab: tab.headings)]

    def records() -> Iterator[RawSheet | Fault]:
        for tab in rosters:
            if not tab.headings.known:
                raise Unfit(Fault(SheetFault.NO_HEADER))
            found = table_records(tab.rows(), tab.top.number, keep_unknown=keep_unknown)
            yield from placed(found, excerpt(tab.name), turned=tab.turned)

    read = {tab.name for tab in rosters}
    return records(), [excerpt(tab.name) for tab in tabs if tab.name not in read]


def _listing(tab: Tab, values: _Values) -> _Listing:
    turned = by_columns(_rows(values, tab), tab.name)

    def rows() -> Iterable[Row]:
        return turned or stacked(_rows(values, tab))

    headings, top = max(candidates(rows()), key=lambda each: each[0])
    return _Listing(tab.name, rows, bool(turned), headings, top)


def _is_roster(tab: _Listing) -> bool:
    """A price list has a column of names too, but few other known ones."""
    named, known = tab.headings
    columns = sum(not cell.startswith("#") for cell in tab.top.cells.values())
    return named and (known > 2 or known * 2 > columns) and (not tab.turned or _is_filled_in(tab))


def _is_filled_in(tab: _Listing) -> bool:
    """False for a blank sheet to copy, and for a legend that explains each heading."""
    headings = {at: cell for at, cell in tab.top.cells.items() if canonical_key(cell)}
    first = next((row for row in tab.rows() if row.number != tab.top.number), Row(0, {}))
    fields = [(headings[at], cell) for at, cell in first.cells.items() if at in headings]
    sheet, faults = write_fields(Sheet(name=""), fields)
    wrong = len({fault.field for fault in faults})
    return bool(sheet.name) and (wrong < 2 or wrong * 3 < len(fields))


def _tabs(data: bytes) -> Iterator[tuple[Tab, _Values]]:
    surveyed = survey(data)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for name in workbook.sheet_names:
                if name in surveyed and surveyed[name].height and not name.startswith("#"):
                    tab = workbook.get_sheet_by_name(name, load_merged_cells=False)
                    yield surveyed[name], tab.to_python(skip_empty_area=False)
    except CalamineError:
        raise Unfit(Fault(SheetFault.WORKBOOK_DAMAGED)) from None


def _rows(values: _Values, tab: Tab) -> Iterator[Row]:
    starting: dict[int, list[tuple[range, range]]] = defaultdict(list)
    for down, across in tab.merged:
        starting[down.start].append((down, range(across.start, min(across.stop, tab.width))))
    if sum(len(across) for spans in starting.values() for _, across in spans) > MOST_CELLS:
        raise Unfit(Fault(SheetFault.WORKBOOK_DAMAGED))  # Only merged cells that overlap can.
    merged: dict[int, tuple[Merged, range]] = {}
    for number in range(1, tab.height + 1):
        row = values[number - 1] if number <= len(values) else ()
        broken = tab.broken.get(number, [])
        cells = filled(list(map(_text, row)), number) if row.count("") < len(row) else {}
        # As a figure, so that a total which divides by zero is still known for a total.
        cells |= {column: "0" for column, _ in broken}
        if not cells:
            continue
        merged = {at: each for at, each in merged.items() if number in each[1]}
        corners = [(down, across) for down, across in starting[number] if across.start in cells]
        for down, across in corners:
            corner = Merged(number, across.start, cells[across.start])
            merged |= dict.fromkeys(across, (corner, down))
        covered = {at: each for at, (each, _) in merged.items() if each[:2] != (number, at)}
        # A covered cell may have kept a value, which nobody sees.
        if cells := {at: cell for at, cell in cells.items() if at not in covered}:
            yield Row(number, cells, covered=covered, broken=tuple(broken))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
