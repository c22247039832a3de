"""Where every fight of a forecast starts from."""

from collections.abc import Iterator
from itertools import groupby
from random import Random
from typing import NamedTuple

from attrs import evolve

from engine.judge import pending
from engine.model import events as ev
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.queries import queue
from engine.queries.exchange import blows_waiting


class OpenBlow(NamedTuple):
    """One that would hurt, and that its target can still answer."""

    target: str
    net: int
    difficulty: int
    strength: int


def open_blows(state: State) -> Iterator[OpenBlow]:
    for exchange, target, outcome in blows_waiting(state):
        if outcome.damage and (attack := exchange.action):
            strength = attack.blows[attack.targets.index(target)].strength
            net = attack.successes - outcome.cancelled
            yield OpenBlow(target, net, attack.difficulty, strength)


def certain_harm(state: State) -> list[tuple[str, int]]:
    """The boxes that the open rolls will tick, but for `open_blows`."""
    waiting = {(blow.exchange.id, blow.target) for blow in blows_waiting(state)}
    rolls = tuple(
        evolve(roll, blows=tuple(b for b in roll.blows if (at, b.target) not in waiting))
        if isinstance(roll, TestRoll)
        else roll
        for at, roll in enumerate(state.rolls)
    )
    events = pending(state.with_rolls(rolls))
    return [(e.who, e.boxes) for e in events if isinstance(e, ev.Wounded | ev.Died)]


class Order:
    """The order of a new sequence. Before a fight, its ties are still to be broken."""

    def __init__(self, state: State) -> None:
        order = queue.next_order(state)
        self._tiers = [[list(order)]]
        """Runs of places that only a die tells apart."""
        if state.fight is None:
            standings = queue.standings(state)
            places = groupby(order, lambda who: standings[who].key)
            tiers = groupby(
                (list(members) for _, members in places),
                lambda members: standings[members[0]].tied_by or members[0],
            )
            self._tiers = [list(tier) for _, tier in tiers]

    def drawn(self, random: Random) -> list[str]:
        tiers = (random.sample(tier, len(tier)) for tier in self._tiers)
        return [who for tier in tiers for place in tier for who in place]
