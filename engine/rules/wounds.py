"""Wound tracks."""

from attrs import frozen


@frozen
class WoundLevel:
    name: str
    penalty: int


DEFAULT_LEVELS = (
    WoundLevel("égratigné", 0),
    WoundLevel("léger", 1),
    WoundLevel("grave", 2),
    WoundLevel("critique", 3),
)


@frozen
class Track:
    levels: tuple[WoundLevel, ...]
    boxes: int
    """In each level."""
    ticked: int

    @property
    def total(self) -> int:
        return self.boxes * len(self.levels)

    @property
    def left(self) -> int:
        return self.total - self.ticked

    @property
    def past_half(self) -> bool:
        return 2 * self.ticked > self.total

    @property
    def out(self) -> bool:
        return self.left == 0

    @property
    def worst(self) -> WoundLevel | None:
        return self.levels[(self.ticked - 1) // self.boxes] if self.ticked else None

    @property
    def penalty(self) -> int:
        return self.worst.penalty if self.worst else 0

    def after(self, damage: int) -> "Track":
        """Surplus damage is dropped. Negative damage heals, worst boxes first."""
        return Track(self.levels, self.boxes, max(0, min(self.total, self.ticked + damage)))
