"""The dead and the archived, whom plurals leave out."""

import pytest

from engine.base.refusal import Refusal
from presentation.refusals.describe import describe
from tests.engine.scripts import order, refusal, run


@pytest.fixture
def bereaved(table):
    return run(table, "new Ada PC=yes; new Bo PC=yes; new Cy PC=yes; hurt Ada Bo 2; kill Cy")


def test_the_dead_do_not_hold_up_the_living(bereaved):
    run(bereaved, "heal players 9; aubaine players +1; scene Yard; send players")
    assert [bereaved[name]["aubaines"] for name in ("Ada", "Bo", "Cy")] == [1, 1, 0]
    assert (bereaved["Ada"]["wounds"], bereaved["Cy"]["dead"]) == (0, True)
    assert bereaved.state.lineup == ("Ada", "Bo")


def test_only_force_heals_the_dead_of_a_plural(bereaved):
    assert not run(bereaved, "heal players 9 force")["Cy"]["dead"]


def test_a_dead_hero_does_not_join_the_next_fight(bereaved):
    assert order(run(bereaved, "add players; fight; kill Bo; end keep; fight")) == "Ada"


def test_the_archived_leave_any_scene_and_every_plural_until_named(bereaved):
    run(bereaved, "scene Yard; send Bo; fight; scene; archive Bo Cy")
    assert bereaved["Bo"]["archived"]
    assert bereaved.state.scenes["Yard"].lineup == ()
    assert run(bereaved, "add players").state.lineup == ("Ada",)
    assert refusal(bereaved, "archive Bo") == "nobody_to_archive"
    run(bereaved, "add Bo")
    assert (bereaved["Bo"]["archived"], bereaved["Bo"]["wounds"]) == (False, 2)


def test_archiving_drops_the_calls_that_wait(bereaved):
    assert run(bereaved, "call Ada Bo ask; archive Bo").json["calls"] == [
        {"who": "Ada", "verb": "ask"}
    ]


def test_a_copy_is_removed_and_not_archived(bereaved):
    assert refusal(bereaved, "new Rat; add Rat x2; archive rat1") == "nobody_to_archive"


@pytest.mark.parametrize(
    ("who", "cause"), [("rat1", "A copy is not archived"), ("Cy", "Already in the archive: Cy.")]
)
def test_a_refusal_to_archive_names_its_cause(bereaved, who, cause):
    with pytest.raises(Refusal) as caught:
        run(bereaved, f"new Rat; add Rat x2; archive Cy; archive {who}")
    assert describe(caught.value).startswith(cause)


def test_a_plural_of_the_dead_alone_names_nobody(bereaved):
    assert refusal(bereaved, "new Rat; add Rat x3; kill rat1-3; heal rat1-3 1") == "nobody_left"


@pytest.mark.parametrize("joining", ["add Cy", "add players", "send Cy"])
def test_a_new_hero_with_no_side_takes_that_of_most_of_the_party(table, joining):
    run(table, "new Ada PC=yes side=crew; new Bo PC=yes side=Crew; new Cy PC=yes")
    assert run(table, joining).state.characters["Cy"].side == "crew"


def test_one_hero_with_a_side_does_not_draw_another_to_it(table):
    run(table, "new Ada PC=yes side=red; new Bo PC=yes; add players")
    assert table.state.sides == {"red": ["Ada"], "players": ["Bo"]}


def test_a_party_sent_to_a_map_is_told_in_one_line(table):
    run(table, "new Ada PC=yes; new Bo PC=yes; add players; scene Yard; map 5x5; entrance B2")
    assert run(table, "send players").told() == ["Ada and Bo leave for “Yard”."]
