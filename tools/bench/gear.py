"""A party that carries all that a sheet can list."""

from collections.abc import Iterator
from statistics import median

from engine.model.sheet import MOST_GEAR
from tools.bench import screens
from tools.bench.campaigns import PARTY, Campaigns
from tools.bench.rows import AUBAINE, Row, ratio

_PRESSES = 150


def measure(campaigns: Campaigns) -> Iterator[Row]:
    things = " | ".join(f"thing{number}a x2 10g" for number in range(MOST_GEAR))
    light = campaigns.played("light", [], campaigns.of(500))
    laden = campaigns.played("laden", [f'set {who} gear="{things}"' for who in PARTY], light)

    handed = campaigns.played("handed", [f"{PARTY[0]}: hand thing7a to={PARTY[1]}"], laden)
    size = handed.stat().st_size - laden.stat().st_size

    with (
        screens.start([AUBAINE, "play", laden], "Help")[0] as one,
        screens.start([AUBAINE, "play", light], "Help")[0] as other,
    ):
        # In turn, so that a busy moment weighs on both alike.
        rounds = [
            [screens.key_to_paint(each, "n")[0] for each in (one, other)] for _ in range(_PRESSES)
        ]
    slowed, usual = map(median, zip(*rounds, strict=True))
    figure = f"Key to paint for `n`, five heroes with {MOST_GEAR} things each"
    yield ratio(figure, slowed, usual, "with none", 1.25)
    yield "Handing one thing of 200", f"{size} bytes in the file", "", "< 400", size < 400
