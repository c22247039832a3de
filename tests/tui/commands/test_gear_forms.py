import pytest

from engine.language.verbs import VERBS
from engine.options import options
from engine.options.gear import for_a_thing
from engine.session.seat import Seat
from presentation.base.i18n import speak
from presentation.help.usage import usage
from presentation.options import option_label
from tests.pilot import at_seat, at_table
from tests.table import Table


@pytest.fixture
def camp(table):
    return table.play(
        'new Ada player=yes gear="rope 2kg | torch x3"',
        "new Bo player=yes",
        'new Thug gear="gelders x12"',
        "add Ada",
        "add Bo",
        "add Thug x1",
        "kill thug1",
        "gain stash lantern",
    )


async def opened(gm, verb):
    await gm.type("p" + verb, "enter")


async def test_handing_offers_what_is_carried_and_a_friend_first(camp):
    async with at_table(camp) as gm:
        await opened(gm, "hand")
        assert "torch (×3)" in gm.text
        await gm.press("t", "2", "enter")
    assert camp["Bo"]["gear"] == {"torch": 2}


async def test_taking_finds_who_holds_the_thing(camp):
    async with at_table(camp) as gm:
        await opened(gm, "take")
        assert "take lantern from=stash" in gm.text
        await gm.press("g", "5", "enter")
    assert camp["Ada"]["gear"]["gelders"] == 5


async def test_the_stash_can_gain(camp):
    async with at_table(camp) as gm:
        await opened(gm, "gain")
        await gm.type("the s", "down", *"oil", "down", "4", "enter")
    assert camp.json["stash"] == {"lantern": 1, "oil": 4}


async def test_gear_is_used_and_the_fallen_looted(camp):
    async with at_table(camp) as gm:
        await opened(gm, "use")
        await gm.press("t", "enter")
        await opened(gm, "loot")
        await gm.press("enter")
    assert camp["Ada"]["gear"]["torch"] == 2
    assert camp.json["stash"]["gelders"] == 12


async def test_archiving_offers_the_selected_hero(camp):
    async with at_table(camp) as gm:
        await gm.press("down")
        await opened(gm, "archive")
        await gm.press("enter")
    assert camp["Bo"]["archived"]


async def test_a_seat_takes_from_the_stash_alone(camp):
    async with at_seat(Table(camp.path), "Bo") as bo:
        await opened(bo, "take")
        assert "gelders" not in bo.text
        await bo.press("enter")
    camp.session.refresh()
    assert camp["Bo"]["gear"] == {"lantern": 1}


def test_a_seat_is_offered_what_its_gear_allows(camp):
    ada, bo = (Seat(camp.session.campaign, name) for name in ("Ada", "Bo"))
    assert {"use", "hand", "take"} <= options(ada, ada.who).verbs
    assert {"use", "hand"}.isdisjoint(options(bo, bo.who).verbs)
    labels = [option_label(each, ada.view.known) for each in for_a_thing(ada, ada.who, "torch")]
    assert labels == ["Hand to Bo", "Put in the stash", "Use one"]


async def test_a_new_name_may_be_the_beginning_of_a_known_one(camp):
    async with at_table(camp) as gm:
        await opened(gm, "gain")
        await gm.press("down", *"lan", "delete", "enter")
    assert camp["Ada"]["gear"]["lan"] == 1


def test_the_french_usage_names_the_word_that_is_read(camp):
    speak("fr")
    assert "NOM|tout " in usage(VERBS["take"])
    assert camp.play("Ada: prendre tout de=coffre")["Ada"]["gear"]["lantern"] == 1


@pytest.mark.parametrize("name", ["10-foot pole", "50 ft of chain", "rope 2nd hand"])
async def test_digits_that_a_letter_follows_are_part_of_the_name(camp, name):
    async with at_table(camp) as gm:
        await opened(gm, "gain")
        await gm.press("down", *name, "enter")
    assert camp["Ada"]["gear"] == {"rope": 1, "torch": 3, name: 1}
