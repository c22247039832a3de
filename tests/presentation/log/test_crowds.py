import pytest

from engine.model import events as ev
from engine.storage.codec import tagged
from presentation.base.i18n import speak
from presentation.log.narrator import Narrator
from presentation.log.recap import tally_lines
from presentation.log.sentences import TELLERS
from presentation.phrases import people
from tests.presentation.conftest import told_to_players


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ([], ""),
        (["Ada", "Ada"], "Ada"),
        (["Thug 1", "Thug 2"], "Thug 1 and 2"),
        (["Ada", "Thug 1", "Thug 2", "Thug 3", "Thug 5", "Bo"], "Ada, Thug 1–3, Thug 5 and Bo"),
        (["Thug 1", "Thug 2", "Bo"], "Thug 1–2 and Bo"),
        (["Thug 3", "Thug 2", "Thug 1"], "Thug 1–3"),
        (["Thug 10", "Ada", "Thug 2", "Imp 1"], "Thug 2, Thug 10, Ada and Imp 1"),
        (["Agent 007", "Agent 008", "9"], "Agent 007, Agent 008 and 9"),
    ],
)
def test_copies_are_named_briefly(names, wanted):
    assert people(names) == wanted


def test_only_bookkeeping_goes_unsaid():
    untold = {tag for tag, kind in tagged(ev.Event).items() if kind not in TELLERS}
    assert untold == {
        *("sheet_written", "counter_set", "rules_changed"),  # Told from their commands.
        *("acted", "ranked", "reserve_filled", "state_counted", "focused", "fogged", "reloaded"),
        *("sighted", "lost_sight", "seen_again", "scene_laid"),
        *("numbered", "witnessed", "roster_read"),
        *("resolved", "settled"),  # Told from the exchange's account.
    }


def test_a_groups_turn_is_one_line(ambush):
    assert ambush.told()[2:] == ["Thug's turn (1–4)."]
    assert ambush.play("Thug: breathe").told() == [
        "Thug 1–4 take a breather: their reserves are emptied."
    ]


def test_a_volley_ties_each_reaction_to_its_blow(ambush):
    assert ambush.play("Thug: attack ada dice=126/356/112/216").told()[:2] == [
        "Thug 1–4 attack Ada (club): successes 2 / 0 / 3 / 2",
        "Thug 1: 1 2 6 → 1, 2 │ Thug 2: 3 5 6 │ Thug 3: 1 1 2 → 1, 1, 2 │ Thug 4: 1 2 6 → 1, 2"
        " │ 3 dice = hargne 3 · rank 2 · 1 may be rerolled",
    ]
    assert ambush.play("react to=thug3 successes=2").told()[:2] == [
        "Ada reacts to Thug 3 (dodge): 2 successes",
        "called out · 5 dice = adresse 4 + defence 1 · rank 3 · 1 may be rerolled",
    ]
    assert ambush.told()[2:] == [
        "On Ada: Thug 1, 3 and 4 hit (quality 2 / 1 / 2); Thug 2 misses.",
        "Ada will lose 10 boxes (4 + 2 + 4): 10/12, critical, −3D.",
    ]
    assert ambush.play("ok").told() == [
        "Thug 1 and 4 → Hit on Ada, quality 2 = successes 2",
        "damage 4 = 2 × (power 3 − armour 1)",
        "Thug 2 → Miss on Ada: successes 0, 1 needed",
        "Thug 3 → Hit on Ada, quality 1 = successes 3 − cancelled 2",
        "damage 2 = 1 × (power 3 − armour 1)",
        "Ada loses 10 boxes (4 + 2 + 4): 10/12, critical, −3D.",
    ]


def test_an_empty_pool_in_a_volley_shows_no_dice(ambush):
    ambush.play("state thug2 blind mod=-3", "thug1-2: attack ada dice=126/-")
    assert ambush.told()[2] == "Thug 2: 0 dice = hargne 3 − states 3 · rank 2 · 1 may be rerolled"


