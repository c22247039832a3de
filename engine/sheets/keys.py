"""The keys of a sheet, and the words that stand for them in either language."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from attrs import frozen

from engine.base.text import match_key, nearest
from engine.model.sheet import Refill, ShieldSide, Tactic
from engine.rules.attitudes import Attitude
from engine.sheets.faults import Fault, SheetFault, excerpt


@frozen
class Key:
    name: str
    french: str
    others: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.french, *self.others)


KEYS: Final = (
    Key("name", "nom", ("character", "personnage")),
    Key("player", "joueur", ("joueuse", "PJ", "PC")),
    Key("side", "camp"),
    Key("alias", "alias", ("public_name", "nom_public")),
    Key("size", "taille", ("TAI",)),
    Key("move", "mouvement", ("MOU", "movement")),
    Key("power", "puissance", ("PUI",)),
    Key("boxes", "cases"),
    Key("footprint", "emprise", ("socle",)),
    Key("fearsome", "effrayant", ("effrayante",)),
    Key("stance", "attitude", ("attitude_privilégiée", "posture")),
    *(Key(each.value, each.french, (each.short, each.english)) for each in Attitude),
    Key("talents", "talents", ("COM", "compétences", "skills")),
    Key("trades", "métiers", ("trade", "métier")),
    Key("mastery", "maîtrise", ("MAI",)),
    Key("defence", "défense", ("DEF",)),
    Key(
        "defence_bonus",
        "bonus_défense",
        ("defense_bonus", "bonus_en_défense", "bonus_de_défense", "bonus_DEF", "DEF_bonus"),
    ),
    Key("load", "charge", ("ENC", "encombrement")),
    Key("armour", "armure", ("armor", "prot", "protection")),
    Key("shield", "bouclier"),
    Key("shield_side", "côté_bouclier", ("côté_du_bouclier",)),
    Key("weapons", "armes", ("weapon", "arme")),
    Key("supplies", "ressources", ("supply", "ressource", "provisions", "munitions")),
    Key("tactic", "tactique", ("tactics",)),
    Key("traits", "traits", ("trait",)),
    Key("aubaines", "aubaines", ("aubaine",)),
    Key("motivation", "motivation"),
    Key("notes", "notes", ("note",)),
)
"""In the order of a form."""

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

_NEWER: Final = ("supplies", "footprint", "alias", "tactic")
"""An older release read these words as the names of talents, so a talent so named still wins."""

_ALL_KEYS: Final = (*KEYS, Key("attitudes", "attitudes", ("ATT",)))
_DERIVED: Final = ("pot", "potential", "potentiel", "peu", "peur", "fear", "cou", "courage")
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


_PLAIN: Final = spelt_keys(_ALL_KEYS)
_OF_WEAPONS: Final = spelt_keys(WEAPON_KEYS)


def canonical_key(typed: str) -> str | None:
    """A plain key in English, `talents.ATTITUDE`, `talents.ATTITUDE.NAME` or `LIST.NAME`."""
    if plain := _PLAIN.get(squeeze(typed)):
        return plain
    head, _, rest = typed.partition(".")
    group, rest = _PLAIN.get(squeeze(head)), rest.strip()
    if group == "attitudes" and (attitude := read_attitude(rest)):
        return attitude.value
    if group in ("trades", "supplies") and rest:
        return f"{group}.{rest}"
    if group == "talents":
        under, _, name = rest.partition(".")
        if attitude := read_attitude(under):
            return f"talents.{attitude}.{name.strip()}" if name else f"talents.{attitude}"
    return _bracketed_key(typed)


def yields_to_talent(key: str | None) -> bool:
    """Whether a talent with the same name as this canonical key comes before it."""
    return key is not None and key.partition(".")[0] in _NEWER


def _bracketed_key(typed: str) -> str | None:
    """`Trancher (ADR)` is a talent, but in `Hargne (HAR)` or `Charge (kg)` the brackets explain."""
    before, inside = split_brackets(typed)
    key = _PLAIN.get(squeeze(before))
    if key and (key == _PLAIN.get(squeeze(inside)) or (key, match_key(inside)) == ("load", "kg")):
        return key
    if attitude := read_attitude(inside):
        return f"talents.{attitude}" if key == "talents" else f"talents.{attitude}.{before}"
    return None


def split_brackets(typed: str) -> tuple[str, str]:
    """The two parts of `before (inside)`, or two empty ones for any other text."""
    before, _, rest = typed.strip().rpartition("(")
    return (before.strip(), rest[:-1].strip()) if before and rest.endswith(")") else ("", "")


def weapon_key(typed: str) -> str | None:
    return _OF_WEAPONS.get(squeeze(typed))


def not_among(typed: str, keys: tuple[Key, ...]) -> Fault:
    near = nearest(typed, (word for each in keys for word in each.spellings), 1)
    return Fault(SheetFault.UNKNOWN_KEY, excerpt(typed), tuple(near))


def is_derived(typed: str) -> bool:
    """Whether this is a figure of the printed sheet that follows from the others."""
    return squeeze(typed).strip("()") in _DERIVED


def key_names() -> list[str]:
    return list(dict.fromkeys(spelling for key in _ALL_KEYS for spelling in key.spellings))


def read_attitude(text: str) -> Attitude | None:
    """By its French or English name, or by a beginning that only one attitude has."""
    typed = squeeze(text)
    found = [a for a in Attitude if a.value.startswith(typed) or a.english.startswith(typed)]
    return found[0] if len(found) == 1 else None


def read_refill(text: str) -> Refill | None:
    return next((each for each in REFILLS if squeeze(text) in (each, REFILLS[each])), None)


def read_tactic(text: str) -> Tactic | None:
    return next((each for each in TACTICS if squeeze(text) in (each, TACTICS[each])), None)


def read_flag(text: str) -> bool | None:
    return _FLAGS.get(match_key(text[:200]))


def french_key(key: str) -> str:
    """`métiers.soldat` for `trades.soldat`."""
    head, dot, rest = key.partition(".")
    return next((each.french for each in KEYS if each.name == head), head) + dot + rest


def french_value(key: str, text: str) -> str:
    """Only a word of ours is translated, where that key takes one."""
    flags = {"yes": "oui", "true": "oui", "no": "non", "false": "non"}
    words: Mapping[str, Mapping[Any, str]] = {
        "player": flags,
        "fearsome": flags,
        "shield_side": SHIELD_SIDES,
        "tactic": TACTICS,
    }
    return words.get(key, {}).get(text, text)
