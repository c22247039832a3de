"""Writing fields onto a sheet. Rosters, the prompt and the form all come through here."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import Any, Final

from attrs import evolve

from engine.base import limits
from engine.base.text import match_key, nearest
from engine.model.sheet import Sheet, Supply, Talent, Weapon
from engine.rules.attitudes import Attitude
from engine.sheets import lists, values
from engine.sheets.faults import MOST_FAULTS, Fault, SheetFault, Unfit, excerpt, refusal
from engine.sheets.items import check_count
from engine.sheets.keys import (
    canonical_key,
    is_derived,
    key_names,
    split_brackets,
    yields_to_talent,
)
from engine.sheets.weapons import weapons

_BLANK: Final = Sheet(name="")
_ORDER: Final = tuple(Attitude)
_MISSPELT: Final = 0.8
"""How alike two names must be: `tirre` is `tirer` misspelt, but `parer` is another talent."""

_READERS: Final[Mapping[str, Callable[[object], Any]]] = {
    "name": values.name,
    "player": values.flag,
    "side": values.name,
    "alias": values.name,
    "tactic": values.tactic,
    "size": partial(values.whole, least=1, most=limits.BOXES),
    "move": values.whole,
    "power": values.whole,
    "boxes": partial(values.whole, least=1, most=limits.BOXES),
    "footprint": partial(values.whole, least=1, most=limits.FOOTPRINT),
    "fearsome": values.flag,
    "stance": values.attitude,
    "attitudes": lists.attitudes,
    "trades": lists.trades,
    "mastery": values.name,
    "defence": values.name,
    "defence_bonus": partial(values.whole, most=limits.DICE),
    "load": values.kilograms,
    "armour": values.whole,
    "shield": values.whole,
    "shield_side": values.shield_side,
    "supplies": lists.supplies,
    "traits": lists.traits,
    "aubaines": values.whole,
    "motivation": values.text,
    "notes": values.text,
}


def edit_sheet(sheet: Sheet, fields: Mapping[str, str]) -> Sheet:
    """The sheet with these fields written, or a refusal with every fault. "" resets a field."""
    edited, faults = write_fields(sheet, fields.items())
    if faults:
        raise refusal(faults)
    return edited


def write_fields(sheet: Sheet, fields: Iterable[tuple[str, object]]) -> tuple[Sheet, list[Fault]]:
    """The sheet with those fields that could be read, and the faults of the others."""
    draft = _Draft(sheet)
    keyed = [(canonical_key(typed), typed, value) for typed, value in fields]
    for key, typed, value in sorted(keyed, key=lambda field: _depth(field[0])):
        if len(draft.faults) > MOST_FAULTS:
            break
        draft.write(key, typed, value)
    draft.finish()
    character = excerpt(draft.sheet.name)
    return draft.sheet, [evolve(fault, character=character) for fault in draft.faults]


def unknown_key(typed: str, talents: Iterable[str] = ()) -> Fault:
    if is_derived(typed):
        return Fault(SheetFault.DERIVED_KEY, excerpt(typed))
    name, under = split_brackets(typed)
    if under and canonical_key(name) is None:
        return values.not_an_attitude(under)
    near = nearest(name or typed, [*key_names(), *talents], 1)
    return Fault(SheetFault.UNKNOWN_KEY, excerpt(typed), tuple(near))


def _depth(key: str | None) -> int:
    """A field's rank in the order of writing, which makes the order of typing irrelevant.

    A whole list comes before its parts, and the talents before whatever may name one.
    """
    if key is None or key == "weapons" or yields_to_talent(key):
        return 3 + ("." in (key or ""))
    return 1 if key in _ORDER else min(key.count("."), 2)


class _Draft:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.faults: list[Fault] = []
        self._spelt: dict[str, str] = {}
        """How each key was typed."""
        self._ranked: set[str] = set()
        """The talents given a rank so far."""
        self._talents_sound = True
        self._supplies_sound = True

    def write(self, key: str | None, typed: str, value: object) -> None:
        try:
            if key is None or (yields_to_talent(key) and self.sheet.talent(typed)):
                key = self._talent_key(typed)
            if match_key(key) in self._spelt:
                raise Unfit(Fault(SheetFault.GIVEN_TWICE, excerpt(typed)))
            self._spelt[match_key(key)] = excerpt(typed)
            self.sheet = evolve(self.sheet, **self._changes(key, value))
        except Unfit as unfit:
            self.faults += [evolve(fault, field=excerpt(typed)) for fault in unfit.faults]
            if key and key.startswith("talents"):
                self._talents_sound = False
            if key and key.startswith("supplies"):
                self._supplies_sound = False

    def finish(self) -> None:
        """Puts the sheet in its one canonical form, and checks what refers to its lists."""
        sheet = self.sheet
        # With a talent unread, each mention of it would only repeat that fault.
        if self._talents_sound:
            self.faults += self._dangling()
        if self._supplies_sound:
            self.faults += self._unsupplied()
        self.sheet = evolve(
            sheet,
            attitudes={each: sheet.dice_in(each) for each in Attitude if sheet.dice_in(each)},
            talents=tuple(sorted(sheet.talents, key=_talent_order)),
            trades={name: rank for name, rank in sheet.trades.items() if rank},
            mastery=self._spelling(sheet.mastery),
            defence=self._spelling(sheet.defence),
            weapons=tuple(map(self._respelt, sheet.weapons)),
        )

    def _talent_key(self, typed: str) -> str:
        if talent := self.sheet.talent(typed[: limits.LINE]):
            return f"talents.{talent.attitude}.{talent.name}"
        raise Unfit(unknown_key(typed, (each.name for each in self.sheet.talents)))

    def _changes(self, key: str, value: object) -> dict[str, Any]:
        group, _, part = key.partition(".")
        if group == "talents":
            return {"talents": self._talents(part, value)}
        if group == "trades" and part:
            return {"trades": self._trades(*lists.trade((part, value)))}
        if group == "supplies" and part:
            return {"supplies": self._supplies(part, value)}
        if key == "weapons":
            return {"weapons": weapons(value, self.sheet.talent)}
        if key in _ORDER:
            return {"attitudes": {**self.sheet.attitudes, **lists.attitudes({key: value})}}
        if values.is_blank(value) and key != "name":
            return {key: getattr(_BLANK, key)}
        return {key: _READERS[key](value)}

    def _trades(self, name: str, rank: int) -> dict[str, int]:
        known = next(
            (each for each in self.sheet.trades if match_key(each) == match_key(name)), name
        )
        trades = {**self.sheet.trades, known: rank}
        check_count(sum(map(bool, trades.values())))
        return trades

    def _supplies(self, name: str, value: object) -> tuple[Supply, ...]:
        """With one of them added, changed, or removed by an empty value."""
        held = {match_key(each.name): each for each in self.sheet.supplies}
        known = held.get(match_key(name))
        if values.is_blank(value):
            held.pop(match_key(name), None)
        else:
            supply = lists.supply((known.name if known else name, value))
            held[match_key(supply.name)] = supply
        check_count(len(held))
        return tuple(held.values())

    def _talents(self, part: str, value: object) -> tuple[Talent, ...]:
        under, _, name = part.partition(".")
        attitude = Attitude(under) if under else None
        given = [lists.talent((name, value), attitude)] if name else lists.talents(value, attitude)

        def replaced(talent: Talent) -> bool:
            named = not name or match_key(talent.name) == match_key(given[0].name)
            return named and attitude in (None, talent.attitude)

        kept = {match_key(each.name): each for each in self.sheet.talents if not replaced(each)}
        for talent in given:
            if talent.rank and match_key(talent.name) in self._ranked:
                raise Unfit(Fault(SheetFault.GIVEN_TWICE, talent.name))
            if talent.rank:
                self._ranked.add(match_key(talent.name))
                spelling = self._spelling(talent.name) if name else talent.name
                kept[match_key(talent.name)] = evolve(talent, name=spelling)
        check_count(len(kept))
        return tuple(kept.values())

    def _spelling(self, name: str) -> str:
        talent = self.sheet.talent(name)
        return talent.name if talent else name

    def _respelt(self, weapon: Weapon) -> Weapon:
        supply = self.sheet.supply(weapon.uses) if weapon.uses else None
        uses = supply.name if supply else weapon.uses
        return evolve(weapon, talent=self._spelling(weapon.talent), uses=uses)

    def _unsupplied(self) -> Iterator[Fault]:
        for name in dict.fromkeys(weapon.uses for weapon in self.sheet.weapons):
            if name and not self.sheet.supply(name):
                near = tuple(nearest(name, (each.name for each in self.sheet.supplies), 1))
                field = self._spelt.get("weapons", "weapons")
                yield Fault(SheetFault.NO_SUCH_SUPPLY, name, near, field=field)

    def _dangling(self) -> Iterator[Fault]:
        known = {match_key(talent.name): talent.name for talent in self.sheet.talents}
        for key, name in (("mastery", self.sheet.mastery), ("defence", self.sheet.defence)):
            if name and match_key(name) not in known:
                near = tuple(nearest(name, known.values(), 1))
                yield Fault(SheetFault.NO_SUCH_TALENT, name, near, field=self._spelt.get(key, key))
        for name in dict.fromkeys(weapon.talent for weapon in self.sheet.weapons):
            if match_key(name) not in known and (close := _lookalike(match_key(name), list(known))):
                field = self._spelt.get("weapons", "weapons")
                yield Fault(SheetFault.MISSPELT_TALENT, name, (known[close],), field=field)


def _lookalike(name: str, known: list[str]) -> str | None:
    cut_or_run_on = (each for each in known if each.startswith(name) or name.startswith(each))
    return next(chain(difflib.get_close_matches(name, known, 1, _MISSPELT), cut_or_run_on), None)


def _talent_order(talent: Talent) -> tuple[int, str]:
    return _ORDER.index(talent.attitude), match_key(talent.name)