def test_a_crowds_squares_are_left_to_the_map(ambush):
    ambush.play("map 9x2", "put ada A1", "put thug1 B1", "put thug2 I2", "thug1-2: walk to=ada")
    assert ambush.told() == [
        "Thug 2 walks from I2 to E1 · 4 squares, facing west",
        "Thug 1 stays on B1.",
    ]
    ambush.play("put thug3 I1", "put thug4 I2", "thug3-4: walk to=ada")
    assert ambush.told() == ["Thug 3 and 4 walk."]


def test_revealing_someone_under_the_fog_is_told_once(ambush):
    ambush.play("map 5x1 fog", "paint C1 wall", "put ada A1", "add Thug x1 hidden at=E1")
    assert ambush.play("reveal thug5").told() == ["Thug 5 comes into sight."]


def test_a_call_gives_its_attitude_as_a_fallback(ambush):
    (line,) = ambush.play("call ada test dodge att=hargne").told()
    assert line == "The GM calls on Ada: a test of dodge (hargne if untrained)."


def test_a_volley_lands_before_the_next_is_told(ambush):
    ambush.play("thug1-2: attack ada successes=1/1", "thug3-4: attack bo successes=0/1")
    assert ambush.told()[2:5] == [
        "Ada loses 4 boxes (2 + 2): 4/12, light, −1D.",
        "Thug 3 and 4 attack Bo (club): successes 0 / 1",
        "Thug 3 and 4: called out · 3 dice = hargne 3 · rank 2 · 1 may be rerolled",
    ]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (
            ["call ada bo test dodge diff=2"],
            "The GM calls on Ada and Bo: a test of dodge (difficulty 2).",
        ),
        (['call ada ask "Up?" -ice risk=2'], "The GM calls on Ada: “Up?” (−ice, risks 2 boxes)."),
        (["call ada tempt rash", "Ada: decline"], "Ada declines the call."),
        (["call ada tempt rash", "answer"], "Ada gives in (Rash).|Ada earns an aubaine."),
        (["Ada: tempt rash"], "Ada gives in (Rash).|Ada earns an aubaine."),
        (["Ada: use arrows 2"], "Ada: arrows −2, now 1/3."),
        (['hurt ada 1 why="a tile"'], "Ada loses 1 box (a tile): 1/12, scratched."),
        (
            ["state ada venom hurt=1 until=bo"],
            "Ada gains the state venom (1 box lost a turn, until Bo's turn).",
        ),
        (["hide thug"], "Thug 1–4 are now hidden from the players."),
        (["ungroup thug2"], "Thug 2 plays alone from the next sequence."),
        (["scene Roof", "send bo"], "Bo leaves for “Roof”."),
        (
            ["end", "map 9x9", "add Thug x2 group=Rear at=A1"],
            "Thug 1 and 2 (group Rear) join.|Thug 1 and 2 are on the map.",
        ),
    ],
)
def test_each_new_step_has_its_sentence(ambush, lines, wanted):
    assert "|".join(ambush.play(*lines).told()) == wanted


def test_plain_dice_show_their_sum(ambush):
    (line,) = ambush.play('roll 2d6-1 "tiles" hidden').told()
    first, second = ambush.timeline.steps[-1].events[0].faces
    assert (
        line
        == f"The GM rolls 2d6−1 “tiles” (hidden): {first + second - 1} = {first} + {second} − 1"
    )


def test_a_state_that_acts_is_named_as_the_cause(ambush):
    ambush.play("state ada venom hurt=2", "next")
    assert ambush.told()[-2:] == ["Ada's turn.", "Ada loses 2 boxes (venom): 2/12, scratched."]
    assert ambush.play("clear ada venom").told() == ["Ada loses the state venom."]


def test_the_recap_on_screen_sums_a_crowd_and_leaves_out_the_idle(ambush):
    ambush.play("add Thug x4", "hurt thug1-7 2", "end")
    assert [line.split() for line in ambush.told()[3:]] == [
        ["Ada", "0", "0"],
        ["Bo", "0", "0"],
        ["Thug", "×7", "0", "14"],
    ]


