"""Spending and refilling supplies, and the weapons that need them."""

from typing import Literal

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.model.sheet import Refill, Supply, Weapon


@judges(cmd.Use)
def _use(draft: Draft, command: cmd.Use) -> None:
    _spend(draft, command.who, command.supply, command.count)


@judges(cmd.Refill)
def _refill(draft: Draft, command: cmd.Refill) -> None:
    character = draft.character(command.who)
    supply = _supply(character, command.supply)
    count = supply.most if command.count is None else command.count
    draft.emit(_change(character, supply, count, "refilled"))


def spend_one(draft: Draft, who: str, name: str | None) -> None:
    """One of that supply, if one is named."""
    if name:
        _spend(draft, who, name, 1)


def fire(draft: Draft, who: str, weapon: Weapon) -> None:
    """What one attack costs this weapon."""
    character = draft.character(who)
    empty = weapon.name in character.unloaded
    draft.forbid(empty, Rule.UNLOADED, who=character.name, weapon=weapon.name)
    spend_one(draft, who, weapon.uses)
    if weapon.reload is not None and not empty:
        draft.emit(ev.Unloaded(who, weapon.name))


def refill_for(draft: Draft, who: str, period: Refill) -> None:
    """The supplies that come back each day, fight or turn."""
    character = draft.character(who)
    for supply in character.sheet.supplies:
        if supply.per == period and character.left_of(supply) < supply.most:
            draft.emit(_change(character, supply, supply.most, period))


def _spend(draft: Draft, who: str, name: str, count: int) -> None:
    character = draft.character(who)
    supply = _supply(character, name)
    left = character.left_of(supply)
    draft.forbid(left < count, Rule.NONE_LEFT, who=character.name, supply=supply.name, left=left)
    draft.emit(_change(character, supply, -count, "used"))


def _change(
    character: Character, supply: Supply, change: int, cause: Refill | Literal["used", "refilled"]
) -> ev.SupplyChanged:
    held = character.left_of(supply)
    left = max(0, min(supply.most, held + change))
    return ev.SupplyChanged(character.id, supply.name, left - held, left, supply.most, cause)


def _supply(character: Character, name: str) -> Supply:
    supply = character.sheet.supply(name)
    if supply is None:
        known = list(character.supplies)
        raise Refusal(Impossible.NO_SUCH_SUPPLY, who=character.name, supply=name, known=known)
    return supply
