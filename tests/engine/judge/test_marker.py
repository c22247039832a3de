"""The turn marker is never wrong."""

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.queries.queue import reason
from tests.engine.scripts import marker, order, refusal, run, turns
from tests.skirmish import fighter, fighting

NAMES = ["Ada", "Imp", "Sentry", "Céleste"]


@pytest.mark.parametrize("line", ["remove {}", "hurt {} 99", "kill {}"])
@pytest.mark.parametrize("victim", NAMES)
@pytest.mark.parametrize("passes", [0, 1, 3])
def test_losing_anyone_skips_and_repeats_nobody(fight, line, victim, passes):
    fight.play(*["next"] * passes, line.format(victim))
    if victim == NAMES[passes] and "remove" not in line:
        fight.play("next")
    expected = [(sequence, name) for sequence in (1, 2, 3) for name in NAMES][passes:]
    for turn in [turn for turn in expected if turn[1] != victim][:5]:
        assert marker(fight) == turn
        fight.play("next")


def test_someone_who_is_out_opens_neither_a_fight_nor_a_sequence(cast):
    run(cast, "add Troll; add Ada; add Imp; kill Troll; fight")
    assert marker(cast) == (1, "Ada")
    assert marker(run(cast, "next; attack Ada power=20 dice=11; next")) == (2, "Imp")
    assert order(cast) == "Troll Ada Imp"


def test_someone_healed_plays_only_if_their_turn_is_to_come(fight):
    run(fight, "hurt Imp Cél 99; next; heal Imp Cél 99")
    assert turns(fight, 4) == "Sentry Céleste Ada Imp"


def test_tied_combatants_keep_their_places(cast):
    first = order(run(cast, "add Imp x6; fight"))
    run(cast, "imp3: stance hargne;" + "next;" * 6 + "imp3: stance opportunisme;" + "next;" * 6)
    assert (marker(cast)[0], order(cast)) == (3, first)


def test_the_marker_rests_while_nobody_stands(cast):
    assert refusal(cast, "add Ada; add Imp; fight; kill Imp; remove Ada; next") == "nobody_standing"
    assert marker(cast) == (1, None)
    assert marker(cast.play("add Sentry")) == (1, "Sentry")


class Marker(RuleBasedStateMachine):
    """The engine against a plain list of who has had their turn. Everyone ties but the first."""

    people = st.integers(0, 99)

    def __init__(self):
        super().__init__()
        self.dice = DiceSource.seeded()
        self.state = fighting(fighter("A", dice=4), fighter("B"), fighter("C"), fighter("D"))
        self.played = {"A"}
        self.usual = list(self.state.fight.order)
        """The order of the next sequence, while that is certain."""

    def someone(self, number):
        return self.state.fight.order[number % len(self.state.fight.order)]

    def standing(self, people):
        return [who for who in people if not self.state.track(who).out]

    def waiting(self):
        return [who for who in self.standing(self.state.fight.order) if who not in self.played]

    def keep_turn(self, command):
        before = self.state.fight
        self.state = decide(self.state, command, self.dice).state
        after = self.state.fight
        assert (after.sequence, after.playing) == (before.sequence, before.playing)

    def pass_turn(self, command):
        before, waiting = self.state.fight, self.waiting()
        self.state = decide(self.state, command, self.dice).state
        fight = self.state.fight
        if waiting:
            assert (fight.sequence, self.state.active) == (before.sequence, waiting[0])
        else:
            assert fight.sequence == before.sequence + 1
            assert self.state.active == self.standing(fight.order)[0]
            assert self.usual in (None, list(fight.order))
            self.played, self.usual = set(), list(fight.order)
        self.played.update(fight.order[: fight.order.index(self.state.active) + 1])

    def others_stand(self, who):
        return bool(set(self.standing(self.state.lineup)) - {who})

    @rule()
    def next(self):
        self.pass_turn(cmd.Next())

    @precondition(lambda self: self.waiting() and self.standing([self.state.active]))
    @rule()
    def delay(self):
        who = self.state.active
        self.pass_turn(cmd.Delay(who=who))
        self.played.discard(who)
        if self.state.fight.placings:
            self.usual = None

    @rule(number=people)
    def fell(self, number):
        if self.others_stand(who := self.someone(number)):
            self.keep_turn(cmd.Hurt(people=(who,), boxes=99))

    @rule(number=people)
    def heal(self, number):
        self.keep_turn(cmd.Heal(people=(self.someone(number),), boxes=99))

    @rule(number=people)
    def remove(self, number):
        if self.others_stand(who := self.someone(number)):
            self.usual = self.usual and [other for other in self.usual if other != who]
            (self.pass_turn if who == self.state.active else self.keep_turn)(cmd.Remove(person=who))

    @rule(sheet=st.sampled_from("AB"))
    def join(self, sheet):
        before = self.state.fight
        self.keep_turn(cmd.Add(sheet=sheet, copies=1))
        fight, who = self.state.fight, self.state.lineup[-1]
        assert tuple(other for other in fight.order if other != who) == before.order
        if not fight.placings and self.usual is not None:
            late = fight.order.index(who) < fight.order.index(self.state.active)
            assert (who in fight.done) == late or "placed" in self.played
        self.played |= fight.done & {who}
        self.usual = None if fight.delayed else list(fight.order)

    @rule(number=people, other=people)
    def place(self, number, other):
        who, before = self.someone(number), self.someone(other)
        if who != before:
            self.keep_turn(cmd.Place(person=who, before=before))
            self.played.add("placed")
            self.usual = None if self.state.fight.delayed else list(self.state.fight.order)

    @invariant()
    def everyone_has_one_place_and_a_reason_for_it(self):
        assert sorted(self.state.fight.order) == sorted(self.state.lineup)
        assert all(reason(self.state, who).standing.who == who for who in self.state.lineup)


TestMarker = Marker.TestCase
