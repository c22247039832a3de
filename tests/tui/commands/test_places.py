"""An adventure at the table: preparing it, exploring it, and how many keys each job takes.

  ABCDEFGHIJKLMNOP
1 ################
2 #........#.....#
3 #........+.....#
4 #........#.....#
5 ####L#####.....#
6 #........#.....#
7 ################
"""

import pytest

from tests.engine.judge.map.yard import where
from tests.pilot import at_seat, at_table
from tests.table import ROSTER
from tests.tui.commands.test_key_counts import job, played
from tests.tui.map.test_pane import click

PARTY = ("Aliénor", "Bastien", "Capucine", "Désiré")
ROWS = [line[2:] for line in __doc__.splitlines()[3:]]


@pytest.fixture
def crypt(table, tmp_path):
    """The party at the west end, and four thugs who wait behind the door."""
    (tmp_path / "crypt.txt").write_text("\n".join(ROWS), encoding="utf-8")
    table.play(f"import {ROSTER}", "scene Crypt", f"map {tmp_path / 'crypt.txt'} fog")
    table.play("entrance B3", "add Sbire x4 group waiting at=M3")
    return table.play(f"send {' '.join(PARTY)}")


@pytest.fixture
def brawl(crypt):
    """The same, at the open door, in a fight and on Capucine's turn."""
    crypt.play("march I3", "door J3", "wake Sbire", "fight", "put Capucine J3")
    while crypt.state.active != "Capucine":
        crypt.play("next")
    return crypt


async def travel(gm, *keys):
    """Keys that only move a cursor are not counted."""
    await gm.press(*keys)
    gm.keys_pressed -= len(keys)


async def test_four_heroes_move_to_a_square(crypt):
    async with job(crypt, most=2) as gm:
        await gm.press("w")
        await click(gm, "H3")
        assert "Aliénor, Bastien, Capucine and Désiré" in gm.text and "● " in gm.row("3 ██")
        await gm.press("enter")
    assert [command.verb for command in played(crypt, 1)[0].parts] == ["march"] * 4
    assert {where(crypt, who)[0] for who in PARTY} <= set("FGH")


async def test_two_clicks_march(crypt):
    async with job(crypt, most=0) as gm:
        await click(gm, "H3")
        await click(gm, "H3")
    assert "H3 east" in [where(crypt, who) for who in PARTY]


async def test_a_march_stops_at_a_door_and_foes_behind_it_are_woken_to_fight(crypt):
    async with at_table(crypt) as gm:
        await click(gm, "O3")
        assert "stops at I3, before a door" in gm.text
        await gm.press("enter")
        assert "Enter Open" in gm.text
        await gm.press("enter")
        assert "In sight, and waiting: Sbire 1–4. [f] wakes them." in gm.text
    async with job(crypt, most=2) as gm:
        await gm.press("f", "enter")
        assert len(crypt.json["fight"]["order"]) == 8
    async with at_table(crypt.play("undo 2")) as gm:
        await gm.press("f", "enter", "u")
        assert crypt.state.fight is None and crypt["Sbire 1"]["waiting"]


async def test_enter_opens_the_door_in_the_way_and_not_the_one_aimed_at(crypt):
    async with at_table(
        crypt.play("remove Sbire1-4", "paint M2:M6 wall", "paint M4 door", "march I3")
    ) as gm:
        await click(gm, "M4")
        await gm.press("enter")
    assert [crypt.json["map"]["rows"][row][column] for row, column in ((2, 9), (3, 12))] == [
        "/",
        "+",
    ]


async def test_enter_never_opens_a_locked_door(crypt):
    async with at_table(crypt) as gm:
        await click(gm, "E6")
        await gm.press("enter", "enter")
        assert crypt.json["map"]["rows"][4][4] == "L" and "Enter March" not in gm.text
        await gm.press("d")
        assert crypt.json["map"]["rows"][4][4] == "/"


async def test_a_foe_in_a_doorway_is_named_and_lets_the_party_by_once_a_prisoner(crypt):
    crypt.play("march H3", "door J3 open", "put sbire1 J3")
    async with at_table(crypt) as gm:
        await click(gm, "K5")
        assert "Sbire 1 bars the way" in gm.text
        await gm.press("enter")
        assert "type the command with `force`" in gm.text
    crypt.play("wake sbire1", "yield sbire1", "fog off", "march K5")
    assert {where(crypt, who)[0] for who in PARTY} & set("KL")


async def test_foes_seen_during_a_fight_are_offered(crypt):
    crypt.play("march I3", "add Renaude at=B2", "fight")
    async with at_table(crypt) as gm:
        await gm.type(":door J3", "enter")
        assert "In sight, and waiting: Sbire 1–4." in gm.text
        await gm.press("escape", "f", "enter")
    assert len(crypt.json["fight"]["order"]) == 9


async def test_the_fight_ends_and_everyone_stays(brawl):
    async with job(brawl.play("kill @Sbire"), most=2) as gm:
        assert "No foe is left in the fight. [F] ends it." in gm.text
        await gm.press("F", "enter")
        assert "w March" in gm.text
    assert brawl.state.fight is None and where(brawl, "Capucine") and where(brawl, "Sbire#1")


async def test_a_firepot_on_four_figures(brawl):
    brawl.play('set Capucine weapons="knife (stab 0) | firepot (shoot 1 ranged radius=1)"')
    async with job(brawl.play("put Bastien K3"), most=3) as gm:
        assert "* Area" in gm.text
        await gm.press("*")
        await travel(gm, "down")
        assert "Allies in the area: Bastien · " in gm.text
        await travel(gm, "right")
        assert "Allies in the area" not in gm.text
        await gm.press("enter", "enter")
    (roll,) = brawl.state.rolls
    assert (roll.weapon, str(roll.blast.at), len(roll.targets)) == ("firepot", "M3", 4)


