"""The talents, weapons and gear that the campaign and the bestiary already use.

They complete what is typed in short, such as `strike 3` or `rapier +2`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Final, TypeVar

from attrs import evolve

from engine.base import limits
from engine.base.memo import by_identity
from engine.base.text import match_key
from engine.model.sheet import Gear, Sheet, Talent, Weapon
from engine.model.state import State
from engine.sheets import items, values
from engine.sheets.edit import write_fields
from engine.sheets.faults import Unfit
from engine.sheets.keys import split_sign
from engine.sheets.weapons import weapon_phrase

_Named = TypeVar("_Named", Talent, Weapon, Gear)
_BETWEEN: Final = re.compile(r"([|\n]|(?<=[\d)])[,;](?!\d)(?![^()]{0,200}\)))")


class Vocabulary:
    """Each by the match key of its name: the campaign's first, then the bestiary's."""

    def __init__(self, state: State, french: bool) -> None:
        from engine.importers.bestiary import bestiary  # Slow to import, and seldom needed.

        self.talents: dict[str, Talent] = {}
        self.weapons: dict[str, Weapon] = {}
        self.gear: dict[str, Gear] = {}
        self._learn([each.sheet for each in state.sheets])
        self._learn(bestiary(french=french))
        self.spoken = {*self.talents, *self.weapons, *self.gear}
        """Those worth offering. The other language's are only understood."""
        self._learn(bestiary(french=not french))
        self._wielding = {(match_key(w.talent), w.ranged) for w in self.weapons.values()}

    def _learn(self, sheets: Sequence[Sheet]) -> None:
        _add(self.talents, (each for s in sheets for each in s.talents), lambda t: t.attitude)
        _add(self.weapons, (each for s in sheets for each in s.weapons), lambda weapon: weapon)
        _add(self.gear, (each for s in sheets for each in s.gear), lambda piece: piece.kg)

    def weapon_for(self, name: str, sheet: Sheet) -> Weapon:
        """As it usually is, less what it uses. Its talent is one of the sheet's, or else empty."""
        known = self.weapons.get(match_key(name), Weapon(name, ""))
        wielding = [t for t in sheet.talents if (match_key(t.name), known.ranged) in self._wielding]
        best = max(wielding, key=lambda each: each.rank, default=None)
        talent = sheet.talent(known.talent) or best or sheet.talent(sheet.mastery)
        uses = known.uses if sheet.supply(known.uses) or sheet.piece(known.uses) else ""
        return evolve(known, talent=talent.name if talent else known.talent, uses=uses)


vocabulary_of = by_identity(Vocabulary)
"""From a state, and whether French is spoken."""


def _add(
    known: dict[str, _Named], used: Iterable[_Named], figure: Callable[[_Named], object]
) -> None:
    """Adds the names that are new, in order, each with its commonest `figure`."""
    alike: dict[str, list[_Named]] = {}
    for each in used:
        alike.setdefault(match_key(each.name), []).append(each)
    for key in sorted(alike.keys() - known.keys()):
        ((commonest, _count),) = Counter(map(figure, alike[key])).most_common(1)
        known[key] = next(each for each in alike[key] if figure(each) == commonest)


def name_and_figure(typed: str) -> tuple[str, str]:
    """`strike` and `3` from `strike 3`. The figure is empty if there is none."""
    with suppress(Unfit):
        name, figure = items.name_and_figure(typed)
        return name, str(figure)
    return typed.strip(), ""


def spelt_out(
    fields: Mapping[str, str], sheet: Sheet, state: State, french: bool
) -> dict[str, str]:
    """The fields of `new` or `set`, with each short talent and weapon that is known in full."""

    def talent(name: str, rank: str) -> str | None:
        known = sheet.talent(name) or vocabulary_of(state, french).talents.get(match_key(name))
        return f"{name} ({known.attitude.short}) {rank}" if known and rank else None

    def weapon(name: str, damage: str) -> str | None:
        words = vocabulary_of(state, french)
        if not damage and match_key(name) not in words.weapons:
            return None
        usual = words.weapon_for(name, wielder)
        with suppress(Unfit):
            figure = values.whole(damage or usual.damage, least=-limits.FIGURE)
            if usual.talent:
                return weapon_phrase(evolve(usual, damage=figure), french=french)
        return None

    spelt = _in_full(fields, "talents", talent)
    others = ((split_sign(key)[0], text) for key, text in spelt.items() if "weapons" not in key)
    added = write_fields(sheet, others)[0] if {"weapons", "weapons+"} & spelt.keys() else sheet
    wielder = evolve(added, talents=added.talents + sheet.talents) if "talents+" in spelt else added
    return _in_full(spelt, "weapons", weapon)


def _in_full(
    fields: Mapping[str, str], key: str, in_full: Callable[[str, str], str | None]
) -> dict[str, str]:
    """Only an item with no brackets can be short. One that `in_full` leaves gets its refusal."""
    spelt = dict(fields)
    for typed in {key, key + "+"} & fields.keys():
        if not fields[typed].lstrip().startswith(("[", "{")):
            parts = _BETWEEN.split(fields[typed])
            for at, part in list(enumerate(parts))[::2]:
                if part.strip() and "(" not in part and (full := in_full(*name_and_figure(part))):
                    parts[at] = part.replace(part.strip(), full)
            spelt[typed] = "".join(parts)
    return spelt
