"""The GM's last word."""

import pytest

from engine.base.refusal import Rule
from tests.engine.scripts import run

MAP = "map 30x1; put Ada A1; put Imp Z1"
BREACHES = {
    Rule.NOT_YOUR_TURN: "Imp: walk",
    Rule.NOT_IN_FIGHT: "attack Troll",
    Rule.OUT: "hurt Ada 12; walk",
    Rule.DEAD: "kill Imp; heal Imp 1",
    Rule.BREATHING: "breathe; walk",
    Rule.BUSY_WITH_FEAT: "feat winch cost=2; walk",
    Rule.ALREADY_ACTED: "walk; breathe",
    Rule.STANCE_CHANGED: "stance hargne; stance adresse",
    Rule.NO_ATTITUDES: "Cél: react duck att=adresse",
    Rule.OWN_ACTION: "test fence; Ada: react",
    Rule.OWN_TARGET: "attack Ada",
    Rule.RIPOSTE_ON_OWN_TURN: "attack Imp as=reaction",
    Rule.NOT_RANGED: "attack Imp range=medium",
    Rule.ALREADY_ANSWERED: "next; attack Ada; react; defend",
    Rule.NO_POTENTIAL: "Imp: react exploit=die",
    Rule.ALREADY_EXPLOITED: "test fence exploit=die; exploit die",
    Rule.RANK_AT_MOST: "test punch exploit=rank",
    Rule.NOT_A_PLAYER: "Imp: ask",
    Rule.NO_AUBAINE: "aubaine Ada -5",
    Rule.POT_EMPTY: "ask; reroll bold",
    Rule.TRAIT_USED: "ask +bold dice=22; boost bold",
    Rule.TOO_MANY_SPENDS: "rule spends_per_roll=1; test fence; boost bold; boost oeil",
    Rule.ALREADY_BEST: "ask dice=6; boost bold",
    Rule.FOLDED: "fold; boost bold",
    Rule.NO_DICE: "test fence terrain=9; boost bold",
    Rule.NO_AUBAINES_ON_TESTS: "rule aubaines_on_tests=no; test fence; boost bold",
    Rule.TOO_MANY_SUCCESSES: "test fence successes=9",
    Rule.IMPOSSIBLE_TOTAL: "test fence successes=1; exploit die successes=3",
    Rule.NO_GAIN: "test fence dice=11111; exploit rank",
    Rule.NONE_LEFT: 'set Ada supplies="arrows 1"; use arrows 2',
    Rule.UNLOADED: 'set Ada weapons="gun (shoot 1 reload=1)"; attack Imp; attack Sentry',
    Rule.OUT_OF_REACH: f"{MAP}; attack Imp",
    Rule.OUT_OF_RANGE: f"{MAP}; attack Imp with=short",
    Rule.OUT_OF_SIGHT: f"{MAP}; put Imp C1; paint B1 wall; attack Imp with=short",
    Rule.TOO_FAR: f"{MAP}; walk Y1",
    Rule.NO_WAY: f"{MAP}; paint B1 wall; walk C1",
    Rule.MASKED_PLAYER: "set Imp alias=Hood; set Imp player=yes",
}


def test_every_rule_of_play_has_its_breach():
    tested_elsewhere = {Rule.TURN_LOST, Rule.PLAYERS_TURN, Rule.SCENE_HAND_MADE}
    assert set(Rule) - set(BREACHES) == tested_elsewhere


@pytest.mark.parametrize("rule", BREACHES)
def test_any_rule_can_be_forced_and_no_count_goes_below_zero(fight, rule):
    earlier, _, line = BREACHES[rule].rpartition(";")
    assert run(fight, earlier).refuses(line).code is rule
    assert fight.play(f"{line} force").timeline.steps[-1].ruling == (rule,)
    assert fight.state.pot >= 0
    for character in fight.state.characters.values():
        assert character.aubaines >= 0
        assert character.potential_spent <= character.sheet.potential


def test_a_needless_force_is_no_ruling(fight):
    assert fight.play("walk force").timeline.steps[-1].ruling == ()


@pytest.mark.parametrize(
    "line",
    ["attack Zed", "ask dice=7", "test fence dice=11", "test swim", "ok", "add Ada", "fight"],
)
def test_nonsense_cannot_be_forced(fight, line):
    assert not fight.refuses(f"{line} force").forcible
