"""The refusals that only a seat can meet."""

from enum import StrEnum, auto


class Barred(StrEnum):
    OTHER_CHARACTER = auto()
    TYPED_DICE = auto()
    OTHERS_ROLL = auto()
    ATTACK_WAITING = auto()
    NO_SEAT = auto()
