"""Why something was not done: a stable code and its facts. `presentation` finds the sentence."""

from enum import StrEnum, auto
from typing import Any


class Refusal(Exception):
    """Raised before anything has changed. People appear in `facts` by name, ready to show."""

    def __init__(self, code: StrEnum, /, **facts: Any) -> None:
        super().__init__(code.value, facts)
        self.code = code
        self.facts = facts

    @property
    def forcible(self) -> bool:
        return isinstance(self.code, Rule)


class Rule(StrEnum):
    """What the rules forbid. The GM may override any of these with `force`."""

    NOT_YOUR_TURN = auto()
    NOT_IN_FIGHT = auto()
    OUT = auto()
    DEAD = auto()
    BREATHING = auto()
    BUSY_WITH_FEAT = auto()
    ALREADY_ACTED = auto()
    STANCE_CHANGED = auto()
    NO_ATTITUDES = auto()
    OWN_ACTION = auto()
    OWN_TARGET = auto()
    RIPOSTE_ON_OWN_TURN = auto()
    NOT_RANGED = auto()
    ALREADY_ANSWERED = auto()
    NO_POTENTIAL = auto()
    ALREADY_EXPLOITED = auto()
    RANK_AT_MOST = auto()
    NOT_A_PLAYER = auto()
    NO_AUBAINE = auto()
    POT_EMPTY = auto()
    TRAIT_USED = auto()
    TOO_MANY_SPENDS = auto()
    ALREADY_BEST = auto()
    FOLDED = auto()
    NO_DICE = auto()
    NO_AUBAINES_ON_TESTS = auto()
    TURN_LOST = auto()
    TOO_MANY_SUCCESSES = auto()
    NO_GAIN = auto()
    NONE_LEFT = auto()
    UNLOADED = auto()
    OUT_OF_REACH = auto()
    OUT_OF_RANGE = auto()
    OUT_OF_SIGHT = auto()
    TOO_FAR = auto()
    NO_WAY = auto()
    PLAYERS_TURN = auto()
    IMPOSSIBLE_TOTAL = auto()


class Impossible(StrEnum):
    """What has no meaning as things stand, so that `force` cannot help."""

    GONE = auto()
    NAME_TAKEN = auto()
    ALREADY_LINED_UP = auto()
    NOT_LINED_UP = auto()
    NO_FIGHT = auto()
    FIGHT_RUNNING = auto()
    EMPTY_LINEUP = auto()
    NOBODY_STANDING = auto()
    NO_SUCH_SIDE = auto()
    NOT_PREPARED = auto()
    LAST_TO_PLAY = auto()
    PLACED_BEFORE_SELF = auto()
    SAME_STANCE = auto()
    UNTRAINED = auto()
    NO_WEAPON = auto()
    NO_SUCH_WEAPON = auto()
    NO_DEFENCE = auto()
    NO_SUCH_TRAIT = auto()
    NO_SUCH_STATE = auto()
    NO_FEAT = auto()
    NOTHING_OPEN = auto()
    NO_OPEN_ROLL = auto()
    NOT_A_TEST = auto()
    NOT_ATTACKED = auto()
    HALF_A_STAKE = auto()
    WRONG_DICE = auto()
    DICE_NOT_NEEDED = auto()
    TOO_MANY_DICE = auto()
    TOO_MANY_COMBATANTS = auto()
    TOO_MANY_SHEETS = auto()
    COUNTER_TOO_HIGH = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_SUCH_STEP = auto()
    CONFLICT = auto()
    ROLL_LOST = auto()
    NO_TURN_TO_END = auto()
    STALE = auto()
    ELSEWHERE = auto()
    NO_SUCH_SCENE = auto()
    ALREADY_THERE = auto()
    TOO_MANY_SCENES = auto()
    NOT_IN_A_GROUP = auto()
    NO_BLOW_TO_ANSWER = auto()
    NO_CALL = auto()
    NOT_A_QUESTION = auto()
    TOO_MANY_CALLS = auto()
    NO_SUCH_SUPPLY = auto()
    NOTHING_TO_RELOAD = auto()
    DICE_AND_SUCCESSES = auto()
    SUCCESSES_NOT_NEEDED = auto()
    TOTAL_NEEDED = auto()
    TOO_FEW_SETS = auto()
    TOO_MANY_SETS = auto()
    TOO_MANY_AUBAINES = auto()
    TOO_MANY_ROLLS = auto()
    NO_TARGET = auto()
    WAITING = auto()
    NOBODY_WAITS = auto()
    NOBODY_TO_WAIT = auto()
    NO_ALIAS = auto()
    SCENE_TAKEN = auto()
    SCENE_IN_USE = auto()
    FIRST_SCENE = auto()


class MapImpossible(StrEnum):
    """What has no meaning on a map, so that `force` cannot help."""

    NO_MAP = auto()
    MAP_DAMAGED = auto()
    NOT_ON_MAP = auto()
    """With `who`."""
    OFF_THE_MAP = auto()
    """With `square`, and the map's `last` one."""
    UNEXPLORED = auto()
    """With `square`."""
    BLOCKED = auto()
    """With `square`, and its `letter`."""
    DOES_NOT_FIT = auto()
    """With `who`, `square` and their `side`."""
    OCCUPIED = auto()
    """With `square`, and `who` is on it."""
    NO_ROOM = auto()
    """With `who` and `square`."""
    NOBODY_SEES = auto()
    """With `who`."""
    WALK_TO_SELF = auto()
    """With `who`."""
    TWO_DESTINATIONS = auto()
    NO_DOOR = auto()
    """With `square`."""
    DOOR_TOO_FAR = auto()
    """With `who` and `square`."""
    MAP_DECIDES = auto()
    """With the `option` that a seat gave."""
    DOOR_AS_WISHED = auto()
    """With `square`, and whether it is `open`."""
    LOCKED = auto()
    """With `square`."""
    MARK_TAKEN = auto()
    """With its `name`."""
    NO_SUCH_MARK = auto()
    """With its `name`, and those `known`."""
    TOO_MANY_MARKS = auto()
    """With the `most`."""
    NO_MARCHER = auto()
    MARCH_IN_FIGHT = auto()
    SQUARE_AND_TARGETS = auto()
    NO_RADIUS = auto()
    """With the `weapon`."""
