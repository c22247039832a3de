"""Values of several items: text separated by `|`, or a TOML array or table."""

import re
from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar

from attrs import evolve

from engine.base import limits
from engine.base.text import match_key
from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.words import Key, not_among, spelt_keys, squeeze, weapon_key

MOST_ITEMS: Final = 100

_LONGEST: Final = MOST_ITEMS * 5 * limits.NAME
"""Room for the longest names, quoted and escaped."""
# A comma belongs to a phrase, but it can only end an item once that has its figure.
BETWEEN_FIGURES: Final = re.compile(r"[|\n]|(?<=[\d)])[,;](?!\d)")
RANKED: Final = re.compile(r"(.*?[^ :=])[ :=]*\(?([+−-]?\d+(?:[.,]\d+)?)\)?")
LONE_FIGURE: Final = re.compile(r"\b\d+\b")
"""Within a name, the sign of a missing separator: `soldat 2 voleur 1`."""
_INLINE: Final = re.compile(r"""\s*+(\{\s*+\}|\{[^=]*+=|\[\s*+["'“«{\]]|\[[^\],]*+,)""")
"""How a TOML table or array begins, as opposed to a phrase such as `[Secret] agent`."""
LONGEST_ITEM: Final = 3 * limits.NAME

T = TypeVar("T")
Item = TypeVar("Item")


def name_and_figure(item: object) -> tuple[str, object]:
    """A name and its figure, from `soldat 2` or from an entry of a table."""
    if isinstance(item, tuple):
        return item[0], 0 if values.is_blank(item[1]) else item[1]
    found = RANKED.fullmatch(values.text(item, LONGEST_ITEM)) if isinstance(item, str) else None
    if found and not LONE_FIGURE.search(found[1]):
        return found[1], found[2]
    raise Unfit(Fault(SheetFault.NOT_RANKED, excerpt(item)))


def split_items(value: object, between: re.Pattern[str], most: int = MOST_ITEMS) -> list[Any]:
    """The items of a list, however it was written. Those of a table come as pairs."""
    value = parse_inline(value)
    items: list[Any]
    if isinstance(value, str):
        items = between.split(value)
    elif isinstance(value, dict):
        items = list(value.items())
    else:
        items = value if isinstance(value, list) else [value]
    items = [item for item in items if not values.is_blank(item)]
    check_count(len(items), most)
    return items


def check_count(count: int, most: int = MOST_ITEMS) -> None:
    if count > most:
        raise Unfit(Fault(SheetFault.LIST_TOO_LONG, most=most))


def parts_by_key(pairs: Iterable[tuple[str, object]], keys: tuple[Key, ...]) -> dict[str, object]:
    """What one item's table holds, by the English names of `keys`, and without the blanks."""
    parts: dict[str, object] = {}
    for typed, value in pairs:
        key = spelt_keys(keys).get(squeeze(typed))
        if key is None:
            raise Unfit(not_among(typed, keys))
        if key in parts:
            raise Unfit(Fault(SheetFault.GIVEN_TWICE, excerpt(typed)))
        if not values.is_blank(value):
            parts[key] = value
    return parts


def parse_inline(value: object) -> object:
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


def read_each(
    items: Iterable[Item], read: Callable[[Item], T], name: Callable[[T], str]
) -> list[T]:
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


def shown(item: object) -> str:
    return excerpt(item[0] if isinstance(item, tuple) else item)
