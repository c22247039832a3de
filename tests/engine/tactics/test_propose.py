"""What each tactic does in the plain cases."""

import pytest

from engine.base.refusal import Refusal
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.players.view import players_view
from engine.tactics import propose, propose_for
from presentation.base.i18n import speak
from presentation.tactics import why
from tests.engine.scripts import run

CROSSBOW = (
    'set Imp supplies="bolts 2" weapons="bow (shoot 2 ranged uses=bolts reload=1) | nail (shoot 0)"'
)
CORRIDOR = "map 9x3; paint A1:I1 wall; paint A3:I3 wall"
FIGHT = "fight surprise=crew"


def lines(state, move=None):
    return "; ".join(line_of(each, Scope(state)) for each in (move or propose(state)).commands)


def reasons(state):
    return " · ".join(why(propose(state), state))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("add Troll; add Bruno", "Troll: attack Bruno"),
        ("map 9x2; add Troll at=A1; add Bruno at=F1", "Troll: walk D1; Troll: attack Bruno"),
        ("map 9x2; add Troll at=A1; add Bruno at=F1; set Troll tactic=hold", "next"),
        ("map 30x2; add Troll at=A1; add Bruno at=O1", "Troll: walk E1; Troll: walk I1; next"),
        (
            "map 9x2; add Troll at=D1; add Bruno at=A1; add Ada at=H1; hide Ada",
            "Troll: walk B1; Troll: attack Bruno",
        ),
        ("add Troll; add Bruno; add Ada; hurt Ada 11; set Troll tactic=hunt", "Troll: attack Ada"),
        (
            "add Troll; add Bruno; add Ada; kill Bruno; add Imp side=other waiting",
            "Troll: attack Ada",
        ),
        (
            f"{CORRIDOR}; paint C2 door; add Sentry at=B2; add Bruno at=E2",
            "Sentry: door C2; Sentry: walk D2; Sentry: attack Bruno",
        ),
        (f"{CORRIDOR}; paint C2 locked; add Sentry at=B2; add Bruno at=E2", "next"),
        (
            "map 9x3; paint D1:D2 2; add Sentry at=A2; add Bruno at=E2",
            "Sentry: walk D3; Sentry: attack Bruno",
        ),
        (
            "map 9x3; mark fire D2:D3 hurt=1; add Sentry at=A2; add Bruno at=E2",
            "Sentry: walk D1; Sentry: attack Bruno",
        ),
        (
            f"{CORRIDOR}; mark fire C2 hurt=1; add Sentry at=A2; add Bruno at=I2",
            "Sentry: walk E2; next",
        ),
        (f"{CORRIDOR}; mark lava C2 hurt=99; add Sentry at=A2; add Bruno at=I2", "next"),
        (
            f"{CORRIDOR}; paint D1 floor; mark f D2:E2 hurt=1; add Sentry at=A2; add Bruno at=I2",
            "Sentry: walk C2; next",
        ),
    ],
    ids=[
        "no map",
        "closes in",
        "holds",
        "stops a walk short of a far foe",
        "leaves the hidden",
        "hunts",
        "leaves the fallen and the waiting",
        "opens a door",
        "but not a locked one",
        "keeps off bad terrain",
        "keeps off a fire",
        "crosses one that bars the only way",
        "unless it would fall there",
        "and never into a dead end",
    ],
)
def test_a_blade(cast, script, expected):
    assert lines(run(cast, f"{script}; {FIGHT}").state) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"map 9x3; add Imp at=A2; add Bruno at=E2; {FIGHT}", "Imp: attack Bruno"),
        (f"{CORRIDOR}; add Imp at=D2; add Bruno at=E2; {FIGHT}", "Imp: walk A2; Imp: attack Bruno"),
        (f"{CORRIDOR}; add Imp at=A2; add Bruno at=B2; {FIGHT}", "Imp: attack Bruno with=nail"),
        (
            f"add Imp; add Bruno; {FIGHT}; attack Bruno successes=0",
            "Imp: reload; Imp: attack Bruno",
        ),
        (f"add Imp; add Bruno; {FIGHT}; use bolts 2", "Imp: attack Bruno with=nail"),
    ],
    ids=["shoots", "backs away", "cornered", "reloads", "out of shots"],
)
def test_a_crossbow(cast, script, expected):
    assert lines(run(cast, f"{CROSSBOW}; {script}").state) == expected


def test_a_shooter_finds_a_line_of_sight(cast):
    run(cast, f"map 7x5; paint C1:C3 wall; add Imp at=B2; add Bruno at=E2; {FIGHT}; go")
    assert cast.state.rolls[0].targets == ("Bruno",)


