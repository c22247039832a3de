"""Whether the forecast is right, and how fast it is."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import hypot
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from engine.base.refusal import Refusal
from engine.forecast.result import MOST_SEQUENCES, Estimate
from engine.forecast.series import forecast
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.striking import standing_sides
from engine.tactics import propose
from tools.bench import screens, table
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.places import ROSTER, state_after
from tools.bench.rows import AUBAINE, Row, duration, mean_runs, ratio, run

_ALLEY = ["map alley", *(f"add {who} at=A4" for who in PARTY[:4]), "add Sbire x8 at=Q5"]
_FIGHTS = 200
_LINE_UPS = (
    ("", "Aliénor", "Bastien", "Sbire x2", "Guetteur x1"),
    ("", "Capucine", "Désiré", "Sbire x1", "Guetteur x2"),
    ("", "Aliénor", "Firmin", "Capucine", "Renaude", "Sbire x1"),
    ("", *PARTY[:3], "Tarasque", "Guetteur x3 group"),
    ("", *PARTY[:4], "Sbire x3 group", "Guetteur x2"),
    ("alley", "Aliénor at=A4", "Bastien at=A5", "Sbire x1 at=Q5", "Guetteur at=M4"),
    ("tavern", "Capucine at=B7", "Désiré at=C7", "Sbire x3 group at=N9", "Guetteur at=K7"),
    ("quay", "Aliénor at=A5", "Firmin at=B5", "Sbire x1 at=P7", "Guetteur x2 at=L6"),
    ("roofs", "Bastien at=C3", "Capucine at=D3", "Sbire x3 at=L4", "Guetteur at=I4"),
    ("alley", "Aliénor at=A4", "Bastien at=A5", "Désiré at=B4", "Tarasque at=M4", "Sbire x2 at=Q5"),
)
"""Each is a map, or none, then those who are added."""


def agreement(campaigns: Campaigns) -> Iterator[Row]:
    """The party's share of wins. Two shares agree if they differ by less than their margins."""
    played, reverse = [], []
    for at, (map, *people) in enumerate(_LINE_UPS):
        state, other = (
            _lined_up(campaigns, f"line-up-{at}-{way}", map, people[::way]) for way in (1, -1)
        )
        with ProcessPoolExecutor() as pool:
            winners = list(pool.map(partial(_played_by_go, state), range(_FIGHTS), chunksize=10))
        forecast_of = _party_wins(state, seed=1)
        played.append((forecast_of, Estimate(winners.count("crew"), _FIGHTS)))
        reverse.append((forecast_of, _party_wins(other, seed=2)))
    yield _agreeing("The forecast of ten line-ups, against fights played by `go force`", played)
    yield _agreeing("The forecast of ten line-ups, against the same added in reverse", reverse)


def _lined_up(campaigns: Campaigns, name: str, map: str, people: Sequence[str]) -> State:
    lines = [f"map {map}"] if map else []
    return state_after(campaigns, name, [*lines, *(f"add {each}" for each in people)])


def _played_by_go(state: State, seed: int) -> str | None:
    """As a session plays it: the proposed commands, with one stream of dice."""
    roll = partial(Random(seed).randint, 1, 6)
    commands: Sequence[cmd.Command] = [cmd.StartFight()]
    while not state.fight or state.fight.sequence <= MOST_SEQUENCES:
        for command in commands:
            state = decide(state, command, DiceSource(roll)).state
        try:
            commands = propose(state, force=True).commands
        except Refusal:
            return next(iter(standing_sides(state)), None)
    return None


def _party_wins(state: State, seed: int) -> Estimate:
    *_, result = forecast(state, _FIGHTS, seed)
    return result.wins["crew"]


def _agreeing(figure: str, pairs: Sequence[tuple[Estimate, Estimate]]) -> Row:
    gaps = [abs(one.share - other.share) for one, other in pairs]
    margins = [hypot(one.margin, other.margin) for one, other in pairs]
    count = sum(1 for gap, margin in zip(gaps, margins, strict=True) if gap <= margin)
    shares = ", ".join(f"{one.share:.0%}/{other.share:.0%}" for one, other in pairs)
    measured = f"{count} agree; at most {100 * max(gaps):.1f} points apart"
    return figure, measured, f"{_FIGHTS} fights each: {shares}", "all ten", count == len(pairs)


def speed(campaigns: Campaigns) -> Iterator[Row]:
    """Whole programs, on one core and on one file."""
    path, released = campaigns.folder / "alley-0.3.0.toml", campaigns.released(release="0.3.0")
    script = "\n".join((ROSTER, *_ALLEY)).encode()
    subprocess.run([*released, "run", path], input=script, check=True, capture_output=True)
    call = ["forecast", path, "--on-map", "--fights", "100", "--seed", "1", "--json"]
    one_core = ["taskset", "-c", "0"]
    now, then = mean_runs([*one_core, AUBAINE, *call], [*one_core, *released, *call])
    rate, rate_then = 100 / now.seconds, 100 / then.seconds
    yield (
        "Forecast on the alley, 4 against 8, on one core",
        f"{rate:.1f} fights a second = {rate / rate_then:.2f} ×",
        f"0.3.0 on the map, {rate_then:.1f}",
        "≥ 1.25 ×",
        rate >= 1.25 * rate_then,
    )


def first_figure(campaigns: Campaigns) -> Iterator[Row]:
    path = campaigns.played("alley", [ROSTER, *_ALLEY])
    rounds = [
        (screens.first_frame(table._floor(campaigns), "Aubaines"), _until_a_figure(path))
        for _ in range(7)
    ]
    floor, ours = map(median, zip(*rounds, strict=True))
    figure = "From `o` to the forecast's first figure, on the alley"
    yield ratio(figure, ours, floor, "the floor's first frame", 4)


def _until_a_figure(path: Path) -> float:
    with screens.start([AUBAINE, "play", path], "Help")[0] as terminal:
        terminal.output, began = b"", perf_counter()
        terminal.send("o")
        while b"Wins" not in terminal.output:
            assert terminal.read(60), terminal.text
        return perf_counter() - began


def crowd(campaigns: Campaigns) -> Iterator[Row]:
    adds = (f"add Sbire x250 side={side}" for side in ("north", "south"))
    done = run([AUBAINE, "forecast", campaigns.played("crowd", [ROSTER, *adds]), "--json"])
    found = json.loads(done.output)
    measured = f"{found['fights']} fights in {duration(done.seconds)}"
    yield "Forecast of 250 against 250, each on their own", measured, "", "ends", found["finished"]
