"""The line-up's fight, played many times over by the real judge. Nothing is saved."""

from collections import Counter
from collections.abc import Iterator
from random import randrange
from typing import Final

from attrs import evolve

from engine.analysis.forecast.faults import ForecastFault
from engine.analysis.forecast.result import Estimate, Forecast
from engine.analysis.forecast.tactic import Tactic, can_attack, side_of, standing
from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.model import commands as cmd
from engine.model.state import State

MOST_SEQUENCES: Final = 50
"""A fight that has lasted this long is a draw."""
MOST_FIGHTS: Final = 1_000_000
USUAL_FIGHTS: Final = 1_000
FEWEST_FIGHTS: Final = 10
USUAL_COMMANDS: Final = 40_000
"""A few seconds of work. A count rather than a clock, so that a seed always gives one answer."""


def forecast(
    state: State, fights: int | None = None, seed: int | None = None
) -> Iterator[Forecast]:
    """The result so far, after every turn played. To cancel, stop iterating.

    It is a new object only when one more fight has ended. A Refusal is raised at the call.
    """
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(ForecastFault.FIGHTS_OUT_OF_RANGE, most=MOST_FIGHTS)
    people = [state.characters[who] for who in standing(state)]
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
        idle=tuple(person.name for person in people if not can_attack(person.sheet)),
    )
    return _played(state, blank, fights)


def _played(start: State, result: Forecast, fights: int | None) -> Iterator[Forecast]:
    tactic = Tactic(start, result.seed)
    while not result.finished:
        state = tactic.close_exchange(start)
        if state.fight is None and len(_sides_standing(state)) > 1:
            state = tactic.play(state, cmd.StartFight())
        before = max(0, _sequence(start) - 1)
        while len(_sides_standing(state)) > 1 and _sequence(state) - before <= MOST_SEQUENCES:
            yield result
            if state.active is not None:
                state = tactic.take_turn(state, state.active)
            if len(_sides_standing(state)) > 1:
                state = tactic.play(state, cmd.Next())
        result = _counted(result, state, min(_sequence(state) - before, MOST_SEQUENCES))
        result = evolve(result, progress=_progress(result.fights, fights, tactic.commands))
        yield result


def _sequence(state: State) -> int:
    return state.fight.sequence if state.fight else 0


def _sides_standing(state: State) -> set[str]:
    return {side_of(state, who) for who in standing(state)}


def _counted(result: Forecast, end: State, length: int) -> Forecast:
    sides = _sides_standing(end)
    names = {end.name(who) for who in standing(end)}
    return evolve(
        result,
        wins={side: wins.plus(sides == {match_key(side)}) for side, wins in result.wins.items()},
        draws=result.draws.plus(len(sides) != 1),
        falls={name: falls.plus(name not in names) for name, falls in result.falls.items()},
        lengths=result.lengths + Counter([length]),
    )


def _progress(played: int, wanted: int | None, commands: int) -> float:
    if wanted is not None:
        return played / wanted
    effort = min(commands / USUAL_COMMANDS, played / FEWEST_FIGHTS)
    return min(1.0, max(played / USUAL_FIGHTS, effort))
