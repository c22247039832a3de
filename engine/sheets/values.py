"""Single values, whether typed as text or read from TOML. Each reader raises `Unfit`."""

import re
import unicodedata
from typing import Final

from engine.base import limits
from engine.base.text import harmless, match_key, nearest
from engine.model.sheet import Morale, ShieldSide, Tactic
from engine.rules.attitudes import Attitude
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.words import (
    GIVING_UP,
    SHIELD_SIDES,
    STRAINS,
    TACTICS,
    read_attitude,
    read_flag,
    read_word,
    squeeze,
)

_INVISIBLE: Final = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_NUMBER: Final = re.compile(r"[+-]? ?(\d+( \d{3}){0,2}([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"\+?[1-9],\d{3}")
_KILOGRAMS: Final = re.compile(r"(?<=[\d ])(kgs?|kilos?)$", re.IGNORECASE)
_OTHER_SIDES: Final[dict[str, ShieldSide]] = {"avant": "front", "devant": "front", "droit": "right"}
_GRAMS: Final = re.compile(r"(?<=[\d ])g$", re.IGNORECASE)
_GROUPED: Final = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")
_MORALE_WORD: Final = re.compile(r"(?:(?:se|en|[àa])[ _])?[^\W_]+", re.IGNORECASE)
_LINKING_WORDS: Final = ("when", "if", "or", "once", "quand", "si", "ou")
_CONJUGATED: Final = {
    "flees": "flee", "fuit": "flee", "yields": "yield", "serend": "yield", "surrender": "yield",
    "surrenders": "yield", "seule": "alone",
}  # fmt: skip


def tidy(typed: str) -> str:
    """One harmless line, with single spaces and composed accents."""
    spaced = " ".join(typed.translate(_INVISIBLE).split())
    return unicodedata.normalize("NFC", harmless(spaced))


def is_blank(value: object) -> bool:
    return isinstance(value, str) and not value.translate(_INVISIBLE).strip()


def text(value: object, most: int = limits.LINE) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise Unfit(Fault(SheetFault.NOT_TEXT, excerpt(value)))
    typed = str(value)
    if len(typed) > limits.LINE or len(tidied := tidy(typed)) > most:
        raise Unfit(Fault(SheetFault.TEXT_TOO_LONG, excerpt(typed), most=most))
    return tidied


def name(value: object) -> str:
    tidied = text(value, limits.NAME)
    if not match_key(tidied):
        raise Unfit(Fault(SheetFault.NO_NAME))
    return tidied


def common_noun(value: object) -> str:
    """A talent or a trade, less the capitals that it takes as the heading of a column."""
    typed = name(value)
    return name(typed.lower() if typed.isupper() else typed[0].lower() + typed[1:])


def whole(value: object, least: int = 0, most: int = limits.FIGURE) -> int:
    if isinstance(value, str) and most > limits.FIGURE and _GROUPED.fullmatch(value.strip()):
        value = re.sub("[.,]", "", value)  # A large count has no decimals: 12,000 is not 12.
    figure = _number(value, least, most)
    if figure != int(figure):
        raise Unfit(Fault(SheetFault.NOT_WHOLE, excerpt(value)))
    return int(figure)


def kilograms(value: object) -> float:
    if isinstance(value, str) and _GRAMS.search(text(value)):
        grams = _number(_GRAMS.sub("", text(value)), 0, 1000 * limits.FIGURE)
        return round(abs(grams) / 1000, 3)
    bare = _KILOGRAMS.sub("", text(value)) if isinstance(value, str) else value
    return round(abs(_number(bare, 0, limits.FIGURE)), 3)


def whole_if_possible(figure: float) -> float:
    return int(figure) if figure == int(figure) else figure


def _number(value: object, least: int, most: int) -> float:
    if isinstance(value, str):
        typed = text(value).replace("−", "-")
        if _THOUSANDS_OR_DECIMALS.fullmatch(typed):
            raise Unfit(Fault(SheetFault.AMBIGUOUS_NUMBER, typed))
        plain = typed.replace(" ", "").replace(",", ".")
        figure = float(plain) if _NUMBER.fullmatch(typed) else None
    else:
        figure = value if isinstance(value, int | float) and not isinstance(value, bool) else None
    if figure is None:
        raise Unfit(Fault(SheetFault.NOT_A_NUMBER, excerpt(value)))
    if not least <= figure <= most:  # Which also stops a NaN.
        raise Unfit(Fault(SheetFault.OUT_OF_RANGE, excerpt(value), least=least, most=most))
    return float(figure)


def flag(value: object) -> bool:
    answer = read_flag(str(value))
    if answer is None:
        raise Unfit(Fault(SheetFault.NOT_A_FLAG, excerpt(value)))
    return answer


def attitude(value: object) -> Attitude:
    typed = text(value)
    if found := read_attitude(typed):
        return found
    raise Unfit(not_an_attitude(typed))


def not_an_attitude(typed: str) -> Fault:
    names = (word for each in Attitude for word in (each.french, each.english, each.short))
    return Fault(SheetFault.NOT_AN_ATTITUDE, excerpt(typed), tuple(nearest(typed, names, 1)))


def morale(value: object) -> Morale:
    """From `yield alone`, `flees when reeling or alone` or `se rendre à bout`."""
    typed = (
        word for word in _MORALE_WORD.findall(text(value)) if word.lower() not in _LINKING_WORDS
    )
    first, *rest = [_CONJUGATED.get(squeeze(word), word) for word in typed] or [""]
    does = read_word(first, GIVING_UP)
    when = {read_word(word, STRAINS) for word in rest}
    if does is None or not when or None in when:
        raise Unfit(Fault(SheetFault.NOT_A_MORALE, excerpt(value)))
    return Morale(does, tuple(each for each in STRAINS if each in when))


def shield_side(value: object) -> ShieldSide:
    typed = text(value)
    if side := read_word(typed, SHIELD_SIDES) or _OTHER_SIDES.get(match_key(typed)):
        return side
    raise Unfit(Fault(SheetFault.NOT_A_SHIELD_SIDE, excerpt(value)))


def tactic(value: object) -> Tactic:
    if found := read_word(text(value), TACTICS):
        return found
    raise Unfit(Fault(SheetFault.NOT_A_TACTIC, excerpt(value)))
