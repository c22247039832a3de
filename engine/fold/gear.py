"""Supplies and gear that come, go and change hands. A holder who is None is the stash."""

from attrs import evolve

from engine.base.record import changed
from engine.base.text import match_key
from engine.fold.base import applies, require, with_character, with_scene
from engine.model import events as ev
from engine.model.sheet import Gear, Supply, called
from engine.model.stash import LooseWeapon
from engine.model.state import State
from engine.queries.gear import count_of, gear_of, loose_weapon, stock_of


@applies(ev.SupplyChanged)
def _supply_changed(state: State, event: ev.SupplyChanged) -> State:
    return _with_spent(state, event.who, event.supply, event.most - event.left)


@applies(ev.GearChanged)
def _gear_changed(state: State, event: ev.GearChanged) -> State:
    return _with_piece(state, event.holder, Gear(event.name, event.left, event.kg))


@applies(ev.Handed)
def _handed(state: State, event: ev.Handed) -> State:
    if event.kind == "weapon":
        return _weapon_handed(state, event)
    thing = stock_of(state, event.giver, event.name)
    if thing is None or count_of(state, event.giver, event.name) < event.count:
        raise LookupError(event.name)
    state = _added(state, event.giver, thing, -event.count)
    # One potion that was handed over does not come back each day.
    handed = evolve(thing, per=None) if isinstance(thing, Supply) else thing
    return _added(state, event.receiver, handed, event.count)


@applies(ev.Looted)
def _looted(state: State, event: ev.Looted) -> State:
    for piece in event.gear:
        state = _added(state, None, piece, piece.count)
    return with_scene(state, fallen=())


@applies(ev.LoadChanged)
def _load_changed(state: State, event: ev.LoadChanged) -> State:
    require(state, event.who)
    return state


@applies(ev.Unloaded, ev.Reloaded)
def _loading_changed(state: State, event: ev.Unloaded | ev.Reloaded) -> State:
    return _with_unloaded(state, event.who, event.weapon, isinstance(event, ev.Unloaded))


def _weapon_handed(state: State, event: ev.Handed) -> State:
    loose = loose_weapon(state, event.giver, event.name)
    if loose is None:
        raise LookupError(event.name)
    return _with_weapon(_without_weapon(state, event.giver, loose), event.receiver, loose)


def _without_weapon(state: State, holder: str | None, loose: LooseWeapon) -> State:
    if holder is None:
        stashed = list(state.stash.weapons)
        stashed.remove(loose)
        return changed(state, stash=evolve(state.stash, weapons=tuple(stashed)))
    sheet = state.characters[holder].sheet
    sheet = evolve(sheet, weapons=tuple(each for each in sheet.weapons if each != loose.weapon))
    state = with_character(state, holder, sheet=sheet)
    if isinstance(loose.needs, Gear):  # It leaves the list, if it was there only for the weapon.
        state = _with_piece(state, holder, loose.needs)
    return _with_unloaded(state, holder, loose.weapon.name, False)


def _with_weapon(state: State, holder: str | None, loose: LooseWeapon) -> State:
    if holder is None:
        return changed(state, stash=evolve(state.stash, weapons=(*state.stash.weapons, loose)))
    sheet, weapon = state.characters[holder].sheet, loose.weapon
    if own := stock_of(state, holder, weapon.uses):
        weapon = evolve(weapon, uses=own.name)
    if talent := sheet.talent(weapon.talent):
        weapon = evolve(weapon, talent=talent.name)
    state = with_character(state, holder, sheet=evolve(sheet, weapons=(*sheet.weapons, weapon)))
    if loose.needs:
        state = _added(state, holder, loose.needs, 0)
    return _with_unloaded(state, holder, weapon.name, loose.unloaded)


def _added(state: State, holder: str | None, thing: Supply | Gear, change: int) -> State:
    """They keep it as they already do, as a supply or as gear. The stash keeps only gear."""
    own = stock_of(state, holder, thing.name)
    count = count_of(state, holder, thing.name) + change
    if holder and own is None and isinstance(thing, Supply):
        sheet, own = state.characters[holder].sheet, thing
        state = with_character(state, holder, sheet=evolve(sheet, supplies=(*sheet.supplies, own)))
    if holder and isinstance(own, Supply):
        return _with_spent(state, holder, own.name, own.most - count)
    weights = (each.kg for each in (own, thing) if isinstance(each, Gear) and each.kg)
    return _with_piece(state, holder, Gear((own or thing).name, count, next(weights, 0.0)))


def _with_piece(state: State, holder: str | None, piece: Gear) -> State:
    """With none left it leaves the list, unless a weapon uses it."""
    gear = list(gear_of(state, holder))
    old = called(piece.name, tuple(gear))
    place = gear.index(old) if old else len(gear)
    weapons = state.characters[holder].sheet.weapons if holder else ()
    stays = piece.count or any(match_key(w.uses) == match_key(piece.name) for w in weapons)
    gear[place : place + 1] = [piece] if stays else []
    if holder is None:
        return changed(state, stash=evolve(state.stash, gear=tuple(gear)))
    sheet = evolve(state.characters[holder].sheet, gear=tuple(gear))
    return with_character(state, holder, sheet=sheet)


def _with_spent(state: State, who: str, supply: str, count: int) -> State:
    spent = {**state.characters[who].supplies_spent, supply: count}
    return with_character(state, who, supplies_spent={k: n for k, n in spent.items() if n})


def _with_unloaded(state: State, who: str, weapon: str, unloaded: bool) -> State:
    others = tuple(name for name in state.characters[who].unloaded if name != weapon)
    return with_character(state, who, unloaded=(*others, weapon) if unloaded else others)
