"""Telling whether two timelines are at the same turn, though their groups may differ."""

from collections.abc import Callable
from typing import NamedTuple

from engine.model.state import State


class Turn(NamedTuple):
    scene: str
    sequence: int = 0
    """0 outside a fight."""
    people: frozenset[str] = frozenset({""})
    """All who share its place in the order. An empty id stands for nobody."""
    delayed: bool = False

    def overlaps(self, other: "Turn") -> bool:
        """Whether it is the same turn for at least one person."""
        return not self.shares().isdisjoint(other.shares())

    def shares(self) -> set["Turn"]:
        """One turn for each of its people."""
        return {self._replace(people=frozenset({who})) for who in self.people}


def turn_of(state: State, id_now: Callable[[str], str] = str) -> Turn:
    fight = state.fight
    if fight is None or not fight.playing:
        return Turn(state.current, fight.sequence if fight else 0)
    first = fight.playing[0]
    people = frozenset(map(id_now, fight.sharing_place(first)))
    return Turn(state.current, fight.sequence, people, first in fight.delayed)


def is_to_come(state: State, turn: Turn) -> bool:
    """Whether passing turns from `state` leads to that one."""
    fight = state.fight
    if fight is None or not turn.sequence or turn.scene != state.current:
        return False
    if fight.sequence != turn.sequence:
        return fight.sequence < turn.sequence
    if turn_of(state).overlaps(turn):
        return False
    # A turn that has since been put off is no longer the one that was played.
    people = turn.people if turn.delayed else turn.people.difference(fight.delayed)
    return any(who in people and not state.track(who).out for who in fight.yet_to_play)


def goes_on(state: State, turn: Turn) -> bool:
    """Whether the next to play also had a part in that turn: they were a group, and are not now."""
    waiting = state.fight.yet_to_play if state.fight else []
    following = next((who for who in waiting if not state.track(who).out), None)
    return following in turn.people and turn_of(state).overlaps(turn)
