"""What one field of a sheet says of another."""

import difflib
from collections.abc import Iterator, Set
from itertools import chain
from typing import Final

from attrs import evolve

from engine.base.text import match_key, nearest
from engine.model.sheet import Gear, Sheet, Talent
from engine.sheets.faults import Fault, SheetFault

_MISSPELT: Final = 0.8
"""How alike two names must be: `tirre` is `tirer` misspelt, but `parer` is another talent."""


def inconsistencies(sheet: Sheet, unread: Set[str] = frozenset()) -> Iterator[Fault]:
    """Nothing is said of an `unread` field, since each mention would only repeat its fault."""
    if "talents" not in unread:
        yield from _missing_talents(sheet)
    if not unread & {"supplies", "gear"}:
        yield from _missing_supplies(sheet)
    for supply in sheet.supplies:
        if sheet.piece(supply.name):
            yield Fault(SheetFault.SUPPLY_AND_GEAR, supply.name, field="gear")


def made_consistent(sheet: Sheet) -> Sheet:
    """For a sheet put together from two. A weapon keeps what it uses, with none left."""
    uses = {match_key(weapon.uses): weapon.uses for weapon in sheet.weapons if weapon.uses}
    lacking = (name for name in uses.values() if not (sheet.supply(name) or sheet.piece(name)))
    return evolve(
        sheet,
        mastery=sheet.mastery if sheet.talent(sheet.mastery) else "",
        defence=sheet.defence if sheet.talent(sheet.defence) else "",
        gear=(*sheet.gear, *(Gear(name, 0) for name in lacking)),
    )


def with_untrained_talents(sheet: Sheet) -> Sheet:
    """For writing out: a weapon's talent that would pass for a misspelling is listed at rank 0."""
    doubts = (each for each in _missing_talents(sheet) if each.code is SheetFault.MISSPELT_TALENT)
    untrained = {
        match_key(doubt.value): Talent(doubt.value, like.attitude, 0)
        for doubt in doubts
        if (like := sheet.talent(doubt.near[0]))
    }
    return evolve(sheet, talents=(*sheet.talents, *untrained.values()))


def _missing_talents(sheet: Sheet) -> Iterator[Fault]:
    known = {match_key(talent.name): talent.name for talent in sheet.talents}
    for key, name in (("mastery", sheet.mastery), ("defence", sheet.defence)):
        if name and match_key(name) not in known:
            near = tuple(nearest(name, known.values(), 1))
            yield Fault(SheetFault.NO_SUCH_TALENT, name, near, field=key)
    for name in dict.fromkeys(weapon.talent for weapon in sheet.weapons):
        if match_key(name) not in known and (close := _lookalike(match_key(name), list(known))):
            yield Fault(SheetFault.MISSPELT_TALENT, name, (known[close],), field="weapons")


def _missing_supplies(sheet: Sheet) -> Iterator[Fault]:
    for name in dict.fromkeys(weapon.uses for weapon in sheet.weapons):
        if name and not (sheet.supply(name) or sheet.piece(name)):
            names = [*(each.name for each in sheet.supplies), *(each.name for each in sheet.gear)]
            yield Fault(
                SheetFault.NO_SUCH_SUPPLY, name, tuple(nearest(name, names, 1)), field="weapons"
            )


def _lookalike(name: str, known: list[str]) -> str | None:
    cut_or_run_on = (each for each in known if each.startswith(name) or name.startswith(each))
    return next(chain(difflib.get_close_matches(name, known, 1, _MISSPELT), cut_or_run_on), None)
