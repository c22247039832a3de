"""What `f` asks before a fight starts."""

import pytest

from tests.pilot import at_table
from tests.table import ROSTER

SURPRISE = "Take them by surprise"


@pytest.fixture
def yard(table):
    return table.play(f"import {ROSTER}", "map 9x3", "add Bastien at=A2")


@pytest.mark.parametrize("waiting", ["waiting", ""])
async def test_foes_with_their_backs_turned_can_be_surprised(yard, waiting):
    async with at_table(yard.play(f"add Sbire x2 at=H2 face=east {waiting}")) as gm:
        await gm.press("f")
        assert "▶" in gm.row(SURPRISE)
        await gm.press("enter")
    assert (yard.state.fight.surprised, len(yard.state.fighters)) == ("gang", 3)


@pytest.mark.parametrize("lookout", ["at=F2 face=west", "at=F2 face=north", ""])
async def test_one_foe_who_may_have_seen_the_party_spoils_it(yard, lookout):
    async with at_table(yard.play("add Sbire x2 at=H2 face=east", f"add Guetteur {lookout}")) as gm:
        await gm.press("f")
        assert SURPRISE not in gm.text


async def test_a_foe_behind_a_wall_has_seen_nothing(yard):
    async with at_table(yard.play("paint E1:E3 wall", "add Sbire at=H2 face=west")) as gm:
        await gm.press("f")
        assert SURPRISE in gm.text


async def test_the_dead_are_not_brought_to_a_fight(table):
    table.play(f"import {ROSTER}", "kill Bastien", "add Sbire", "add Désiré", "remove Désiré")
    async with at_table(table) as gm:
        await gm.press("f", "enter")
        assert "Bastien" not in gm.row("Bring the party")
        await gm.press("enter")
    assert "Aliénor" in table.state.lineup
    assert "Bastien" not in table.state.lineup


async def test_foes_have_not_seen_a_hero_who_is_too_far(yard):
    async with at_table(yard.play("rule sight=4", "add Sbire at=H2 face=west")) as gm:
        await gm.press("f")
        assert SURPRISE in gm.text
