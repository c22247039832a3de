"""A sheet's lists of attitudes, trades, talents, traits and supplies."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from engine.base import limits
from engine.model.sheet import Supply, Talent
from engine.rules.attitudes import Attitude
from engine.rules.dice import TOP_RANK
from engine.sheets import values
from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt
from engine.sheets.items import (
    BETWEEN_FIGURES,
    LONGEST_ITEM,
    name_and_figure,
    read_each,
    shown,
    split_items,
)
from engine.sheets.words import REFILLS, read_attitude, read_word, split_brackets

_BETWEEN_PHRASES: Final = re.compile(r"[|\n]")
_BETWEEN_SUPPLIES: Final = re.compile(r"[|\n]|[,;](?!\d)")
_REFILLED: Final = re.compile(r"(.*\d\)?) ?(?:/| per | par ) ?(.*)", re.IGNORECASE)
_RANK_THEN_ATTITUDE: Final = re.compile(r" (\d) ?(\([^()]*\))$")


def attitudes(value: object) -> dict[Attitude, int]:
    def read(item: object) -> tuple[Attitude, int]:
        name, dice = name_and_figure(item)
        return values.attitude(name), values.whole(dice, most=limits.DICE)

    return dict(read_each(split_items(value, BETWEEN_FIGURES), read, lambda pair: pair[0].french))


def trades(value: object) -> dict[str, int]:
    return dict(read_each(split_items(value, BETWEEN_FIGURES), trade, lambda pair: pair[0]))


def trade(item: object) -> tuple[str, int]:
    name, rank = name_and_figure(item)
    return values.common_noun(name), values.whole(rank)


def talents(
    value: object,
    under: Attitude | None = None,
    known: Callable[[str], Talent | None] = lambda name: None,
) -> list[Talent]:
    """The talents listed, those of rank 0 included. One that is `known` needs no attitude."""
    listed: list[tuple[object, Attitude | None]] = []
    for item in split_items(value, BETWEEN_FIGURES):
        if not under and isinstance(item, tuple) and (attitude := read_attitude(item[0])):
            listed += [(inner, attitude) for inner in split_items(item[1], BETWEEN_FIGURES)]
        else:
            listed.append((item, under or _known_attitude(item, known)))
    return read_each(listed, lambda pair: talent(*pair), lambda found: found.name)


def _known_attitude(item: object, known: Callable[[str], Talent | None]) -> Attitude | None:
    with suppress(Unfit):
        if found := known(name_and_figure(item)[0]):
            return found.attitude
    return None


def talent(item: object, under: Attitude | None) -> Talent:
    name, rank = name_and_figure(item) if under else _ranked_talent(item)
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
        name, rank = name_and_figure(usual)
        if all(split_brackets(name)):
            return name, rank
    raise Unfit(Fault(SheetFault.NOT_A_TALENT, shown(item)))


def traits(value: object) -> tuple[str, ...]:
    return tuple(read_each(split_items(value, _BETWEEN_PHRASES), values.name, str))


def supplies(value: object) -> tuple[Supply, ...]:
    return tuple(read_each(split_items(value, _BETWEEN_SUPPLIES), supply, lambda each: each.name))


def supply(item: object) -> Supply:
    """From `firebolt 3/day`, or from a table's entry `firebolt = "3/day"`."""
    typed = values.text(item[1] if isinstance(item, tuple) else item, LONGEST_ITEM)
    counted, period = found.groups() if (found := _REFILLED.fullmatch(typed)) else (typed, None)
    refill = None if period is None else read_word(period, REFILLS)
    if period is not None and refill is None:
        raise Unfit(Fault(SheetFault.NOT_A_REFILL, excerpt(period)))
    name, most = name_and_figure((item[0], counted) if isinstance(item, tuple) else counted)
    return Supply(values.name(name), values.whole(most), refill)
