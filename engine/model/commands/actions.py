"""What a character does with no roll."""

from engine.base.record import record
from engine.model.commands.base import Personal
from engine.model.sheet import Quantity
from engine.model.types import Amount, Reserve, Who
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Facing, Square


@record(kw_only=True)
class Stance(Personal):
    verb = "stance"
    needs = "attitudes"
    attitude: Attitude


@record(kw_only=True)
class Walk(Personal):
    verb = "walk"
    action = True
    square: Square | None = None
    toward: Who | None = None
    face: Facing | None = None


@record(kw_only=True)
class Breathe(Personal):
    verb = "breathe"
    action = True


@record(kw_only=True)
class Feat(Personal):
    verb = "feat"
    action = True
    name: str
    cost: Amount = 1
    att: Attitude | None = None
    reserve: Reserve = "action"
    use: str | None = None

    @property
    def is_action(self) -> bool:
        return self.reserve == "action"


@record(kw_only=True)
class Abandon(Personal):
    verb = "abandon"
    needs = "feat"


@record(kw_only=True)
class Use(Personal):
    verb = "use"
    needs = "supplies"
    supply: str
    count: Quantity = 1


@record(kw_only=True)
class Refill(Personal):
    verb = "refill"
    needs = "supplies"
    supply: str
    count: Amount | None = None
    """None fills it to the most."""


@record(kw_only=True)
class Reload(Personal):
    verb = "reload"
    action = True
    needs = "unloaded"
    weapon: str | None = None
