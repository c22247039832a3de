"""Workbooks import as their CSV would, and say what a CSV could not hold."""

import io
import zipfile
from random import Random
from xml.sax.saxutils import escape

import openpyxl
import pytest

from engine.base.refusal import Refusal
from engine.importers.roster import read_roster
from engine.importers.workbook_survey import MOST_UNPACKED
from engine.sheets.faults import SheetFault
from presentation.refusals.describe import describe
from tests.engine.importers.rosters import ENGLISH, FRENCH, PARTY, PEOPLE, ROWS

MERGED = "Saison 2"
"""Both writers merge a cell with this text across four columns."""


def typed(cell):
    """As a spreadsheet stores what is typed."""
    if cell.replace(".", "").isdigit():
        return float(cell)
    return {"oui": True, "non": False, "": None}.get(cell, cell)


def xlsx(tabs, far=False):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            tab.append(list(map(typed, row)))
            if row[:1] == [MERGED]:
                tab.merge_cells(f"A{number}:D{number}")
    if far:
        tab["CA1048576"] = "x"
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_cell(cell):
    match value := typed(cell):
        case None:
            return "<table:table-cell/>"
        case bool():
            given = f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
        case float():
            given = f'office:value-type="float" office:value="{value}"'
        case "#DIV/0!":
            given = 'table:formula="of:=1/0" office:value-type="string" office:string-value=""'
        case "=1+2":
            return '<table:table-cell table:formula="of:=1+2"/>'
        case _:
            given = 'office:value-type="string"'
    given += ' table:number-columns-spanned="4"' * (cell == MERGED)
    return f"<table:table-cell {given}><text:p>{escape(cell)}</text:p></table:table-cell>"


def ods(tabs, far=False):
    def empty(columns):
        return f'<table:table-cell table:number-columns-repeated="{columns}"/>'

    def row(cells, times=1):
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'

    body = ""
    for name, rows in tabs.items():
        filled = "".join(row("".join(map(ods_cell, cells)) + empty(1000)) for cells in rows)
        padding = row(empty(1024), 1048575 - len(rows)) + row(empty(78) + ods_cell("x" * far))
        body += f'<table:table table:name="{name}">{filled}{padding}</table:table>'
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{body}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def archive(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
        for name, content in parts.items():
            made.writestr(name, content)
    return file.getvalue()


@pytest.fixture(params=[xlsx, ods])
def book(request):
    return request.param


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(data, **options):
        (tmp_path / "party").write_bytes(data)
        return read_roster((tmp_path / "party").relative_to(tmp_path), **options)

    return read


def refusal_of(read, data):
    with pytest.raises(Refusal) as caught:
        read(data)
    return caught.value


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [[MERGED], [], FRENCH, PEOPLE[0], [MERGED], PEOPLE[1]],
        [[], [], *(["", "", *row] for row in ROWS)],
        [*ROWS, ["", "non"], ["Moyenne", "", "", "#DIV/0!"]],
        [[*FRENCH, "# XP"], *([*row, "#DIV/0!"] for row in PEOPLE)],
    ],
    ids=["plain", "merged titles", "margins", "spare rows", "an error left out"],
)
def test_a_workbook(read, book, rows):
    assert read(book({"PJ": rows})) == PARTY


def test_every_tab_that_holds_a_roster_is_read_and_the_others_are_named(read, book):
    tabs = {
        "Lisez-moi": [["Une ligne par personnage"], ["#DIV/0!"]],
        "PJ": [FRENCH, PEOPLE[0]],
        "Prix": [["Nom", "Prix", "Poids"], ["Corde", "2", "1"]],
        "Vide": [],
        "# Morts": ROWS,
        "PNJ": [ENGLISH, PEOPLE[1]],
    }
    notices = []
    assert read(book(tabs), notify=notices.append) == PARTY
    assert [notice.names for notice in notices] == [("Lisez-moi", "Prix")]


def test_faults_name_their_tab_and_cell(read, book):
    tabs = {
        "PJ": [["Nom", "TAI"], ["Ada", "#DIV/0!"], ["Bob", "=1+2"], ["Cy", "2.5"]],
        "PNJ": [["Nom", "TAI"], ["Rat", "oui"]],
    }
    assert describe(refusal_of(read, book(tabs))).splitlines() == [
        "party, tab PJ, row 2: The formula in cell B2 gives an error: mend it, or type the value.",
        "party, tab PJ, row 3: The formula in cell B3 has no saved result: "
        "open the workbook in a spreadsheet and save it again.",
        "party, tab PJ, row 4, Cy, TAI: “2.5” is not a whole number.",
        "party, tab PNJ, row 2, Rat, TAI: “TRUE” is not a number.",
    ]


def test_a_stray_cell_far_away_is_named(read, book):
    message = describe(refusal_of(read, book({"PJ": ROWS}, far=True)))
    assert message.startswith("party, tab PJ: Cell CA1048576 lies far")


def test_a_lone_tab_with_unknown_columns_is_still_a_roster(read, book):
    data = book({"PJ": [["Nom", "XP", "Dieu"], ["Ada", "3", "Désir"]]})
    assert refusal_of(read, data).code is SheetFault.UNKNOWN_KEY
    assert read(data, unknown_as_notes=True)[0].notes == "XP: 3 · Dieu: Désir"


def test_what_is_no_roster(read, book):
    assert refusal_of(read, book({"A": []})).code is SheetFault.NO_SHEETS
    assert refusal_of(read, book({"A": [["Corde", "2"]]})).code is SheetFault.NO_HEADER
    assert refusal_of(read, book({"A": ROWS})[:-99]).code is SheetFault.WORKBOOK_DAMAGED


def test_other_archives(read):
    assert refusal_of(read, archive({"word/document.xml": ""})).code == "roster_is_workbook"
    huge = archive({"xl/workbook.xml": bytes(MOST_UNPACKED + 1)})
    assert refusal_of(read, huge).code is SheetFault.WORKBOOK_TOO_BIG


def test_a_mangled_workbook_is_read_or_refused_in_words(read, book):
    with zipfile.ZipFile(io.BytesIO(book({"PJ": ROWS}))) as made:
        parts = {name: made.read(name) for name in made.namelist() if "theme" not in name}
    random, outcomes = Random(0), set()
    for _ in range(60):
        name = random.choice([max(parts, key=lambda name: len(parts[name])), *parts])
        pieces = parts[name].split(b'"')
        pieces[random.randrange(len(pieces))] = random.choice([b"", b"-1", b"9" * 10, *pieces[:2]])
        try:
            outcomes.add(len(read(archive(parts | {name: b'"'.join(pieces)}))))
        except Refusal as refusal:
            outcomes.add(describe(refusal) and refusal.code)
    assert outcomes >= {2, SheetFault.WORKBOOK_DAMAGED}


def test_a_line_break_that_excel_escaped_separates_items(read):
    data = xlsx({"PJ": [["Nom", "Traits"], ["Ada", "Vive_x000D_\nTêtue"]]})
    assert read(data)[0].traits == ("Vive", "Têtue")
