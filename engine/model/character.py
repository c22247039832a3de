"""A character in play: their sheet, and what has happened to them."""

from collections.abc import Mapping
from typing import Literal

from attrs import evolve, field

from engine.base.record import record
from engine.base.text import match_key
from engine.model.commands.base import Command
from engine.model.sheet import Sheet, Supply
from engine.model.types import Amount, Reserve, Who
from engine.rules.attitudes import Attitude


@record
class Condition:
    """What the `state` command puts on someone."""

    name: str
    mod: int = 0
    turns: Amount | None = None
    """Turns still to begin. At 0, it ends with the turn under way."""
    skip: bool = False
    hurt: Amount = 0
    heal: Amount = 0
    """Boxes, as each of the bearer's turns begins."""
    until: Who | None = None
    """It ends as this person's next turn begins."""
    public: bool = False
    """Whether the players see it on an NPC."""

    @property
    def timed(self) -> bool:
        return self.turns is not None or self.until is not None

    def one_turn_on(self) -> "Condition":
        return evolve(self, turns=self.turns - 1) if self.turns else self


@record
class LongFeat:
    name: str
    cost: Amount
    reserve: Reserve
    turns: Amount
    """Turns still to end."""
    reloads: bool = False
    """Whether it reloads the weapon called `name`."""

    @property
    def takes_turns(self) -> bool:
        """A cheaper feat is done at once."""
        return self.cost > 1


@record(kw_only=True, slots=False)
class Character:
    id: str
    sheet: Sheet
    origin: str | None = None
    """For a copy, the id of the character it was made from."""
    number: int = 0
    imported_as: frozenset[str] = frozenset()
    """The names that rosters have given this sheet."""
    imported: Sheet | None = None
    """As its last roster had it, so that the next changes only what differs."""
    unmasked: bool = False
    archived: bool = False
    """Put away: in no line-up, party, pane, picker or plural."""
    played_by: Who | None = None
    """The character whom the sheet's `played_by` names."""
    lent_side: str = ""
    """That character's side."""

    wounds: int = 0
    dead: bool = False
    potential_spent: int = 0
    aubaines: int = 0
    conditions: tuple[Condition, ...] = ()
    chosen_stance: Attitude | None = None
    supplies_spent: Mapping[str, int] = field(factory=dict)
    unloaded: tuple[str, ...] = ()
    """The names of weapons."""
    scene: str = ""
    """The one that they are lined up in, or last were."""

    # These last for one stay in a line-up.
    chosen_side: str = ""
    group: str = ""
    """A change to it reaches the order of play at the next sequence."""
    hidden: bool = False
    unnoticed: bool = False
    """Unknown to the players: under fog, and neither seen nor revealed since."""
    met: bool = False
    """Seen or revealed under fog, so that no fog makes them unknown again."""
    waiting: bool = False
    """In the scene, and outside its fights."""
    stood_down: Literal["", "yielded", "stayed"] = ""
    """Waiting since a surrender or the end of their fight, and so no new foe."""

    # These last for one fight at most.
    action_reserve: int = 0
    reaction_reserve: int = 0
    feat: LongFeat | None = None
    intends: tuple[Command, ...] = ()
    """What a player has said that they will do, oldest first."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def alias(self) -> str:
        """Empty for whoever the players know by their true name."""
        return "" if self.unmasked or self.sheet.player else self.sheet.alias

    @property
    def side_key(self) -> str:
        """The same for every spelling of one side."""
        return match_key(self.side)

    @property
    def side(self) -> str:
        given = self.chosen_side or self.sheet.side or self.lent_side
        return given or ("players" if self.sheet.player else "foes")

    @property
    def stance(self) -> Attitude | None:
        return self.chosen_stance or self.sheet.usual_stance

    @property
    def potential(self) -> int:
        """The points left."""
        return max(0, self.sheet.potential - self.potential_spent)

    @property
    def concealed(self) -> bool:
        """Whether the players are not to know that this person is there."""
        return self.hidden or self.unnoticed

    @property
    def skips(self) -> bool:
        return any(condition.skip for condition in self.conditions)

    @property
    def supplies(self) -> dict[str, int]:
        """How many are left, by name."""
        return {supply.name: self.left_of(supply) for supply in self.sheet.supplies}

    def left_of(self, supply: Supply) -> int:
        return max(0, supply.most - self.supplies_spent.get(supply.name, 0))

    @property
    def gear(self) -> dict[str, int]:
        """How many are carried, by name."""
        return {each.name: each.count for each in self.sheet.carried}

    def count_of(self, name: str) -> int:
        """How many are left of a supply or of a piece of gear."""
        if supply := self.sheet.supply(name):
            return self.left_of(supply)
        piece = self.sheet.piece(name)
        return piece.count if piece else 0
