"""How well the tactics play, and how fast."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from engine.forecast.result import MOST_SEQUENCES
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.map import SHIPPED_MAPS
from engine.model.state import State
from engine.queries.map import foes_by_distance
from engine.queries.map_walks import way_towards
from engine.queries.striking import can_strike, standing_sides, weapon_for
from engine.storage.campaign import Campaign
from engine.tactics import propose
from engine.tactics.choosing import is_disputed
from engine.tactics.playing import Playing
from engine.tactics.weighing import Weigher
from tools.bench import screens
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.places import ROSTER, corner, in_the_dungeon, key_time, seconds, state_after
from tools.bench.rows import AUBAINE, Row, ratio
from tools.terminal import Terminal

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
    """Both sides react alike: to each blow that would hurt, while they have a die."""
    dice = partial(DiceSource, partial(Random(number).randint, 1, 6))
    state = decide(states[number % len(states)], cmd.StartFight(), dice()).state
    while is_disputed(state):
        if state.fight.sequence > MOST_SEQUENCES:
            return None
        if state.rolls or state.characters[state.active].side == "charge":
            move = Playing(state, dice)
            move.go(force=True)
            state = move.state
        else:
            state = decide(state, _plain(state, state.active), dice()).state
    return next(iter(standing_sides(state)), None)


def _plain(state: State, who: str) -> cmd.Command:
    """It walks to the nearest foe, and strikes while the reserve takes under half its pool."""
    foes, weapon = foes_by_distance(state, who), weapon_for(state, who)
    weigher = Weigher(state)
    pool = weigher.pool(who, weapon.talent)
    has_dice = pool.dice - pool.reserve > pool.reserve
    if foes and state.is_free(who) and has_dice and weigher.attacks_left(who):
        if can_strike(state, who, foes[0], weapon):
            return cmd.Attack(who=who, targets=(foes[0],))
        if way_towards(state, who, foes[0]).halves:
            return cmd.Walk(who=who, toward=foes[0])
    tired = pool.reserve or state.characters[who].reaction_reserve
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


def press(campaigns: Campaigns) -> Iterator[Row]:
    """Eight thugs close in, strike twice, are answered, and pass. Nobody can be hurt badly."""
    heroes = [f"add {who} at=D{row}" for row, who in enumerate(PARTY[:4], 2)]
    lines = [ROSTER, "map 16x7", *heroes, "set players boxes=100", "hurt players 1"]
    path = campaigns.played("press", [*lines, "add Sbire x8 group at=G4", "fight surprise=crew"])
    before, presses = len(Campaign.open(path).timeline.steps), []
    with screens.start([AUBAINE, "play", path], "Help")[0] as terminal:
        for _ in range(15):
            presses.append(_until_summed_up(terminal))
            steps = Campaign.open(path).timeline.steps[before:]
            assert steps[-1].command.verb == "next", "The press did not play the whole turn"
            screens.key_to_paint(terminal, "u")
            terminal.settle(0.3)
    figure = "A press of Space that plays the whole turn of a group of 8"
    yield ratio(figure, median(presses), key_time(path, "n"), "`n` in that fight", 10)


def _until_summed_up(terminal: Terminal) -> float:
    terminal.output, began = b"", perf_counter()
    terminal.send(" ")
    while "Sbire 1–8 attack".encode() not in terminal.output:
        assert terminal.read(10), terminal.text
    taken = perf_counter() - began
    terminal.settle(0.3)
    return taken
