"""Rosters: sheets that people write by hand, save from a spreadsheet or copy from a forum."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from attrs import evolve

from engine.base import limits
from engine.base.text import match_key
from engine.importers.roster_csv import csv_records, find_layout
from engine.importers.roster_file import ARCHIVE, decode, read_bytes, with_line_feeds
from engine.importers.roster_toml import toml_records, toml_text
from engine.model.clock import Clock
from engine.model.commands import Import
from engine.model.lineup import PreparedScene
from engine.model.sheet import Sheet
from engine.sheets.edit import write_fields
from engine.sheets.faults import (
    MOST_FAULTS,
    EncodingAssumed,
    Fault,
    KeptAsNotes,
    RawScene,
    RawSheet,
    RosterNotice,
    SheetFault,
    TabsSkipped,
    Unfit,
    excerpt,
    refusal,
)
from engine.sheets.keys import canonical_key
from engine.sheets.values import tidy

_TOML_HEADING: Final = re.compile(r"^[^\S\n]*+\[\[[^\n,;\]]++\]\][^\S\n]*+(#|$)", re.MULTILINE)
_TOML_START: Final = re.compile(r"(?:\s++|#[^\n]*+)*+(?!sep=)(\[|[\w\"' .]++=)")
_JSON_START: Final = re.compile(r'[\s\[]*+\{\s*+(\}|"[^"\n]*+"\s*+:)|\s*+\[\s*+(\]|\["[^"\n]*+",)')
_FENCE: Final = re.compile(r"^```\w*+$", re.MULTILINE)
"""Comes along when a roster is copied from a chat or a forum."""
_DANGLING: Final = (SheetFault.NO_SUCH_TALENT, SheetFault.NO_SUCH_SUPPLY)

_Found: TypeAlias = RawSheet | RawScene | Fault


class Roster(NamedTuple):
    sheets: tuple[Sheet, ...]
    unread: tuple[str, ...]
    """The lines and the keys that were not understood, and went to the notes."""
    notices: tuple[RosterNotice, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()
    clocks: tuple[Clock, ...] = ()


def read_roster(path: Path) -> tuple[Sheet, ...]:
    """Every sheet of a file, or a refusal with every fault."""
    return load_roster(path).sheets


def read_import(
    command: Import, path: Path, known: Iterable[Sheet], notify: Callable[[RosterNotice], object]
) -> Import:
    """The command with the file's sheets and scenes in it. Only a sound file gives notices."""
    roster = load_roster(path, unknown_as_notes=command.unknown_as_notes, known=known)
    for notice in roster.notices:
        notify(notice)
    if roster.unread:
        notify(KeptAsNotes(path, roster.unread))
    return evolve(command, sheets=roster.sheets, scenes=roster.scenes, clocks=roster.clocks)


def load_roster(
    path: Path, *, unknown_as_notes: bool = False, known: Iterable[Sheet] = ()
) -> Roster:
    """A file's content. Its scenes may also use the campaign's sheets, which are `known`."""
    notices: list[RosterNotice] = []

    def records() -> Iterator[_Found]:
        data = read_bytes(path)
        if data.startswith(ARCHIVE):
            # Imported here, like the forum's reader, to keep the table's start-up short.
            from engine.importers.roster_workbook import workbook_records

            found, skipped = workbook_records(data, keep_unknown=unknown_as_notes)
            notices.extend([TabsSkipped(path, tuple(skipped))] if skipped else [])
            yield from found
        else:
            text, assumed = decode(data)
            notices.extend([EncodingAssumed(path, assumed)] if assumed else [])
            yield from _text_records(text, path.suffix.lower(), unknown_as_notes)

    return _gather(records(), path, unknown_as_notes, known)._replace(notices=tuple(notices))


def read_pasted(
    text: str, *, unknown_as_notes: bool = False, known: Iterable[Sheet] = ()
) -> Roster:
    """What a text holds, in any form that a text file may have. Refused as a file would be."""
    if len(text) > limits.ROSTER_BYTES:
        raise refusal([Fault(SheetFault.ROSTER_TOO_BIG, most=limits.ROSTER_BYTES)])
    records = _text_records(with_line_feeds(text), "", unknown_as_notes)
    return _gather(records, None, unknown_as_notes, known)


def holds_sheets(text: str) -> bool:
    """Whether pasted text is meant as sheets, and not as commands or a note."""
    from engine.importers.roster_forum import has_name_line

    head = with_line_feeds(text[: 4 * limits.LINE]).strip()
    if "\n" not in head:
        return False
    return find_layout(head).tabular or has_name_line(head) or bool(_TOML_HEADING.search(head))


def roster_text(sheets: Iterable[Sheet]) -> str:
    """A TOML roster that reads back to the same sheets."""
    return toml_text(sheets)


def _text_records(text: str, suffix: str, keep_unknown: bool) -> Iterator[_Found]:
    """The content tells the format. The file's suffix only decides a doubtful case."""
    text = _FENCE.sub("", text)
    if not text.strip():
        return
    if _JSON_START.match(text):
        raise Unfit(Fault(SheetFault.ROSTER_IS_JSON))
    opens_as_toml, heading = _TOML_START.match(text), _TOML_HEADING.search(text)
    if opens_as_toml and heading:
        yield from toml_records(text)
        return
    from engine.importers.roster_forum import forum_records, has_name_line

    layout = find_layout(text)
    # A line like `[[Guilde]]` may also be inside a spreadsheet's cell, or on a forum.
    if not layout.tabular and has_name_line(text):
        yield from forum_records(text)
    elif (heading and not layout.headings.named) or (
        opens_as_toml and suffix not in (".csv", ".tsv")
    ):
        yield from toml_records(text)
    else:
        yield from csv_records(text, layout, keep_unknown=keep_unknown)


