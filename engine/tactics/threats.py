"""The blows that are about to do a hero real harm, while something can still be done."""

from typing import NamedTuple

from attrs import evolve

from engine.base.refusal import Refusal
from engine.fold import apply
from engine.judge import decide, pending
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.exchange import outcomes, unused_traits
from engine.queries.striking import usual_answer
from engine.rules.wounds import Track
from engine.tactics.stages import answers_left
from engine.tactics.weighing import Weigher


class Answer(NamedTuple):
    """One more reaction, to the heaviest blow. With no die left, it buys one."""

    command: cmd.React | cmd.Defend
    damage: int
    """Of that blow, as it stands."""


class Threat(NamedTuple):
    who: str
    after: Track
    answer: Answer | None


def threats(state: State) -> list[Threat]:
    """The heroes whom the open rolls take to a worse wound level, or out: the worst hurt first."""
    if not state.rolls:
        return []
    settled, found = apply(state, pending(state)), []
    for who in state.lineup:
        if not state.characters[who].sheet.player:
            continue
        now, after = state.track(who), settled.track(who)
        if (now.worst, now.out) == (after.worst, after.out):
            continue
        answer = _answer(state, who)
        if answer or _can_spend(state, who):
            found.append(Threat(who, after, answer))
    return sorted(found, key=lambda threat: -threat.after.ticked / threat.after.total)


def _answer(state: State, who: str) -> Answer | None:
    usual = usual_answer(state, who)
    if usual is None:
        return None
    if not answers_left(state, usual, Weigher(state)):
        if not (isinstance(usual, cmd.React) and state.characters[who].potential):
            return None
        usual = evolve(usual, exploit="die")
    blows = (each for each in outcomes(state) if each.target == who and each.damage)
    for blow in sorted(blows, key=lambda blow: -blow.damage):
        answer = evolve(usual, to=state.rolls[blow.exchange].who)
        try:
            decide(state, answer, DiceSource.seeded())
        except Refusal:
            continue
        return Answer(answer, blow.damage)
    return None


def _can_spend(state: State, who: str) -> bool:
    """Whether they have anything left to spend. In doubt, a stop costs less than a hero."""
    character = state.characters[who]
    if character.potential and character.sheet.attitudes:
        return True
    has_an_aubaine = character.aubaines > 0 or state.pot > 0
    return has_an_aubaine and any(unused_traits(state, r) for r in state.rolls if r.who == who)
