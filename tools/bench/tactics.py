"""How well the tactics play, and how fast."""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from engine.fold import apply
from engine.forecast.judged_fight import judged_fight
from engine.forecast.quick_fight import QuickFight
from engine.judge import pending
from engine.model import commands as cmd
from engine.model.map import SHIPPED_MAPS
from engine.model.state import State
from engine.queries.map import foes_by_distance
from engine.queries.map_walks import way_towards
from engine.queries.striking import can_strike, weapon_for
from engine.storage.campaign import Campaign
from engine.tactics import Move, propose
from engine.tactics.stages import unattended
from engine.tactics.weighing import Scales
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.places import corner, in_the_dungeon, key_time, seconds, state_after
from tools.bench.rows import AUBAINE, Row, median_runs, ratio, run

_MIRROR_FIGHTS = 1_000
_MIRRORED = (("Sbire x3",), ("Renaude x1", "Sbire x2"), ("Aliénor x1", "Bastien x1", "Désiré x1"))
_ENDS = {"tavern": ("B7", "N9"), "alley": ("A4", "Q5"), "quay": ("A5", "P7"), "roofs": ("C3", "L4")}
"""Where the two sides start."""


def mirror(campaigns: Campaigns) -> Iterator[Row]:
    """Each line-up, on each shipped map, from either end."""
    states = []
    for name in SHIPPED_MAPS:
        for people in _MIRRORED:
            for ends in (_ENDS[name], _ENDS[name][::-1]):
                sides = zip(("charge", "plain"), ends, strict=True)
                adds = (f"add {who} side={side} at={at}" for side, at in sides for who in people)
                states.append(
                    state_after(campaigns, f"mirror-{len(states)}", [f"map {name}", *adds])
                )
    with ProcessPoolExecutor() as pool:
        fights = range(_MIRROR_FIGHTS)
        winners = list(pool.map(partial(_mirror_fight, states), fights, chunksize=50))
    wins, losses = (winners.count(side) / len(winners) for side in ("charge", "plain"))
    figure = f"`charge` wins, in {len(winners):,} mirror fights"
    yield figure, f"{wins:.1%}", f"the plain tactic, {losses:.1%}", "≥ 65%", wins >= 0.65


def _mirror_fight(states: list[State], number: int) -> str | None:
    return judged_fight(states[number % len(states)], Random(number), _either).winner


def _either(state: State) -> Move:
    """Both sides react alike: to each blow that would hurt, while they have a die."""
    stage = unattended(state)
    if stage.commands[0].parts[0].verb == "react" or not state.active:
        return stage
    if state.characters[state.active].side == "charge":
        return stage
    return Move((_plain(apply(state, pending(state)), state.active),), ())


def _plain(state: State, who: str) -> cmd.Command:
    """The quick forecast's tactic, which walks to the nearest foe."""
    foes, weapon = foes_by_distance(state, who), weapon_for(state, who)
    hand = Scales(state).hand(who, weapon.talent)
    if foes and state.is_free(who) and hand.dice - hand.reserve > hand.reserve:
        if can_strike(state, who, foes[0], weapon):
            return cmd.Attack(who=who, targets=(foes[0],))
        if way_towards(state, who, foes[0]).halves:
            return cmd.Walk(who=who, toward=foes[0])
    tired = hand.reserve or state.characters[who].reaction_reserve
    rests = tired and state.is_free(who) and who not in state.fight.acted
    return cmd.Breathe(who=who) if rests else cmd.Next()


def proposals(campaigns: Campaigns) -> Iterator[Row]:
    """The group's first move, which has every walk to find."""
    few, many = ([_hunt(campaigns, count, seed) for seed in range(5)] for count in (10, 100))
    ten, hundred = (
        median(seconds(partial(propose, Campaign.open(path).timeline.state)) for path in paths)
        for paths in (few, many)
    )
    name = "`n` in that fight"
    yield ratio("A proposal for 10 figures, 60 × 70", ten, key_time(few[0], "n"), name, 3)
    yield ratio("A proposal for 100 figures", hundred, ten, "for 10", 15)


def _hunt(campaigns: Campaigns, count: int, seed: int) -> Path:
    """Half the group is in the rooms around the party's, and half anywhere. One in five shoots."""
    random, lines = Random(seed), [*in_the_dungeon(campaigns), "add players at=W23"]
    for at in range(10):
        spread = range(1, 4) if at % 2 else range(6)
        square = corner(random.choice(spread), random.choice(spread))
        sheet = "Sbire" if at % 5 else "Guetteur"
        lines.append(f"add {sheet} x{count // 10} group=Gang at={square}")
    return campaigns.played(f"hunt-{count}-{seed}", [*lines, "fight surprise=crew"])


def forecast(campaigns: Campaigns) -> Iterator[Row]:
    """On one core: as whole programs with their default number of fights, then the fights alone."""
    adds = [*(f"add {who} at=A4" for who in PARTY[:4]), "add Sbire x8 at=Q5"]
    state = state_after(campaigns, "alley", ["map alley", *adds])
    call = ["taskset", "-c", "0", AUBAINE, "forecast", campaigns.folder / "alley.toml", "--json"]
    (quick_run,), run_on_map = median_runs(call), run([*call, "--on-map"])
    rates = (json.loads(each.output)["fights"] / each.seconds for each in (quick_run, run_on_map))
    yield _rates("`forecast --on-map` on the alley, 4 against 8", *rates)
    quick = QuickFight(state, Random(1))
    fast = 2_000 / seconds(lambda: [list(quick.play()) for _ in range(2_000)])
    slow = 50 / seconds(lambda: [judged_fight(state, Random(seed)) for seed in range(50)])
    yield _rates("The same, without starting the program", fast, slow)


def _rates(figure: str, fast: float, slow: float) -> Row:
    measured = f"{slow:.1f} fights a second = 1/{fast / slow:.0f}"
    return figure, measured, f"the quick one, {fast:.0f}", "≥ 1/100", 100 * slow >= fast
