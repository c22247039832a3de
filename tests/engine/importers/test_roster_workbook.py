"""Workbooks import as their CSV would, and say what a CSV could not hold."""

import io
import zipfile
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.importers.workbook_survey import MOST_UNPACKED
from engine.sheets.faults import SheetFault
from presentation.refusals.describe import describe
from tests.engine.importers.rosters import ENGLISH, FRENCH, PARTY, PEOPLE, ROWS, imported, saved
from tests.engine.importers.workbooks import LEFT, UP, archive, ods, xlsx

TITLE = ["Saison 2", LEFT, LEFT, LEFT]


@pytest.fixture(params=[xlsx, ods])
def book(request):
    return request.param


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(data, **options):
        (tmp_path / "party").write_bytes(data)
        return imported((tmp_path / "party").relative_to(tmp_path), **options)

    return read


def refusal_of(read, data):
    with pytest.raises(Refusal) as caught:
        read(data)
    return caught.value


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [TITLE, [], FRENCH, PEOPLE[0], TITLE, PEOPLE[1]],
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


def grid(text):
    return [[cell.strip() for cell in line.split("|")] for line in text.strip("\n").splitlines()]


def unmerged(rows):
    """As a spreadsheet saves them in a CSV."""
    return saved([["" if cell in (LEFT, UP) else cell for cell in row] for row in rows]).encode()


PLAIN = grid("""
Nom | Joueur | Camp | HAR | ADR | Cogner (HAR) | Métiers | Armes
Ada | oui | guet | 3 | 3 | 2 | soldat 1 | épée (cogner 2), dague (cogner 0)
Bob | oui | guet | 2 | 1 | 1 | soldat 2 | masse (cogner 1)
Rat | | égout | 1 | 1
""")
MERGED = {
    "down and across": """
Nom | Joueur | Camp | HAR | ADR | Cogner (HAR) | Métiers | Armes
Ada | oui | guet | 3 | < | 2 | soldat 1 | épée (cogner 2), dague (cogner 0)
Bob | ^ | ^ | 2 | 1 | 1 | soldat 2 | masse (cogner 1)
Rat | < | égout | 1 | <
    | | ^
""",
    "a row for each weapon": """
Camp | Nom | Joueur | HAR | ADR | Cogner (HAR) | Métiers | Armes
guet | Ada | oui | 3 | 3 | 2 | soldat 1 | épée (cogner 2)
^ | ^ | ^ | | | | | dague (cogner 0)
^ | Bob | ^ | 2 | 1 | 1 | soldat 2 | masse (cogner 1)
égout | Rat | | 1 | 1
""",
    "a column for each weapon": """
Nom | < | Joueur | Camp | HAR | ADR | Cogner (HAR) | Métiers | Armes | <
Ada | < | oui | guet | 3 | 3 | 2 | soldat 1 | épée (cogner 2) | dague (cogner 0)
Bob | < | oui | guet | 2 | 1 | 1 | soldat 2 | masse (cogner 1) | <
Rat | < | | égout | 1 | 1
""",
    "talents under their attitude": """
Identité | < | < | Hargne | < | Adresse | Métiers | Armes
Nom | Joueur | Camp | Dés | Cogner | ^ | Soldat | ^
Ada | oui | guet | 3 | 2 | 3 | 1 | épée (cogner 2), dague (cogner 0)
Bob | oui | guet | 2 | 1 | 1 | 2 | masse (cogner 1)
Rat | | égout | 1 | | 1
""",
    "a column each, merged": """
Ligue | < | < | < | <
Nom | < | Ada | Bob | Rat
Identité | Joueur | oui | <
^ | Camp | guet | < | égout
Attitudes | HAR | 3 | 2 | 1
^ | ADR | ^ | 1 | ^
Hargne | Cogner | 2 | 1
Métiers | Soldat | 1 | 2
Armes | < | épée (cogner 2) | masse (cogner 1)
^ | ^ | dague (cogner 0)
""",
}
ALSO_IN_CSV = {
    "headings on two rows": """
Nom | Joueur | Camp | Attitudes | < | Talents | Métiers | Armes
^ | ^ | ^ | HAR | ADR | Cogner (HAR) | Soldat | ^
Ada | oui | guet | 3 | 3 | 2 | 1 | épée (cogner 2), dague (cogner 0)
Bob | oui | guet | 2 | 1 | 1 | 2 | masse (cogner 1)
Rat | | égout | 1 | 1
""",
    "a column each": """
La ligue
Nom | Ada | Bob | Rat
Joueur | oui | oui
Camp | guet | guet | égout
Caractéristiques
HAR | 3 | 2 | 1
ADR | 3 | 1 | 1
Cogner (HAR) | 2 | 1
# XP | 4 | 5
Métiers | soldat 1 | soldat 2
Armes | épée (cogner 2), dague (cogner 0) | masse (cogner 1)
""",
    "a column each, and an empty corner": """
 | Ada | Bob | Rat
Joueur | oui | oui
Camp | guet | guet | égout
HAR | 3 | 2 | 1
ADR | 3 | 1 | 1
Cogner (HAR) | 2 | 1
Métiers | soldat 1 | soldat 2
Armes | épée (cogner 2), dague (cogner 0) | masse (cogner 1)
""",
}
TAB_EACH = {
    "Ada": """
Fiche de personnage | < | < | < | <
Nom : | Ada | | Joueur : | oui
Camp | guet | | Métiers | soldat 1
HAR | 3 | | Cogner (HAR) | 2
ADR | 3
Armes | épée (cogner 2) | dague (cogner 0)
""",
    "Bob": """
Champ | Valeur
Joueur | oui
Camp | guet
HAR | 2
ADR | 1
Cogner (HAR) | 1
Métiers | soldat 2
Armes | masse (cogner 1)
""",
    "Feuille3": "Nom | Rat\nCamp | égout\nHAR | 1\nADR | 1\nArmes",
    "Modèle": "Nom\nJoueur\nCamp\nTAI\nHAR",
    "Légende": "Nom | son nom\nJoueur | oui ou non\nTAI | la taille\nHAR | les dés",
}


