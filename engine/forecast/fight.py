"""One whole fight, played as `go force` would play it."""

import itertools
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any, Final

from attrs import define, field

from engine.base.refusal import Refusal
from engine.fold import apply
from engine.forecast.result import MOST_SEQUENCES, Ending
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import Throw
from engine.model.state import State
from engine.queries.striking import standing_sides
from engine.rules.dice import SIDES, Faces
from engine.tactics.choosing import is_disputed
from engine.tactics.playing import Playing

_FAIR_BYTES: Final = 256 - 256 % len(SIDES)
"""Bytes below this give each face equally often."""
_CROWD_ON_A_MAP: Final = 50
_CROWD_WITH_NONE: Final = 250
"""With so many in the scene, what one of them does takes twice the time that it would in a duel."""


def play_fight(state: State, seed: str, most_work: int | None = None) -> Ending | None:
    """To its end. None if it takes more than `most_work`."""
    dice = _PersonalDice(seed)
    first = state.fight.sequence if state.fight else 1
    if state.fight is None:
        state = decide(state, cmd.StartFight(), dice.for_a_step()).state
    step_work = 1 + len(state.lineup) / (_CROWD_ON_A_MAP if state.scene.map else _CROWD_WITH_NONE)
    sequence, steps, at_last_start = first, 0, None
    while state.fight:
        if state.fight.sequence > sequence:
            if not is_disputed(state):  # A wound as it began has ended it, in the one before.
                break
            now = state.characters, state.scene.map
            is_stalled = not dice.has_rolled and now == at_last_start
            if is_stalled or state.fight.sequence - first >= MOST_SEQUENCES:
                sequence = first + MOST_SEQUENCES - 1
                break
            sequence, at_last_start = state.fight.sequence, now
            dice.begin_sequence(sequence)
        if (played := _go(state, dice)) is None:
            break
        state, steps = played[0], steps + played[1]
        if most_work is not None and steps * step_work > most_work:
            return None
    sides = standing_sides(state)
    fallen = frozenset(state.name(who) for who in state.lineup if state.is_out(who))
    winner = sides.pop() if len(sides) == 1 else None
    return Ending(winner, fallen, sequence - first + 1, round(steps * step_work))


def _go(state: State, dice: "_PersonalDice") -> tuple[State, int] | None:
    """The state after one move, and how many it kept busy. None once the fight is decided."""
    move = Playing(state, dice.for_a_step)
    try:
        move.go(force=True)
    except Refusal:
        if not is_disputed(state):
            return None
        # At the table, an intention that can no longer be played would be taken back.
        intending = [who for who in state.lineup if state.characters[who].intends]
        if not intending:
            raise
        playing = [who for who in intending if who in state.playing]
        return apply(state, map(ev.IntentionsCleared, playing or intending)), 1
    deeds = sum(len(command.parts) for command in move.commands)
    return move.state, max(deeds, len(state.playing))


class _PersonalDice:
    """Dice that depend only on the seed, the roller, the sequence and their rolls in it.

    So with one foe more or fewer, everyone else rolls what they would have rolled.
    """

    def __init__(self, seed: str) -> None:
        self._seed, self._sequence = seed, 0
        self._thrown: dict[tuple[str, str], int] = {}
        self._dice: Iterator[int] = iter(())

    @property
    def has_rolled(self) -> bool:
        """In this sequence."""
        return bool(self._thrown)

    def begin_sequence(self, number: int) -> None:
        self._sequence = number
        self._thrown.clear()

    def for_a_step(self) -> DiceSource:
        return _Source(self._die, owner=self)

    def _die(self) -> int:
        return next(self._dice)

    def hand_to(self, who: str, purpose: str) -> None:
        nth = self._thrown[who, purpose] = self._thrown.get((who, purpose), 0) + 1
        self._dice = _dice_of(f"{self._seed} {who} {purpose} {self._sequence} {nth}")


def _dice_of(key: str) -> Iterator[int]:
    """Fair and endless. Seeding a `Random` for each roll would take several times as long."""
    for block in itertools.count():
        for byte in blake2b(f"{key} {block}".encode()).digest():
            if byte < _FAIR_BYTES:
                yield SIDES[byte % len(SIDES)]


@define
class _Source(DiceSource):
    owner: _PersonalDice = field(kw_only=True)

    def faces(self, who: str, count: int, rank: int = 0, bonus: int = 0, **why: Any) -> Throw:
        is_reaction = getattr(why.get("roll"), "reaction", False)
        self.owner.hand_to(who, "reaction" if is_reaction else "action")
        return super().faces(who, count, rank, bonus, **why)

    def tie_break(self, place: str, so_far: Faces) -> Faces:
        self.owner.hand_to(place, "tie")
        return super().tie_break(place, so_far)
