"""The forecast's tactic played slowly, by the real judge: what the quick fights are held to."""

from contextlib import suppress
from functools import partial

from engine.analysis.chances import prospect
from engine.analysis.forecast.fight import MOST_SEQUENCES
from engine.analysis.forecast.fighter import bare_hands, plays_questions, trained_weapons
from engine.base.refusal import Refusal
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.queries.eligibility import are_allies
from engine.queries.exchange import blows_waiting
from engine.rules.pools import Term, pool_size


def standing(state):
    return [who for who in state.lineup if not state.track(who).out]


def sides(state):
    return {state.characters[who].side for who in standing(state)}


class JudgedFight:
    def __init__(self, start, random):
        self.start, self.random = start, random
        self.damages = {}

    def play(self):
        """The state at the end, and how many sequences it took."""
        state = self.close_exchange(self.start)
        before = state.fight.sequence - 1 if state.fight else 0
        if state.fight is None:
            state = self.attempt(state, cmd.StartFight())
        length = 1
        while len(sides(state)) > 1 and state.fight.sequence - before <= MOST_SEQUENCES:
            for who in state.playing:
                state = self.take_turn(state, who)
            if len(sides(state)) > 1:
                state = self.attempt(state, cmd.Next())
            length = state.fight.sequence - before
        return state, min(length, MOST_SEQUENCES)

    def attempt(self, state, command):
        with suppress(Refusal):
            return decide(state, command, DiceSource(partial(self.random.randint, 1, 6))).state

    def take_turn(self, state, who):
        while after := self.attack(state, who):
            state = self.close_exchange(after)
        character = state.characters[who]
        tired = character.action_reserve or character.reaction_reserve
        return (tired and self.attempt(state, cmd.Breathe(who=who))) or state

    def close_exchange(self, state):
        for exchange, who, outcome in blows_waiting(state):
            if not outcome.damage:
                continue
            after = self.attempt(state, cmd.React(who=who, to=exchange.roll.who))
            if not (after and after.rolls[-1].faces):
                defend = cmd.Defend(who=who, to=exchange.roll.who)
                asks = plays_questions(state.characters[who].sheet)
                after = self.attempt(state, defend) if asks else None
            state = after or state
        return self.attempt(state, cmd.Settle()) or state

    def attack(self, state, who):
        foes = [other for other in standing(state) if not are_allies(state, who, other)]
        if not foes or not state.is_free(who):
            return None
        target, character = self.random.choice(foes), state.characters[who]
        sheet = character.sheet
        usable = [w.name for w in trained_weapons(sheet) if character.supplies.get(w.uses, 1)]
        usable.sort(key=partial(self.damage, who, target), reverse=True)
        if loaded := [name for name in usable if name not in character.unloaded]:
            attack = cmd.Attack(who=who, targets=(target,), weapon=loaded[0])
        elif usable:
            return self.attempt(state, cmd.Reload(who=who, weapon=usable[0]))
        elif bare_hands(sheet):
            attack = cmd.Attack(who=who, targets=(target,), talent=sheet.mastery)
        elif plays_questions(sheet) and who not in state.fight.acted:
            risk = state.characters[target].sheet.power
            return self.attempt(state, cmd.Ask(who=who, target=target, win=sheet.power, risk=risk))
        else:
            return None
        after = self.attempt(state, attack)
        pool = after.rolls[0].pool
        return after if pool_size(pool) > -pool.get(Term.RESERVE, 0) else None

    def damage(self, who, target, weapon):
        if (who, target, weapon) not in self.damages:
            rested = self.start.characters[who].action_reserve
            attack = cmd.Attack(who=who, targets=(target,), weapon=weapon, mod=rested)
            self.damages[who, target, weapon] = prospect(self.start, attack, EVERY_RULE).damage
        return self.damages[who, target, weapon]
