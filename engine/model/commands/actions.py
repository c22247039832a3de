"""What a character does with no roll."""

from attrs import frozen

from engine.model.commands.base import Personal
from engine.model.types import Amount, Reserve, Who
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Facing, Square


@frozen(kw_only=True, repr=False, eq=False)
class Stance(Personal):
    verb = "stance"
    attitude: Attitude


@frozen(kw_only=True, repr=False, eq=False)
class Walk(Personal):
    verb = "walk"
    action = True
    square: Square | None = None
    toward: Who | None = None
    face: Facing | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Breathe(Personal):
    verb = "breathe"
    action = True


@frozen(kw_only=True, repr=False, eq=False)
class Feat(Personal):
    verb = "feat"
    action = True
    name: str
    cost: Amount = 1
    att: Attitude | None = None
    reserve: Reserve = "action"
    use: str | None = None


@frozen(kw_only=True, repr=False, eq=False)
class Abandon(Personal):
    verb = "abandon"


@frozen(kw_only=True, repr=False, eq=False)
class Use(Personal):
    verb = "use"
    supply: str
    count: Amount = 1


@frozen(kw_only=True, repr=False, eq=False)
class Refill(Personal):
    verb = "refill"
    supply: str
    count: Amount | None = None
    """None fills it to the most."""


@frozen(kw_only=True, repr=False, eq=False)
class Reload(Personal):
    verb = "reload"
    action = True
    weapon: str | None = None
