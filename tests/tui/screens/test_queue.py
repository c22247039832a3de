"""The queue, read at a glance in a crowded fight."""

import pytest

from tests.pilot import at_seat, at_table, watching
from tests.table import ROSTER

PARTY = ("Aliénor", "Bastien", "Capucine", "Désiré")


@pytest.fixture
def party(table):
    table.play(f"import {ROSTER}", *(f"add {name}" for name in PARTY))
    return table


def queue_of(user):
    """The rows of the top panes."""
    top = next(y for y, line in enumerate(user.lines) if "Initiative" in line)
    bottom = next(y for y, line in enumerate(user.lines) if y > top and line.startswith("╰"))
    return user.lines[top + 1 : bottom]


def row_of(user, text):
    return next(row for row in queue_of(user) if text in row)


async def test_each_side_has_its_sign_and_the_border_says_which(party):
    party.play("add Sbire x1", "add Guetteur x1 side=watch", "fight")
    async with at_table(party) as gm:
        signs = [row_of(gm, name)[2] for name in ("Bastien", "Désiré", "Sbire 1", "Guetteur 1")]
        assert signs == ["○", "○", "▲", "◇"]
        assert "○ crew ▲ gang ◇ watch" in gm.text


async def test_a_group_is_one_row_that_unfolds(party):
    party.play(
        "add Sbire x8 group", "fight", "hurt sbire2 2", "hurt sbire3 7", "kill sbire5", "next"
    )
    async with at_table(party) as gm:
        assert len(queue_of(gm)) == 5
        assert "▸Sbire 7/8" in gm.row("▶")
        assert "▁ ▃ ▇ ▁ ✗ ▁ ▁ ▁" in gm.row("▶")
        assert "2 hurt" in gm.row("▶")
        assert len(gm.screen.selection) == 7
        await gm.press("right", "down", "down")
        assert "■■ □□ □□ □□" in row_of(gm, "Sbire 2")
        assert gm.screen.selection == ("Sbire#2",)
        await gm.press("left")
        assert len(queue_of(gm)) == 5
        assert len(gm.screen.selection) == 7


async def test_fallen_foes_share_a_row_and_a_fallen_hero_keeps_one(party):
    party.play("add Sbire x4", "fight", "kill sbire1 sbire3 sbire4", "hurt desire 12")
    async with at_table(party) as gm:
        assert len(queue_of(gm)) == 6
        assert "▸3 fallen" in queue_of(gm)[-1]
        assert "out" in row_of(gm, "Désiré")
        await gm.click("3 fallen")
        await gm.click("3 fallen")
        assert "dead" in queue_of(gm)[-1]


async def test_someone_selected_stays_selected_as_they_join_the_fallen(party):
    party.play("add Sbire x3", "fight", "hurt sbire1 8")
    async with at_table(party) as gm:
        await gm.click("Sbire 3")
        await gm.type("h8", "enter")
        assert "▸2 fallen" in queue_of(gm)[-1]
        assert gm.screen.selected == "Sbire#3"


async def test_the_party_and_whoever_plays_stay_in_sight_in_a_fight_of_twenty(party):
    party.play("add Sbire x10", "add Guetteur x6", "fight")
    async with at_table(party) as gm:
        for _ in range(20):
            rows = "\n".join(queue_of(gm))
            assert all(name in rows for name in PARTY)
            assert party.json["fight"]["active"] in gm.row("▶")
            await gm.press("n")
        assert "⋮" in "".join(queue_of(gm))


async def test_whoever_is_about_to_be_hurt_comes_into_sight(party):
    party.play("add Sbire x10", "add Guetteur x6", "fight")
    last = party.state.name([w for w in party.state.fight.order if "#" in w][-1])
    party.play(f'attack "{last}" successes=2')
    async with at_table(party) as gm:
        assert "due" in row_of(gm, last[-4:])


async def test_the_partys_wounds_stay_above_the_recap_of_a_crowded_fight(party):
    party.play("add Sbire x14", "fight", "hurt sbire1-14 1", "hurt bastien 5")
    async with at_table(party) as gm:
        await gm.press("F")
        assert all(name in "".join(queue_of(gm)) for name in PARTY)
        assert "■■■■ ■□□□" in row_of(gm, "Bastien")
        assert "Recap" in gm.text


async def test_a_long_feat_shows_its_name_and_progress(party):
    party.play("fight", 'feat "force the great gate" cost=3')
    async with at_table(party) as gm:
        assert "force the gre… 1/3" in row_of(gm, "Bastien")
        assert "“force the great gate” 1/3" in gm.text
        await gm.press(*"nnnn")
        assert " 2/3" in row_of(gm, "Bastien")