def test_a_shot_on_the_map_says_how_far_and_from_where(ambush):
    ambush.play("map 12x8", "put ada A8", "put thug1 A1", "Ada: attack thug1 successes=0 force")
    assert ambush.told()[2:4] == [
        "medium range, 7 squares · from behind",
        "Ada: arrows −1, now 2/3.",
    ]


def test_the_dead_are_not_said_to_earn_an_aubaine(ambush):
    assert ambush.play("Ada: ask risk=death dice=1").told()[-1] == "Ada will die."
    assert ambush.play("ok").told() == ["Ada dies."]


def test_french_writes_a_level_in_signs(ambush):
    speak("fr")
    head, details = ambush.play("Ada: ask + + dice=666").told()
    assert head.endswith("oui, et… ×3")
    assert "niveau ++ :" in details


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (["map 9x9", "put thug A1", "Thug: face east"], "Thug 1–4 turn, facing east."),
        (["map 9x9", "put thug A1", "put thug off"], "Thug 1–4 are taken off the map."),
        (
            ["hurt bo 1", "heal all 2"],
            "Bo recovers 1 box: 0/12.|Thug 1–4 and Ada have nothing to heal.",
        ),
        (
            ["hurt thug2-3 12", "hurt thug 1"],
            "Thug 1 and 4 each lose 1 box: 1/12, scratched.|Thug 2 and 3 are already out.",
        ),
        (["state ada salve heal=1", "next"], "Ada's turn."),
    ],
)
def test_a_command_on_several_says_each_thing_once_and_nothing_idle(ambush, lines, wanted):
    assert "|".join(ambush.play(*lines).told()) == wanted


def test_targets_that_fare_alike_share_their_lines(ambush):
    ambush.play("next", "Ada: attack thug1-3 successes=1")
    assert ambush.play("ok").told() == [
        "Hit on Thug 1–3, quality 1 = successes 1",
        "damage 4 = 1 × (power 3 + weapon 1)",
        "Thug 1–3 each lose 4 boxes: 4/12, light, −1D.",
    ]


def test_players_read_a_volley_target_by_target_with_its_own_damage(ambush):
    ambush.play("Thug: attack ada bo spread successes=1/2/0/1", "Bo: defend to=thug4 dice=5")
    assert told_to_players(ambush)[-2:] == [
        "On Ada: Thug 1 and 2 hit (quality 1 / 2)."
        " Ada will lose 6 boxes (2 + 4): 6/12, light, −1D.",
        "On Bo: Thug 4 is warded off; Thug 3 misses.",
    ]


def test_a_defended_blow_is_no_hit_for_anyone(ambush):
    ambush.play("thug1: attack ada successes=1", "Ada: defend dice=5")
    assert told_to_players(ambush)[-1] == "Warded off by Ada, quality 1."
    assert ambush.told()[-2].startswith("Warded off by Ada, quality 1 =")


def test_players_read_copies_by_their_own_numbers_each_with_its_figures(ambush):
    ambush.play("hide thug1", "reveal thug1", "Thug: attack ada successes=3/0/1/2")
    assert told_to_players(ambush)[0] == "Thug 1–4 attack Ada: successes 0 / 1 / 2 / 3"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_recap_fits_a_narrow_log_and_keeps_each_copys_number(ambush, language):
    speak(language)
    ambush.play('set thug1 name="Cranequinier 12"', "hurt cranequinier 2", "end")
    lines = Narrator(ambush.timeline).outlook(len(ambush.timeline.steps), 33)
    assert max(len(line.text) for line in lines) <= 33
    assert lines[-1].text.split()[1:] == ["12", "0", "2"]


def test_french_counts_before_it_names(ambush):
    speak("fr")
    told = ambush.play("thug1: test bash diff=2 successes=1").told()
    assert told[-1] == "Échec : 1 succès sur 2 requis"
    ambush.play("hurt ada 2", "end")
    recap = Narrator(ambush.timeline).recap(len(ambush.timeline.steps))
    assert tally_lines(recap) == ["Ada : 2 blessures subies"]
