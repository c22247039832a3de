"""A scene as it could be laid out again."""

from attrs import evolve

from engine.model.character import Character
from engine.model.lineup import Member, PreparedScene
from engine.model.sheet import Sheet
from engine.model.state import State


def as_prepared(state: State, name: str) -> PreparedScene:
    """Its map and its standing NPCs, with no wound and no player's character."""
    state = state.within(name)
    map = state.scene.map
    members = tuple(_as_member(state, who) for who in standing_npcs(state))
    scene = PreparedScene(name=name, text=state.scene.text, members=members)
    if map is None:
        return scene
    return evolve(
        scene,
        grid=map.grid,
        fog=map.fog,
        entrance=map.entrance,
        facing=map.entrance_facing,
        marks=tuple(evolve(mark, squares="") for mark in map.marks),
    )


def standing_npcs(state: State) -> list[str]:
    npcs = (who for who in state.lineup if not state.characters[who].sheet.player)
    return [who for who in npcs if not state.is_out(who)]


def _as_member(state: State, who: str) -> Member:
    character, map = state.characters[who], state.scene.map
    figure = map.figures.get(who) if map else None
    return Member(
        sheet=character.origin or who,
        copies=1 if character.origin else None,
        side=character.chosen_side,
        hidden=character.hidden,
        group=character.group or None,
        at=figure.at if figure else None,
        face=figure.facing if figure else None,
        waiting=character.waiting,
        own=_own_sheet(state, character),
    )


def _own_sheet(state: State, copy: Character) -> Sheet | None:
    """None unless it is a copy that differs from its model by more than its number."""
    model = state.characters[copy.origin or copy.id].sheet
    if copy.origin is None:
        return None
    if not copy.name.endswith(f" {copy.number}"):
        return copy.sheet
    return None if evolve(copy.sheet, name=model.name) == model else evolve(copy.sheet, name="")
