"""The one account of an exchange, as the GM's log, the players' log and the story word it."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.model import events as ev
from engine.players.account import BlowEnding, RollEnding
from engine.session.spectator import Spectator
from presentation.base.i18n import speaking
from presentation.export.document import Edition, document
from presentation.log.narrator import Narrator
from presentation.players.feed import Feed, latest
from presentation.players.narrator import PublicNarrator
from tests.random_play import seeds
from tests.table import Table

BLOW, TEST, THREAT = (
    "attack ada successes=",
    "Ada: test dodge force successes=",
    "test bash target=ada successes=",
)
ENDINGS = {
    BlowEnding.MISSED: (f"{BLOW}0", "Miss on Ada", "Thug 1 misses Ada"),
    BlowEnding.PARRIED: (f"{BLOW}1; react successes=1", "Miss on Ada", "Ada fends off Thug 1"),
    BlowEnding.WARDED: (f"{BLOW}1; defend dice=5", "Warded off by Ada", "Ada defends: yes"),
    BlowEnding.GRAZED: (f"{BLOW}1 diff=1", "Graze on Ada", "Thug 1 only grazes Ada"),
    BlowEnding.HIT: (f"{BLOW}1", "Hit on Ada", "for 2 boxes"),
    RollEnding.PASSED: (f"{TEST}1", "Success, quality 0", "Ada passes a test"),
    RollEnding.FAILED: (f"{TEST}0", "Failure", "Ada fails a test"),
    RollEnding.PREVAILED: (f"{THREAT}1", "Success against Ada", "Thug 1 gains ground on Ada"),
    RollEnding.RESISTED: (f"{THREAT}0", "Failure against Ada", "Ada stands firm against Thug 1"),
    RollEnding.SHRUGGED_OFF: (f"{THREAT}1; defend dice=5", "No effect on Ada", "gains no ground"),
}
"""How to bring each about, what both logs then say, and what the story says."""


def narrators(table):
    return Narrator(table.timeline), PublicNarrator(table.timeline)


def log(narrator, until=None):
    """By step, the lines of those that have any."""
    moments = narrator.timeline.moments(1, until)
    steps = ((m.number, [line.text for line in narrator.lines(m, until)]) for m in moments)
    return {number: lines for number, lines in steps if lines}


def text_of(table, **edition):
    return "".join(document(table.timeline, "", Edition(**edition)))


@pytest.mark.parametrize("ending", [*BlowEnding, *RollEnding])
def test_each_ending_is_told_to_the_gm_to_the_players_and_in_the_story(ambush, ending):
    script, in_the_log, in_the_story = ENDINGS[ending]
    ambush.play(*script.split("; "), "ok")
    settling = ambush.timeline.moment(len(ambush.timeline.steps))
    for narrator in narrators(ambush):
        ((account,),) = (piece.accounts for piece in narrator.read(settling).pieces)
        assert [result.ending for result in account.results] == [ending]
        assert narrator.landed(settling)[0].text.startswith(in_the_log)
        assert in_the_story in text_of(ambush, players=narrator.public)
        with speaking("fr"):
            assert in_the_log not in narrator.landed(settling)[0].text


def test_the_players_account_has_no_true_id_and_no_figure(ambush):
    ambush.play("hide thug2", "thug1-2: attack ada successes=1/1", "ok")
    (piece,) = narrators(ambush)[1].read(ambush.timeline.moment(len(ambush.timeline.steps))).pieces
    results = [result for account in piece.accounts for result in account.results]
    assert [result.figures for result in results] == [None, None]
    assert not {r.who for r in results} & ambush.state.characters.keys()


def test_someone_unseen_takes_no_capital_within_a_sentence(ambush):
    ambush.play("hide thug2", "thug1-2: attack ada successes=1/0", "ok")
    *_earlier, volley = log(narrators(ambush)[1]).values()
    assert volley[-1].startswith("On Ada: Thug 1 hits (quality 1); someone unseen misses.")


def test_results_stand_with_the_last_roll_of_their_exchange(ambush):
    ambush.play("attack ada successes=2", "react successes=1", "note Ouch.", "next")
    for narrator in narrators(ambush):
        *_earlier, attack, reaction, note, turn = log(narrator).values()
        assert "Hit" not in "".join(attack)
        assert reaction[0].startswith("Ada reacts")
        assert reaction[-1] == "Ada loses 2 boxes: 2/12, scratched."
        assert (note, turn) == (["Note: Ouch."], ["Ada's turn."])


def test_a_replay_shows_no_result_before_it_lands(ambush):
    last = len(ambush.play("attack ada successes=1", "next").timeline.steps)
    for narrator in narrators(ambush):
        assert "Hit" not in str(log(narrator, last - 1))
        landing = narrator.landing(ambush.timeline.moment(last - 1))
        assert landing.number == last
        assert (landing.after.track("Ada").ticked, landing.after.whose_turn) == (2, "Thug")


def test_a_bare_ok_is_a_step_for_the_gm_alone(ambush):
    last = len(ambush.play("attack ada successes=1", "ok").timeline.steps)
    assert [log(narrator).get(last) for narrator in narrators(ambush)] == [["Settled."], None]
    assert "Settled" not in text_of(ambush, players=False, story=False)


def test_results_stay_in_their_scene_whatever_is_played_elsewhere(ambush):
    ambush.play("attack ada successes=1")
    cause = len(ambush.timeline.steps)
    ambush.play("scene Roof", "add Thug x1", "thug5: test bash successes=0", "hurt ada 1")
    steps = log(Narrator(ambush.timeline))
    assert steps[cause][-1] == "Ada loses 2 boxes: 2/12, scratched."
    assert steps[cause + 3][-1].startswith("Failure")
    assert steps[cause + 4] == ["Ada loses 1 box: 3/12, scratched."]


def test_a_result_whose_roll_the_players_missed_is_still_told(ambush):
    ambush.play("hide thug1", "thug1: test bash successes=1", "reveal thug1", "next")
    assert list(log(narrators(ambush)[1]).values())[-1][0] == "Success, quality 0."


def test_a_phones_log_follows_results_back_to_their_cause(ambush):
    watcher = Spectator(ambush.session.campaign)
    feed = Feed(watcher)
    for line in ("attack ada successes=1", "secret Hm.", "note Ouch.", "next", "undo", "ok"):
        ambush.play(line)
        assert feed.latest() == latest(watcher.log)
    assert feed.latest()[-3][-1].text.startswith("Ada loses 2 boxes")


@pytest.mark.parametrize("players", [True, False])
def test_a_rename_in_mid_exchange_makes_no_second_person(ambush, players):
    ambush.play("next", "attack bo successes=1", "set ada name=Adeline", "set bo name=Bob", "ok")
    assert re.findall(r"^- (.*)", text_of(ambush, players=players), re.MULTILINE) == [
        "Ada is now called Adeline.",
        "Bo is now called Bob.",
        "Adeline hits Bob (bow) for 4 boxes.",
    ]


def test_the_gms_results_stay_with_their_roll_under_the_names_of_that_moment(ambush):
    ambush.play("next", "attack thug2 successes=1", "set thug2 name=Otto", "ok")
    *_earlier, attack, renaming, _ok = log(Narrator(ambush.timeline)).values()
    assert attack[-1] == "Thug 2 loses 4 boxes: 4/12, light, −1D."
    assert renaming == ["Thug 2: name Thug 2 → Otto."]


MELEE = """
new Hero0 player=yes boxes=99 hargne=4 hit(HAR)=3 defence=hit
new Hero1 like=Hero0; new Hero2 like=Hero0; new Foe like=Hero0 player=no
new Duke like=Foe alias=Mask; new Earl like=Foe alias=Mask
add players; add Duke; add Earl; add Foe x2 hidden; fight
"""
_WOUND = re.compile(r"([^.;:!]*?)(?: \(.*?\))? (?:each lose|loses|for) (\d+) box")


def melee(table, random):
    """Heroes too sturdy to fall, each with a number in every name that they take."""
    table.play(*MELEE.strip().replace("\n", "; ").split("; "))
    for turn in range(40):
        people = table.state.characters
        heroes = [each.name for each in people.values() if each.sheet.player]
        foes = [
            f'"{people[who].name}"' for who in table.state.lineup if not people[who].sheet.player
        ]
        hero, other, foe = random.choice(heroes), random.choice(heroes), random.choice(foes)
        pair, one, two = ",".join(random.sample(foes, 2)), *random.choices("012", k=2)
        line = random.choice(
            [
                f"{foe}: attack {hero} talent=hit successes={one} force",
                f"{pair}: attack {hero} {other} spread talent=hit successes={one}/{two} force",
                f"foe: attack {hero} talent=hit successes={one}/{two} force",
                f"{hero}: attack {foe} talent=hit successes={one} force",
                f"{hero}: ask risk=1 dice=1",
                f"{hero}: defend dice={random.choice('145')}",
                f"react successes={one} force",
                f"set {hero} name=Hero{hero[4]}x{turn}",
                f"set {foe} name=Rogue{turn}",
                *(f"{verb} {foe}" for verb in ("unmask", "hide", "reveal")),
                "players: breathe force",
                "ok",
            ]
        )
        with suppress(Refusal):
            table.play(line)
    return table.play("end")


def wounds_in(lines):
    """By hero's number, the boxes that these lines say were lost."""
    boxes = Counter()
    for subject, count in (found for line in lines for found in _WOUND.findall(line)):
        for number in re.findall(r"Hero(\d)", subject.rpartition(" hits ")[2]):
            boxes[number] += int(count)
    return boxes


def spelt_out(story):
    for line in story.splitlines():
        repeated = re.search(r", (twice|(\d+) times)\.$", line)
        yield from [line] * (int(repeated[2] or 2) if repeated else 1)


@pytest.mark.parametrize("seed", seeds(10))
def test_each_wound_is_told_once_and_to_the_right_person(tmp_path, seed):
    table = melee(Table(tmp_path / "melee.toml"), Random(seed))
    suffered = Counter()
    for event in (event for step in table.timeline.steps for event in step.events):
        if isinstance(event, ev.Wounded) and event.who.startswith("Hero") and event.boxes:
            suffered[event.who[4]] += event.boxes
    for narrator in narrators(table):
        assert wounds_in(line for lines in log(narrator).values() for line in lines) == suffered
        for story in (True, False):
            text = text_of(table, players=narrator.public, story=story)
            assert wounds_in(spelt_out(text)) == suffered
