"""The line-up's fight, played many times over. Nothing is saved."""

from collections import Counter
from collections.abc import Iterator
from random import Random, randrange
from typing import Final

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.forecast.quick_fight import QuickFight
from engine.forecast.result import Estimate, Forecast, ForecastFault
from engine.model.state import State
from engine.queries.striking import arms_of, plays_questions

MOST_FIGHTS: Final = 1_000_000
USUAL_FIGHTS: Final = 1_100
"""Enough for a margin of 3 points, whatever the share."""
FEWEST_FIGHTS: Final = 10
USUAL_WORK: Final = 1_500_000
"""A few seconds of turns and blows. With a clock instead, a seed would not give one answer."""


def forecast(
    state: State, fights: int | None = None, seed: int | None = None
) -> Iterator[Forecast]:
    """The result so far, after every sequence played. To cancel, stop iterating.

    It is a new object only when one more fight has ended. A Refusal is raised at the call.
    """
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(ForecastFault.FIGHTS_OUT_OF_RANGE, most=MOST_FIGHTS)
    people = [state.characters[who] for who in state.lineup if not state.track(who).out]
    sides: dict[str, str] = {}
    for person in people:
        sides.setdefault(match_key(person.side), person.side)
    if not sides:
        raise Refusal(ForecastFault.NOBODY_TO_FORECAST)
    if len(sides) == 1:
        raise Refusal(ForecastFault.ONE_SIDE, side=people[0].side)
    blank = Forecast(
        seed=randrange(1_000_000) if seed is None else seed,
        wins=dict.fromkeys(sides.values(), Estimate()),
        falls={person.name: Estimate() for person in people if person.sheet.player},
        idle=tuple(p.name for p in people if not (arms_of(p.sheet) or plays_questions(p.sheet))),
        ignores_map=state.scene.map is not None,
    )
    return _played(QuickFight(state, Random(blank.seed)), blank, fights)


def _played(fight: QuickFight, result: Forecast, fights: int | None) -> Iterator[Forecast]:
    players = {each.start.name: each for each in fight.fighters.values() if each.sheet.player}
    while not result.finished:
        for _ in fight.play():
            yield result
        winner = next(iter(fight.standing)) if len(fight.standing) == 1 else None
        result = evolve(
            result,
            wins={side: wins.plus(match_key(side) == winner) for side, wins in result.wins.items()},
            draws=result.draws.plus(winner is None),
            falls={name: falls.plus(players[name].out) for name, falls in result.falls.items()},
            lengths=result.lengths + Counter([fight.sequences]),
            progress=_progress(result.fights + 1, fights, fight.work),
        )
        yield result


def _progress(played: int, wanted: int | None, work: int) -> float:
    if wanted is not None:
        return played / wanted
    effort = min(work / USUAL_WORK, played / FEWEST_FIGHTS)
    return min(1.0, max(played / USUAL_FIGHTS, effort))
