"""The line-up's fight, played many times over. Nothing is saved."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from random import Random, randrange
from typing import Final

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.forecast.judged_fight import judged_fights, usable_cores
from engine.forecast.quick_fight import QuickFight
from engine.forecast.result import Ending, Estimate, Forecast, ForecastFault
from engine.forecast.setup import waiting_groups, with_doors_unlocked
from engine.model.state import State
from engine.queries.striking import arms_of, plays_questions

MOST_FIGHTS: Final = 1_000_000
USUAL_FIGHTS: Final = 1_100
USUAL_FIGHTS_ON_MAP: Final = 400
"""Enough for a margin of 3 points, or on the map of 5, whatever the share."""
FEWEST_FIGHTS: Final = 10
USUAL_WORK: Final = 1_500_000
"""Where a large fight's forecast stops. With a clock instead, a seed would not give one answer."""


def forecast(
    state: State,
    fights: int | None = None,
    seed: int | None = None,
    *,
    on_map: bool = False,
    cores: int | None = None,
    background: bool = False,
) -> Generator[Forecast, None, None]:
    """The result so far, every few milliseconds. To cancel, close it.

    It is a new object only when one more fight has ended. A Refusal is raised at the call.
    """
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise Refusal(ForecastFault.FIGHTS_OUT_OF_RANGE, most=MOST_FIGHTS)
    people = [state.characters[who] for who in state.fighters if not state.track(who).out]
    sides: dict[str, str] = {}
    for person in people:
        sides.setdefault(person.side_key, person.side)
    if len(sides) < 2:
        if waiting_groups(state) and any(each.sheet.player for each in state.sheets):
            raise Refusal(ForecastFault.ALL_WAITING)
        code = ForecastFault.ONE_SIDE if sides else ForecastFault.NOBODY_TO_FORECAST
        raise Refusal(code, side=next(iter(sides.values()), ""))
    map = state.scene.map
    unlocked = with_doors_unlocked(state) if on_map else state
    blank = Forecast(
        seed=randrange(1_000_000) if seed is None else seed,
        wins=dict.fromkeys(sides.values(), Estimate()),
        falls={person.name: Estimate() for person in people if person.sheet.player},
        idle=tuple(p.name for p in people if not (arms_of(p.sheet) or plays_questions(p.sheet))),
        ignores_map=map is not None and not on_map,
        off_map=tuple(p.name for p in people if on_map and map and p.id not in map.figures),
        unlocks=unlocked is not state,
    )
    if not on_map:
        return _tallied(_quick_fights(state, blank.seed), blank, fights, USUAL_FIGHTS)
    cores = min(cores or usable_cores(), fights or USUAL_FIGHTS_ON_MAP)
    endings = judged_fights(unlocked, blank.seed, cores, background=background)
    return _tallied(endings, blank, fights, USUAL_FIGHTS_ON_MAP)


def _quick_fights(state: State, seed: int) -> Generator[Ending | None, None, None]:
    """With None after each sequence."""
    fight = QuickFight(state, Random(seed))
    players = [each for each in fight.fighters.values() if each.sheet.player]
    while True:
        before = fight.work
        yield from fight.play()
        winner = next(iter(fight.standing)) if len(fight.standing) == 1 else None
        fallen = frozenset(each.start.name for each in players if each.out)
        yield Ending(winner, fallen, fight.sequences, fight.work - before)


def _tallied(
    endings: Generator[Ending | None, None, None], result: Forecast, wanted: int | None, usual: int
) -> Generator[Forecast, None, None]:
    work = 0
    with closing(endings):
        while not result.finished:
            yield result
            if (ending := next(endings)) is None:
                continue
            played, work = result.fights + 1, work + ending.work
            effort = min(work / USUAL_WORK, played / FEWEST_FIGHTS)
            result = evolve(
                result,
                wins={
                    s: wins.plus(match_key(s) == ending.winner) for s, wins in result.wins.items()
                },
                draws=result.draws.plus(ending.winner is None),
                falls={
                    who: falls.plus(who in ending.fallen) for who, falls in result.falls.items()
                },
                lengths=result.lengths + Counter([ending.sequences]),
                progress=played / wanted if wanted else min(1.0, max(played / usual, effort)),
            )
    yield result
