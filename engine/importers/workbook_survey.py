"""A look through a workbook's XML before python-calamine reads it.

That library reads a broken formula as an empty cell, and reserves memory for the whole rectangle
around a tab's cells: one stray cell far below would abort the process.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Mapping
from typing import Final, TypeAlias
from xml.parsers import expat

from attrs import define, field

from engine.rules.geometry.squares import Square
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt

MOST_UNPACKED: Final = 30_000_000
"""Bytes of XML, and characters of text once each cell has its own copy."""
MOST_CELLS: Final = 3_000_000
"""In the rectangles from A1 to the last filled cell of each tab."""

_REFERENCE: Final = re.compile(r"([A-Z]{1,3})(\d{1,9})")
_ERROR: Final = re.compile(r"#[A-ZÀ-Ý/0 ]+[!?]|#N/A|Err ?:\d+")

Attributes: TypeAlias = Mapping[str, str]


@define
class Tab:
    """Rows count from 1 and columns from 0."""

    name: str
    height: int = 0
    width: int = 0
    broken: dict[int, list[tuple[int, Fault]]] = field(factory=dict)
    """By row, the columns whose formula has no usable result."""
    merged: list[tuple[range, range]] = field(factory=list)
    """The rows and the columns of each merged cell."""


def survey(data: bytes) -> dict[str, Tab]:
    """The tabs of an .xlsx or .ods file, by name. Raises Unfit."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {part.filename: part for part in archive.infolist()}
            if sum(part.file_size for part in parts.values()) > MOST_UNPACKED:
                raise Unfit(Fault(SheetFault.WORKBOOK_TOO_BIG, most=MOST_UNPACKED))
            if "xl/workbook.xml" in parts:
                return _Excel(archive).survey()
            if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
                return _OpenDocument(archive).survey()
    except (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, ValueError):
        raise Unfit(Fault(SheetFault.WORKBOOK_DAMAGED)) from None
    except RuntimeError:  # An archive with a password, or an unknown compression.
        pass
    raise Unfit(Fault(SheetFault.ROSTER_IS_WORKBOOK))