def test_an_area_catches_no_ally(cast):
    run(cast, 'set Imp weapons="pot (shoot 2 radius=1)" tactic=hold; map 9x9; add Imp at=E5')
    run(cast, f"add Bruno at=E3; add Sentry at=E2 waiting; add Ada at=E9; {FIGHT}")
    assert lines(cast.state) == "Imp: attack Ada"


def test_a_group_takes_the_next_foe_when_one_is_surrounded_and_gets_past_a_shield(cast):
    run(cast, "set Ada shield=9; set Bruno armour=0; map 6x3; paint A2:A3 wall; paint B2 wall")
    run(cast, f"add Bruno at=A1; add Ada at=F2 face=west; add Sentry x2 group at=C1; {FIGHT}")
    run(cast, "put Sentry2 C2; set Sentry2 move=5")
    assert reasons(cast.state).startswith(
        "Sentry 1 closes in on Bruno, Sentry 2 on Ada, past the shield · "
    )
    assert [len(part.way) for part in propose(cast.state).parts] == [2, 4]
    speak("fr")
    assert reasons(cast.state).startswith("Sentry 1 fonce sur Bruno, Sentry 2 sur Ada")


@pytest.mark.parametrize(
    ("reserve", "expected"), [(1, "Troll: attack Bruno"), (3, "Troll: breathe; next")]
)
def test_a_breather_is_taken_when_it_pays(cast, reserve, expected):
    run(cast, f"add Troll; add Bruno; set Bruno boxes=50; {FIGHT}")
    assert lines(run(cast, f"set Troll action_reserve={reserve}").state) == expected


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (f"{CORRIDOR}; paint C2 wall; add Sentry at=A2; add Bruno at=E2", "has no way to a foe"),
        ("add Sentry; add Bruno; set Bruno armour=9", "cannot hurt any foe"),
        ("add Sentry; add Bruno hidden", "has no foe to fight"),
    ],
)
def test_it_says_why_it_passes(cast, script, said):
    assert reasons(run(cast, f"{script}; {FIGHT}").state) == f"Sentry {said}, and passes"


@pytest.mark.parametrize(
    ("reserve", "successes", "expected"),
    [
        (0, "1/2", "react to=all"),
        (2, "1/2", 'react to="Sentry 2"'),
        (0, "1/0", 'react to="Sentry 1"'),
    ],
)
def test_reactions_go_to_the_heaviest_blows(cast, reserve, successes, expected):
    run(cast, f"add Sentry x2 group; add Bruno; {FIGHT}; set Bruno reaction_reserve={reserve}")
    assert lines(run(cast, f"@Sentry: attack Bruno successes={successes}").state) == expected


def test_one_who_holds_says_so(cast):
    run(cast, f"map 9x2; add Troll at=A1; add Bruno at=F1; set Troll tactic=hold; {FIGHT}")
    assert reasons(cast.state) == "Troll holds, with no foe in reach"


def test_a_players_turn_is_theirs_unless_forced_or_given_a_tactic(fight):
    with pytest.raises(Refusal, match="players_turn"):
        propose(fight.state)
    forced = propose(fight.state, force=True)
    assert propose(fight.play("set Ada tactic=charge").state) == forced
    assert lines(fight.play("test fence").state) == "ok"


def test_a_players_character_goes_by_what_their_seat_knows(cast):
    run(cast, "set Bruno tactic=hunt; add Bruno; add Sentry x2; fight surprise=watch")
    before = lines(cast.state)
    assert lines(run(cast, "set Sentry1 armour=9 boxes=9").state) == before


def test_a_players_character_goes_round_what_they_run_into(cast):
    run(cast, "set Bruno tactic=charge; map 9x3; add Bruno at=A2; add Sentry at=E2")
    assert lines(run(cast, "fight surprise=watch").state).startswith("Bruno: walk D2;")
    assert lines(run(cast, "add Imp at=D2 hidden").state).startswith("Bruno: walk D1;")


def test_one_person_can_be_asked_on_a_seats_state_or_ordered_against_a_foe(cast):
    run(cast, "map 9x3; add Bruno at=D2; add Sentry at=C2; add Imp at=H2; fight surprise=watch")
    view = players_view(cast.state, "Bruno")
    assert lines(view.known, propose_for(view.known, view.viewer)) == "Bruno: attack Sentry"
    ordered = propose_for(cast.state, "Bruno", foe="Imp")
    assert lines(cast.state, ordered) == "Bruno: walk G2; Bruno: attack Imp"


def test_a_shooter_who_walks_first_is_said_to(cast):
    run(
        cast, f"{CROSSBOW}; set Imp tactic=shoot; map 12x3; add Imp at=E2; add Bruno at=D2; {FIGHT}"
    )
    assert reasons(cast.state).startswith("Imp moves, to shoot at Bruno")
