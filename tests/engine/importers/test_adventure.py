"""Adventures: read, laid out, imported again, and written back."""

import pytest

from engine.base.refusal import Refusal
from engine.importers.adventure import MOST_FIGURES
from engine.importers.adventure_writer import adventure_text
from engine.importers.roster import load_roster, read_pasted
from engine.importers.shipped import shipped
from presentation.refusals.describe import describe
from tests.table import ROSTER, Table

MILL = """\
[[character]]
name = "Rat"

[[character]]
name = "Miller"
alias = "The Sack"
footprint = 2

[[scene]]
name = "Mill"
fog = true
entrance = "A2"
map = \"""
######
...+..
#.o#..
\"""
figures = [
  # A comment with a { in it.
  { sheet = "Rat", copy = 2, at = "B2", face = "west", group = "Pack", waiting = true },
  { sheet = "Miller", at = "E2", side = "guild", tactic = "hold", hidden = true },
]
marks = [
  { name = "flour", at = "B2:C2", radius = 1, hurt = 2, for = 3, once = true, hidden = true },
]
notes = [
  { at = "D1", text = "A \\"lever\\" {stuck}." },
]

[[scene]]
name = "Road"
"""
MOULIN = """\
[[Personnage]]
nom = Rat
[[Personnage]]
nom = Miller
alias = « The Sack »
emprise = 2

[[Scène]]
Nom = Mill
Brouillard = oui
Entrée = a2
Carte = ["######", "...+..", "#.o#.."]
repères = [{nom=flour, case="B2:C2", rayon=1, blesse=2, pendant=3, unique=oui, caché=oui}]
notes = [{case=D1, texte='A "lever" {stuck}.'}]

[[Scène.figurines]]
fiche = rat
copies = 2
case = B2
face = Ouest
groupe = Pack
écart = oui

[[Scène.figurines]]
fiche = Miller
case = E2
camp = guild
tactique = tenir
caché = oui

[[Scène]]
nom = Road
"""


@pytest.fixture
def bring(tmp_path):
    def bring(table, text=MILL):
        (tmp_path / "mill.toml").write_text(text, encoding="utf-8")
        return table.play(f"import {tmp_path / 'mill.toml'}")

    return bring


def faults(text):
    with pytest.raises(Refusal) as caught:
        read_pasted(text)
    return describe(caught.value).splitlines()


def test_it_is_laid_out_in_one_step_and_the_gm_stays(table, bring):
    bring(table)
    assert (len(table.timeline.steps), table.state.current, table.state.lineup) == (1, "", ())
    table.play("scene Mill")
    rat, miller, map = table["Rat 1"], table["Miller"], table.state.scene.map
    assert (rat["at"], rat["facing"], rat["waiting"]) == ("B2", "west", True)
    assert (miller["at"], miller["hidden"], miller["alias"]) == ("E2", True, "The Sack")
    assert (map.fog, str(map.entrance), map.marks[0].sequences) == (True, "A2", 3)
    assert [(str(note.at), note.text) for note in map.grid.labels] == [("D1", 'A "lever" {stuck}.')]
    assert table.play("undo 2").state.scenes.keys() == {""}


def test_french_keys_and_loose_typing_give_the_same_scenes():
    assert read_pasted(MOULIN) == read_pasted(MILL)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('at = "B2", face', 'at = "A1", face', "line 20, at: Nobody can stand on A1"),
        ('"E2"', '"G2"', "line 21, at: G2 is off the map, which ends at F3."),
        ('"E2"', '"F2"', "line 21, Miller: A figure of 2 × 2 squares does not fit"),
        ('"A2"', '"D2"', "line 12, entrance: Nobody can stand on D2"),
        ('"B2:C2", radius = 1', '"A1"', "line 24, flour: Nobody can stand on A1"),
        ("B2:C2", "B2:C9", "line 24, at: C9 is off the map"),
        ('"D1"', '"1D"', "line 27, at: “1D” is not a square"),
        ("#.o#..", "#.x#..", "line 16, map: “x” is no kind of square, at row 3, column 3"),
        ("#.o#..", "." * 201, "line 13, map: this map is 201 × 3 squares"),
        ('sheet = "Rat"', 'sheet = "Ratt"', "“Ratt” has no sheet"),
        ('sheet = "Rat", ', "", "line 20: “sheet” is needed here."),
        ('sheet = "Rat", copy = 2, at = "B2"', 'sheet = "Miller"', "line 21: “Miller” is already"),
        ('alias = "The Sack"', "player = true", "“Miller” is a player's character"),
        ('"west"', '"left"', "line 20, face: A figure faces north"),
        ("fog =", "fogg =", "line 11: “fogg” is not a known field. Did you mean “fog”?"),
        ('"Road"', '"Mill"', "line 30: “Mill” is given twice"),
        ("copy = 2", "copy = 2, set = { size = 0 }", "line 20, size: “0” is out of range"),
        ('side = "guild"', "set = { size = 1 }", "line 21: Only a copy takes"),
        ("copy = 2", "copy = 500", "the limit is 500"),
        ("notes = [", 'notes = ["A1",', "line 27: “A1” should be keys and values"),
    ],
)
def test_a_fault_is_told_with_its_scene_and_line(old, new, said):
    assert old in MILL
    first = faults(MILL.replace(old, new))[0]
    assert first.startswith("scene Mill, ")
    assert said in first


