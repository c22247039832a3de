"""A sheet's weapons, each a table or a phrase such as `arc (tirer 1 ranged ranges=5/10/20)`."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final, TypeAlias

from attrs import asdict

from engine.base import limits
from engine.model.sheet import Weapon
from engine.sheets import items, values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.words import WEAPON_KEYS, split_brackets, weapon_key

OPTIONS: Final = ("uses", "reload", "reach", "ranges", "radius")
"""The keys that a phrase gives as `key=value`."""

_BETWEEN: Final = re.compile(r"[|\n]|(?<=\)) ?[,;]")
_RANGED: Final = re.compile(r"[ ,;]+(ranged|([àa] )?distance)$", re.IGNORECASE)
_OPTION: Final = re.compile(r"[ ,;]+([^\W\d]+) ?= ?")
_BETWEEN_RANGES: Final = re.compile(r" ?[/,;-] ?| ")

IsTalent: TypeAlias = Callable[[str], object]


def weapons(value: object, is_talent: IsTalent = lambda name: False) -> tuple[Weapon, ...]:
    """A list of weapons. `is_talent` tells the talent `long reach` from `long` and an option."""
    parsed = items.parse_inline(value)
    alone = isinstance(parsed, dict) and any(weapon_key(key) == "name" for key in parsed)
    listed = [parsed] if alone else items.split_items(parsed, _BETWEEN)
    read = partial(_weapon, is_talent=is_talent)
    return tuple(items.read_each(listed, read, lambda weapon: weapon.name))


def _weapon(item: object, is_talent: IsTalent) -> Weapon:
    if isinstance(item, dict):
        parts = _table(item.items())
    elif isinstance(item, tuple) and isinstance(item[1], dict):
        parts = _table([("name", item[0]), *item[1].items()])
    else:
        parts = _phrase(item, is_talent) if isinstance(item, str) else {}
    if "name" not in parts or "talent" not in parts:
        raise Unfit(Fault(SheetFault.NOT_A_WEAPON, items.shown(parts.get("name", item))))
    weapon = Weapon(
        values.name(parts["name"]),
        values.common_noun(parts["talent"]),
        values.whole(parts.get("damage", 0), least=-limits.FIGURE),
        values.flag(parts.get("ranged", "ranges" in parts or "radius" in parts)),
        uses=values.name(parts["uses"]) if "uses" in parts else "",
        reload=values.whole(parts["reload"]) if "reload" in parts else None,
        reach=values.whole(parts.get("reach", 1), least=1),
        ranges=_ranges(parts["ranges"]) if "ranges" in parts else None,
        radius=values.whole(parts["radius"], most=limits.MAP_SIDE) if "radius" in parts else None,
    )
    if (weapon.ranges or weapon.radius is not None) and not weapon.ranged:
        raise Unfit(Fault(SheetFault.RANGES_UNUSED, weapon.name))
    return weapon


def _table(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    return items.parts_by_key(pairs, WEAPON_KEYS)


def _phrase(phrase: str, is_talent: IsTalent) -> dict[str, object]:
    """A phrase's parts by key, or none if it is no weapon. Name and talent are required."""
    name, inside = split_brackets(values.text(phrase, items.LONGEST_ITEM))
    head, *options = _OPTION.split(inside)
    keys, given = options[::2], options[1::2]
    # An `=` may also stand before the damage: `(tirer=2)`, `(long reach=2)`.
    plain = _talent_and_damage(inside)
    optioned = any(weapon_key(key) in OPTIONS for key in keys)
    if plain and (not optioned or is_talent(str(plain["talent"]))):
        return {"name": name, **plain}
    parts = _talent_and_damage(head)
    if not parts:
        return {}
    if any(map(_RANGED.search, given)):
        parts["ranged"] = True
    pairs = zip(keys, (_RANGED.sub("", value) for value in given), strict=True)
    return _table([("name", name), *parts.items(), *pairs])


def read_options(text: str) -> dict[str, object]:
    """The parts that are given as `reach=2 uses=bolts`, by key as typed."""
    stray, *options = _OPTION.split(" " + values.text(text, items.LONGEST_ITEM))
    if stray.strip():
        raise Unfit(Fault(SheetFault.NOT_AN_OPTION, excerpt(stray)))
    return dict(zip(options[::2], options[1::2], strict=True))


def _talent_and_damage(text: str) -> dict[str, object]:
    text, ranged = _RANGED.subn("", text)
    found = items.RANKED.fullmatch(text)
    used, damage = found.groups() if found else (text, "")
    if not any(map(str.isalpha, used)) or items.LONE_FIGURE.search(used):
        return {}
    parts = {"talent": used.rstrip(" ,;"), "damage": damage, "ranged": bool(ranged)}
    return {key: value for key, value in parts.items() if value}


def _ranges(value: object) -> tuple[int, ...]:
    given = value if isinstance(value, list) else _BETWEEN_RANGES.split(values.text(value))
    ranges = tuple(values.whole(each) for each in given) if len(given) == 3 else ()
    if not ranges or list(ranges) != sorted(ranges):
        raise Unfit(Fault(SheetFault.NOT_RANGES, excerpt(value)))
    return ranges


def weapon_table(weapon: Weapon) -> dict[str, Any]:
    """What is not at its default, as TOML values."""
    table = asdict(weapon, filter=lambda field, value: value != field.default)
    return table | ({"ranges": list(weapon.ranges)} if weapon.ranges else {})


def weapon_phrase(weapon: Weapon, *, french: bool) -> str:
    words = [weapon.talent, str(weapon.damage), *weapon_options(weapon, french=french)]
    return f"{weapon.name} ({' '.join(words)})"


def weapon_options(weapon: Weapon, *, french: bool) -> list[str]:
    """The words of its phrase that follow the damage."""
    words = ["distance"] if weapon.ranged else []  # It reads well in both languages.
    table = weapon_table(weapon)
    for key in WEAPON_KEYS:
        if key.name in OPTIONS and key.name in table:
            value = "/".join(map(str, table["ranges"])) if key.name == "ranges" else table[key.name]
            words.append(f"{key.french if french else key.name}={value}")
    return words
