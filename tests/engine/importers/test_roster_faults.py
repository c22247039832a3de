"""What is wrong with a roster is all said at once, with its place, and nothing is imported."""

import os
import tracemalloc

import pytest

from engine.base import limits
from engine.base.refusal import Refusal
from engine.importers.roster import read_roster
from engine.sheets.faults import MOST_FAULTS, SheetFault
from engine.storage.layout import HEADER
from presentation.refusals.describe import describe
from tests.engine.importers.rosters import TOML
from tests.engine.storage.samples import WHOLE
from tests.systems import posix_only
from tui.cli.main import main

ADA = '[[character]]\nname = "Ada"\n'
FIGURES = b"".join(b"%d\t999\n" % name for name in range(1111, 1131))
SLIPS_IN_TOML = """\
[[character]]
name = "Ada"
armuor = 1
talents.adresse = { tirer = 3 }
talents.hargne = { cogner = 9 }  # tirer
mastery = "tirer"
weapons = [
  { name = "arc", talent = "tirer", damage = 1 },
  { name = "dague", talent = "cogner", damage = "lots" },
]

[[character]]
name = "Bob"
[character.attitudes]
hargne = 2
adrese = 3

[[character]]
size = 2.5
"""
SLIPS_IN_CSV = """\
La Ligue
Nom;Tialle;PUI;Joueur;Cogner (HAR);DEF

Ada;3;fort;peut-être;2;
Bob;;;;2;conger
ada;;;;;;stray
"""


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal_of(tmp_path, content, name="party"):
    path = (tmp_path / name).relative_to(tmp_path)
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(Refusal) as caught:
        read_roster(path)
    assert describe(caught.value).startswith(name)
    return caught.value


def test_every_fault_of_a_toml_roster(tmp_path):
    assert describe(refusal_of(tmp_path, SLIPS_IN_TOML)).splitlines() == [
        "party, line 3, Ada: “armuor” is not a known field. Did you mean “armor”?",
        "party, line 5, Ada, talents, cogner: “9” is out of range: give a number from 0 to 5.",
        "party, line 9, Ada, weapons, dague: “lots” is not a number.",
        "party, line 16, Bob, attitudes: “adrese” is not one of the attitudes: hargne, adresse, "
        "élégance, opportunisme, subtilité, discipline. Did you mean “adresse”?",
        "party, line 18: A name is needed.",
        "party, line 19, size: “2.5” is not a whole number.",
    ]


def test_every_fault_of_a_spreadsheet(tmp_path):
    assert describe(refusal_of(tmp_path, SLIPS_IN_CSV)).splitlines() == [
        "party, row 2: “Tialle” is not a known field. Did you mean “taille”?",
        "party, row 4, Ada, PUI: “fort” is not a number.",
        "party, row 4, Ada, Joueur: “peut-être” is neither yes nor no.",
        "party, row 5, Bob, DEF: “conger” is not one of this sheet's talents. "
        "Did you mean “cogner”?",
        "party, row 6: “stray” is in a column with no heading: name the column, "
        "or look for a stray separator earlier in the row.",
        "party, row 6, ada: “Ada” is already the name of an earlier character.",
    ]


def test_a_column_like_no_other_says_what_to_do(tmp_path):
    message = describe(refusal_of(tmp_path, "Nom,XP\nAda,3"))
    assert "“Dodge (OPP)”" in message
    assert "put # before a heading" in message


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ("", SheetFault.NO_SHEETS, 0),
        ("Nom,TAI\n", SheetFault.NO_SHEETS, 0),
        ("Dear diary,\nit rained.", SheetFault.NO_HEADER, 0),
        ("TAI,PUI\n3,3", SheetFault.NO_HEADER, 0),
        ("Ada,3,4\nNom,TAI,PUI\nOgre,5,6", SheetFault.ABOVE_HEADINGS, 1),
        ("Nom,TAI\n,3", SheetFault.NO_NAME, 2),
        ("Nom,TAI,Taille\nAda,3,4", SheetFault.GIVEN_TWICE, 2),
        ("Nom,POT\nAda,3", SheetFault.DERIVED_KEY, 1),
        ("Nom,Cogner (HRA)\nAda,3", SheetFault.NOT_AN_ATTITUDE, 1),
        ("Nom;Charge\nAda;1,250", SheetFault.AMBIGUOUS_NUMBER, 2),
        ("Nom,Charge,TAI\nAda,12,5,", SheetFault.SPLIT_NUMBER, 2),
        ('Nom,Notes\nAda,"never closed\nBob,\nCy,', SheetFault.BAD_CSV, 2),
        ('Nom,Notes\nAda,"two\nlines"\nBob,,3', SheetFault.NO_HEADING, 3),
        ("Nom\nZoé\n".encode() + "Léa".encode("cp1252"), SheetFault.MIXED_ENCODINGS, 3),
        (ADA + 'side = "gang\n', SheetFault.BAD_TOML, 3),
        (ADA + 'name = "Bob"\n', SheetFault.GIVEN_TWICE, 3),
        (ADA + '[[charcter]]\nname = "Bob"', SheetFault.NOT_A_CHARACTER, 3),
        ('name = "Ada"', SheetFault.NOT_A_CHARACTER, 1),
        (b"PK\x03\x04" + bytes(99), SheetFault.WORKBOOK_DAMAGED, 0),
        (b"\xd0\xcf\x11\xe0" + bytes(99), SheetFault.ROSTER_IS_WORKBOOK, 0),
        ('{\n  "characters": [{"name": "Ada"}]}', SheetFault.ROSTER_IS_JSON, 0),
        ('[\n  {\n    "name": "Ada",\n    "size": 3}]', SheetFault.ROSTER_IS_JSON, 0),
        ('Nom\tCamp\tNotes\nAda\t"la rousse\nBob\tguet\t6"', SheetFault.BAD_CSV, 2),
        ("Nom,PJ\nAda,FALSE\n,TRUE", SheetFault.NO_NAME, 3),
        (b"%PDF-1.7\nNom", SheetFault.ROSTER_NOT_TEXT, 0),
        (WHOLE, SheetFault.ROSTER_IS_CAMPAIGN, 0),
        (None, SheetFault.ROSTER_MISSING, 0),
    ],
    ids=lambda value: value.value if isinstance(value, SheetFault) else "",
)
def test_one_fault_names_its_cause_and_its_place(tmp_path, content, code, place):
    (fault,) = refusal_of(tmp_path, content).facts["faults"]
    assert (fault.code, fault.line or fault.row) == (code, place)