class _Surveyor:
    """Walks XML parts, and keeps count of what reading their cells would take."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.tabs: dict[str, Tab] = {}
        self.tab = Tab("")
        self.row, self.column = 0, 0
        self.cell: Attributes = {}
        self.inside: set[str] = set()
        """The elements met since the cell began."""
        self.text: list[str] = []
        self._cells, self._characters = 0, 0

    def start(self, tag: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError

    def walk(self, part: str) -> None:
        def refuse(*_: object) -> None:
            raise ValueError("a workbook has no DTD")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = refuse
        parser.StartElementHandler = lambda tag, given: self.start(tag.rpartition(":")[2], given)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text.append
        parser.Parse(self.archive.read(part), True)

    def begin_tab(self, name: str) -> None:
        self.tab = self.tabs[name] = Tab(name)
        self.row = 0

    def begin_cell(self, attributes: Attributes) -> None:
        self.cell = attributes
        self.inside.clear()
        self.text.clear()

    def count(self, last_row: int, last_column: int, characters: int) -> None:
        tab = self.tab
        self._cells -= tab.height * tab.width
        tab.height, tab.width = max(tab.height, last_row), max(tab.width, last_column + 1)
        self._cells += tab.height * tab.width
        self._characters += characters
        if self._cells > MOST_CELLS:
            far = str(Square(last_column, last_row - 1))
            raise Unfit(Fault(SheetFault.FAR_CELL, far, tab=excerpt(tab.name)))
        if self._characters > MOST_UNPACKED:
            raise Unfit(Fault(SheetFault.WORKBOOK_TOO_BIG, most=MOST_UNPACKED))

    def mark(self, code: SheetFault) -> None:
        fault = Fault(code, str(Square(self.column, self.row - 1)), row=self.row)
        self.tab.broken.setdefault(self.row, []).append((self.column, fault))


class _Excel(_Surveyor):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        super().__init__(archive)
        self._parts: dict[str, str] = {}
        self._sheets: dict[str, str] = {}
        self._lengths: list[int] = []
        """Of the texts that cells share."""

    def survey(self) -> dict[str, Tab]:
        self.walk("xl/_rels/workbook.xml.rels")
        self.walk("xl/workbook.xml")
        if "xl/sharedStrings.xml" in self.archive.namelist():
            self.walk("xl/sharedStrings.xml")
        for part, name in {self._parts[id]: name for name, id in self._sheets.items()}.items():
            self.begin_tab(name)
            self.walk(part)
        return self.tabs

    def start(self, tag: str, attributes: Attributes) -> None:
        self.inside.add(tag)
        match tag:
            case "c":
                self.begin_cell(attributes)
                self.column += 1
                if "r" in attributes:
                    self.row, self.column = _position(attributes["r"])
            case "v" | "si":
                self.text.clear()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), -1
            case "mergeCell":
                first, _, last = attributes["ref"].partition(":")
                (top, left), (bottom, right) = _position(first), _position(last or first)
                self.tab.merged.append((range(top, bottom + 1), range(left, right + 1)))
            case "Relationship":
                path = posixpath.join("/xl", attributes["Target"])
                self._parts[attributes["Id"]] = posixpath.normpath(path).lstrip("/")
            case "sheet":
                ids = [value for key, value in attributes.items() if key.endswith(":id")]
                self._sheets[attributes["name"]] = ids[0]

    def end(self, tag: str) -> None:
        if tag == "si":
            self._lengths.append(sum(map(len, self.text)))
        if tag != "c" or not self.inside & {"v", "f", "is"}:
            return
        kind, value = self.cell.get("t"), "".join(self.text).strip() if "v" in self.inside else ""
        self.count(self.row, self.column, self._lengths[int(value)] if kind == "s" and value else 0)
        if kind == "e":
            self.mark(SheetFault.FORMULA_ERROR)
        elif "f" in self.inside and not value and not (kind == "str" and "v" in self.inside):
            self.mark(SheetFault.FORMULA_UNSAVED)


class _OpenDocument(_Surveyor):
    _CELLS: Final = ("table-cell", "covered-table-cell")

    def __init__(self, archive: zipfile.ZipFile) -> None:
        super().__init__(archive)
        self._rows = 1
        """How many times the current row is repeated."""

    def survey(self) -> dict[str, Tab]:
        self.walk("content.xml")
        return self.tabs

    def start(self, tag: str, attributes: Attributes) -> None:
        self.inside.add(tag)
        if tag in self._CELLS:
            self.begin_cell(attributes)
        elif tag == "s":  # A run of spaces.
            self.count(0, -1, _times(attributes, "text:c") * self._rows * self._columns)
        elif tag == "table-row":
            self.row, self.column = self.row + 1, 0
            self._rows = _times(attributes, "table:number-rows-repeated")
        elif tag == "table":
            self.begin_tab(attributes.get("table:name", ""))

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self.row += self._rows - 1
        elif tag in self._CELLS:
            stored = "office:value-type" in self.cell or "p" in self.inside
            if stored or "table:formula" in self.cell:
                self._filled(stored)
            self.column += self._columns

    @property
    def _columns(self) -> int:
        return _times(self.cell, "table:number-columns-repeated")

    def _filled(self, stored: bool) -> None:
        text, cell = "".join(self.text).strip(), self.cell
        size = (len(text) + len(cell.get("office:string-value", ""))) * self._rows * self._columns
        self.count(self.row + self._rows - 1, self.column + self._columns - 1, size)
        down, across = (_times(cell, f"table:number-{way}-spanned") for way in ("rows", "columns"))
        if down * across > 1:
            span = range(self.row, self.row + down), range(self.column, self.column + across)
            self.tab.merged.append(span)
        failed = "table:formula" in cell and _ERROR.fullmatch(text)
        if failed or cell.get("calcext:value-type") == "error":
            self.mark(SheetFault.FORMULA_ERROR)
        elif not stored:
            self.mark(SheetFault.FORMULA_UNSAVED)


def _times(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key, "1")[:12]))


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference.upper())
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1
