"""The campaign as the players may know it, in types that have no room for a secret.

Every id here is opaque: it is made from the name that the players read, and from nothing else.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property

from attrs import frozen

from engine.model.rolls import Blow, Roll, TestRoll
from engine.model.sheet import Sheet
from engine.model.state import Character, Condition, Fight, State
from engine.rules.attitudes import Attitude
from engine.rules.house import HouseRules

UNSEEN = "unseen"
"""The id of any attacker whom the players cannot see. They all share it, so none is counted."""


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


@frozen(kw_only=True)
class Npc:
    id: str
    name: str
    shape: Shape
    side: str
    states: tuple[str, ...] = ()
    """Those that the GM made public."""


@frozen(kw_only=True)
class PublicFight:
    title: str
    sequence: int
    active: str | None
    order: tuple[str, ...]
    breathing: tuple[str, ...]


@frozen(kw_only=True)
class PublicRoll:
    """An open roll. An NPC's shows only how many successes there are to beat."""

    who: str
    reaction: bool = False
    targets: tuple[str, ...] = ()
    successes: int = 0
    own: Roll | None = None
    """A player's roll, less what it says of its targets."""
    lands_on: tuple[str, ...] = ()
    """The targets that it hits, as things stand."""
    answered_by: tuple[str, ...] = ()


@frozen(kw_only=True, slots=False)
class PublicView:
    viewer: str | None
    """A seat's own character."""
    party: tuple[Character, ...]
    npcs: tuple[Npc, ...]
    people: tuple[str, ...]
    """All of the above, in the order that they are listed."""
    lineup: tuple[str, ...]
    fight: PublicFight | None
    rolls: tuple[PublicRoll, ...]
    pot: int
    rules: HouseRules
    session: int
    session_title: str

    @cached_property
    def known(self) -> State:
        """The same as a `State`, so that the parser, forms and panes serve both audiences."""
        everyone = {each.id: each for each in (*self.party, *map(stand_in, self.npcs))}
        return State(
            characters={who: everyone[who] for who in self.people},
            lineup=self.lineup,
            fight=_as_fight(self.fight) if self.fight else None,
            rolls=tuple(map(_as_roll, self.rolls)),
            pot=self.pot,
            rules=self.rules,
            session=self.session,
            session_title=self.session_title,
        )

    @cached_property
    def shapes(self) -> Mapping[str, Shape]:
        return {npc.id: npc.shape for npc in self.npcs}

    @property
    def me(self) -> Character | None:
        return next((character for character in self.party if character.id == self.viewer), None)

    @property
    def my_turn(self) -> bool:
        return self.viewer is not None and self.known.active == self.viewer

    @property
    def blows(self) -> tuple[PublicRoll, ...]:
        """The open attacks that would land on the viewer, and that they have not answered."""
        return tuple(
            roll
            for roll in self.rolls
            if self.viewer in roll.lands_on and self.viewer not in roll.answered_by
        )

    def name(self, who: str) -> str:
        """Empty for someone unseen."""
        return self.known.name(who) if who in self.known.characters else ""


def stand_in(npc: Npc) -> Character:
    """A blank character. Its track, clear or full, tells who is still worth attacking."""
    return Character(
        id=npc.id,
        sheet=Sheet(name=npc.name, side=npc.side),
        dead=npc.shape.out,
        conditions=tuple(map(Condition, npc.states)),
    )


def _as_fight(fight: PublicFight) -> Fight:
    return Fight(
        title=fight.title,
        sequence=fight.sequence,
        active=fight.active,
        order=fight.order,
        breathing=frozenset(fight.breathing),
    )


def _as_roll(roll: PublicRoll) -> Roll:
    return roll.own or TestRoll(
        who=roll.who,
        reaction=roll.reaction,
        talent="",
        attitude=next(iter(Attitude)),
        rank=0,
        pool={},
        blows=tuple(map(Blow, roll.targets)),
        successes=roll.successes,
    )
