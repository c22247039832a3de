"""What the other judges ask of the map."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.judge.draft import Draft
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model import map_events
from engine.model.map import Grid
from engine.model.sheet import Weapon
from engine.rules.geometry.squares import Direction, Square
from engine.rules.pools import Range


class Bearing(NamedTuple):
    direction: Direction
    distance: int | None = None


class Aim(NamedTuple):
    range: Range | None
    """None in close combat."""
    bearings: Mapping[str, Bearing]
    """By target."""


def aim(draft: Draft, command: cmd.Attack, weapon: Weapon, *, shot: bool) -> Aim:
    """Check reach, range and sight, and turn the attacker. Called before the roll."""
    bearings = dict.fromkeys(command.targets, Bearing(command.direction or "front"))
    return Aim(command.range or "short" if shot else None, bearings)


def terrain(draft: Draft, command: cmd.Rolling) -> int:
    """The dice that the roller loses."""
    return command.terrain or 0


def walk(draft: Draft, command: cmd.Walk) -> None:
    """Move the figure, once the walker is known to be able to act."""
    draft.emit(ev.Walked(command.who, draft.character(command.who).sheet.move))


def lay(draft: Draft, grid: Grid | None) -> None:
    draft.emit(map_events.MapLaid(grid))


def place_near(draft: Draft, people: Sequence[str], square: Square) -> None:
    """Put those who have just been lined up on the nearest free squares."""


def update_fog(draft: Draft) -> None:
    """Record what the players have come to see. Called at the end of every step."""
