import shutil

import pytest

from engine.base.refusal import Refusal
from engine.importers.bestiary import bestiary
from engine.model.commands import Import, Next, Note
from engine.model.requests import Declare
from engine.model.sheet import Sheet
from engine.session.seat import Seat
from tests.table import ROSTER


@pytest.mark.parametrize("typed", ["my party.toml", '"my party.toml"', "~/my party.toml"])
def test_a_roster_is_found_by_the_campaign_or_at_home(table, tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copyfile(ROSTER, tmp_path / "my party.toml")
    assert len(table.play(f"import {typed}").state.sheets) == 9


def test_the_bestiary_answers_to_either_language(table):
    table.play("stock mastiff", "stock gargouille")
    assert [sheet.name for sheet in table.state.sheets] == ["Mastiff", "Gargouille"]
    assert table.refuses("stock mastif1").facts["near"] == ["Mastiff"]


@pytest.mark.parametrize("french", [False, True])
def test_every_stock_fighter_can_attack_and_react(table, french):
    table.session.french = french
    table.play("new Dummy boxes=100 hargne=1 talents.hargne.hit=1")
    fighters = [sheet for sheet in bestiary(french=french) if sheet.attitudes]
    for sheet in fighters:
        table.play(f'stock "{sheet.name}"', f'"{sheet.name}": attack dummy')
        table.play(f'Dummy: attack "{sheet.name}" talent=hit power=0', "react")
    assert len(fighters) >= 14


def test_too_many_undos_are_refused_whole(table):
    table.play("note one", "note two")
    assert table.refuses("undo 3").facts == {"most": 2}
    assert table.refuses("redo").code == "nothing_to_redo"


def test_the_unnamed_sides_have_french_names(table):
    table.play("new Ada player=yes", "new Rat", "add Ada", "add Rat", "combat surprise=joueurs")
    assert table.json["fight"]["active"] == "Rat"


def test_a_map_is_found_by_the_campaign_by_name_or_by_size(cast, tmp_path):
    (tmp_path / "cell.txt").write_text("###\n#.#\n###", "utf-8")
    assert cast.play("map cell.txt").json["map"]["rows"] == ["###", "#.#", "###"]
    assert cast.play("map alley").json["map"]["width"] == 17
    assert cast.play("map 4x2").json["map"]["rows"] == ["....", "...."]
    assert cast.play("map none").json["map"] is None
    assert cast.refuses("map nowhere.txt").code == "map_missing"


def test_a_prepared_fight_keeps_its_map_once_the_file_has_gone(cast, tmp_path):
    (tmp_path / "cell.txt").write_text("..", "utf-8")
    cast.play("prepare Jail map=cell.txt Imp at=B1")
    (tmp_path / "cell.txt").unlink()
    assert cast.play("launch Jail")["Imp"]["at"] == "B1"


def test_pasted_sheets_need_no_file(table):
    table.session.submit(Declare(Import(source="pasted", sheets=(Sheet(name="Rat"),))))
    assert list(table.json["characters"]) == ["Rat"]


def test_what_a_rosters_reader_says_comes_once_and_not_for_a_preview(table, tmp_path):
    (tmp_path / "old.csv").write_bytes("name\nMaëlle\n".encode("cp1252"))
    session = table.session
    request = session.read("import old.csv")
    session.foresee(request)
    session.submit(request, session.meaning(request))
    assert len(session.campaign.take_notices()) == 1


def test_a_step_played_in_another_scene_is_amended_there(fight):
    fight.play("scene Roof")
    Seat(fight.session.campaign, "Ada").play("attack imp successes=1")
    fight.play("amend 8 attack sentry")
    assert fight.state.scenes[""].rolls[0].targets == ("Sentry",)


def moves(*commands):
    return lambda played, _state: commands[len(played) : len(played) + 1]


def test_a_press_plays_on_until_a_move_is_refused(table):
    played = table.session.play_on(moves(Note(text="a"), Note(text="b"), Next(), Note(text="c")))
    assert [(moment.number, moment.step.command.text) for moment in played] == [(1, "a"), (2, "b")]
    with pytest.raises(Refusal):
        table.session.play_on(moves(Next()))


def test_a_press_with_no_move_writes_nothing(table):
    before = table.path.read_bytes()
    assert (table.session.play_on(moves()), table.path.read_bytes()) == ([], before)


def test_presses_are_taken_back_and_brought_back_whole_however_deep(table):
    session, presses = table.session, table.session.presses
    for count in (2, 1, 3):
        session.play_on(moves(*[Note(text="again")] * count))
    ways = {"undo": (presses.last, (3, 1, 2)), "redo": (presses.next, (2, 1, 3))}
    for verb, (counter, counts) in ways.items():
        for count in counts:
            assert counter(table.timeline) == count
            table.play(f"{verb} {count}")
