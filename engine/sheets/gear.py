"""A sheet's gear, each piece a table or a phrase such as `torch x3 0.5kg`."""

import re
from typing import Final

from engine.base.text import figure_text
from engine.model.sheet import MOST_GEAR, MOST_OF_ONE, Gear
from engine.sheets import items, values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.words import GEAR_KEYS, spelt_keys, squeeze

_BETWEEN: Final = re.compile(r"[|\n]|(?:;|,(?!\d))(?![^()]{0,40}\))")
"""A comma separates, but not within a number or within brackets."""
_FIGURE: Final = r"[+−-]?(?:\d+(?:[.,]\d+)*|[.,]\d+)"
_COUNT: Final = rf"(?:\d{{1,3}}(?:[ ]\d{{3}})+(?![.,]?\d)|{_FIGURE})"
_UNITS: Final = r"(?:kgs?|kilos?|g|lbs?|c?m|m[eè]t(?:er|re)s?|ft|f(?:oo|ee)t|pieds?|c?l|litres?)\b"
_MEASURE: Final = rf"""[ (,;:=]+(?:
    (?P<kg>{_FIGURE}[ ]?(?:kgs?|kilos?|g))(?:[ ](?:each|chacune?|pi[eè]ce))?
    | [x×][ ]?(?P<count>{_COUNT})
)\)?"""
_LAST: Final = re.compile(_MEASURE + "$", re.VERBOSE | re.IGNORECASE)
_WITHIN: Final = re.compile(_MEASURE + "[ ]", re.VERBOSE | re.IGNORECASE)
"""In a name, as in `rope 2kg torch`, the sign of a missing separator."""
_BARE_LAST: Final = re.compile(rf"[ (:=]+(?![+−-])(?P<count>{_COUNT})\)?$")
"""With a sign, as in `sword +1`, a number is part of the name."""
_SIGNED: Final = re.compile(r"[+−-]\d+")
_FIRST: Final = re.compile(
    rf"(?![+−-])(?P<count>{_COUNT})(?: ?[x×])? (?!{_UNITS}|\d)", re.IGNORECASE
)


def gear(value: object) -> tuple[Gear, ...]:
    parsed = items.parse_inline(value)
    keys = spelt_keys(GEAR_KEYS)
    alone = isinstance(parsed, dict) and any(keys.get(squeeze(key)) == "name" for key in parsed)
    listed = [parsed] if alone else items.split_items(parsed, _BETWEEN, MOST_GEAR)
    return tuple(items.read_each(listed, piece, lambda each: each.name))


def piece(item: object) -> Gear:
    """From a phrase, from a table, or from a table's entry: `gelders = 50`, `rope = "2kg"`."""
    if isinstance(item, tuple) and isinstance(item[1], dict):
        parts = items.parts_by_key([("name", item[0]), *item[1].items()], GEAR_KEYS)
    elif isinstance(item, tuple):
        figures = values.text(item[1])
        # Under its name, a signed number can only be a count.
        marked = f"x{figures}" if _SIGNED.fullmatch(figures) else figures
        parts = {**_phrase(f"_ {marked}", named=True), "name": item[0]}
    elif isinstance(item, dict):
        parts = items.parts_by_key(item.items(), GEAR_KEYS)
    else:
        parts = _phrase(values.text(item, items.LONGEST_ITEM))
    return Gear(
        values.name(parts.get("name", "")),
        values.whole(parts.get("count", 1), most=MOST_OF_ONE),
        values.kilograms(parts.get("kg", 0)),
    )


def _phrase(phrase: str, *, named: bool = False) -> dict[str, object]:
    """With no `x`, a number at either end is the count, unless it measures: `10 m of rope`.

    If the piece is `named` elsewhere, the phrase has `_` for a name.
    """
    parts: dict[str, object] = {}
    name = phrase
    while found := _LAST.search(name):
        key = str(found.lastgroup)
        if key in parts:
            raise Unfit(Fault(SheetFault.NOT_GEAR, excerpt(phrase)))
        parts[key], name = found[key], name[: found.start()]
    if "count" not in parts and (found := _FIRST.match(name) or _BARE_LAST.search(name)):
        parts["count"], name = found["count"], name[: found.start()] + name[found.end() :]
    figures_only = _LAST.fullmatch(" " + name) or _BARE_LAST.fullmatch(" " + name)
    if figures_only or _WITHIN.search(name) or (named and name != "_"):
        raise Unfit(Fault(SheetFault.NOT_GEAR, excerpt(phrase.removeprefix("_ "))))
    return {"name": name, **parts}


def gear_phrase(gear: Gear) -> str:
    count = "" if gear.count == 1 else f" x{gear.count}"
    return gear.name + count + (f" {figure_text(gear.kg)}kg" if gear.kg else "")
