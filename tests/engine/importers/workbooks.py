"""Workbooks of both kinds, from rows of text."""

import io
import zipfile
from itertools import takewhile
from xml.sax.saxutils import escape

import openpyxl

LEFT, UP = "<", "^"
"""A cell merged with the one on its left, or with the one above."""


def span(rows, row, column):
    """How many rows and columns the cell there covers."""
    below = (cells[column : column + 1] == [UP] for cells in rows[row + 1 :])
    beside = (cell == LEFT for cell in rows[row][column + 1 :])
    if rows[row][column] in (LEFT, UP):
        return 1, 1
    return tuple(1 + sum(takewhile(bool, covered)) for covered in (below, beside))


def typed(cell):
    """As a spreadsheet stores what is typed."""
    if cell.replace(".", "").isdigit():
        return float(cell)
    return {"oui": True, "non": False, "": None, LEFT: None, UP: None}.get(cell, cell)


def xlsx(tabs, far=False):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(list(map(typed, row)))
        for row, cells in enumerate(rows):
            for column in range(len(cells)):
                down, across = span(rows, row, column)
                if down * across > 1:
                    tab.merge_cells(None, row + 1, column + 1, row + down, column + across)
    if far:
        tab["CA1048576"] = "x"
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_cell(cell, down=1, across=1):
    if cell in (LEFT, UP):
        return "<table:covered-table-cell/>"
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
    given += f' table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
    return f"<table:table-cell {given}><text:p>{escape(cell)}</text:p></table:table-cell>"


def ods(tabs, far=False):
    def empty(columns):
        return f'<table:table-cell table:number-columns-repeated="{columns}"/>'

    def row(cells, times=1):
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'

    body = ""
    for name, rows in tabs.items():
        filled = ""
        for at, cells in enumerate(rows):
            written = (ods_cell(cell, *span(rows, at, column)) for column, cell in enumerate(cells))
            filled += row("".join(written) + empty(1000))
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