async def test_supplies_and_an_empty_weapon_show(table):
    table.play(
        'new Ada adresse=3 "shoot (ADR)"=2 supplies="bolts 6"'
        ' weapons="crossbow (shoot 1 ranged uses=bolts reload=2)"',
        "new Bob hargne=1 side=other",
        "add Ada",
        "add Bob",
        "fight",
        "next",
    )
    async with at_table(table) as gm:
        assert "bolts 6" in row_of(gm, "Ada")
        await gm.type(":attack bob successes=0", "enter", "escape")
        assert "unloaded" in row_of(gm, "Ada")
        assert "crossbow unloaded · bolts 5/6" in gm.text
        await gm.type(":reload", "enter", "escape")
        assert "reloading 1/2" in row_of(gm, "Ada")


async def test_a_plain_fight_has_no_line_for_scenes_or_calls(demo):
    async with at_table(demo) as gm:
        assert "Initiative" in gm.lines[1]


async def test_waiting_calls_are_in_view(party):
    party.play("call alienor bastien test notice att=subtilite")
    async with at_table(party) as gm:
        assert "Waiting for: Aliénor, Bastien (notice)" in gm.lines[1]


async def test_a_scene_is_made_and_left_by_key(party):
    party.play("add Sbire x1", "fight")
    async with at_table(party) as gm:
        await gm.press("Z", "enter", *"Roof", "enter")
        assert party.state.current == "Roof"
        assert "First scene (Bastien's turn)" in gm.lines[1]
        await gm.type(":send capucine", "enter", "escape", "Z", "enter")
        assert party.state.current == ""
        await gm.click("Roof (Capucine)")
        assert party.state.current == "Roof"


async def test_a_seat_sees_its_own_scene_and_nothing_of_the_others(party):
    party.play("add Sbire x3 group", "fight", 'scene "Roof"', "send capucine")
    party.play("add Guetteur x1", "fight", 'scene "Cellar"', "add Tarasque")
    async with at_seat(party, "bastien") as player:
        assert "▸Sbire 3/3" in player.text
        assert not [word for word in ("Guetteur", "Cellar", "Tarasque") if word in player.text]
    async with watching(party) as spectator:
        assert "Guetteur 1" in "".join(queue_of(spectator))
        assert "Cellar" not in spectator.text


async def test_a_party_of_eight_stays_in_sight_too(party):
    guests = [f"Guest{letter}" for letter in "ABCD"]
    party.play(*(line for name in guests for line in (f"new {name} player=yes", f"add {name}")))
    party.play("add Sbire x12", "fight")
    async with at_table(party) as gm:
        assert all(name in "".join(queue_of(gm)) for name in (*PARTY, *guests))


async def test_beside_a_map_remarks_are_whole(party):
    party.play("add Renaude", "add Guetteur x1 hidden", "hurt bastien 5")
    party.play("state bastien poison hurt=1 for=3", "state desire paralysed for=2")
    async with at_table(party) as gm:
        await gm.press("M", *"alley", "enter", *":put bastien C5", "enter", *"fog on", "enter")
        await gm.press("escape")
        assert "■■□□ −1D poison 3 " in row_of(gm, "Bastien")
        assert "□□□□ paralysed 2 +" in row_of(gm, "Désiré")
        assert "□□□□ hidden +" in row_of(gm, "Guetteur 1")


async def test_sheets_that_nobody_lined_up_share_one_row(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Sbire x2")
    async with at_table(table) as gm:
        assert "▸7 sheets" in gm.text and "Tarasque" not in gm.text.partition("Log")[0]
        await gm.press("down", "down", "down", "right", *["down"] * 8)
        assert "Tarasque" in gm.text.partition("Log")[0]


async def test_two_spellings_of_a_side_have_one_sign(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Sbire side=Guet", "add Renaude side=guet")
    async with at_table(table) as gm:
        assert "▲" in gm.row("Sbire") and "▲" in gm.row("Renaude")


async def test_long_names_are_whole_at_140_columns_beside_a_large_map(table):
    hero, foe = "Aliénor de Montrevault", "Arbalétrier du Guet"
    table.play(f'new "{hero}" player=yes hargne=3 traits=Bold', f'new "{foe}" hargne=2')
    table.play("map 60x70", f'add "{hero}" at=A1', f'add "{foe}" x2 at=C3', "fight")
    async with at_table(table, (140, 40)) as gm:
        assert "…" not in gm.text
        assert f"{hero} ·" in gm.row("Pot ") and f"{foe} 2" in gm.text.partition("Log")[0]


async def test_a_recap_keeps_its_columns_beside_a_large_map(table):
    table.play(f"import {ROSTER}", "map 60x70", "add Bastien at=A1", "add Sbire at=B1", "fight")
    async with at_table(table.play("end")) as gm:
        headings, hero = gm.row("dealt"), gm.lines[gm.lines.index(gm.row("dealt")) + 1]
        assert (
            "Bastien" in hero and hero.rindex("0") == len(headings.partition("│")[0].rstrip()) - 1
        )


async def test_after_a_fight_the_fallen_are_not_counted_among_those_who_wait(table):
    table.play(f"import {ROSTER}", "add Bastien", "add Sbire x5", "fight", "kill sbire1 sbire2")
    async with at_table(table.play("end stay", "note Well")) as gm:
        assert "▸2 fallen" in gm.text
        assert "▸3 waiting" in gm.text
