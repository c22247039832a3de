import pytest

from engine.rules.geometry.squares import Square
from presentation.base.i18n import speak
from presentation.map.text import map_lines
from presentation.map.words import square_text
from presentation.state_text import standing_lines
from tests.presentation.conftest import told_to_players

CRYPT = """
end; new Count like=Thug alias="Le Masque"; map 9x3 fog; paint E1:E3 wall; paint E2 locked
entrance A1; add Ada at=A2; add Bo at=A3; add Count waiting at=H2; add Thug x2 waiting at=H1
"""


@pytest.fixture
def crypt(ambush):
    """Ada and Bo on one side of a locked door, and three who wait on the other."""
    return ambush.play(*CRYPT.strip().replace("\n", "; ").split("; "), "post")


def play(table, script):
    return table.play(*script.split("; "))


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        ("march D1", "Ada marches to D1.|Bo follows."),
        ("door E2; unmask count", "Le Masque is unmasked: it is Count."),
    ],
)
def test_what_reads_alike_for_everyone(crypt, script, wanted):
    assert "|".join(play(crypt, script).told()) == wanted
    assert "|".join(told_to_players(crypt)) == wanted


@pytest.mark.parametrize(
    ("script", "for_the_gm", "for_players"),
    [
        ("march G2", "Ada marches to D2. A shut door bars the way.", None),
        ("door E2", "The door on E2 is unlocked, and opens.", "The door on E2 opens."),
        ("door E2; wake count; yield count", "Count surrenders.", "Le Masque surrenders."),
        ("door E2; flee count", "Count flees.", "Le Masque flees."),
        ("fog show H1:I2", "More of the map is shown to the players.", "More of the map is known."),
        ("mark fire B1:C1 hurt=3", "B1:C1: fire (3 boxes).", "B1:C1: fire (dangerous)."),
        ("mark pit C2 hurt=2 once hidden", "C2: pit (2 boxes, once, hidden).", ""),
        ("mark note B1; post; unmark note", "“note” is taken off the map.", None),
        ("set ada size=7", "Ada no longer fits there, and moves to B1.", "Ada is on B1"),
        (
            "door E2; Ada: intend attack lemasque",
            'attack "Le Masque" (Count)',
            "intends: attack Le Masque",
        ),
        ("scene Crypt like=", "Scene: Crypt, a copy of the first scene.", ""),
        ("scene Roof; rename name=Attic", "The scene “Roof” is now called “Attic”.", ""),
        ("scene Roof; scene; close Roof", "The scene “Roof” is closed.", ""),
        ("Ada: attack at=C1 radius=0 successes=1", "Ada aims at C1 (bow, radius 0)", None),
    ],
)
def test_each_audience_has_its_sentence(crypt, script, for_the_gm, for_players):
    assert for_the_gm in "|".join(play(crypt, script).told())
    heard = "|".join(told_to_players(crypt))
    assert heard == "" if for_players == "" else (for_players or for_the_gm) in heard


def test_a_trap_is_named_as_the_cause(crypt):
    play(crypt, "mark pit C1:C3 hurt=2 once hidden; Ada: march D2")
    assert crypt.told() == told_to_players(crypt)
    assert crypt.told()[1:] == [
        "A trap springs on C2: pit.",
        "Ada loses 2 boxes (pit): 2/12, scratched.",
        "“pit” is gone.",
    ]


def test_a_blocked_walk_reads_the_same_to_both(ambush):
    play(ambush, "map 5x1; paint C1 low; put ada A1; put thug1 D1; thug1: walk to=ada")
    assert ambush.told() == told_to_players(ambush) == ["Thug 1 stays on D1."]


def test_french_joins_an_alias_as_any_name(crypt):
    speak("fr")
    assert "Au Masque de jouer." in told_to_players(play(crypt, "door E2; wake count; fight"))


def test_the_gm_sees_the_players_name_beside_their_own(crypt):
    play(crypt, "hide thug1; reveal thug2")
    lines = standing_lines(crypt.state, {})
    assert [line.split(":")[0].strip() for line in lines[lines.index("Standing aside") :][:4]] == [
        *("Standing aside", "Count “Le Masque”", "Thug 1", "Thug 2 “Thug 1”")
    ]


def test_the_text_map_has_marks_locks_and_the_entrance_and_can_be_cut(crypt):
    play(crypt, "mark fire B1:C1 hurt=3; mark altar I3; remove thug1-2")
    assert map_lines(crypt.state) == [
        "  A B C D E F G H I",
        "1 >>^^^^. ##. . . .",
        "2 A^. . . &&. . c^.",
        "3 B^. . . ##. . . **",
        "A Ada   B Bo   c Count “Le Masque” (waiting)   && locked door   >> entrance A1",
        "^^ B1:C1: fire (3 boxes)",
        "** I3: altar",
    ]
    cut = map_lines(crypt.play("remove count").state, margin=0)
    assert cut[:3] == ["  A", "2 A^", "3 B^"]


def test_a_surrender_is_all_that_is_said_of_it(ambush):
    assert ambush.play("yield thug1-2").told() == ["Thug 1 and 2 surrender."]


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("face north", "turn, facing north"),
        ("stance hargne", "change stance to hargne"),
        ("door E2", "open the door (E2)"),
        ("march C2", "walk to C2"),
        ("use arrows", "use: arrows"),
        ("test dodge", "test: dodge"),
        ("attack bo with=bow", "attack Bo (bow)"),
        ("breathe", "breathe"),
        ("test dodge target=bo", "a test against Bo (dodge)"),
        ("hand arrows 2 to=bo", "hand to Bo: arrows ×2"),
    ],
)
def test_players_read_an_intention_with_what_it_is_about(crypt, typed, wanted):
    assert told_to_players(crypt.play(f"Ada: intend {typed}")) == [f"Ada intends: {wanted}"]


def test_a_square_tells_hiding_from_the_fog(crypt):
    square = Square.named("H2")
    assert square_text(crypt.state, square).endswith("north, waiting, in the fog")
    assert square_text(crypt.play("hide count").state, square).endswith("north, waiting, hidden")
