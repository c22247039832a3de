"""Every exact distribution of 1 to 12 dice at ranks 0 to 5, cold. Prints seconds, then a digest."""

import sys
from fractions import Fraction
from hashlib import sha256
from time import perf_counter

POOLS = [(dice, rank) for rank in range(6) for dice in range(1, 13)]


def with_aubaine() -> tuple[float, list[list[Fraction]]]:
    from engine.rules.odds import success_odds

    began = perf_counter()
    found = [list(success_odds(dice, rank)) for dice, rank in POOLS]
    return perf_counter() - began, found


def with_icepool() -> tuple[float, list[list[Fraction]]]:
    import icepool

    class Successes(icepool.MultisetEvaluator):
        def __init__(self, rank: int) -> None:
            self.rank = rank

        def next_state(self, state: int | None, order: object, face: int, count: int) -> int:
            return (state or 0) + count // max(1, face - self.rank + 1)

        @property
        def next_state_key(self) -> object:
            """Lets icepool keep its work from one pool to the next."""
            return type(self), self.rank

    began = perf_counter()
    evaluators = [Successes(rank) for rank in range(6)]
    dice = [(evaluators[rank].evaluate(icepool.d6.pool(count)), count) for count, rank in POOLS]
    seconds = perf_counter() - began
    return seconds, [[die.probability(n) for n in range(count + 1)] for die, count in dice]


if __name__ == "__main__":
    took, chances = with_icepool() if sys.argv[1] == "icepool" else with_aubaine()
    print(took, sha256(str(chances).encode()).hexdigest())
