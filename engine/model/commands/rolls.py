"""Commands that roll a pool of dice, improve it or settle it."""

from typing import Final, Literal

from engine.base.record import record
from engine.model.commands.base import Command, Personal
from engine.model.types import Radius, Reserve, Who
from engine.rules.attitudes import Attitude
from engine.rules.geometry.squares import Direction, Square
from engine.rules.pools import Range

EVERY_BLOW: Final = "@all"
"""For `to`, in place of an attacker."""


@record(kw_only=True)
class Rolling(Personal):
    """The options of every roll."""

    needs = "attitudes"
    diff: int | Literal["def", "mai"] | None = None
    old: int | None = None
    mod: int = 0
    free: int = 0
    bonus: int = 0
    terrain: int | None = None
    """None leaves it to the map."""
    att: Attitude | None = None
    exploit: Literal["rank", "die"] | None = None
    use: str | None = None
    """A supply, of which it spends one."""


@record(kw_only=True)
class Test(Rolling):
    __test__ = False  # Despite its name, not for pytest to collect.
    verb = "test"
    action = True
    talent: str
    target: Who | None = None
    """Who may answer it. It hurts nobody."""
    fills: str = ""
    empties: str = ""
    """The name of a clock."""


@record(kw_only=True)
class Attack(Rolling):
    verb = "attack"
    action = True
    targets: tuple[Who, ...] = ()
    """Empty for an area that is aimed `at` a square."""
    weapon: str | None = None
    talent: str | None = None
    damage: int | None = None
    range: Range | None = None
    direction: Direction | None = None
    """None leaves it to the map, and without one is the front."""
    power: int | None = None
    armour: int | None = None
    made_as: Reserve = "action"
    ranged: bool = False
    """Makes a `talent` attack a shot, leaving its range to the map."""
    at: Square | None = None
    radius: Radius | None = None
    """None leaves it to the weapon."""

    @property
    def is_shot(self) -> bool:
        """Whether it says so itself. Its weapon may too."""
        return self.ranged or self.range is not None


@record(kw_only=True)
class React(Rolling):
    verb = "react"
    answers = "blow"
    talent: str | None = None
    unnamed: bool = False
    """Typed without a name, so it follows the attack's target through a correction."""
    to: Who | None = None
    """The attacker whose blow it answers, or EVERY_BLOW. Filled in if there was a choice."""


@record(kw_only=True)
class Exploit(Personal):
    verb = "exploit"
    answers = "roll"
    kind: Literal["rank", "die", "reroll"]
    to: Who | None = None
    """The attacker whose blow the roll answers. None is the latest roll."""


@record(kw_only=True)
class Settle(Command):
    verb = "ok"
