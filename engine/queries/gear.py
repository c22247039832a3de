"""What someone holds, or the stash does. A holder who is None is the stash."""

from engine.base.text import match_key
from engine.model.character import Character
from engine.model.sheet import Gear, Supply, called
from engine.model.stash import LooseWeapon
from engine.model.state import State
from engine.queries.party import fallen_foes
from engine.rules.pools import load_penalty


def gear_of(state: State, holder: str | None) -> tuple[Gear, ...]:
    return state.stash.gear if holder is None else state.characters[holder].sheet.gear


def stock_of(state: State, holder: str | None, name: str) -> Supply | Gear | None:
    """The supply or the gear of that name, though none may be left."""
    supply = state.characters[holder].sheet.supply(name) if holder else None
    return supply or called(name, gear_of(state, holder))


def count_of(state: State, holder: str | None, name: str) -> int:
    if holder is not None:
        return state.characters[holder].count_of(name)
    piece = called(name, state.stash.gear)
    return piece.count if piece else 0


def loose_weapon(state: State, holder: str | None, name: str) -> LooseWeapon | None:
    """The weapon of that name, with all that would go with it."""
    if holder is None:
        named = (w for w in state.stash.weapons if match_key(w.weapon.name) == match_key(name))
        return next(named, None)
    character = state.characters[holder]
    weapon = character.sheet.weapon(name)
    if weapon is None:
        return None
    needs = stock_of(state, holder, weapon.uses) if weapon.uses else None
    return LooseWeapon(weapon, needs, weapon.name in character.unloaded)


def weapon_count(state: State, holder: str | None, name: str) -> int:
    """A sheet has at most one of a name, and the stash any number."""
    if holder is not None:
        return 1 if state.characters[holder].sheet.weapon(name) else 0
    return len([w for w in state.stash.weapons if match_key(w.weapon.name) == match_key(name)])


def belongings(state: State, holder: str | None) -> dict[str, int]:
    """All that could be handed, with how many: gear, then supplies, then weapons."""
    if holder is None:
        return state.stash.counts
    character = state.characters[holder]
    held = character.gear | {name: left for name, left in character.supplies.items() if left}
    taken = set(map(match_key, held))
    return held | {w.name: 1 for w in character.sheet.weapons if match_key(w.name) not in taken}


def known_in_party(state: State, name: str) -> Gear | None:
    """That gear as a player's character or the stash has it, with a weight if any gives one."""
    lists = [*(each.sheet.gear for each in state.party), state.stash.gear]
    found = [piece for gear in lists if (piece := called(name, gear))]
    return next((piece for piece in found if piece.kg), found[0] if found else None)


def dice_lost_to_load(character: Character) -> int:
    """Whoever plays by questions alone has no dice to lose."""
    sheet = character.sheet
    return load_penalty(sheet.total_load, sheet.power) if sheet.attitudes else 0


def lootable(state: State) -> tuple[list[Character], list[Character]]:
    """The foes who fell here or in the last fight: those who remain, and the vanished copies.

    The party does not search someone whom it never found.
    """
    there = {each.id: each for each in fallen_foes(state)}
    for each in state.scene.fallen:
        now = state.characters.get(each.id) if each.origin is None else None
        if now and now.scene == state.current and state.track(now.id).out:
            there[now.id] = now
    gone = [each for each in state.scene.fallen if each.origin and not each.concealed]
    unfound = {each.id for each in (*state.scene.fallen, *there.values()) if each.concealed}
    return [each for each in there.values() if each.id not in unfound], gone


def spoils(state: State) -> tuple[Gear, ...]:
    """What a bare `loot` would put in the stash."""
    there, gone = lootable(state)
    return pooled([*there, *gone])


def pooled(people: list[Character]) -> tuple[Gear, ...]:
    """All their gear, as one list."""
    pool: dict[str, Gear] = {}
    for piece in (piece for each in people for piece in each.sheet.carried):
        held = pool.get(match_key(piece.name), Gear(piece.name, 0))
        pool[match_key(piece.name)] = Gear(held.name, held.count + piece.count, held.kg or piece.kg)
    return tuple(pool.values())
