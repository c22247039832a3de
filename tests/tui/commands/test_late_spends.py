import pytest

from engine.session.earlier import late_spends
from tests.pilot import at_table

FIGHTER = 'talents="hit (HAR) 2" defence=hit boxes=9 weapons="club (hit 1)"'


@pytest.fixture
def parried(table):
    """Ada's parry failed by one, with a die that a higher rank would count, and the blow landed."""
    return table.play(
        f"new Ada player=yes hargne=1 {FIGHTER} trades.scout=2",
        f"new Thug hargne=4 {FIGHTER}",
        "add Ada",
        "add Thug",
        "fight",
        "Thug: attack ada successes=2 force",
        "react dice=13",
        "next",
    )


def test_what_could_have_been_spent_is_read_as_the_roll_then_stood(parried):
    parried.play("note later")
    found = late_spends(parried.session)
    assert {late.then.step for late in found} == {7}
    assert found[0].offer.then.damage < found[0].offer.now.damage == parried["Ada"]["wounds"]


def test_nothing_is_late_while_the_roll_is_open_or_once_it_is_exploited(parried):
    assert not late_spends(parried.play("undo").session)
    assert not late_spends(parried.play("exploit rank", "next").session)


async def test_potential_on_a_parry_whose_blow_has_landed_takes_three_keys(parried):
    assert parried["Ada"]["wounds"]
    async with at_table(parried) as gm:
        await gm.press("s")
        assert "late hit · 100% to stop it" in gm.row("Ada, exploit rank")
        await gm.press("enter", "enter")
    assert parried["Ada"]["wounds"] == 0
    assert [step.command.verb for step in parried.timeline.steps[-2:]] == ["exploit", "next"]
