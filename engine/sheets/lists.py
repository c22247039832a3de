"""Values of several items: text separated by `|`, or a TOML array or table."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Final, TypeVar

from attrs import evolve

from engine.base import limits
from engine.base.text import match_key, nearest
from engine.model.sheet import Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.rules.dice import TOP_RANK
from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.keys import WEAPON_KEYS, read_attitude, split_brackets, weapon_key

MOST_ITEMS: Final = 100

_LONGEST: Final = MOST_ITEMS * 5 * limits.NAME
"""Room for the longest names, quoted and escaped."""
_BETWEEN_PHRASES: Final = re.compile(r"[|\n]")
# A comma belongs to a phrase, but it can only end an item once that has its figure.
_BETWEEN_FIGURES: Final = re.compile(r"[|\n]|(?<=[\d)])[,;](?!\d)")
_BETWEEN_WEAPONS: Final = re.compile(r"[|\n]|(?<=\)) ?[,;]")
_RANKED: Final = re.compile(r"(.*?[^ :=])[ :=]*\(?([+−-]?\d+(?:[.,]\d+)?)\)?")
_RANGED: Final = re.compile(r"[ ,;]+(ranged|([àa] )?distance)$", re.IGNORECASE)
_RANK_THEN_ATTITUDE: Final = re.compile(r" (\d) ?(\([^()]*\))$")
_LONE_FIGURE: Final = re.compile(r"\b\d+\b")
"""Within a name, the sign of a missing separator: `soldat 2 voleur 1`."""
_INLINE: Final = re.compile(r"""\s*+(\{\s*+\}|\{[^=]*+=|\[\s*+["'“«{\]]|\[[^\],]*+,)""")
"""How a TOML table or array begins, as opposed to a phrase such as `[Secret] agent`."""
_LONGEST_ITEM: Final = 3 * limits.NAME

T = TypeVar("T")
Item = TypeVar("Item")


def attitudes(value: object) -> dict[Attitude, int]:
    def read(item: object) -> tuple[Attitude, int]:
        name, dice = _ranked(item)
        return values.attitude(name), values.whole(dice, most=limits.DICE)

    return dict(_each(_items(value, _BETWEEN_FIGURES), read, lambda pair: pair[0].french))


def trades(value: object) -> dict[str, int]:
    return dict(_each(_items(value, _BETWEEN_FIGURES), trade, lambda pair: pair[0]))


def trade(item: object) -> tuple[str, int]:
    name, rank = _ranked(item)
    return values.common_noun(name), values.whole(rank)


def talents(value: object, under: Attitude | None = None) -> list[Talent]:
    """Those of rank 0 included."""
    listed: list[tuple[object, Attitude | None]] = []
    for item in _items(value, _BETWEEN_FIGURES):
        if not under and isinstance(item, tuple) and (attitude := read_attitude(item[0])):
            listed += [(inner, attitude) for inner in _items(item[1], _BETWEEN_FIGURES)]
        else:
            listed.append((item, under))
    return _each(listed, lambda pair: talent(*pair), lambda found: found.name)


def talent(item: object, under: Attitude | None) -> Talent:
    name, rank = _ranked(item) if under else _ranked_talent(item)
    if not under:
        name, typed = split_brackets(name)
        under = values.attitude(typed)
    return Talent(values.common_noun(name), under, values.whole(rank, most=TOP_RANK))


def _ranked_talent(item: object) -> tuple[str, object]:
    """Splits `parer (ÉLÉ) 2` or `parer 2 (ÉLÉ)` into `parer (ÉLÉ)` and the rank."""
    if isinstance(item, tuple) and isinstance(item[1], dict):
        raise Unfit(values.not_an_attitude(item[0]))
    usual = _RANK_THEN_ATTITUDE.sub(r" \2 \1", item.strip()) if isinstance(item, str) else item
    with suppress(Unfit):
        name, rank = _ranked(usual)
        if all(split_brackets(name)):
            return name, rank
    raise Unfit(Fault(SheetFault.NOT_A_TALENT, _shown(item)))


def traits(value: object) -> tuple[str, ...]:
    return tuple(_each(_items(value, _BETWEEN_PHRASES), values.name, str))


def weapons(value: object) -> tuple[Weapon, ...]:
    parsed = _inline(value)
    alone = isinstance(parsed, dict) and any(weapon_key(key) == "name" for key in parsed)
    items = [parsed] if alone else _items(parsed, _BETWEEN_WEAPONS)
    return tuple(_each(items, _weapon, lambda weapon: weapon.name))


def _weapon(item: object) -> Weapon:
    if isinstance(item, dict):
        parts = _weapon_table(item.items())
    elif isinstance(item, tuple) and isinstance(item[1], dict):
        parts = _weapon_table([("name", item[0]), *item[1].items()])
    else:
        parts = _weapon_phrase(item) if isinstance(item, str) else {}
    if "name" not in parts or "talent" not in parts:
        raise Unfit(Fault(SheetFault.NOT_A_WEAPON, _shown(parts.get("name", item))))
    return Weapon(
        values.name(parts["name"]),
        values.common_noun(parts["talent"]),
        values.whole(parts.get("damage", 0), least=-limits.FIGURE),
        values.flag(parts.get("ranged", False)),
    )


def _weapon_table(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    parts: dict[str, object] = {}
    for typed, value in pairs:
        key = weapon_key(typed)
        if key is None:
            near = nearest(typed, (word for each in WEAPON_KEYS for word in each.spellings), 1)
            raise Unfit(Fault(SheetFault.UNKNOWN_KEY, excerpt(typed), tuple(near)))
        if key in parts:
            raise Unfit(Fault(SheetFault.GIVEN_TWICE, excerpt(typed)))
        if not values.is_blank(value):
            parts[key] = value
    return parts


def _weapon_phrase(phrase: str) -> dict[str, object]:
    """Reads `arc (tirer 1 distance)`, where the damage and the last word are optional."""
    name, inside = split_brackets(values.text(phrase, _LONGEST_ITEM))
    inside, ranged = _RANGED.subn("", inside)
    found = _RANKED.fullmatch(inside)
    used, damage = found.groups() if found else (inside, 0)
    if not any(map(str.isalpha, used)) or _LONE_FIGURE.search(used):
        return {}
    return {"name": name, "talent": used.rstrip(" ,;"), "damage": damage, "ranged": bool(ranged)}


def _ranked(item: object) -> tuple[str, object]:
    """A name and its figure, from `soldat 2` or from an entry of a table."""
    if isinstance(item, tuple):
        return item[0], 0 if values.is_blank(item[1]) else item[1]
    found = _RANKED.fullmatch(values.text(item, _LONGEST_ITEM)) if isinstance(item, str) else None
    if found and not _LONE_FIGURE.search(found[1]):
        return found[1], found[2]
    raise Unfit(Fault(SheetFault.NOT_RANKED, excerpt(item)))


def _items(value: object, between: re.Pattern[str]) -> list[Any]:
    """The entries of a table come as pairs."""
    value = _inline(value)
    items: list[Any]
    if isinstance(value, str):
        items = between.split(value)
    elif isinstance(value, dict):
        items = list(value.items())
    else:
        items = value if isinstance(value, list) else [value]
    items = [item for item in items if not values.is_blank(item)]
    check_count(len(items))
    return items


def check_count(count: int) -> None:
    if count > MOST_ITEMS:
        raise Unfit(Fault(SheetFault.LIST_TOO_LONG, most=MOST_ITEMS))


def _inline(value: object) -> object:
    """The array or table that a text spells in TOML, or failing that the value itself."""
    if not isinstance(value, str):
        return value
    if len(value) > _LONGEST:
        raise Unfit(Fault(SheetFault.TEXT_TOO_LONG, excerpt(value), most=_LONGEST))
    if not _INLINE.match(value):
        return value
    from engine.sheets.toml import read_toml

    try:
        return read_toml("value = " + " ".join(value.splitlines()))["value"]
    except Unfit:
        raise Unfit(Fault(SheetFault.BAD_INLINE, excerpt(value))) from None


def _each(items: Iterable[Item], read: Callable[[Item], T], name: Callable[[T], str]) -> list[T]:
    """Reads every item before it complains, and lets no name come twice."""
    found: dict[str, T] = {}
    faults: list[Fault] = []
    for item in items:
        try:
            thing = read(item)
        except Unfit as unfit:
            faults += [evolve(fault, item=_label(item)) for fault in unfit.faults]
            continue
        if match_key(name(thing)) in found:
            faults.append(Fault(SheetFault.GIVEN_TWICE, name(thing)))
        found[match_key(name(thing))] = thing
    if faults:
        raise Unfit(*faults)
    return list(found.values())


def _label(item: object) -> str:
    """What tells an item from the others of its list."""
    while isinstance(item, tuple):
        item = item[0]
    if isinstance(item, dict):
        item = next((value for key, value in item.items() if weapon_key(key) == "name"), "")
    return excerpt(item) if isinstance(item, str) else ""


def _shown(item: object) -> str:
    return excerpt(item[0] if isinstance(item, tuple) else item)