async def test_a_foe_surrenders_and_another_flees(brawl):
    async with job(brawl, most=4) as gm:
        await gm.press("-", "3", "enter")
    assert played(brawl, 1)[0].verb == "yield" and brawl["Sbire 3"]["waiting"]
    async with job(brawl, most=2) as gm:
        await gm.press("-", "-")
    assert played(brawl, 1)[0].verb == "flee" and "Sbire#1" not in brawl.state.lineup


async def test_prisoners_are_not_offered_as_new_foes(brawl):
    async with at_table(brawl.play("yield Sbire3", "end stay", "add Renaude waiting at=K3")) as gm:
        assert "In sight, and waiting: Renaude." in gm.text


async def test_a_fear_test_for_all_and_a_state_on_those_who_fail(crypt):
    async with job(crypt, most=30) as gm:
        await gm.press("C", *"sho", "down", "1", "down", "down", *"dis", "enter", "y")
        await gm.press("x", *"afraid", "down", *"-1", "enter")
    failed = {each["who"] for each in crypt.json["outcomes"] if not each["success"]}
    assert len(crypt.state.rolls) == 4 and 0 < len(failed) < 4
    assert {who for who in PARTY if crypt[who]["states"] == ["afraid"]} == failed
    assert {crypt.state.characters[who].conditions[0].mod for who in failed} == {-1}


async def test_a_fight_with_no_players_character_asks_first(table):
    table.play(f"import {ROSTER}", "add Sbire x2")
    async with at_table(table) as gm:
        await gm.press("f", "enter")
        assert "No player's character is in this fight" in gm.text and not table.state.fight
        await gm.press("enter")
        assert len(table.json["fight"]["order"]) == 7
        await gm.press("u", "f", "enter", "down", "enter")
        assert sorted(table.json["fight"]["order"]) == ["Sbire 1", "Sbire 2"]


async def test_a_place_is_laid_out_on_its_map(table):
    table.play(f"import {ROSTER}", "add Bastien", "scene Cellar", "map 9x5 fog")
    async with at_table(table) as gm:
        await gm.press("O", "l", *"sbi", "down", "2", "enter", "f", "h", "g", "enter")
        await gm.press("left", "left", "space", "up", "m", *"pit", "enter")
        assert "pit" in gm.row("C2 ·")
        await gm.press("home", "e", "tab", "enter", "down", "enter", "w")
        await gm.press("B", "escape", "B", "l", "up", "enter", "escape")
    first, second = table["Sbire 1"], table["Sbire 2"]
    assert (first["at"], first["facing"], first["hidden"]) == ("E4", "east", True)
    assert (first["waiting"], second["waiting"]) == (False, True)
    assert table.state.groups == {"Sbire#1": "Sbire", "Sbire#2": "Sbire"}
    assert [(m["name"], list(m["squares"])) for m in table.json["marks"]] == [("pit", ["C2", "C3"])]
    assert (table.json["map"]["entrance"], table.json["map"]["rows"][2][4]) == ("A2", "L")


async def test_a_scene_that_is_not_in_play_stays_off_the_line_under_the_title(crypt):
    async with at_table(crypt.play("scene Tower", "add Renaude waiting", "scene Crypt")) as gm:
        assert "Initiative" in gm.lines[1]
    async with at_table(crypt.play("send Bastien to=Tower")) as gm:
        assert "Tower" in gm.lines[1]


async def test_the_view_follows_foes_who_come_out_of_the_fog(table):
    table.play(f"import {ROSTER}", "map 60x5 fog", "paint K1:K5 wall", "paint K3 door")
    table.play("add Bastien at=J3", "add Renaude waiting at=AJ3")
    async with at_table(table) as gm:
        await gm.press("w", "escape")
        assert "r↑" not in gm.text
        await gm.press("w", "d")
        assert "r↑" in gm.text


async def test_the_players_name_is_beside_the_gms(brawl):
    async with at_table(brawl.play('set Sbire1 alias="The Mask"', "ungroup @Sbire")) as gm:
        gm.screen.selected = "Sbire#1"
        await gm.press("K", "escape")
        assert "Sbire 1 “The Mask" in gm.text


async def test_a_seat_marches_alone_and_leaves_an_intention_that_the_queue_shows(crypt):
    async with at_seat(crypt, "Bastien") as player:
        await click(player, "H4")
        await player.press("enter", ";", *"breathe", "enter")
        assert "intends: breathe" in player.text
    crypt.session.refresh()
    assert where(crypt, "Bastien")[:2] == "H4" and where(crypt, "Aliénor")[:2] == "B3"
    async with at_table(crypt) as gm:
        assert "intends 1" in gm.row(" Bastien ")
    async with at_seat(crypt.play("fight"), "Bastien") as player:
        assert "Space Do as intended" in player.text
        await player.press("space", "enter")
        assert "intends" not in player.lines[-5] and "takes a breather" in player.text


@pytest.mark.parametrize(("key", "stops"), [("enter", True), ("!", False)])
async def test_a_march_offers_to_stop_where_an_unread_note_comes_into_view(table, key, stops):
    table.play("new Ada player=yes", "map 20x3", "annotate K1 Blood", "add Ada at=A2")
    async with at_table(table) as gm:
        await gm.press("w", "end", "end", "end", "end")
        assert "A note comes into view at F2." in gm.text
        await gm.press(key)
        assert str(table.state.scene.map.figures["Ada"].at) == ("F2" if stops else "T2")
        assert "Blood" in gm.text
        await gm.press("enter")
    assert str(table.state.scene.map.figures["Ada"].at) == "T2"
