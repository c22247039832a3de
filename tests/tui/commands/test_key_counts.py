"""How many keys the commonest jobs take, from the panes and back to them."""

from contextlib import asynccontextmanager

from engine.model import commands as cmd
from tests.ambush import ambush, until_turn
from tests.pilot import at_table


@asynccontextmanager
async def job(table, most):
    async with at_table(table) as gm:
        yield gm
        assert gm.keys_pressed <= most
        assert gm.screen.dialog is None and not gm.screen.commands.typing


def played(table, count):
    return [step.command for step in table.timeline.steps[-count:]]


def strong(table, name):
    """So that their blows land, whatever the dice."""
    return table.play(f"set {name} hargne=9 adresse=9 elegance=9")


async def test_an_npc_attacks_as_before_the_target_reacts_and_the_turn_passes(table):
    strong(ambush(table, "Renaude"), "Renaude").play("attack capucine successes=0", "next")
    async with job(until_turn(table, "Renaude"), most=3) as gm:
        await gm.press("A", "y", "n")
    attack, reaction, passing = played(table, 3)
    assert attack == cmd.Attack(who="Renaude", targets=("Capucine",), weapon="sabre")
    assert (reaction.verb, reaction.who, passing.verb) == ("react", "Capucine", "next")


async def test_eight_thugs_attack_two_heroes_who_react_and_the_turn_passes(table):
    async with job(ambush(table), most=14) as gm:
        await gm.press("a", "space", "right", "space", "enter")
        landing = {o["target"] for o in table.json["outcomes"] if o["success"]}
        await gm.press("y", "n")
    volley, reactions, passing = played(table, 3)
    targets = [attack.targets for attack in volley.parts]
    assert sorted(targets) == [("Bastien",)] * 4 + [("Capucine",)] * 4
    assert {reaction.who for reaction in reactions.parts} == landing == {"Bastien", "Capucine"}
    assert passing.verb == "next" and table.json["fight"]["group"] is None


async def test_a_player_calls_out_two_successes_the_npc_reacts_and_it_lands(table):
    ambush(table, "Bastien").play("attack sbire5 successes=0", "next")
    async with job(until_turn(table, "Bastien"), most=5) as gm:
        await gm.press("a", "2", "enter")
        assert (table.json["rolls"][0]["dice"], table.json["rolls"][0]["successes"]) == ((), 2)
        await gm.press("y", "enter")
    attack, reaction, settling = played(table, 3)
    assert (attack.targets, reaction.who, settling.verb) == (("Sbire#5",), "Sbire#5", "ok")


async def test_a_riposte(table):
    async with job(ambush(table, "Renaude").play("attack capucine successes=0"), most=3) as gm:
        await gm.press("D", "enter")
    assert played(table, 1) == [
        cmd.Attack(who="Capucine", targets=("Renaude",), made_as="reaction")
    ]


async def test_everyone_rolls_a_talent_out_of_turn(table):
    async with job(ambush(table), most=8) as gm:
        await gm.press("C", *"sho", "enter", "y")
    assert {(roll.who, roll.talent) for roll in table.state.rolls} == {
        ("Bastien", "shoot"),
        ("Capucine", "shoot"),
    }
    assert table.json["calls"] == []


async def test_the_target_of_an_attack_three_steps_back_is_changed(table):
    ambush(table, "Renaude").play("attack bastien successes=2", "react", "ok", "note later")
    async with job(table, most=6) as gm:
        await gm.press("tab", "up", "enter", "c", "enter", "enter")
    attack, reaction, _settling, _note = played(table, 4)
    assert (attack.targets, reaction.who) == (("Capucine",), "Capucine")
