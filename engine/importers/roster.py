"""Rosters: files of sheets that people write by hand or save from a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Final

from engine.base import limits
from engine.base.text import match_key
from engine.importers.roster_file import decode, read_bytes
from engine.importers.roster_record import Record
from engine.model.sheet import Sheet
from engine.sheets.edit import write_fields
from engine.sheets.faults import (
    MOST_FAULTS,
    EncodingAssumed,
    Fault,
    RosterNotice,
    SheetFault,
    Unfit,
    refusal,
)
from engine.sheets.keys import canonical_key

_TOML_HEADING: Final = re.compile(r"^[^\S\n]*+\[\[[^\n,;\]]++\]\][^\S\n]*+(#|$)", re.MULTILINE)
_TOML_START: Final = re.compile(r"(?:\s++|#[^\n]*+)*+(?!sep=)(\[|[\w\"' .]++=)")
_FENCE: Final = re.compile(r"^```\w*+$", re.MULTILINE)
"""Comes along when a roster is copied from a chat or a forum."""


def read_roster(
    path: Path,
    *,
    unknown_as_notes: bool = False,
    notify: Callable[[RosterNotice], object] = lambda notice: None,
) -> tuple[Sheet, ...]:
    """Every sheet of a TOML or CSV file, or a refusal with every fault."""
    sheets: dict[str, Sheet] = {}
    faults: list[Fault] = []
    try:
        text, assumed = decode(read_bytes(path))
        for record in _records(path, text):
            faults += [record] if isinstance(record, Fault) else _take(record, sheets)
            if len(faults) > MOST_FAULTS:
                break
            if len(sheets) > limits.SHEETS:
                raise Unfit(Fault(SheetFault.ROSTER_TOO_LONG, most=limits.SHEETS))
    except Unfit as unfit:
        faults += unfit.faults
    if faults or not sheets:
        in_order = sorted(faults, key=lambda fault: fault.line or fault.row)
        raise refusal(in_order or [Fault(SheetFault.NO_SHEETS)], str(path))
    if assumed:
        notify(EncodingAssumed(path, assumed))
    return tuple(sheets.values())


def roster_text(sheets: Iterable[Sheet]) -> str:
    """A TOML roster that reads back to the same sheets."""
    from engine.importers.roster_toml import toml_text

    return toml_text(sheets)


def _records(path: Path, text: str) -> Iterator[Record | Fault]:
    """The content tells the format. The file's name only decides a doubtful case."""
    text = _FENCE.sub("", text)
    if not text.strip():
        return iter(())
    named_csv = path.suffix.lower() in (".csv", ".tsv")
    if _TOML_HEADING.search(text) or (not named_csv and _TOML_START.match(text)):
        from engine.importers.roster_toml import toml_records

        return toml_records(text)
    from engine.importers.roster_csv import csv_records

    return csv_records(text)


def _take(record: Record, sheets: dict[str, Sheet]) -> list[Fault]:
    """Adds the record's sheet under its folded name, and returns its faults."""
    sheet, faults = write_fields(Sheet(name=""), record.fields)
    if not record.whole:  # The missing talent may well be in the column that was not understood.
        faults = [fault for fault in faults if fault.code != SheetFault.NO_SUCH_TALENT]
    if not any(canonical_key(key) == "name" for key, _ in record.fields):
        faults.insert(0, Fault(SheetFault.NO_NAME))
    elif match_key(sheet.name) in sheets:
        other = sheets[match_key(sheet.name)].name
        faults.insert(0, Fault(SheetFault.SAME_NAME, other, character=sheet.name))
    elif sheet.name:
        sheets[match_key(sheet.name)] = sheet
    return [record.locate(fault) for fault in faults]
