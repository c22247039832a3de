"""Which field of a sheet, or which item of one of its lists, a typed key stands for."""

from typing import Final

from engine.base.text import match_key
from engine.rules.attitudes import Attitude
from engine.sheets.fields import FIELDS
from engine.sheets.words import Key, read_attitude, spelt_keys, split_brackets, squeeze

_ATTITUDES: Final = tuple(Key(a.value, a.french, (a.short, a.english)) for a in Attitude)

KEYS: Final[tuple[Key, ...]] = tuple(
    key
    for field in FIELDS.values()
    for key in (_ATTITUDES if field.name == "attitudes" else (field.key,))
)
"""One for each field, but one for each attitude in place of `attitudes`."""
WITH_FIGURES: Final = ("trades", "supplies", "gear")
"""The lists of which `LIST.NAME` is one item's figure."""

_ALL_KEYS: Final = (*KEYS, FIELDS["attitudes"].key)
_PLAIN: Final = spelt_keys(_ALL_KEYS)
_DERIVED: Final = ("pot", "potential", "potentiel", "peu", "peur", "fear", "cou", "courage")


def canonical_key(typed: str) -> str | None:
    """A plain key in English, `talents.ATTITUDE`, `talents.ATTITUDE.NAME` or `LIST.NAME`.

    `talent.NAME` is a talent that the sheet already has, under whatever attitude.
    """
    if plain := _PLAIN.get(squeeze(typed)):
        return plain
    head, _, rest = typed.partition(".")
    group, rest = _PLAIN.get(squeeze(head)), rest.strip()
    if group == "attitudes" and (attitude := read_attitude(rest)):
        return attitude.value
    if group in WITH_FIGURES and rest:
        return f"{group}.{rest}"
    if squeeze(head) == "talent" and rest:
        return f"talent.{rest}"
    if group == "talents":
        under, _, name = rest.partition(".")
        if attitude := read_attitude(under):
            return f"talents.{attitude}.{name.strip()}" if name else f"talents.{attitude}"
    return _bracketed_key(typed)


def _bracketed_key(typed: str) -> str | None:
    """`Trancher (ADR)` is a talent, but in `Hargne (HAR)` or `Charge (kg)` the brackets explain."""
    before, inside = split_brackets(typed)
    key = _PLAIN.get(squeeze(before))
    if key and (key == _PLAIN.get(squeeze(inside)) or (key, match_key(inside)) == ("load", "kg")):
        return key
    if attitude := read_attitude(inside):
        return f"talents.{attitude}" if key == "talents" else f"talents.{attitude}.{before}"
    return None


def split_sign(typed: str) -> tuple[str, str]:
    """`load` and `+`, from the key of `load+=2`. The sign is `+`, `-` or nothing."""
    if len(typed) > 1 and typed[-1] in "+-−":
        return typed[:-1], "+" if typed[-1] == "+" else "-"
    return typed, ""


def is_derived(typed: str) -> bool:
    """Whether this is a figure of the printed sheet that follows from the others."""
    return squeeze(typed).strip("()") in _DERIVED


def key_names() -> list[str]:
    return list(dict.fromkeys(spelling for key in _ALL_KEYS for spelling in key.spellings))


def spellings_of(key: str) -> tuple[str, ...]:
    """English first, then French. A key that is no field's has only itself."""
    return next((each.spellings for each in _ALL_KEYS if each.name == key), (key, key))


def french_key(key: str) -> str:
    """`métiers.soldat+` for `trades.soldat+`."""
    plain, sign = split_sign(key)
    head, dot, rest = plain.partition(".")
    return spellings_of(head)[1] + dot + rest + sign


def french_value(key: str, text: str) -> str:
    """Only a word of ours is translated, where that key takes one."""
    return FIELDS[key].kind.in_french(text) if key in FIELDS else text
