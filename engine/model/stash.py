"""What the party keeps in common, which weighs on nobody."""

from collections import Counter
from typing import Final

from engine.base.record import record
from engine.base.text import match_key
from engine.model.sheet import Gear, Supply, Weapon

MOST_STASHED: Final = 2_000
"""Names of gear, and as many weapons."""


@record
class LooseWeapon:
    """A weapon that is on no sheet."""

    weapon: Weapon
    needs: Supply | Gear | None = None
    """What it uses, for whoever takes it and lacks that."""
    unloaded: bool = False


@record
class Stash:
    gear: tuple[Gear, ...] = ()
    weapons: tuple[LooseWeapon, ...] = ()
    """Several may have one name."""

    @property
    def counts(self) -> dict[str, int]:
        """Gear and weapons, by name. A weapon that is also gear is counted once."""
        names = [*(each.name for each in self.gear), *(each.weapon.name for each in self.weapons)]
        spelt = {match_key(name): name for name in reversed(names)}
        gear = Counter({each.name: each.count for each in self.gear})
        return dict(gear | Counter(spelt[match_key(each.weapon.name)] for each in self.weapons))
