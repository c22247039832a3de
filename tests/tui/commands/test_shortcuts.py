import re

import pytest

from engine.model import commands as cmd
from engine.options.asking import Declared
from engine.rules.attitudes import Attitude
from engine.session.seat import Seat
from presentation.base.i18n import speak
from tests.ambush import ambush, until_turn
from tests.pilot import at_seat, at_table
from tests.table import Table
from web.page import render


async def test_the_gm_is_offered_to_reveal_an_unseen_attacker(demo):
    demo.play("guetteur1: attack bastien successes=2 force")
    async with at_table(demo) as gm:
        assert "[.] reveals Guetteur 1" in gm.text
        await gm.press(".")
    assert not demo["Guetteur 1"]["hidden"] and demo.state.rolls


async def test_attacking_again_opens_the_form_once_the_target_has_fallen(demo):
    demo.play("attack capucine", "kill capucine")
    async with at_table(demo) as gm:
        await gm.press("A")
        assert ": attack Bastien" in gm.text
    assert not demo.state.rolls


async def test_a_breather_is_suggested_and_taken_by_those_with_no_dice(table):
    ambush(table).play("set sbire2 action_reserve=3")
    async with at_table(table) as gm:
        assert "No dice left for Sbire 2. [b]" in gm.text
        await gm.press("b")
    assert table.state.fight.breathing == {"Sbire#2"}


@pytest.mark.parametrize(
    ("language", "word", "found"),
    [("en", "poison", "state"), ("en", "export", "export"), ("fr", "riposte", "riposte")],
)
async def test_the_palette_knows_everyday_words(demo, language, word, found):
    speak(language)
    async with at_table(demo) as gm:
        await gm.type("p" + word)
        assert gm.row("▶").split()[2] == found


async def test_a_call_opens_a_filled_form_on_each_seat_and_both_can_answer(demo):
    async with at_seat(Table(demo.path), "Bastien") as bastien:
        demo.play('call bastien firmin ask "Hold on?" -ice risk=2')
        await bastien.until("Hold on?” · −ice · 2 boxes at risk")
        await bastien.press("+")
        Table(demo.path).play("Firmin: answer")
        await bastien.press("enter")
        assert bastien.screen.dialog is None
    demo.session.refresh()
    assert [factor.name for factor in demo.state.rolls[1].factors] == ["ice", "Strong as a mule"]


async def test_calls_are_folded_or_declined_one_after_the_other(demo):
    demo.play('call bastien ask "Hold on?" risk=2', "call bastien tempt slow")
    async with at_seat(Table(demo.path), "Bastien") as player:
        await player.until("Hold on?")
        await player.press("Q")
        assert "give in to “Slow to anger”" in player.text
        await player.press("X")
        assert player.screen.dialog is None
    demo.session.refresh()
    assert demo.state.rolls[0].folded and demo.json["calls"] == []


async def test_a_call_that_the_gm_answers_leaves_the_seat(demo):
    demo.play("call bastien test strike")
    async with at_seat(Table(demo.path), "Bastien") as player:
        await player.until("The GM calls: test strike")
        demo.play("answer", "note done")
        await player.until("done")
        assert player.screen.dialog is None


@pytest.mark.parametrize("keys", [["r", "enter"], ["y"]])
async def test_a_seat_answers_an_attacker_whom_it_cannot_see(demo, keys):
    demo.play("guetteur1, sbire1: attack bastien successes=2/2 force")
    async with at_seat(Table(demo.path), "Bastien") as player:
        await player.press(keys[0])
        assert "Guetteur" not in player.text
        await player.press(*keys[1:])
    demo.session.refresh()
    assert demo.state.rolls[2].who == "Bastien"


async def test_each_member_of_a_group_attacks_again_as_they_did(table):
    ambush(table).play("sbire1-6: attack capucine successes=0/0/0/0/0/0")
    table.play("sbire7-8: attack bastien successes=0/0", "kill sbire1", "next")
    async with at_table(until_turn(table, "Sbire 2")) as gm:
        await gm.press("A")
    assert [roll.targets[0] for roll in table.state.rolls] == ["Capucine"] * 5 + ["Bastien"] * 2


async def test_closing_in_with_no_dice_blames_the_dice(table):
    fighter = 'hargne=2 talents="hit (HAR) 3" weapons="club (hit 1)"'
    table.play(f"new Ada player=yes {fighter} move=9", f"new Thug {fighter}", "map 6x6")
    table.play("add Ada at=B2", "add Thug x2 at=C2", "fight")
    until_turn(table, "Ada").play("walk", "walk")
    async with at_table(table) as gm:
        await gm.press("I")
        assert "No dice left for Ada" in gm.text
        assert "no way" not in gm.text.lower()


async def test_an_attacks_odds_need_no_key_and_real_dice_are_rerolled_first(demo):
    async with at_table(demo) as gm:
        await gm.press("a")
        for terms in ("Unopposed:", "reacts:"):
            assert re.search(r"% to hit · about [\d.]+ boxes · .*% to fell", gm.row(terms))
        assert "reroll one die first" in gm.row("Dice or successes")


async def test_a_seat_prepares_its_turn_from_the_palette(demo):
    async with at_seat(Table(demo.path), "Bastien") as player:
        await player.type("pprepare my", "enter")
        assert player.screen.dialog.filling.form.verb.name == "intend"


async def test_a_new_kind_of_option_reaches_the_table_a_seat_and_a_phone(demo, monkeypatch):
    def change_of_stance(asking):
        other = next(each for each in Attitude if each != asking.character.stance)
        return [asking.tried(cmd.Stance(who=asking.who, attitude=other))]

    monkeypatch.setattr("engine.options.KINDS", [Declared("turn", change_of_stance, False)])
    until_turn(demo, "Bastien")
    for screen in (at_table(demo), at_seat(Table(demo.path), "Bastien")):
        async with screen as someone:
            assert "z Stance" in someone.lines[-1]
            await someone.press("p")
            assert "Change stance to" in someone.row("▶ ")
    assert "Change stance to" in render.page(Seat(demo.session.campaign, "Bastien"), "/")