def test_what_is_no_file(tmp_path):
    (tmp_path / "folder").mkdir()
    assert refusal_of(tmp_path, None, "folder").code is SheetFault.ROSTER_IS_FOLDER


@posix_only
def test_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert refusal_of(tmp_path, None, "pipe").code is SheetFault.ROSTER_IS_SPECIAL


PAST_LIMITS = {
    SheetFault.ROSTER_TOO_LONG: "Nom\n" + "".join(f"A{n}\n" for n in range(limits.SHEETS + 1)),
    SheetFault.ROW_TOO_WIDE: "Nom,TAI\n" + "x," * 1001,
    SheetFault.TEXT_TOO_LONG: "Nom\n" + "x" * (limits.NAME + 1),
    SheetFault.LIST_TOO_LONG: "Nom,Traits\nAda," + "|".join(f"t{n}" for n in range(101)),
    SheetFault.OUT_OF_RANGE: "Nom,HAR\nAda," + "9" * 5000,
    SheetFault.TOO_DEEP: ADA + "traits = " + "[" * 100_000,
}


@pytest.mark.parametrize("code", PAST_LIMITS)
def test_past_a_limit(tmp_path, code):
    assert refusal_of(tmp_path, PAST_LIMITS[code]).code is code


def test_a_roster_at_the_limit_is_imported_and_reopens(tmp_path, table):
    (tmp_path / "army").write_text("Nom\n" + "".join(f"A{n}\n" for n in range(limits.SHEETS)))
    table.play("import army")
    assert len(type(table)(table.path).state.sheets) == limits.SHEETS


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(100 * limits.ROSTER_BYTES)
    tracemalloc.start()
    try:
        assert refusal_of(tmp_path, None, "film").code is SheetFault.ROSTER_TOO_BIG
        assert tracemalloc.get_traced_memory()[1] < 3 * limits.ROSTER_BYTES
    finally:
        tracemalloc.stop()


def test_a_flood_of_faults_is_cut_short(tmp_path):
    lines = describe(refusal_of(tmp_path, "Nom,TAI\n" + ",x\n" * 50_000)).splitlines()
    assert lines[MOST_FAULTS:] == ["There are more faults: mend these first."]


def test_nothing_is_imported_by_halves(tmp_path, table):
    (tmp_path / "party.toml").write_text(TOML + ADA + "size = 0", "utf-8")
    assert table.refuses("import party.toml").code is SheetFault.OUT_OF_RANGE
    assert table.state.characters == {}


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (TOML.encode(), 0, "file is a sound roster of 2 sheets: Éloïse"),
        (SLIPS_IN_CSV.encode(), 1, "file, row 5, Bob, DEF"),
        (WHOLE, 0, "file is a campaign with 5 sound steps."),
        (WHOLE.removeprefix(HEADER), 1, 'begins with the line: program = "aubaine"'),
        (b"#####\n#..+#\n#####\n", 0, "file is a sound map of 5"),
        (b"#####\n#..?#\n#####\n", 1, "?"),
        (b"Nom\tMOU\n" + FIGURES, 0, "sound roster of 20 sheets"),
        (b"Nom\tTAI\n" + FIGURES, 1, "file, row 2, 1111, TAI"),
        (b'{"characters": [{"name": "Ada"}]}', 1, "JSON"),
    ],
    ids=[
        *("roster", "faulty roster", "campaign", "campaign that lost its header", "map"),
        *("faulty map", "figures", "faulty figures", "json"),
    ],
)
def test_check_tells_what_a_file_is(tmp_path, capsys, content, status, said):
    (tmp_path / "file").write_bytes(content)
    assert main(["check", "file"]) == status
    assert said in capsys.readouterr()[status]


def test_check_passes_on_what_was_assumed(tmp_path, capsys):
    (tmp_path / "file").write_bytes("Nom\nMaëlle".encode("mac_roman"))
    assert main(["check", "file"]) == 0
    assert "file is not in Unicode, and was read as Windows-1252." in capsys.readouterr().err
