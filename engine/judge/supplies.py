"""Spending and refilling what is counted, be it a supply or gear, and the weapons that need it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from engine.base.refusal import Code, Impossible, Refusal, Rule, says
from engine.base.text import N_
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Character
from engine.model.sheet import Refill, Supply, Weapon
from engine.model.types import HUGE
from engine.queries.gear import dice_lost_to_load, stock_of


class SupplyFault(Code):
    NOT_A_SUPPLY = says(N_("“{name}” is gear, which has no most: `gain` gives more."))


@judges(cmd.Use)
def _use(draft: Draft, command: cmd.Use) -> None:
    _spend(draft, command.who, command.supply, command.count)


@judges(cmd.Refill)
def _refill(draft: Draft, command: cmd.Refill) -> None:
    character = draft.character(command.who)
    supply = character.sheet.supply(command.supply)
    if character.sheet.piece(command.supply):
        raise Refusal(SupplyFault.NOT_A_SUPPLY, name=command.supply)
    if supply is None:
        raise _no_such(character, command.supply, list(character.supplies))
    refill(draft, character.id, supply, supply.most if command.count is None else command.count)


def refill(draft: Draft, who: str, supply: Supply, count: int) -> None:
    draft.emit(_change(draft.character(who), supply, count, "refilled"))


def spend_one(draft: Draft, who: str, name: str | None) -> None:
    """One of that supply or gear, if one is named."""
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


@contextmanager
def telling_loads(draft: Draft, people: Iterable[str | None]) -> Iterator[None]:
    """Afterwards, says whose load now costs more dice, or fewer."""
    before = {who: dice_lost_to_load(draft.character(who)) for who in people if who}
    yield
    for who, was in before.items():
        character = draft.character(who)
        if (penalty := dice_lost_to_load(character)) != was:
            draft.emit(ev.LoadChanged(who, min(character.sheet.total_load, HUGE), penalty, was))


def _spend(draft: Draft, who: str, name: str, count: int) -> None:
    character = draft.character(who)
    thing = stock_of(draft.state, who, name)
    if thing is None:
        raise _no_such(character, name, [*character.supplies, *character.gear])
    held = character.count_of(name)
    draft.forbid(held < count, Rule.NONE_LEFT, who=character.name, supply=thing.name, left=held)
    if isinstance(thing, Supply):
        draft.emit(_change(character, thing, -count, "used"))
        return
    left = max(0, held - count)
    with telling_loads(draft, [who]):
        draft.emit(
            ev.GearChanged(
                holder=who,
                name=thing.name,
                change=left - held,
                left=left,
                kg=thing.kg,
                cause="used",
            )
        )


def _change(
    character: Character, supply: Supply, change: int, cause: Refill | Literal["used", "refilled"]
) -> ev.SupplyChanged:
    held = character.left_of(supply)
    left = max(0, min(supply.most, held + change))
    return ev.SupplyChanged(character.id, supply.name, left - held, left, supply.most, cause)


def _no_such(character: Character, name: str, known: list[str]) -> Refusal:
    return Refusal(Impossible.NO_SUCH_SUPPLY, who=character.name, supply=name, known=known)
