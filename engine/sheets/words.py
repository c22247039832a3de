"""The words that sheets are written with, in either language."""

from collections.abc import Mapping
from functools import cache
from typing import Final, TypeVar

from attrs import frozen

from engine.base.text import match_key, nearest
from engine.model.sheet import GivingUp, Refill, ShieldSide, Strain, Tactic
from engine.rules.attitudes import Attitude
from engine.sheets.faults import Fault, SheetFault, excerpt

Word = TypeVar("Word", bound=str)


@frozen
class Key:
    name: str
    french: str
    others: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.french, *self.others)


WEAPON_KEYS: Final = (
    Key("name", "nom"),
    Key("talent", "talent", ("compétence", "COM", "skill")),
    Key("damage", "dégâts", ("deg", "dégât", "dommages")),
    Key("ranged", "distance", ("à_distance",)),
    Key("uses", "consomme", ("use", "utilise", "munitions")),
    Key("reload", "recharge", ("recharger", "rechargement")),
    Key("reach", "allonge"),
    Key("ranges", "portées", ("range", "portée")),
    Key("radius", "rayon"),
)
GEAR_KEYS: Final = (
    Key("name", "nom"),
    Key("count", "nombre", ("quantity", "quantité")),
    Key("kg", "kg", ("weight", "poids")),
)

REFILLS: Final[Mapping[Refill, str]] = {"day": "jour", "fight": "combat", "turn": "tour"}
SHIELD_SIDES: Final[Mapping[ShieldSide, str]] = {
    "front": "face",
    "left": "gauche",
    "right": "droite",
}
TACTICS: Final[Mapping[Tactic, str]] = {
    "charge": "charger",
    "hunt": "traquer",
    "shoot": "tirer",
    "hold": "tenir",
}
GIVING_UP: Final[Mapping[GivingUp, str]] = {"flee": "fuir", "yield": "se rendre"}
STRAINS: Final[Mapping[Strain, str]] = {
    "bloodied": "en sang",
    "reeling": "à bout",
    "alone": "seul",
}

_FLAGS: Final = {
    **dict.fromkeys(("yes", "y", "true", "on", "oui", "o", "vrai", "1", *"x×✓✔☑☒✅"), True),
    **dict.fromkeys(("no", "n", "false", "off", "non", "faux", "0", "☐"), False),
}


def squeeze(typed: str) -> str:
    """What matters in a key: `Bonus_Défense` and `bonus defense :` are the same."""
    return match_key(typed[:200]).replace("_", "").replace("-", "").rstrip(":")


@cache
def spelt_keys(keys: tuple[Key, ...]) -> dict[str, str]:
    """The English name of each, by its squeezed spellings."""
    return {squeeze(spelling): key.name for key in keys for spelling in key.spellings}


def weapon_key(typed: str) -> str | None:
    return spelt_keys(WEAPON_KEYS).get(squeeze(typed))


def not_among(typed: str, keys: tuple[Key, ...]) -> Fault:
    near = nearest(typed, (word for each in keys for word in each.spellings), 1)
    return Fault(SheetFault.UNKNOWN_KEY, excerpt(typed), tuple(near))


def split_brackets(typed: str) -> tuple[str, str]:
    """The two parts of `before (inside)`, or two empty ones for any other text."""
    before, _, rest = typed.strip().rpartition("(")
    return (before.strip(), rest[:-1].strip()) if before and rest.endswith(")") else ("", "")


def read_attitude(text: str) -> Attitude | None:
    """By its French or English name, or by a beginning that only one attitude has."""
    typed = squeeze(text)
    found = [a for a in Attitude if a.value.startswith(typed) or a.english.startswith(typed)]
    return found[0] if len(found) == 1 else None


def read_word(text: str, words: Mapping[Word, str]) -> Word | None:
    """The one of `words`, which are given as English to French, that is typed in either."""
    return next((each for each in words if squeeze(text) in (each, squeeze(words[each]))), None)


def read_flag(text: str) -> bool | None:
    return _FLAGS.get(match_key(text[:200]))
