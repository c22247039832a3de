"""Telling whether two timelines are at the same turn."""

from collections.abc import Callable
from typing import NamedTuple

from engine.model.state import State


class Turn(NamedTuple):
    scene: str
    sequence: int = 0
    """0 outside a fight."""
    group: str = ""
    who: str | None = None
    """None in a group's turn."""
    delayed: bool = False


def turn_of(state: State, id_now: Callable[[str], str] = str) -> Turn:
    fight = state.fight
    if fight is None:
        return Turn(state.current)
    first = fight.playing[0] if fight.playing else None
    who = id_now(first) if first and not fight.group else None
    return Turn(state.current, fight.sequence, fight.group, who, first in fight.delayed)


def is_to_come(state: State, turn: Turn) -> bool:
    """Whether passing turns from `state` leads to that one."""
    fight = state.fight
    if fight is None or not turn.sequence or turn.scene != state.current or turn_of(state) == turn:
        return False
    if fight.sequence != turn.sequence:
        return fight.sequence < turn.sequence
    return any(
        (fight.groups.get(who) == turn.group if turn.group else who == turn.who)
        and not state.track(who).out
        for who in fight.waiting
    )
