"""However a roster was typed or saved, it gives the same sheets."""

import csv
import tomllib
import unicodedata

import pytest
import tomli_w

from engine.importers.roster import read_roster, roster_text
from engine.model.sheet import Sheet
from presentation.refusals.file_faults import describe_notice
from tests.engine.importers.rosters import (
    ENGLISH,
    FRENCH,
    PARTY,
    PEOPLE,
    ROWS,
    TOML,
    imported,
    saved,
)
from tests.table import ROOT, Table
from tui.cli.main import main

EXCEL = saved(separator=";").replace("12.5", "12,5")


def only_filled(person):
    """A table for one character, with just the columns that they need."""
    return list(zip(*(pair for pair in zip(FRENCH, person, strict=True) if pair[1]), strict=True))


SPREADSHEETS = {
    "Google Sheets": saved().rstrip(),
    "Google Sheets, French": saved().replace("12.5", '"12,5"').replace(",oui", ",TRUE"),
    "Google Sheets, tabs": saved(separator="\t"),
    "LibreOffice": saved(quoting=csv.QUOTE_ALL, lineterminator="\n"),
    "Excel": EXCEL.replace("oui", "VRAI").replace("non", "FAUX").encode("cp1252"),
    "Excel, UTF-8": EXCEL.encode("utf-8-sig"),
    "Excel, Unicode text": saved(separator="\t").encode("utf-16"),
    "Excel, Macintosh": EXCEL.replace("\r\n", "\r").encode("mac_roman"),
    "Excel, MS-DOS": EXCEL.encode("cp850") + b"\x1a",
    "Excel, sep line": "sep=;\r\n" + EXCEL,
    "UTF-8 opened in Excel and saved": EXCEL.encode().decode("cp1252").encode("utf-8-sig"),
    "UTF-16 with no mark": EXCEL.encode("utf-16-be"),
    "decomposed accents": unicodedata.normalize("NFD", EXCEL),
    "English": saved([ENGLISH, *PEOPLE]),
    "capitals": saved([[heading.upper() for heading in FRENCH], *PEOPLE]),
    "no accents": saved([[h.lower().replace("é", "e").replace("ô", "o") for h in FRENCH], *PEOPLE]),
    "columns reversed": saved([row[::-1] for row in ROWS]),
    "title": saved([["La Ligue, saison 2"], [], ["Nom", "Campagne du nord"], *ROWS], ";"),
    "merged headings above": saved([["Personnage", "", "Attitudes", "Combat", "Armes"], *ROWS]),
    "empty rows and columns": saved([[""] * 30, *(["", r[0], "", *r[1:], ""] for r in ROWS), []]),
    "stray spaces": saved([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
    "signs and decimals": EXCEL.replace(";2;", ";+2;").replace(";5;", ";5,00;"),
    "crosses": EXCEL.replace("oui", "x").replace("non", ""),
    "ticked boxes": EXCEL.replace("oui", "☑").replace("non", "☐"),
    "dashes": saved([[cell or "–" for cell in row] for row in ROWS]),
    "a unit": EXCEL.replace("12,5", "12,5 kg"),
    "lines within a cell": saved([[cell.replace("|", "\n") for cell in row] for row in ROWS]),
    "separators ending the rows": saved([FRENCH, *([*row, ""] for row in PEOPLE)]),
    "headings repeated": saved([FRENCH, PEOPLE[0], ["# Les autres"], FRENCH, PEOPLE[1]]),
    "a narrower table below": saved([*only_filled(PEOPLE[0]), [], *only_filled(PEOPLE[1])]),
    "a wider table below": saved([*only_filled(PEOPLE[0]), [], ENGLISH, PEOPLE[1]]),
    "totals": saved([*ROWS, ["Total", "", "", "7"], ["Moyenne :", "", "", "3,5"]]),
    "spare rows of boxes": saved([*ROWS, *[["", "FALSE", "", "", "FAUX"]] * 3]),
    "columns left out": saved([["#", *FRENCH, "# XP"], *(["1", *row, "lots"] for row in PEOPLE)]),
}

TYPED = {
    "clean": TOML,
    "Notepad": TOML.replace("\n", "\r\n").rstrip().encode("utf-8-sig"),
    "Windows-1252": TOML.encode("cp1252"),
    "UTF-16": TOML.encode("utf-16"),
    "French": TOML.replace("character", "Personnage")
    .replace("name", "nom")
    .replace("size", "TAI")
    .replace("elegance", "Élégance")
    .replace("damage", "dégâts")
    .replace("defence_bonus", "bonus défense")
    .replace("true", "oui"),
    "decimal comma": TOML.replace("12.5", "12,5  # kg"),
    "curly quotes": TOML.replace('"Géant"', "“Géant”").replace('"Têtue"', "« Têtue »"),
    "quoted numbers": TOML.replace("size = 2", 'size = "+2"'),
    "copied from a forum": f"```toml\n{TOML}```\n",
    "rewritten by a tool": tomli_w.dumps(tomllib.loads(TOML)),
}


def read(tmp_path, content, name="party.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_roster(path)


@pytest.mark.parametrize("content", SPREADSHEETS.values(), ids=SPREADSHEETS)
def test_a_spreadsheet(tmp_path, content):
    assert read(tmp_path, content) == PARTY


@pytest.mark.parametrize("content", TYPED.values(), ids=TYPED)
def test_toml(tmp_path, content):
    assert read(tmp_path, content, "party.toml") == PARTY


@pytest.mark.parametrize("name", ["party.csv", "party.toml", "party.txt", "party"])
@pytest.mark.parametrize("content", [TOML, EXCEL], ids=["toml", "csv"])
def test_the_content_tells_the_format(tmp_path, content, name):
    assert read(tmp_path, content, name) == PARTY


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Nom\nAda\nTotal", ["Ada", "Total"]),
        ("Notes\nNom\nAda", ["Ada"]),
        ("Nom,Camp,Attitude\nAda,personnage,adresse", ["Ada"]),
        ("Nom,Traits,TAI\nTotal,Entier,3", ["Total"]),
        ("Nom\n[/]\n[Boss] 🐉 龍\n\x1b[2JAda", ["[/]", "[Boss] 🐉 龍", "\ufffd[2JAda"]),
    ],
)
def test_nobody_is_taken_for_a_title_or_a_total(tmp_path, content, names):
    assert [sheet.name for sheet in read(tmp_path, content)] == names


@pytest.mark.parametrize(
    ("content", "notes"),
    [
        ("sep=;\nNom\nAda, la rousse", {"Ada, la rousse": ""}),
        ('Nom,Notes\nAda,"voir\n[[Guilde]]\n"\nBob,', {"Ada": "voir [[Guilde]]", "Bob": ""}),
        ('Nom\tNotes\nAda\t"Rousse\nBob\t6"\nCy\t', {"Ada": '"Rousse', "Bob": '6"', "Cy": ""}),
        ('Nom\tNotes\nAda\t"Rousse\nBob\t\n', {"Ada": '"Rousse', "Bob": ""}),
        ('Nom\tNotes\nAda\t"two\nlines"\nBob\t', {"Ada": "two lines", "Bob": ""}),
    ],
)
def test_text_that_looks_like_syntax_stays_text(tmp_path, content, notes):
    assert {sheet.name: sheet.notes for sheet in read(tmp_path, content)} == notes


@pytest.mark.parametrize(
    ("name", "encoding", "assumed"),
    [
        ("Maëlle", "mac_roman", ["Windows-1252"]),
        ("Zoé", "mac_roman", ["Mac OS Roman"]),
        ("Zoé", "cp850", ["MS-DOS 850"]),
        ("Zoé", "utf-8", []),
        ("Zoé", "utf-16", []),
        ("Ada", "ascii", []),
    ],
)
def test_an_encoding_that_was_assumed_is_named(tmp_path, name, encoding, assumed):
    notices, path = [], tmp_path / "party.csv"
    path.write_bytes(f"Nom\n{name}".encode(encoding))
    imported(path, notify=notices.append)
    assert [notice.encoding for notice in notices] == assumed
    assert all("save it as UTF-8" in describe_notice(notice) for notice in notices)


@pytest.mark.parametrize(
    "content",
    [
        "Nom,XP,Notes,TAI,# Âge,Dieu :\nAda,12,Borgne,2,30,Désir",
        '[[character]]\nname = "Ada"\nXP = 12\nnotes = "Borgne"\nsize = 2\n"Dieu :" = "Désir"',
    ],
    ids=["csv", "toml"],
)
def test_unknown_columns_go_to_the_notes_on_request(tmp_path, content):
    notices, path = [], tmp_path / "party"
    path.write_text(content, "utf-8")
    sheets = imported(path, unknown_as_notes=True, notify=notices.append)
    assert sheets == (Sheet(name="Ada", size=2, notes="Borgne · XP: 12 · Dieu: Désir"),)
    assert [notice.texts for notice in notices] == [("XP", "Dieu :")]


def test_only_a_name_is_needed(tmp_path):
    assert read(tmp_path, '[[character]]\nname = "Rat"') == (Sheet(name="Rat"),)


def test_sheets_are_written_as_a_person_would():
    assert roster_text(PARTY) == TOML


@pytest.mark.parametrize("name", ["roster.toml", "bestiary.toml", "bestiary.fr.toml"])
def test_a_shipped_roster_is_strict_toml_and_survives_an_export(tmp_path, name):
    path = ROOT / "campaigns" / name
    sheets = read_roster(path)
    (tables,) = tomllib.loads(path.read_text("utf-8")).values()
    assert len(sheets) == len(tables)
    assert read(tmp_path, roster_text(sheets)) == sheets


def test_an_export_carries_a_party_into_another_campaign(tmp_path, table, capsys):
    read(tmp_path, EXCEL)
    table.play("import party.csv", "set Géant armour=2", "aubaine Éloïse +3", "add Géant x2")
    assert main(["export", str(table.path), "--format", "roster"]) == 0
    (tmp_path / "carried.toml").write_text(capsys.readouterr().out, "utf-8")

    sequel = Table(tmp_path / "sequel.toml").play("import carried.toml")
    eloise, giant = (character.sheet for character in sequel.state.characters.values())
    assert (eloise.weapons, eloise.aubaines, giant.armour) == (PARTY[0].weapons, 3, 2)
