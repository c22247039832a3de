"""A spreadsheet with its headings down a column: one character to a column, or to a tab."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Final

from attrs import evolve

from engine.importers.roster_rows import MOST_COLUMNS, Cells, Row, describes_people, joined_heading
from engine.sheets.faults import Fault, SheetFault, Unfit
from engine.sheets.keys import canonical_key

_LABEL_ROWS: Final = 100
"""How far down a column of headings is sought."""
_BY_CHANCE: Final = 4


def by_columns(rows: Iterable[Row], name: str = "") -> list[Row] | None:
    """Where the headings run down a column, the columns as rows. Otherwise None.

    `name` is for a lone character with no heading for theirs.
    """
    rest = iter(rows)
    head = list(islice(rest, _LABEL_ROWS))
    labels = _label_columns(head)
    if not labels:
        return None
    fields = list(_fields([*head, *islice(rest, MOST_COLUMNS)], labels))
    if next(rest, None):
        raise Unfit(Fault(SheetFault.TOO_MANY_FIELDS, most=MOST_COLUMNS))
    start = next((at for at, (heading, _) in enumerate(fields) if canonical_key(heading)), 0)
    names = [at for at, (heading, _) in enumerate(fields) if canonical_key(heading) == "name"]
    if not names:
        # The names may be on the first row, with nothing in the corner.
        row = fields[start - 1][1] if start else Row(0, {})
        if name and len(row.cells) < 2:
            row = Row(0, {labels[0] + 1: name})
        fields.insert(start, ("name", row))
    tables = pairwise([start, *names[1:], len(fields)])
    return [row for first, end in tables for row in _turned(fields[first:end], labels[0])]


def _label_columns(head: Sequence[Row]) -> list[int]:
    """The columns of headings. A sheet laid out as a form has several, side by side."""
    keys: dict[int, set[str]] = defaultdict(set)
    counts: Counter[int] = Counter()
    across, headed = 0, False
    for row in head:
        found = {at: key for at, cell in row.cells.items() if (key := canonical_key(cell))}
        if any(key == "name" and found.keys() & {at - 1, at + 1} for at, key in found.items()):
            return []
        if "name" in found.values():
            values = (c for at, c in row.cells.items() if at not in found and c[0] != "#")
            headed |= len(found) > 1 or not any(values)
        across = max(across, len(found))
        counts.update(row.cells.keys())
        for at, key in found.items():
            keys[at].add(key)
    ranked = sorted(keys, key=lambda at: ("name" not in keys[at], -len(keys[at])))
    mostly_keys = [at for at in ranked if len(keys[at]) * 2 > counts[at]]
    main = keys[ranked[0]] if ranked else set()
    # Below a row of headings, a few names may be keys by chance: Bouclier, Hargne.
    too_many_for_chance = len(main) > _BY_CHANCE
    is_mostly_keys = bool(ranked) and ranked[0] in mostly_keys
    holds_headings = too_many_for_chance or (is_mostly_keys and not headed)
    beats_every_row = len(main) > across
    is_about_people = "name" in main or describes_people(main)
    if not (holds_headings and beats_every_row and is_about_people):
        return []
    only_groups_the_next = len(keys[ranked[0] + 1]) > 2
    columns = [ranked[0] + 1 if only_groups_the_next else ranked[0]]
    for at in mostly_keys:
        if all(abs(at - other) > 1 for other in columns):
            columns.append(at)
    return sorted(columns)


def _fields(rows: Sequence[Row], labels: Sequence[int]) -> Iterator[tuple[str, Row]]:
    """Each heading, and what lies to its right, moved over to the first column of headings."""
    for start, end in pairwise([*labels, sys.maxsize]):
        shift = start - labels[0]
        within = range(start + 1, end)
        for row in rows:
            heading = joined_heading("" if shift else row.shown(start - 1), row.shown(start))
            cells = {at - shift: cell for at, cell in row.cells.items() if at in within}
            covered = {at - shift: m for at, m in row.covered.items() if m.column in within}
            broken = tuple((at - shift, fault) for at, fault in row.broken if at in within)
            # A heading with nothing beside it is a title.
            if cells or covered or canonical_key(heading) == "name":
                yield heading, Row(row.number, cells, covered=covered, broken=broken)


def _turned(fields: Sequence[tuple[str, Row]], column: int) -> Iterator[Row]:
    """A row of headings, then a row for each character, numbered as their columns are."""
    names = next((row for heading, row in fields if canonical_key(heading) == "name"), Row(0, {}))
    lone = next(iter(names.cells)) if len(names.cells) == 1 else None
    headings: dict[str, int] = {}
    people: dict[int, Cells] = defaultdict(dict)
    broken: dict[int, list[tuple[int, Fault]]] = defaultdict(list)
    for at, (heading, row) in enumerate(fields):
        slot = headings.setdefault(heading, at) if heading else at
        merged = {each: row.shown(each) for each in row.covered if each in names.cells}
        for place, text in sorted({**merged, **row.cells}.items()):
            wide = names.covered.get(place)
            who = lone if lone is not None else wide.column if wide else place
            people[who][slot] = "\n".join(filter(None, (people[who].get(slot), text)))
            broken[who] += [(slot, evolve(f, row=who + 1)) for p, f in row.broken if p == place]
    yield Row(column + 1, {slot: heading for heading, slot in headings.items()})
    for who in sorted(people):
        yield Row(who + 1, people[who], broken=tuple(broken[who]))
