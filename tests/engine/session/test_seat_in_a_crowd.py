"""A seat among groups, volleys, calls and scenes, and on a map."""

import pytest
from attrs import evolve

from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.requests import Declare, Undo
from engine.players.public import UNSEEN
from engine.session.seat import Seat, seat_names
from presentation.refusals.describe import describe
from tests.engine.scripts import run


@pytest.fixture
def ada(fight):
    return Seat(fight.session.campaign, "Ada")


def refused(action, *args):
    with pytest.raises(Refusal) as caught:
        action(*args)
    return caught.value


@pytest.mark.parametrize("targets", ["troll1-2", "@Troll"])
def test_ranges_and_plurals_leave_out_the_hidden(fight, ada, targets):
    run(fight, "add Troll x3 group; hide troll1")
    ada.play(f"attack {targets}")
    assert fight.state.open_action.targets == ("Troll#2", "Troll#3")


def test_a_house_rule_covers_called_out_successes(fight, ada):
    ada.play("test fence successes=1")
    ada.play("exploit die successes=2")
    assert fight.json["rolls"][0]["successes"] == 2
    assert fight.timeline.steps[-1].typed
    run(fight, "rule seats_type_dice=false")
    assert refused(ada.play, "test fence successes=1").code == "typed_dice"
    assert not {"dice", "successes"} & {p.field for v in ada.verbs for p in ada.params(v)}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("roll 1d6 hidden", "gm_figure"),
        ("refill bolts", "gm_verb"),
        ("call ada test fence", "gm_verb"),
        ("players: answer", "other_character"),
        ("Céleste: decline", "other_character"),
    ],
)
def test_what_stays_the_gms(fight, ada, line, code):
    run(fight, "call ada céleste ask")
    assert refused(ada.play, line).code == code


def test_a_request_that_was_not_typed_is_vetted_too(fight, ada):
    attack = ada.read("attack imp")
    for request, code in [
        (Undo(), "gm_verb"),
        (Declare(cmd.Kill(people=attack.command.targets)), "gm_verb"),
        (evolve(attack, force=True), "gm_figure"),
        (Declare(evolve(attack.command, free=3)), "gm_figure"),
        (Declare(evolve(attack.command, who=attack.command.targets[0])), "other_character"),
        (Declare(evolve(attack.command, targets=("Imp",))), "stale"),
        (Declare(evolve(attack.command, targets=(UNSEEN,))), "stale"),
    ]:
        assert refused(ada.submit, request).code == code
        assert ada.meaning(request) != ada.meaning(attack)
    assert len(fight.timeline.steps) == 6


def test_it_answers_the_blow_of_its_choice_even_from_someone_unseen(fight, ada):
    run(fight, "add Sentry x3 group; hide sentry2; sentry1-3: attack ada successes=1/1/1 force")
    ada.play("react to=sentry2")
    ada.submit(Declare(cmd.React(who=ada.who, to=UNSEEN)))
    ada.play("react to=all")
    assert [roll.exchange for roll in fight.state.rolls[3:]] == [2, 1, 0]


def test_it_cannot_find_a_hidden_test_by_previewing_a_reaction(fight, ada):
    run(fight, "hide imp")
    alone = ada.foresee(ada.read("react"))
    run(fight, "Imp: test dodge force")
    assert ada.foresee(ada.read("react")) == alone


def test_a_refusal_names_nobody_hidden(fight, ada):
    run(fight, "hide imp; next")
    refusal = refused(ada.play, "walk")
    assert "Imp" not in repr(refusal.facts) + describe(refusal, public=True)


def test_two_seats_answer_one_call_in_any_order(fight, ada):
    run(fight, 'call ada céleste ask "Do you spot them?" risk=1')
    celeste = Seat(fight.session.campaign, "Céleste")
    assert [call.risk for call in ada.view.my_calls] == [1]
    celeste.play("answer +curious")
    ada.play("fold")
    assert [roll["who"] for roll in fight.json["rolls"]] == ["Céleste", "Ada"]
    assert not ada.view.calls


def test_it_plays_its_own_scene_wherever_the_gm_is(fight, ada):
    run(fight, "scene Roof; add Troll; Troll: test bash")
    assert refused(ada.play, "attack troll").code == "unknown_name"
    ada.play("next")
    assert (fight.json["scene"], len(fight.json["rolls"])) == ("Roof", 1)
    assert fight.state.within("").active == "Imp"
    assert (fight.timeline.steps[-1].scene, fight.timeline.steps[-1].seated) == ("", True)


def test_its_past_has_neither_the_gms_figures_nor_hidden_targets(fight, ada):
    run(fight, "attack sentry armour=0 range=long with=short; attack imp; hide imp")
    (attack,) = ada.past(ada.who)
    assert (ada.view.name(*attack.targets), attack.armour, attack.range) == ("Sentry", None, "long")
    assert not list(ada.past(attack.targets[0]))


def test_a_walk_stops_short_when_played_and_never_in_the_preview(fight, ada):
    run(fight, "map 6x1; put ada A1")
    walk = ada.read("walk D1")
    meant = ada.meaning(walk)
    run(fight, "hide imp; put imp D1")
    assert ada.foresee(walk) is None
    ada.submit(walk, meant)
    assert fight["Ada"]["at"] == "C1"


@pytest.mark.parametrize("line", ["attack imp with=short", "walk to=imp", "attack imp"])
def test_where_someone_is_in_the_fog_changes_no_answer(fight, ada, line):
    run(fight, "map 30x1 fog; paint D1 wall; put ada A1; put imp C1")
    answers = []
    for square in ("E1", "AD1"):
        run(fight, f"put imp {square}")
        refusal = refused(ada.foresee, ada.read(line))
        answers.append((refusal.code, refusal.facts))
    assert answers[0] == answers[1]


def test_a_key_opens_one_seat_whatever_the_names_become(fight):
    campaign = run(fight, "set Ada name=Shade; set Bruno name=Ada").session.campaign
    assert seat_names(campaign) == {"Ada": "Shade", "Bruno": "Ada", "Céleste": "Céleste"}
    assert Seat(campaign, "Ada", by_key=True).view.me.name == "Shade"
    assert refused(lambda: Seat(campaign, "Shade", by_key=True)).code == "no_seat"


def test_a_seat_whose_character_is_undone_is_refused_and_comes_back(table):
    seat = Seat(table.play("new Ana player=yes").session.campaign, "Ana")
    table.play("undo")
    assert (seat.who, seat.offers()) == (None, [])
    assert refused(seat.play, "note Hello?").code == "no_seat"
    table.play("redo")
    assert seat.play("note Hello!")