def test_a_figure_under_a_heading_of_its_own_is_found():
    assert faults(MOULIN.replace("case = E2", "case = A1"))[0].startswith("scene Mill, line 24,")


def test_squares_need_a_map():
    assert faults(MILL + 'entrance = "A1"') == [
        "scene Road, line 32, entrance: This needs a map, and the scene has none."
    ]


def test_too_much_is_refused_at_once():
    crowd = '[[scene]]\nname = "S{}"\nfigures = [{{ sheet = "Rat", copies = 500 }}]\n'
    assert (
        f"at most {MOST_FIGURES} figures" in faults(MILL + "".join(map(crowd.format, range(5))))[0]
    )
    assert "at most 99 scenes" in faults("".join(map(crowd.format, range(100))))[0]


def test_a_map_may_be_a_size_a_shipped_one_or_a_file_beside_it(tmp_path):
    (tmp_path / "cell.txt").write_text("..\n.#")
    scenes = (f'[[scene]]\nname = "{map}"\nmap = "{map}"\n' for map in ("3x1", "alley", "cell.txt"))
    (tmp_path / "a.toml").write_text("".join(scenes))
    sized, alley, cell = (scene.grid for scene in load_roster(tmp_path / "a.toml").scenes)
    assert (sized.rows, alley.title, cell.rows) == (("...",), "Alley", ("..", ".#"))


def test_a_figure_may_use_a_sheet_of_the_campaign(table, bring):
    table.play(f"import {ROSTER}")
    bring(table, '[[scene]]\nname = "Den"\nfigures = [{ sheet = "sbire", copy = true }]')
    assert [table.state.name(who) for who in table.state.scenes["Den"].lineup] == ["Sbire 1"]


def test_importing_again_replaces_only_what_the_party_has_not_entered(table, bring):
    bring(table).play("new Ada player=yes", "send Ada to=Road", "send Ada to=Mill", "close Road")
    bring(table, MILL.replace("copy = 2", "copy = 1") + 'map = "2x1"')
    assert len(table.state.scenes["Mill"].lineup) == 4
    assert table.state.scenes["Road"].map.grid.rows == ("..",)
    assert any("Mill" in line and "left" in line for line in table.told())


def test_importing_again_leaves_no_trace_even_of_a_trial_fight(table, bring):
    before = bring(table).state.scenes["Mill"]
    table.play("scene Mill", "wake all", "door D2", "fight", "hurt rat1 1")
    assert (bring(table).state.scene, table["Rat 1"]["wounds"]) == (before, 0)


def test_someone_may_move_to_an_earlier_scene(table, bring):
    bring(table)
    bring(
        table,
        '[[scene]]\nname = "Road"\nfigures = [{ sheet = "Miller" }]\n[[scene]]\nname = "Mill"',
    )
    assert (table.state.scenes["Road"].lineup, table.state.scenes["Mill"].lineup) == (
        ("Miller",),
        (),
    )


@pytest.mark.parametrize("french", [None, False, True])
def test_what_is_exported_lays_out_the_same_scenes(table, bring, tmp_path, french):
    text = MILL if french is None else shipped("heron", french=french).read_text(encoding="utf-8")
    written = adventure_text(bring(table, text).state)
    second = bring(Table(tmp_path / "second.toml"), written)
    assert (second.state.scenes, second.json) == (table.state.scenes, table.json)
    assert adventure_text(second.state) == written


