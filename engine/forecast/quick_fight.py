"""One fight played by the forecast's tactic, with the rules' arithmetic and no events.

A test plays its choices and its rolls through `decide`, and wants the very same fight.
"""

from collections.abc import Iterator
from random import Random

from attrs import evolve

from engine.base.text import match_key
from engine.forecast.fighter import Fighter, Offence, draw_result, draw_successes
from engine.forecast.opening import Order, certain_harm, open_blows
from engine.forecast.result import MOST_SEQUENCES
from engine.model.character import Condition, LongFeat
from engine.model.scene import Fight
from engine.model.state import State
from engine.rules import pools, questions


class QuickFight:
    def __init__(self, state: State, random: Random) -> None:
        self.fighters = {who: Fighter(state, who) for who in state.fighters}
        self.standing: dict[str, list[Fighter]] = {}
        """By side, for the sides that have anyone left."""
        self.sequences = 0
        self.work = 0
        """Turns and blows, over every fight: a measure that is the same on any machine."""
        self._random, self._quality_base = random, state.rules.quality_base
        self._start, self._order = state.fight or Fight(), Order(state)
        self._blows = [blow for blow in open_blows(state) if blow.target in self.fighters]
        self._harm = [pair for pair in certain_harm(state) if pair[0] in self.fighters]
        self._ends_states: dict[str | None, list[Fighter]] = {}
        """By id, those who bear a state until that person's turn."""
        for fighter in self.fighters.values():
            for condition in fighter.conditions:
                self._ends_states.setdefault(condition.until, []).append(fighter)

    def play(self) -> Iterator[None]:
        """Play it once from the start, pausing after each sequence."""
        self._open()
        order = [self.fighters[who] for who in self._order.drawn(self._random)]
        if self._start.sequence:
            self._finish_sequence()
        while len(self.standing) > 1 and self.sequences < MOST_SEQUENCES:
            yield
            self.sequences += 1
            order = [each for each in order if not each.out or each.start.id in self._ends_states]
            for fighter in order:
                fighter.breathing = False
            for fighter in order:
                self._turn(fighter)

    def _open(self) -> None:
        self.standing, self.sequences = {}, 0
        for fighter in self.fighters.values():
            fighter.reset()
            if not fighter.out:
                self.standing.setdefault(fighter.side, []).append(fighter)
        # No blow of a volley weakens the reaction to the next.
        harm = [(who, self._damage(self.fighters[who], *blow)) for who, *blow in self._blows]
        for who, boxes in (*self._harm, *harm):
            self._hurt(self.fighters[who], boxes)

    def _finish_sequence(self) -> None:
        fight, self.sequences = self._start, 1
        surprised = match_key(fight.surprised) if fight.sequence == 1 else None
        for who in (*fight.playing, *fight.yet_to_play):
            begun = who in fight.playing or who in fight.delayed
            if begun or self.fighters[who].side != surprised:
                self._turn(self.fighters[who], begun=begun, acted=who in fight.acted)

    def _turn(self, fighter: Fighter, *, begun: bool = False, acted: bool = False) -> None:
        if len(self.standing) < 2:
            return
        self.work += 1
        if not begun:
            self._begin_turn(fighter)
        if fighter.out:
            return
        if not (fighter.feat or fighter.breathing or any(c.skip for c in fighter.conditions)):
            self._act(fighter, acted)
        if fighter.feat:
            self._work_on(fighter, fighter.feat)
        if fighter.conditions:
            _keep_states(fighter, [each for each in fighter.conditions if each.turns != 0])

    def _begin_turn(self, fighter: Fighter) -> None:
        who = fighter.start.id
        for bearer in self._ends_states.get(who, ()):
            _keep_states(bearer, [each for each in bearer.conditions if each.until != who])
        if fighter.out:
            return
        for supply in fighter.sheet.supplies:
            if supply.per == "turn":
                fighter.supplies[supply.name] = supply.most
        if fighter.conditions:
            fighter.conditions = tuple(each.one_turn_on() for each in fighter.conditions)
            for condition in fighter.conditions:
                fighter.hurt(condition.hurt)
                fighter.hurt(-condition.heal)
            if fighter.out:
                self._fall(fighter)

    def _act(self, fighter: Fighter, acted: bool) -> None:
        """Attack until tired. With nothing done, catch one's breath."""
        while not (fighter.out or fighter.feat) and (target := self._foe_of(fighter)):
            strike = _choose(fighter, target)
            if strike is None:
                if fighter.asks and not acted:
                    acted = self._ask(fighter, target)
                break
            if strike.weapon.name in fighter.unloaded:
                self._reload(fighter, strike)
            elif not self._attack(fighter, target, strike):
                break
            acted = True
        if not acted and (fighter.action_reserve or fighter.reaction_reserve):
            fighter.action_reserve = fighter.reaction_reserve = 0
            fighter.breathing = True

    def _foe_of(self, fighter: Fighter) -> Fighter | None:
        """Any standing enemy, each as likely as the others."""
        sides = [people for side, people in self.standing.items() if side != fighter.side]
        at = int(self._random.random() * sum(map(len, sides)))
        for people in sides:
            if at < len(people):
                return people[at]
            at -= len(people)
        return None

    def _attack(self, fighter: Fighter, target: Fighter, strike: Offence) -> bool:
        """Unless the reserve would take half the pool."""
        weapon, (dice, rank, bonus), strength = strike
        size = dice + fighter.modifier - fighter.action_reserve
        if size <= fighter.action_reserve:
            return False
        self.work += 1
        fighter.action_reserve += 1
        if supply := weapon.uses and fighter.sheet.supply(weapon.uses):
            fighter.supplies[supply.name] -= 1
        if weapon.reload is not None:
            fighter.unloaded.add(weapon.name)
        successes = draw_successes(self._random, size, rank, bonus)
        self._hurt(target, self._damage(target, successes, pools.BLOW_DIFFICULTY, strength))
        return True

    def _damage(self, target: Fighter, net: int, difficulty: int, strength: int) -> int:
        """What a blow does, once its target has answered it if it would hurt."""
        damage = pools.damage(pools.quality(net, difficulty, self._quality_base), strength)
        if not damage:
            return 0
        if target.defence:
            dice, rank, bonus = target.defence
            if (size := dice + target.modifier - target.reaction_reserve) > 0:
                target.reaction_reserve += 1
                net -= draw_successes(self._random, size, rank, bonus)
                return pools.damage(pools.quality(net, difficulty, self._quality_base), strength)
        if target.asks and not target.breathing:
            return questions.damage_after_defending(damage, draw_result(self._random))
        return damage

    def _ask(self, fighter: Fighter, target: Fighter) -> bool:
        result = draw_result(self._random)
        if questions.is_yes(result):
            self._hurt(target, fighter.sheet.power)
        elif result == questions.NO_AND:
            self._hurt(fighter, target.sheet.power)
        return True

    def _reload(self, fighter: Fighter, strike: Offence) -> None:
        cost = strike.weapon.reload or 0
        fighter.feat = LongFeat(strike.weapon.name, cost, "action", cost, reloads=True)
        if not fighter.feat.takes_turns:
            self._work_on(fighter, fighter.feat)

    def _work_on(self, fighter: Fighter, feat: LongFeat) -> None:
        if feat.turns > 1:
            fighter.feat = evolve(feat, turns=feat.turns - 1)
            return
        fighter.feat = None
        if feat.reloads:
            fighter.unloaded.discard(feat.name)
        if feat.reserve == "action":
            fighter.action_reserve += feat.cost
        else:
            fighter.reaction_reserve += feat.cost

    def _hurt(self, fighter: Fighter, boxes: int) -> None:
        if boxes and not fighter.out:
            fighter.hurt(boxes)
            if fighter.out:
                self._fall(fighter)

    def _fall(self, fighter: Fighter) -> None:
        self.standing[fighter.side].remove(fighter)
        if not self.standing[fighter.side]:
            del self.standing[fighter.side]


def _choose(fighter: Fighter, target: Fighter) -> Offence | None:
    """The best weapon that is loaded; else the best to reload; else bare hands."""
    unloaded = None
    for strike in fighter.strikes_on(target):
        weapon = strike.weapon
        if weapon.uses:
            supply = fighter.sheet.supply(weapon.uses)
            if supply is None or not fighter.supplies[supply.name]:
                continue
        if weapon.name not in fighter.unloaded:
            return strike if weapon.name else unloaded or strike
        unloaded = unloaded or strike
    return unloaded


def _keep_states(fighter: Fighter, conditions: list[Condition]) -> None:
    fighter.conditions = tuple(conditions)
    fighter.hurt(0)
