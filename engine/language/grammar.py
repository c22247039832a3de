"""The shape of a verb's declaration."""

from enum import Enum, StrEnum, auto

from attrs import frozen

from engine.base.text import match_key
from engine.language.kinds import Dice, Flag, Kind


def N_(message: str) -> str:
    """Marks a message for the translation catalogue. It is translated when shown."""
    return message


class Actor(Enum):
    """Who acts when the line names nobody."""

    NOBODY = auto()
    IF_NAMED = auto()
    ON_TURN = auto()
    TARGET = auto()
    LAST_ROLLER = auto()


class Group(StrEnum):
    SHEETS = N_("Sheets and rules")
    FIGHT = N_("The fight")
    TESTS = N_("Tests")
    QUESTIONS = N_("Questions and aubaines")
    WOUNDS = N_("Wounds, states and rest")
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

    @property
    def gm_only(self) -> bool:
        return not self.seat

    def key_in(self, french: bool) -> str:
        return self.french or self.key if french else self.key

    def answers_to(self, key: str) -> bool:
        return bool(self.key) and match_key(key) in (self.key, match_key(self.french or self.key))


DICE = Param("dice", Dice(), N_("Real dice"), "dice", "dés", seat=True, usual=True)
FORCE = Param("force", Flag("force", "forcer"), N_("Override the rules"))


@frozen
class Verb:
    name: str
    french: str
    makes: type
    """A command, or one of the requests that change the timeline."""
    group: Group
    summary: str
    params: tuple[Param, ...] = ()
    actor: Actor = Actor.NOBODY
    seat: bool = False
    """Whether a player's seat may use it."""
    at_once: bool = False
    """Whether its key plays it with no form."""
    also: tuple[str, ...] = ()
    """Other words that work as the verb, in either language: former names, and labels on screen."""
    keywords: str = ""
    """What people may call it, for searching: one message, with commas between the terms."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.french, *self.also

    def name_in(self, french: bool) -> str:
        return self.french if french else self.name
