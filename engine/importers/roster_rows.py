"""A spreadsheet's rows, and where their headings are: on one row, or on several."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Final, NamedTuple, TypeAlias

from engine.rules.attitudes import Attitude
from engine.sheets.faults import Fault, SheetFault, Unfit
from engine.sheets.keys import WITH_FIGURES, canonical_key
from engine.sheets.values import is_blank
from engine.sheets.words import squeeze

MOST_COLUMNS: Final = 1_000
"""Not counting the empty ones."""
FIGURE: Final = re.compile(r"[\d\s.,+-]+")

_TITLE_ROWS: Final = 20
"""How many rows with something in them may come before the headings."""
_DASHES: Final = "-–—"
"""People put a dash in a cell to show that it was not forgotten."""
_OF_PEOPLE: Final = ("player", "side", "stance", "attitudes", *Attitude)
_DICE: Final = ("de", "des", "dice", "valeur", "value", "niveau", "level")
"""What heads an attitude's own column, beside those of its talents."""

Cells: TypeAlias = dict[int, str]
"""The cells of a row that hold something, by column."""


class Merged(NamedTuple):
    """A merged cell's top left corner, and its text."""

    row: int
    column: int
    text: str


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: Cells
    comma_width: int = 0
    """How many cells it has, empty ones included, if commas separated them."""
    covered: Mapping[int, Merged] = MappingProxyType({})
    """The columns that a merged cell covers, from the left or from above."""
    broken: tuple[tuple[int, Fault], ...] = ()
    """The columns whose formula has no usable result."""

    def shown(self, column: int) -> str:
        merged = self.covered.get(column)
        return merged.text if merged else self.cells.get(column, "")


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


def keys_in(cells: Iterable[str]) -> set[str]:
    return {key for cell in cells if (key := canonical_key(cell))}


def describes_people(headings: Iterable[str]) -> bool:
    """Whether these have an attitude, a player or a side, as no list of armours or places has."""
    return any(key in _OF_PEOPLE or key.startswith("talents.") for key in keys_in(headings))


def candidates(rows: Iterable[Row]) -> Iterator[tuple[Headings, Row]]:
    """The first rows, each with how much it looks like the headings."""
    for row in islice(rows, _TITLE_ROWS + 1):
        keys = keys_in(row.cells.values())
        yield Headings("name" in keys, len(keys)), row


def is_headings(cells: Cells) -> bool:
    """Whether a row is surely headings, and not a title or a character that holds a key."""
    keys = keys_in(cells.values())
    return "name" in keys and len(keys) > max(1, len(cells) // 2)


def stacked(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, with headings that take several made into one."""
    above, held, first = Row(-1, {}), None, True
    try:
        for row in rows:
            if held and _goes_on(held, row):
                held = _stack(held, row, row.cells.keys() | held.cells.keys())
                continue
            if held:
                yield held
            held = None
            if _has_figure(row) or _name_column(row) is None:
                yield (above := row)
                continue
            held = row
            if above.number + 1 == row.number and (first or is_headings(row.cells)):
                known = (at for at, cell in above.cells.items() if canonical_key(cell))
                held = row if _has_figure(above) else _stack(above, row, {*row.cells, *known})
            first = False
    except Unfit:  # A fault further down must not hide the headings.
        yield from [held] if held else ()
        raise
    yield from [held] if held else ()


def _has_figure(row: Row) -> bool:
    return any(map(FIGURE.fullmatch, row.cells.values()))


def _name_column(row: Row) -> int | None:
    return next((at for at, cell in row.cells.items() if canonical_key(cell) == "name"), None)


def _goes_on(headings: Row, row: Row) -> bool:
    """Whether the next row holds more headings, rather than a character."""
    name = _name_column(headings)
    if row.number != headings.number + 1 or name in row.cells or _has_figure(row):
        return False
    under = (joined_heading(headings.shown(at), cell) for at, cell in row.cells.items())
    return name in row.covered or len(keys_in(under)) > 1


def _stack(upper: Row, lower: Row, columns: Iterable[int]) -> Row:
    cells = {at: joined_heading(upper.shown(at), lower.cells.get(at, "")) for at in sorted(columns)}
    covered = {
        at: each for at, each in {**upper.covered, **lower.covered}.items() if at not in cells
    }
    return lower._replace(cells=cells, covered=covered, broken=upper.broken + lower.broken)


def joined_heading(group: str, label: str) -> str:
    """One heading for a label and the one above it: `Cogner (Hargne)`, `Métiers.soldat`."""
    if not label or canonical_key(label) or label.startswith("#"):
        return label or group
    key = canonical_key(group) or ""
    if key in tuple(Attitude) and squeeze(label) in _DICE:
        return group
    if (attitude := key.removeprefix("talents.")) in tuple(Attitude):
        return f"{label} ({Attitude(attitude).short})"
    if key in WITH_FIGURES:
        return f"{group}.{label}"
    return next(filter(canonical_key, (f"{group} {label}", f"{label} {group}")), label)
