"""The cast of cast.toml on a small map.

  ABCDEFGHIJKLMN
1 ##############
2 #......#.....#
3 #......+.....#
4 #..oo..#.....#
5 #......###S###
6 #.22.........#
7 #.22.........#
8 ##############
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.session.seat import Seat
from tests.engine.scripts import CAST, run
from tests.table import Table

YARD = Path(__file__).with_name("yard.txt")


def in_the_yard(folder, script=""):
    """Five steps, then `script`. Ada is on D3 facing north, and Sentry on G6 facing west."""
    path = folder / "yard.toml"
    path.write_bytes(_campaign())
    return run(Table(path), script)


@cache
def _campaign():
    with TemporaryDirectory() as folder:
        table = Table(Path(folder, "yard.toml")).play(f"import {CAST}", f"map {YARD}")
        return run(table, "add Ada at=D3; add Sentry; put Sentry G6 face=west").path.read_bytes()


def where(table, who):
    figure = table.state.scene.map.figures.get(who)
    return figure and f"{figure.at} {figure.facing}"


def seat_of(table, name="Ada"):
    return Seat(table.session.campaign, name)
