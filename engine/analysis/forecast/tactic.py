"""How everyone fights in a forecast. It only chooses commands: the judge plays or refuses them."""

from contextlib import suppress
from fractions import Fraction
from functools import partial
from random import Random

from engine.analysis.chances import prospect
from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.rolls import TestRoll
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.exchange import outcomes
from engine.rules.dice import SIDES
from engine.rules.pools import Term, pool_size


def standing(state: State) -> list[str]:
    return [who for who in state.lineup if not state.track(who).out]


def side_of(state: State, who: str) -> str:
    return match_key(state.characters[who].side)


def plays_questions(sheet: Sheet) -> bool:
    return sheet.player and (bool(sheet.traits) or not sheet.attitudes)


def can_attack(sheet: Sheet) -> bool:
    return plays_questions(sheet) or bool(_weapons(sheet) or _bare_hands(sheet))


def _weapons(sheet: Sheet) -> list[str]:
    return [weapon.name for weapon in sheet.weapons if sheet.talent(weapon.talent)]


def _bare_hands(sheet: Sheet) -> str | None:
    return sheet.mastery if sheet.talent(sheet.mastery) else None


class Tactic:
    def __init__(self, start: State, seed: int) -> None:
        self.commands = 0
        """How many have been tried: a measure of work that is the same on every machine."""
        self._start = start
        self._random = Random(seed)
        self._roll = partial(self._random.choice, SIDES)
        self._favourites: dict[tuple[str, str], str] = {}

    def play(self, state: State, command: cmd.Command) -> State:
        self.commands += 1
        return decide(state, command, DiceSource(self._roll)).state

    def take_turn(self, state: State, who: str) -> State:
        """Attack until tired. With no attack made, catch one's breath."""
        character = state.characters[who]
        if any(condition.skip for condition in character.conditions):
            return state
        began = state
        while attacked := self._attack(state, who):
            state = self.close_exchange(attacked)
        if state is began and (character.action_reserve or character.reaction_reserve):
            return self._try(state, cmd.Breathe(who=who)) or state
        return state

    def close_exchange(self, state: State) -> State:
        """Each target about to be hurt answers once, and the damage lands."""
        answered = {roll.who for roll in state.rolls}
        for outcome in outcomes(state):
            if outcome.damage and outcome.target is not None and outcome.target not in answered:
                state = self._answer(state, outcome.target) or state
        return self.play(state, cmd.Settle()) if state.rolls else state

    def _attack(self, state: State, who: str) -> State | None:
        side = side_of(state, who)
        foes = [other for other in standing(state) if side_of(state, other) != side]
        if not foes:
            return None
        target = self._random.choice(foes)
        sheet = state.characters[who].sheet
        if _weapons(sheet):
            attack = cmd.Attack(who=who, targets=(target,), weapon=self._favourite(who, target))
        elif plays_questions(sheet):
            return self._ask(state, who, target)
        elif talent := _bare_hands(sheet):
            attack = cmd.Attack(who=who, targets=(target,), talent=talent)
        else:
            return None
        # Only the judge knows the pool, so roll first, and look at the pool but not at the faces.
        after = self._try(state, attack)
        return after if after and not _tired(after) else None

    def _ask(self, state: State, who: str, target: str) -> State | None:
        """Questions fill no reserve, so one a turn."""
        if state.fight is not None and who in state.fight.acted:
            return None
        win, risk = (state.characters[person].sheet.power for person in (who, target))
        return self._try(state, cmd.Ask(who=who, target=target, win=win, risk=risk))

    def _answer(self, state: State, who: str) -> State | None:
        after = self._try(state, cmd.React(who=who))
        if after and after.rolls[-1].faces:
            return after
        if plays_questions(state.characters[who].sheet):
            return self._try(state, cmd.Defend(who=who))
        return None

    def _favourite(self, who: str, target: str) -> str:
        """The weapon that hurts most at the start. Copies share the choice."""
        attacker, victim = self._start.characters[who], self._start.characters[target]
        weapons = _weapons(attacker.sheet)
        if len(weapons) == 1:
            return weapons[0]
        pair = (attacker.origin or who, victim.origin or target)
        if self._favourites.get(pair) not in weapons:
            self._favourites[pair] = max(weapons, key=partial(self._damage, who, target))
        return self._favourites[pair]

    def _damage(self, who: str, target: str, weapon: str) -> Fraction:
        """On average, and rested: the modifier gives back what the reserve takes."""
        rested = self._start.characters[who].action_reserve
        attack = cmd.Attack(who=who, targets=(target,), weapon=weapon, mod=rested)
        with suppress(Refusal):
            if seen := prospect(self._start, attack, EVERY_RULE):
                return seen.damage
        return Fraction(0)

    def _try(self, state: State, command: cmd.Command) -> State | None:
        try:
            return self.play(state, command)
        except Refusal:
            return None


def _tired(state: State) -> bool:
    """Whether the reserve took half the dice of the attack just made, or it had none."""
    attack = state.rolls[0]
    assert isinstance(attack, TestRoll)
    return pool_size(attack.pool) <= -attack.pool.get(Term.RESERVE, 0)
