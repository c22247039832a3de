"""Crowded places: those who wait, marches, large figures and a melee's reactions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from engine.base.refusal import Refusal
from engine.importers.maps.text import map_text
from engine.importers.shipped import shipped
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.rules.geometry.squares import Square
from engine.session.gm import GmSession
from engine.storage.campaign import Campaign
from tools.bench import screens
from tools.bench.campaigns import Campaigns
from tools.bench.map import dungeon
from tools.bench.rows import AUBAINE, Row, ratio

ROSTER = f"import {shipped('roster')}"


def waiting(campaigns: Campaigns) -> Iterator[Row]:
    """Through the terminal, as `n` is."""
    start = [*in_the_dungeon(campaigns), "add players at=C3"]
    foes = ["add Sbire x10 at=M3", "fight"]
    rooms = [corner(at % 6, 1 + at // 6 % 6) for at in range(100)]
    asleep = [f"add Sbire x1 waiting at={square}" for square in rooms]
    marks = [f'mark "Fire {at}" {square} radius=1 hurt=1' for at, square in enumerate(rooms)]
    bare = campaigns.played("bare", [*start, *foes])
    crowded = campaigns.played("crowded", [*start, *asleep, *marks, *foes])
    tables = (([AUBAINE, "play", path], "Help") for path in (bare, crowded))
    nexts, slowed = screens.key_times("n", 100, *tables)
    yield ratio("`n` with 100 waiting foes and 100 marks", slowed, nexts, "with none", 1.25)

    marches = []
    with screens.start([AUBAINE, "play", campaigns.played("march", start)], "Help")[0] as terminal:
        screens.key_to_paint(terminal, ":")
        for square in (corner(5, 6), corner(0, 6), corner(5, 0), corner(0, 3), corner(5, 3)):
            screens.key_to_paint(terminal, f"march {square}")
            marches.append(screens.key_to_paint(terminal, "\r")[0])
    steps = Campaign.open(campaigns.folder / "march.toml").timeline.steps
    assert all(step.command.parts[0].verb == "march" for step in steps[-5:]), "One was refused"
    yield ratio("A march across 60 × 70 under fog", median(marches), nexts, "`n` there", 10)


def giants(campaigns: Campaigns) -> Iterator[Row]:
    def walk(side: int) -> float:
        lines = ["map 200x200", f"set Sbire footprint={side}", "add Sbire x10 at=A1"]
        state = state_after(campaigns, f"giants-{side}", [*lines, "add Sbire side=lone at=CA80"])
        walks = tuple(cmd.Walk(who=who, toward="Sbire") for who in state.lineup[:10])
        step = partial(decide, state, cmd.Several(each=walks), DiceSource.seeded())
        return median(seconds(step) for _ in range(5))

    yield ratio("Ten figures of footprint 10 walk to another", walk(10), walk(3), "footprint 3", 15)


def reactions(campaigns: Campaigns) -> Iterator[Row]:
    def answer(count: int) -> tuple[float, bool]:
        adds = (f"add Sbire x{count} side={side} group={side}" for side in ("north", "south"))
        lines = [ROSTER, *adds, "fight surprise=south", "@north: attack @south"]
        session = GmSession(Campaign.open(campaigns.played(f"melee-{count}", lines)), seed=1)
        began = perf_counter()
        try:
            session.play("@south: react to=all")
        except Refusal:
            return perf_counter() - began, True
        return perf_counter() - began, False

    (few, _), (many, refused) = answer(10), answer(60)
    figure = "`react to=all`, 60 against 60"
    if refused:
        figure += ", refused past the limit"
    yield ratio(figure, many, few, "10 against 10", 50)


def in_the_dungeon(campaigns: Campaigns) -> list[str]:
    file = campaigns.folder / "dungeon.txt"
    file.write_text(map_text(dungeon()), encoding="utf-8")
    return [ROSTER, f"map {file} fog"]


def corner(across: int, down: int) -> Square:
    """A square of that room which is always floor."""
    return Square(10 * across + 2, 10 * down + 2)


def state_after(campaigns: Campaigns, name: str, lines: Iterable[str]) -> State:
    return Campaign.open(campaigns.played(name, [ROSTER, *lines])).timeline.state


def key_time(campaign: Path, key: str) -> float:
    with screens.start([AUBAINE, "play", campaign], "Help")[0] as terminal:
        return median(screens.key_to_paint(terminal, key)[0] for _ in range(40))


def seconds(job: Callable[[], object]) -> float:
    began = perf_counter()
    job()
    return perf_counter() - began
