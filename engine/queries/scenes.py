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
    members = []
    for who in state.lineup:
        character, figure = state.characters[who], map.figures.get(who) if map else None
        if not character.sheet.player and not state.track(who).out:
            member = Member(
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
            members.append(member)
    scene = PreparedScene(name=name, members=tuple(members))
    if map is None:
        return scene
    marks = tuple(evolve(mark, squares="") for mark in map.marks)
    return evolve(scene, grid=map.grid, fog=map.fog, entrance=map.entrance, marks=marks)


def _own_sheet(state: State, copy: Character) -> Sheet | None:
    """None unless it is a copy that differs from its model by more than its number."""
    model = state.characters[copy.origin or copy.id].sheet
    if copy.origin is None:
        return None
    if not copy.name.endswith(f" {copy.number}"):
        return copy.sheet
    return None if evolve(copy.sheet, name=model.name) == model else evolve(copy.sheet, name="")
