"""The line-up's fight, played many times over. Nothing is saved."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from random import randrange
from typing import Final

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.forecast.result import Ending, Estimate, Forecast, ForecastFault
from engine.forecast.setup import in_the_open, waiting_groups, with_doors_unlocked
from engine.forecast.workers import Fights, endings, usable_cores
from engine.model.state import State
from engine.queries.striking import arms_of, plays_by_questions

MOST_FIGHTS: Final = 1_000_000
WANTED_MARGIN: Final = 0.05
USUAL_FEWEST: Final = 50
"""Fewer fights would let a lucky start pass for a narrow margin."""
USUAL_WORK: Final = 150_000
"""Where a large fight's forecast stops. With a clock instead, a seed would not give one answer."""
FEWEST_FIGHTS: Final = 10
"""Even then, so many are played, unless they take `MOST_WORK`."""
MOST_WORK: Final = 300_000
LONGEST_FIGHT: Final = 60_000
"""The work past which one fight is given up, and the forecast with it."""


def forecast(
    state: State,
    fights: int | None = None,
    seed: int | None = None,
    *,
    on_map: bool = True,
    cores: int | None = None,
    background: bool = False,
) -> Generator[Forecast, None, None]:
    """The result so far, every few milliseconds. To cancel, close it.

    It is a new object only when one more fight has ended. A Refusal is raised at the call if
    there is no fight to forecast, and later if playing one fails.
    """
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(ForecastFault.FIGHTS_OUT_OF_RANGE, most=MOST_FIGHTS)
    people = [state.characters[who] for who in state.fighters if not state.is_out(who)]
    sides: dict[str, str] = {}
    for person in people:
        sides.setdefault(person.side_key, person.side)
    if len(sides) < 2:
        if waiting_groups(state) and state.party:
            raise Refusal(ForecastFault.ALL_WAITING)
        code = ForecastFault.ONE_SIDE if sides else ForecastFault.NOBODY_TO_FORECAST
        raise Refusal(code, side=next(iter(sides.values()), ""))
    opened = in_the_open(state, on_map=on_map)
    unlocked, map = with_doors_unlocked(opened), opened.scene.map
    blank = Forecast(
        seed=randrange(1_000_000) if seed is None else seed,
        wins=dict.fromkeys(sides.values(), Estimate()),
        falls={person.name: Estimate() for person in people if person.sheet.player},
        idle=tuple(person.name for person in people if not _can_attack(state, person.id)),
        ignores_map=state.scene.map is not None and not on_map,
        off_map=tuple(person.name for person in people if map and person.id not in map.figures),
        unlocks=unlocked is not opened,
    )
    cores = min(cores or usable_cores(), fights or USUAL_FEWEST)
    to_play = Fights(unlocked, blank.seed, None if fights else LONGEST_FIGHT)
    return _tallied(endings(to_play, cores, background=background), blank, fights)


def _can_attack(state: State, who: str) -> bool:
    return bool(arms_of(state.characters[who].sheet)) or plays_by_questions(state, who, "attack")


def _tallied(
    endings: Generator[Ending | None, None, None], result: Forecast, wanted: int | None
) -> Generator[Forecast, None, None]:
    work = 0
    with closing(endings):
        while not result.finished:
            yield result
            if (ending := next(endings)) is None:
                continue
            result, work = _with(result, ending), work + ending.work
            if wanted:
                result = evolve(result, progress=result.fights / wanted)
                continue
            precision, effort = _precision(result), _effort(result, work)
            progress = min(1.0, max(result.progress, precision, effort))
            result = evolve(result, progress=progress, cut_short=effort >= 1 > precision)
    yield result


def _with(result: Forecast, ending: Ending) -> Forecast:
    return evolve(
        result,
        wins={s: wins.plus(match_key(s) == ending.winner) for s, wins in result.wins.items()},
        draws=result.draws.plus(ending.winner is None),
        falls={who: falls.plus(who in ending.fallen) for who, falls in result.falls.items()},
        lengths=result.lengths + Counter([ending.sequences]),
    )


def _precision(result: Forecast) -> float:
    """About what share of the fights needed has been played. It reaches 1 once they all have."""
    margin = max(wins.margin for wins in result.wins.values())
    return min(result.fights / USUAL_FEWEST, (WANTED_MARGIN / margin) ** 2)


def _effort(result: Forecast, work: int) -> float:
    """It reaches 1 once a large fight's forecast has taken long enough."""
    return max(work / MOST_WORK, min(work / USUAL_WORK, result.fights / FEWEST_FIGHTS))