def _gather(
    records: Iterable[_Found], path: Path | None, unknown_as_notes: bool, known: Iterable[Sheet]
) -> Roster:
    sheets: dict[str, Sheet] = {}
    raw_scenes: list[RawScene] = []
    unread: dict[str, None] = {}
    faults: list[Fault] = []
    known = list(known)
    lenient: list[RawSheet] = []
    try:
        for record in records:
            if isinstance(record, Fault):
                faults.append(record)
            elif isinstance(record, RawScene):
                raw_scenes.append(record)
            else:
                unread |= dict.fromkeys(map(excerpt, record.unread))
                if unknown_as_notes:
                    record, keys = _without_unknown(record)
                    unread |= dict.fromkeys(map(excerpt, keys))
                faults += _take(record, sheets)
                if (unknown_as_notes or record.posted) and _played_by(record):
                    lenient.append(record)
            if len(faults) > MOST_FAULTS:
                break
            if len(sheets) > limits.SHEETS:
                raise Unfit(Fault(SheetFault.ROSTER_TOO_LONG, most=limits.SHEETS))
    except Unfit as unfit:
        faults += unfit.faults
    if not faults:
        unread |= dict.fromkeys(_note_real_players(lenient, sheets, known))
    scenes: list[PreparedScene] = []
    clocks: Sequence[Clock] = ()
    if raw_scenes:
        from engine.importers.adventure import read_clocks, read_scenes

        folder = path.parent if path else Path()
        scenes, in_scenes = read_scenes(
            [each for each in raw_scenes if not each.is_clock], [*known, *sheets.values()], folder
        )
        clocks, in_clocks = read_clocks([each for each in raw_scenes if each.is_clock])
        faults += [*in_scenes, *in_clocks]
    if faults or not (sheets or scenes or clocks):
        tabs = list(dict.fromkeys(fault.tab for fault in faults))
        faults.sort(key=lambda fault: (tabs.index(fault.tab), fault.line or fault.row))
        raise refusal(faults or [Fault(SheetFault.NO_SHEETS)], str(path or ""))
    return Roster(tuple(sheets.values()), tuple(unread), scenes=tuple(scenes), clocks=tuple(clocks))


def _played_by(record: RawSheet) -> list[tuple[str, object]]:
    return [(key, value) for key, value in record.fields if canonical_key(key) == "played_by"]


def _note_real_players(
    records: Iterable[RawSheet], sheets: dict[str, Sheet], known: Iterable[Sheet]
) -> Iterator[str]:
    """`Played by: Kevin` names a person, not a character, so it goes to the notes. Yields those."""
    characters = {*sheets, *(match_key(sheet.name) for sheet in known)}
    for record in records:
        given = key, value = _played_by(record)[0]
        if match_key(str(value)) not in characters:
            line = record.posted.get(key) or _as_note(key, value)
            others = [field for field in record.fields if field != given]
            again: dict[str, Sheet] = {}
            _take(evolve(record, fields=others, unread=(*record.unread, line)), again)
            sheets.update(again)
            yield excerpt(line)


def _as_note(key: str, value: object) -> str:
    return tidy(f"{key.rstrip(' :')}: {value}")


def _without_unknown(record: RawSheet) -> tuple[RawSheet, list[str]]:
    """The record with its unknown fields made into lines for the notes, and their keys."""
    known = [(key, value) for key, value in record.fields if canonical_key(key)]
    sheet = write_fields(Sheet(name=""), known)[0]
    prose = _prose_cells(record, sheet) if record.row or record.column else []
    kept: list[tuple[str, object]] = []
    unknown: list[tuple[str, object]] = []
    for key, value in record.fields:
        understood = key not in prose and (
            canonical_key(key) or (record.line and sheet.talent(key))
        )
        (kept if understood else unknown).append((key, value))
    lines = tuple(_as_note(key, value) for key, value in unknown)
    return evolve(record, fields=kept, unread=record.unread + lines), [key for key, _ in unknown]


def _prose_cells(record: RawSheet, sheet: Sheet) -> list[str]:
    """The headings of a player's alias, and of what reads as none of ours: people's own prose."""
    own = {
        "alias": sheet.player,
        "tactic": sheet.tactic is None,
        "morale": sheet.morale is None,
        "gear": not sheet.gear,
    }
    return [key for key, _ in record.fields if own.get(canonical_key(key) or "")]


def _take(record: RawSheet, sheets: dict[str, Sheet]) -> list[Fault]:
    """Add the record's sheet under its name's match key, and return its faults."""
    sheet, faults = write_fields(Sheet(name=""), record.fields)
    if not record.whole:  # What is missing may well be in the column that was not understood.
        faults = [fault for fault in faults if fault.code not in _DANGLING]
    if sheet.player and sheet.alias and (record.row or record.column):
        faults.append(Fault(SheetFault.PLAYERS_ALIAS, character=sheet.name))
    if record.unread:
        sheet = evolve(sheet, notes=" · ".join(filter(None, (sheet.notes, *record.unread))))
        if len(sheet.notes) > limits.LINE:
            faults.append(Fault(SheetFault.NOTES_TOO_LONG, most=limits.LINE, character=sheet.name))
    if not any(canonical_key(key) == "name" for key, _ in record.fields):
        faults.insert(0, Fault(SheetFault.NO_NAME))
    elif match_key(sheet.name) in sheets:
        other = sheets[match_key(sheet.name)].name
        faults.insert(0, Fault(SheetFault.SAME_NAME, other, character=sheet.name))
    elif sheet.name:
        sheets[match_key(sheet.name)] = sheet
    return [record.locate(fault) for fault in faults]
