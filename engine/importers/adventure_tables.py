"""Reading a table of an adventure by its keys, and noting each fault with its line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from attrs import evolve

from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.words import Key, not_among, spelt_keys, squeeze

Readers: TypeAlias = Mapping[str, Callable[[Any], Any]]
"""By English key. A key with none is a yes or a no."""


class TableReader:
    def __init__(self, line: int) -> None:
        self.line = line
        """That of the value being read."""
        self.faults: list[Fault] = []

    def note(self, fault: Fault, line: int, field: str = "") -> None:
        self.faults.append(evolve(fault, line=line + fault.line, field=field))

    def table(
        self,
        table: object,
        keys: tuple[Key, ...],
        readers: Readers,
        needed: Sequence[str],
        line: int,
        lines: Mapping[str, int] | None = None,
    ) -> dict[str, Any]:
        """The values that could be read, by English key, read in the order of `keys`."""
        if not isinstance(table, dict):
            self.note(Fault(SheetFault.NOT_A_TABLE, excerpt(table)), line)
            return {}
        lines, index = lines or {}, spelt_keys(keys)
        spelt: dict[str, str] = {}
        for typed in table:
            key = index.get(squeeze(typed))
            if key is None:
                self.note(not_among(typed, keys), lines.get(typed, line))
            elif spelt.setdefault(key, typed) != typed:
                self.note(Fault(SheetFault.GIVEN_TWICE, excerpt(typed)), lines.get(typed, line))
        given = {}
        for key in (each.name for each in keys):
            if key in spelt and not values.is_blank(table[typed := spelt[key]]):
                self.line = start = lines.get(typed, line)
                try:
                    given[key] = readers.get(key, values.flag)(table[typed])
                except Unfit as unfit:
                    self.note(unfit.faults[0], start, excerpt(typed))
            elif key in needed:
                self.note(Fault(SheetFault.KEY_MISSING, key), line)
        return given
