"""The quick forecast's choices and rolls, played again through the judge: the same fight."""

from random import Random

import pytest
from attrs import evolve

from engine.fold import apply
from engine.forecast import quick_fight
from engine.judge import decide, pending
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.rules.pools import pool_size
from tests.engine.scripts import run


class Shadowed(quick_fight.QuickFight):
    """Each deed is also played on `state`, with what the quick fight drew."""

    def __init__(self, state, seed, monkeypatch):
        super().__init__(state, Random(seed))
        self.state, self.rolls, self.verbs = state, [], set()
        for draw in (quick_fight.draw_successes, quick_fight.draw_result):
            monkeypatch.setattr(quick_fight, draw.__name__, self.recorded(draw))

    def recorded(self, draw):
        def recording(random, *pool):
            self.rolls.append((pool, draw(random, *pool)))
            return self.rolls[-1][1]

        return recording

    def judge(self, command, roll=None):
        dice = DiceSource.seeded()
        pool, fallen = roll or (None, None)
        if roll:
            dice = evolve(dice, **{"called_out": (fallen,)} if pool else {"typed": ((fallen,),)})
        self.state = decide(self.state, command, dice).state
        self.verbs.add(command.verb)
        if pool:
            rolled = self.state.rolls[-1]
            assert (pool_size(rolled.pool), rolled.rank, rolled.bonus) == pool

    def answer(self, who):
        for roll in self.rolls:
            self.judge((cmd.React if roll[0] else cmd.Defend)(who=who), roll)
        self.rolls.clear()

    def _open(self):
        super()._open()
        for blow in self._blows:
            self.answer(blow.target)

    def _act(self, fighter, acted):
        who = fighter.start.id
        sequence = self._start.sequence + self.sequences - 1
        while who not in self.state.playing or self.state.fight.sequence < sequence:
            self.judge(cmd.Next())
        super()._act(fighter, acted)
        if fighter.breathing:
            self.judge(cmd.Breathe(who=who))
        self.compare(fighter)

    def _attack(self, fighter, target, strike):
        if attacked := super()._attack(fighter, target, strike):
            weapon = strike.weapon
            means = {"weapon": weapon.name} if weapon.name else {"talent": weapon.talent}
            attack = cmd.Attack(who=fighter.start.id, targets=(target.start.id,), **means)
            self.judge(attack, self.rolls.pop(0))
            self.answer(target.start.id)
            self.compare(target)
        return attacked

    def _ask(self, fighter, target):
        super()._ask(fighter, target)
        stakes = {"win": fighter.sheet.power, "risk": target.sheet.power}
        self.judge(
            cmd.Ask(who=fighter.start.id, target=target.start.id, **stakes), self.rolls.pop()
        )
        self.judge(cmd.Settle())
        self.compare(target)
        return True

    def _reload(self, fighter, strike):
        super()._reload(fighter, strike)
        self.judge(cmd.Reload(who=fighter.start.id, weapon=strike.weapon.name))

    def compare(self, fighter):
        state = apply(self.state, pending(self.state))
        judged = state.characters[fighter.start.id]
        assert fighter.wounds == state.track(judged.id).ticked
        assert fighter.unloaded == set(judged.unloaded)
        for name in ("action_reserve", "reaction_reserve", "supplies", "conditions", "feat"):
            assert getattr(fighter, name) == getattr(judged, name), name


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("script", "verbs"),
    [
        ("add Ada; add Cél; add Imp x3 group; add Sentry x3; fight", {"ask", "react"}),
        (
            'set Imp supplies="stones 3" weapons="sling (shoot 1 ranged uses=stones reload=2)"; '
            "add Ada; add Imp x2; add Sentry; fight surprise=crew; "
            "state Ada burning hurt=1 for=2; state Imp1 dazed skip until=Ada; "
            "state Imp2 blessed mod=+1 heal=1; Imp2: attack Ada successes=2 force",
            {"react"},
        ),
    ],
    ids=["from the start", "under way, with states and reloading"],
)
def test_a_quick_fight_is_the_one_that_the_judge_plays(cast, script, verbs, seed, monkeypatch):
    fight = Shadowed(run(cast, script).state, seed, monkeypatch)
    list(fight.play())
    assert fight.verbs >= {"attack", "next", *verbs}