@pytest.mark.parametrize("name", [*MERGED, *ALSO_IN_CSV])
def test_any_layout_gives_the_same_sheets(read, book, name):
    rows, plain = grid((MERGED | ALSO_IN_CSV)[name]), read(unmerged(PLAIN))
    assert [len(sheet.weapons) for sheet in plain] == [2, 1, 0]
    assert read(book({"Ligue": rows})) == plain
    if name in ALSO_IN_CSV:
        assert read(unmerged(rows)) == plain


def test_a_tab_for_each_character_beside_a_blank_one_and_a_legend(read, book):
    notices = []
    data = book({name: grid(text) for name, text in TAB_EACH.items()})
    assert read(data, notify=notices.append) == read(unmerged(PLAIN))
    assert [notice.names for notice in notices] == [("Modèle", "Légende")]


def test_a_fault_down_a_column_names_that_column(read, book):
    rows = grid("Nom | Ada | Bob\nTAI | 3 | grand\nPUI | #DIV/0! | 2\nMOU | 4 | 4\n | | 7")
    assert describe(refusal_of(read, book({"PJ": rows}))).splitlines() == [
        "party, tab PJ, column B: The formula in cell B3 gives an error: "
        "mend it, or type the value.",
        "party, tab PJ, column C: “7” has no heading on its left: give it one, or clear it.",
        "party, tab PJ, column C, Bob, TAI: “grand” is not a number.",
    ]


def test_an_unknown_heading_on_a_second_row_is_named(read, book):
    rows = grid("Nom | Talents | <\n^ | Cogner | Parer\nAda | 1 | 2")
    assert "row 2: “Parer” is not a known field" in describe(refusal_of(read, book({"PJ": rows})))


def test_armours_and_places_are_passed_over_only_beside_people(read, book):
    armours = grid("Nom | Protection | ENC\nCuir | 1 | 4")
    places = grid("Nom | Notes\nLe pont | À péage")
    notices = []
    assert (
        read(book({"Armures": armours, "PJ": ROWS, "Lieux": places}), notify=notices.append)
        == PARTY
    )
    assert [notice.names for notice in notices] == [("Armures", "Lieux")]
    assert [sheet.name for sheet in read(book({"Lieux": places}))] == ["Le pont"]


def test_names_that_are_also_keys_do_not_turn_a_table(read, book):
    sheets = read(book({"PNJ": grid("Nom\nBouclier\nHargne\nCharge")}))
    assert [sheet.name for sheet in sheets] == ["Bouclier", "Hargne", "Charge"]
