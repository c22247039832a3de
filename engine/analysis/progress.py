"""The exact chances of what the open rolls do to a clock."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from math import prod

from engine.analysis.harm import Falls, mean
from engine.base.record import record
from engine.model.clock import Clock
from engine.model.scene import Exchange
from engine.model.state import State
from engine.queries.clocks import move_of

_MOST_ROLLS_IN_AN_EXCHANGE = 3
"""Each one multiplies the cases."""


@record
class ClockOdds:
    clock: Clock
    """As it stands, before the open rolls are settled."""
    sign: int
    """1 if the roll is to fill it, and -1 to empty it."""
    boxes: Fraction
    """How far it moves that way, on average."""
    completes: Fraction
    """The chance that it ends full or, for a roll that empties it, empty."""


def clock_odds(state: State, falls: Mapping[int, Falls]) -> ClockOdds | None:
    """For the clock of the first of those open rolls, were each to fall in those ways."""
    push = state.rolls[state.scene.exchange_of(min(falls))].push
    if push is None or (clock := state.clocks.get(push.clock)) is None:
        return None
    ends = {clock.filled: Fraction(1)}
    for exchange in state.scene.exchanges:
        if exchange.roll.push is None or exchange.roll.push.clock != clock.name:
            continue
        places = [
            at for at in range(len(state.rolls)) if state.scene.exchange_of(at) == exchange.id
        ]
        if sum(1 for at in places if at in falls) > _MOST_ROLLS_IN_AN_EXCHANGE:
            return None
        after = defaultdict[int, Fraction](Fraction)
        for chance, fallen in _ways_to_fall(state, places, falls):
            move = move_of(fallen, state.rules)
            for filled, so_far in ends.items():
                after[max(0, min(clock.size, filled + move))] += so_far * chance
        ends = after
    moved = mean((chance, filled - clock.filled) for filled, chance in ends.items())
    goal = clock.size if push.sign > 0 else 0
    return ClockOdds(clock, push.sign, push.sign * moved, ends.get(goal, Fraction(0)))


def _ways_to_fall(
    state: State, places: list[int], falls: Mapping[int, Falls]
) -> Iterator[tuple[Fraction, Exchange]]:
    """Of the exchange whose rolls are at those places."""
    for case in product(*(falls.get(at, [(Fraction(1), state.rolls[at])]) for at in places)):
        roll, *answers = (each for _chance, each in case)
        chance = prod((chance for chance, _roll in case), start=Fraction(1))
        yield chance, Exchange(places[0], roll, tuple(answers))
