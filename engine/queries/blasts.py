"""Area attacks: which squares they cover, and whom they catch."""

from engine.model import commands as cmd
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.map import diagonal, footprint, standing
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint, distance
from engine.rules.geometry.sight import line_of_sight
from engine.rules.geometry.squares import Square
from engine.rules.geometry.view import field_of_view


def covered(state: State, square: Square, radius: int) -> Area:
    """The squares within `radius` of that one, and in its sight."""
    if state.scene.map is None:
        return Area()
    return field_of_view(state.scene.map.grid.ground, Footprint(square), radius, diagonal(state))


def caught(state: State, attacker: str, square: Square, radius: int) -> list[str]:
    """Everyone else who stands there: allies, the hidden and the waiting too."""
    area = covered(state, square, radius)
    return [who for who, figure in standing(state, but=attacker).items() if figure.area & area]


def aim_point(state: State, attacker: str, target: str) -> Square | None:
    """The target's nearest square, in sight if one is. None if the target is not on the map."""
    map, one, other = state.scene.map, footprint(state, attacker), footprint(state, target)
    if map is None or other is None:
        return None
    if one is None:
        return other.square
    ends = line_of_sight(map.grid.ground, one, other)
    return ends[1] if ends else min(other.squares(), key=lambda s: distance(one, Footprint(s)))


def radius_of(attack: cmd.Attack, weapon: Weapon) -> int | None:
    """None unless it is an area attack."""
    return weapon.radius if attack.radius is None else attack.radius
