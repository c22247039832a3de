import pytest

from presentation.base.i18n import speak
from tests.ambush import ambush, until_turn
from tests.pilot import at_seat, at_table
from tests.table import Table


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
