"""The shape of a verb's declaration."""

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum, auto
from typing import Any

from attrs import field, fields_dict, frozen

from engine.base.text import N_, match_key
from engine.language.kinds import Flag, FlagAmongNames, Kind
from engine.language.scope import Scope
from engine.language.throws import Dice, Successes
from engine.model.commands import Command, Personal


class Actor(Enum):
    """Who acts when the line names nobody."""

    NOBODY = auto()
    IF_NAMED = auto()
    ON_TURN = auto()
    TARGET = auto()
    LAST_ROLLER = auto()
    CALLED = auto()


_ANSWERING = {
    "": Actor.ON_TURN, "blow": Actor.TARGET, "roll": Actor.LAST_ROLLER, "call": Actor.CALLED,
}  # fmt: skip
"""By `Command.answers`."""


class Topic(StrEnum):
    SHEETS = N_("Sheets and rules")
    FIGHT = N_("The fight")
    CLOCKS = N_("Contests and clocks")
    SCENES = N_("Scenes and prepared fights")
    TESTS = N_("Tests")
    QUESTIONS = N_("Questions and aubaines")
    CALLS = N_("Calls and plain dice")
    MAP = N_("The map")
    WOUNDS = N_("Wounds, states, supplies and rest")
    GEAR = N_("Gear and supplies")
    LOG = N_("The log")


@frozen
class Param:
    field: str
    """The command's field that it fills."""
    kind: Kind
    label: str
    """For forms and help."""
    key: str = ""
    """Empty for an argument with no `key=`."""
    french: str = ""
    required: bool = False
    seat: bool = False
    """Whether a player's seat may give it. An option is the GM's unless marked."""
    usual: bool = False
    """Whether a form shows it before the fold."""
    on_map: bool = False
    """Whether it is offered only where there is a map."""
    unless: str = ""
    """The field of an option that can stand in for it, though it is required."""

    @property
    def positional(self) -> bool:
        return not self.key and not self.kind.anywhere

    def key_in(self, french: bool) -> str:
        return self.french or self.key if french else self.key

    def answers_to(self, key: str) -> bool:
        return bool(self.key) and match_key(key) in (self.key, match_key(self.french or self.key))

    def written(self, value: object, scope: Scope) -> str:
        """The value as it is typed, with its key unless it goes bare."""
        text = self.kind.write(value, scope)
        bare = not self.key or (self.kind.anywhere and value == "")
        return text if bare else f"{self.key_in(scope.french)}={text}"

    def offer(self, scope: Scope) -> str:
        """The word that begins it: a flag, or a key."""
        if self.kind.anywhere:
            return self.kind.write("", scope)
        return f"{self.key_in(scope.french)}="


DICE = Param("dice", Dice(), N_("Real dice"), "dice", "dés", seat=True, usual=True)
SUCCESSES = Param(
    "successes", Successes(), N_("Successes"), "successes", "succès", seat=True, usual=True
)
SPREAD = Param("spread", FlagAmongNames("spread", "répartir"), N_("One target each"), usual=True)
FORCE = Param("force", Flag("force", "forcer"), N_("Override the rules"))


@frozen
class Verb:
    name: str
    french: str
    makes: type
    """A command, or one of the requests that change the timeline."""
    group: Topic
    summary: str
    params: tuple[Param, ...] = ()
    actor: Actor = field(kw_only=True)
    seat: bool = False
    """Whether a player's seat may use it."""
    at_once: bool = False
    """Whether its key plays it with no form."""
    callable: bool = False
    """Whether the GM may `call` for it."""
    on_map: bool = False
    """Whether it is offered only where there is a map."""
    also: tuple[str, ...] = ()
    """Other words that work as the verb, in either language: synonyms, and labels on screen."""
    keywords: str = ""
    """What people may call it, for searching: one message, with commas between the terms."""
    implied: Callable[[Scope], Mapping[str, object]] | None = None
    """The values that go without saying."""

    @actor.default
    def _as_declared(self) -> Actor:
        kind = self.makes
        if not issubclass(kind, Command) or "who" not in fields_dict(kind):
            return Actor.NOBODY
        return _ANSWERING[kind.answers] if issubclass(kind, Personal) else Actor.IF_NAMED

    @property
    def several(self) -> bool:
        """Whether several people may do it in one step."""
        return issubclass(self.makes, Command) and self.makes.actors == "several"

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.french, *self.also

    def starting_values(self, scope: Scope) -> dict[str, Any]:
        return dict(self.implied(scope)) if self.implied else {}

    def name_in(self, french: bool) -> str:
        return self.french if french else self.name