def test_an_export_holds_the_standing_npcs_and_their_sheets_alone(table, bring):
    bring(table).play("new Ada player=yes", "new Cat", "scene Mill", "send Ada", "hurt rat1 2")
    table.play("put Miller off", "kill Miller", "entrance F3", "paint F3 wall")
    read = read_pasted(adventure_text(table.state, ["mill"]))
    assert [sheet.name for sheet in read.sheets] == ["Rat"]
    assert [[member.sheet for member in scene.members] for scene in read.scenes] == [["Rat"] * 2]


@pytest.mark.parametrize(("names", "said"), [([], "no scene with a name"), (["Moon"], "Moon")])
def test_there_must_be_something_to_export(table, names, said):
    with pytest.raises(Refusal) as caught:
        adventure_text(table.state, names)
    assert said in describe(caught.value)


def test_an_edited_copy_is_exported_as_it_is(table, bring, tmp_path):
    bring(table).play("scene Mill", 'set rat1 name=King armour=2 weapons="fang (bite 1)"')
    written = adventure_text(table.play("set rat2 tactic=hunt move=7").state)
    for state in (bring(Table(tmp_path / "b.toml"), written).state, bring(table, written).state):
        king, rat = (state.characters[who].sheet for who in state.scenes["Mill"].lineup[:2])
        assert (king.name, king.armour, king.weapons[0].name) == ("King", 2, "fang")
        assert (rat.name, rat.tactic, rat.move) == ("Rat 2", "hunt", 7)


def test_only_force_replaces_a_scene_that_was_made_by_hand(table, tmp_path):
    path = tmp_path / "mill.toml"
    path.write_text(MILL, encoding="utf-8")
    table.play("scene mill", "map 9x9")
    assert "“mill” was made by hand" in describe(table.refuses(f"import {path}"))
    table.play(f"import {path} force", "paint A1 floor", f"import {path}")
    assert table.state.scene.map.grid.rows[0] == "######"


def test_a_dungeon_is_under_fog_unless_its_scene_says_otherwise(table, bring, tmp_path):
    dungeon = tmp_path / "crypt.json"
    dungeon.write_text('{"rects": [{"x": 0, "y": 0, "w": 2, "h": 2}]}')
    scene = "[[scene]]\nname = '{}'\nmap = 'crypt.json'\n"
    bring(table, scene.format("Dark") + scene.format("Lit") + "fog = false").play(f"map {dungeon}")
    assert [scene.map.fog for scene in table.state.scenes.values()] == [True, True, False]


def test_an_import_lists_each_alias(table, bring):
    assert "The players will know Miller as “The Sack”." in " ".join(bring(table).told())


CLOCKS = """\
[[horloge]]
nom = "Tide"
taille = 6
remplis = 2
caché = oui

[[scene]]
name = "Bank"
texte = "Mud."
map = "3x3"
entrance = "A1"
face = "sud"
figures = [{ sheet = "Rat", copy = true, moral = "fuir seul" }]

[[character]]
name = "Rat"
"""


def test_clocks_texts_and_morale_are_read_and_written_back(table, bring, tmp_path):
    written = adventure_text(bring(table, CLOCKS).state)
    for each in (table, bring(Table(tmp_path / "b.toml"), written)):
        assert each.json["clocks"] == [{"name": "Tide", "filled": 2, "size": 6, "hidden": True}]
        each.play("new Ada player=yes", "scene Bank", "send Ada")
        scene = each.state.scene
        assert (scene.text, scene.map.figures["Ada"].facing) == ("Mud.", "south")
        assert each.state.characters[scene.lineup[0]].sheet.morale.does == "flee"
    assert bring(table.play("tick Tide"), CLOCKS).state.clocks["Tide"].filled == 3


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("taille = 6", "taille = 1", "line 3"),
        ("taille = 6", "", "size"),
        ("remplis = 2", "remplis = 7", "6"),
        ('entrance = "A1"', "", "entrance"),
        ("fuir seul", "fuir", "fuir"),
    ],
)
def test_a_faulty_clock_or_facing_is_named(old, new, said):
    with pytest.raises(Refusal) as caught:
        read_pasted(CLOCKS.replace(old, new))
    assert said in describe(caught.value)


def test_a_trap_that_was_walled_up_does_not_stop_the_export_from_being_read(table):
    table.play("scene Den", "map 3x3", "mark pit A1 hurt=2", "mark rune A1", "paint A1 wall")
    path = table.path.with_name("den.toml")
    path.write_text(adventure_text(table.state), encoding="utf-8")
    marks = table.play("rename name=Old", f"import {path}").state.scenes["Den"].map.marks
    assert [mark.name for mark in marks] == ["rune"]
