"""How hurt someone looks."""

from enum import StrEnum, auto

from engine.rules.wounds import Track


class Shape(StrEnum):
    """All that the players learn of an NPC's wounds. None is the name of a wound level."""

    UNHURT = auto()
    BRUISED = auto()
    BLOODIED = auto()
    REELING = auto()
    OUT = auto()
    DEAD = auto()

    @property
    def out(self) -> bool:
        return self in (Shape.OUT, Shape.DEAD)


def shape_of(track: Track, *, dead: bool = False) -> Shape:
    if track.out:
        return Shape.DEAD if dead else Shape.OUT
    share = track.ticked / track.total
    if track.past_half:
        return Shape.REELING
    if share > 1 / 4:
        return Shape.BLOODIED
    return Shape.BRUISED if share else Shape.UNHURT
