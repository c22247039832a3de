"""Fleeing and surrendering, when a sheet's morale says so."""

from collections.abc import Sequence

from engine.model import commands as cmd
from engine.model.state import State
from engine.players.shape import Shape, shape_of
from engine.queries.morale import is_alone
from engine.tactics.move import Move, MovePart


def giving_up(state: State, npcs: Sequence[str]) -> Move | None:
    """One step, for those of them who give up in the same way as the first who does."""
    broken = {
        who: morale.does
        for who in npcs
        if (morale := state.characters[who].sheet.morale) and _gives_way(state, who, morale.when)
    }
    if not broken:
        return None
    does = next(iter(broken.values()))
    people = tuple(who for who in broken if broken[who] == does)
    command = cmd.Flee(people=people) if does == "flee" else cmd.Yield(people=people)
    return Move((command,), tuple(MovePart(who, does, (command,)) for who in people))


def _gives_way(state: State, who: str, strains: Sequence[str]) -> bool:
    shape = shape_of(state.track(who))
    if shape.out:
        return False
    return (
        ("bloodied" in strains and shape in (Shape.BLOODIED, Shape.REELING))
        or ("reeling" in strains and shape is Shape.REELING)
        or ("alone" in strains and is_alone(state, who))
    )
