"""The campaign at one moment. People are keyed by an id that no renaming changes.

The classes that change at every step have no slots, so that `engine.fold` can copy them quickly.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import field, frozen

from engine.model.rolls import Roll, TestRoll
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces
from engine.rules.house import HouseRules
from engine.rules.wounds import Track

Reserve: TypeAlias = Literal["action", "reaction"]


@frozen
class Condition:
    """What the `state` command puts on someone."""

    name: str
    mod: int = 0
    turns: int | None = None
    """Turns still to begin. At 0, it ends with the turn under way."""
    skip: bool = False


@frozen
class LongFeat:
    name: str
    cost: int
    reserve: Reserve
    turns: int
    """Turns still to end."""


@frozen(kw_only=True, slots=False)
class Character:
    id: str
    sheet: Sheet
    origin: str | None = None
    """For a copy, the id of the character it was made from."""
    number: int = 0
    public_number: int = 0
    """Counts only the copies that the players have seen, so that they notice no gap."""
    wounds: int = 0
    dead: bool = False
    potential_spent: int = 0
    aubaines: int = 0
    conditions: tuple[Condition, ...] = ()
    chosen_stance: Attitude | None = None
    # The rest lasts for one fight at most.
    chosen_side: str = ""
    hidden: bool = False
    action_reserve: int = 0
    reaction_reserve: int = 0
    feat: LongFeat | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def side(self) -> str:
        return self.chosen_side or self.sheet.side or ("players" if self.sheet.player else "foes")

    @property
    def stance(self) -> Attitude | None:
        return self.chosen_stance or self.sheet.usual_stance

    @property
    def potential(self) -> int:
        """The points left."""
        return max(0, self.sheet.potential - self.potential_spent)


@frozen
class Member:
    """One part of a line-up: a character in person, or `copies` of them."""

    sheet: str
    copies: int | None = None
    side: str = ""
    hidden: bool = False


@frozen(kw_only=True, slots=False)
class Fight:
    title: str = ""
    surprised: str = ""
    ties: Mapping[str, Faces] = field(factory=dict)
    placings: tuple[tuple[str, str], ...] = ()
    """Who was placed before whom, oldest first."""
    sequence: int = 0
    active: str | None = None
    # The rest starts afresh with each sequence.
    order: tuple[str, ...] = ()
    done: frozenset[str] = frozenset()
    """Those whose turn has begun or gone by. The next turn is the first of the others'."""
    delayed: frozenset[str] = frozenset()
    acted: frozenset[str] = frozenset()
    breathing: frozenset[str] = frozenset()
    former_stances: Mapping[str, tuple[Attitude | None, ...]] = field(factory=dict)
    """The stances that each has left. The first is the one that the order was fixed by."""

    @property
    def waiting(self) -> list[str]:
        return [who for who in self.order if who not in self.done]


@frozen(kw_only=True, slots=False)
class State:
    characters: Mapping[str, Character] = field(factory=dict)
    lineup: tuple[str, ...] = ()
    """In order of arrival."""
    numbered: Mapping[str, int] = field(factory=dict)
    """By sheet, the highest copy number of this fight."""
    shown: Mapping[str, int] = field(factory=dict)
    """By sheet, how many copies the players have seen in this fight."""
    fight: Fight | None = None
    rolls: tuple[Roll, ...] = ()
    """The open exchange."""
    pot: int = 0
    rules: HouseRules = field(factory=HouseRules)
    prepared: Mapping[str, tuple[Member, ...]] = field(factory=dict)
    session: int = 0
    session_title: str = ""

    @property
    def active(self) -> str | None:
        return self.fight.active if self.fight else None

    @property
    def open_action(self) -> TestRoll | None:
        first = self.rolls[0] if self.rolls else None
        return first if isinstance(first, TestRoll) and first.is_action else None

    @property
    def sheets(self) -> list[Character]:
        """Everyone but the copies."""
        return [character for character in self.characters.values() if character.origin is None]

    @property
    def resting(self) -> list[Character]:
        """The sheets that are lined up neither in person nor as copies."""
        there = {*self.lineup, *(self.characters[who].origin for who in self.lineup)}
        return [character for character in self.sheets if character.id not in there]

    def name(self, who: str) -> str:
        """Falls back on the id, for someone who has left."""
        return self.characters[who].name if who in self.characters else who.replace("#", " ")

    def is_fighting(self, who: str) -> bool:
        return self.fight is not None and who in self.lineup

    def track(self, who: str) -> Track:
        character = self.characters[who]
        empty = Track(self.rules.wound_levels, character.sheet.boxes or character.sheet.size, 0)
        return empty.after(empty.total if character.dead else character.wounds)

    def latest_roll(self, who: str) -> int | None:
        """The place in `rolls` of this person's latest open roll."""
        return max((at for at, roll in enumerate(self.rolls) if roll.who == who), default=None)
