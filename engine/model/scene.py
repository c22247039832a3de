"""One place of play, with its own line-up, fight, open rolls, calls and map."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from attrs import field

from engine.base.record import record
from engine.model.character import Character
from engine.model.commands import CallFor
from engine.model.map import Map
from engine.model.rolls import QuestionRoll, Roll, TestRoll
from engine.model.tally import Tally
from engine.rules.attitudes import Attitude
from engine.rules.dice import Faces

Listing: TypeAlias = Literal["characters", "lineup", "order"]


def place_of(who: str, group: str) -> str:
    """What holds a place in the order: a group, or failing that a person."""
    return f"@{group}" if group else who


@record(kw_only=True, slots=False)
class Fight:
    kind: Literal["fight", "contest"] = "fight"
    title: str = ""
    surprised: str = ""
    ties: Mapping[str, Faces] = field(factory=dict)
    """By place."""
    placings: tuple[tuple[str, str], ...] = ()
    """Who was placed before whom, oldest first."""
    took_part: frozenset[str] = frozenset()
    """Those who have since left included."""
    tally: Tally = field(factory=Tally)
    sequence: int = 0
    playing: tuple[str, ...] = ()
    """Whose turn it is: one person, or the members of `group` who have a part in it."""
    group: str = ""

    # The rest starts afresh with each sequence.
    order: tuple[str, ...] = ()
    """The members of a group follow one another."""
    groups: Mapping[str, str] = field(factory=dict)
    """By member, the groups that this order was fixed with."""
    done: frozenset[str] = frozenset()
    """Those whose turn has begun or gone by. The next turn is the first of the others'."""
    delayed: frozenset[str] = frozenset()
    acted: frozenset[str] = frozenset()
    breathing: frozenset[str] = frozenset()
    former_stances: Mapping[str, tuple[Attitude | None, ...]] = field(factory=dict)
    """The stances that each has left. The first is the one that the order was fixed by."""

    @property
    def yet_to_play(self) -> list[str]:
        return [who for who in self.order if who not in self.done]

    def place(self, who: str) -> str:
        return place_of(who, self.groups.get(who, ""))

    def sharing_place(self, who: str) -> list[str]:
        """This person's whole group, or themselves alone."""
        group = self.groups.get(who)
        return (
            [other for other in self.order if self.groups.get(other) == group] if group else [who]
        )


class Exchange(NamedTuple):
    """An open roll, and the reactions and defences that answer it."""

    id: int
    """The place of `roll` among the open rolls."""
    roll: Roll
    answers: tuple[Roll, ...] = ()

    @property
    def action(self) -> TestRoll | None:
        """Its roll, if others can react to that."""
        return self.roll if isinstance(self.roll, TestRoll) and self.roll.is_action else None

    @property
    def targets(self) -> tuple[str, ...]:
        """Those of an attack, or of an opposed test."""
        return self.roll.targets if isinstance(self.roll, TestRoll) else ()


@record
class Memory:
    """A known NPC who is out of sight, as the players last saw them."""

    character: Character
    behind: Mapping[Listing, tuple[str, ...]] = field(factory=dict)
    """Once they have left a list unseen: who came before them in the players' copy of it."""


@record
class Letters:
    """What figures are drawn with."""

    people: Mapping[str, str] = field(factory=dict)
    """By name."""
    sides: Mapping[str, int] = field(factory=dict)
    """The rank of each, by its key. The players' is 0."""


@record(kw_only=True, slots=False)
class Scene:
    name: str = ""
    """Only the first scene has none."""
    number: int = 0
    """In order of making."""
    text: str = ""
    """What the GM prepared to say of it."""
    imported: bool = False
    """Whether an adventure's file laid it."""
    lineup: tuple[str, ...] = ()
    """In order of arrival."""
    numbered: Mapping[str, int] = field(factory=dict)
    """By sheet, the highest copy number of this fight."""
    fight: Fight | None = None
    fallen: tuple[Character, ...] = ()
    """The foes who were out when they left its last fight, until they are looted."""
    rolls: tuple[Roll, ...] = ()
    """Every open roll, in the order rolled."""
    calls: tuple[CallFor, ...] = ()
    """Those still waiting, oldest first."""
    map: Map | None = None
    entered: bool = False
    """Whether a player's character has ever been lined up here."""
    memories: Mapping[str, Memory] = field(factory=dict)
    letters: Letters = field(factory=Letters)
    """As they were when someone last left. Those who came since have none here."""
    public_letters: Letters = field(factory=Letters)
    tested: Mapping[str, bool] = field(factory=dict)
    """Whether each passed the latest called test, once their roll is settled."""
    testing: Mapping[str, int | None] = field(factory=dict)
    """Until then: the exchange of their roll, or None while the call waits."""

    @property
    def exchanges(self) -> list[Exchange]:
        """The open rolls, each answer with what it answers."""
        threads: dict[int, list[Roll]] = {}
        for at, roll in enumerate(self.rolls):
            threads.setdefault(self.exchange_of(at), []).append(roll)
        return [Exchange(id, roll, tuple(answers)) for id, (roll, *answers) in threads.items()]

    def exchange_of(self, at: int) -> int:
        """The id of the exchange that the open roll at `at` opens or answers."""
        roll = self.rolls[at]
        return at if isinstance(roll, QuestionRoll) and not roll.defends else roll.exchange
