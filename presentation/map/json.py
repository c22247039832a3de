"""The map's part of the JSON, the GM's or the players' according to the state given."""

from typing import Any

from engine.model.state import State
from engine.queries.marks import marks_of


def map_json(state: State, *, secrets: bool = False) -> dict[str, Any] | None:
    map = state.scene.map
    if map is None:
        return None
    json = {"width": map.grid.width, "height": map.grid.height, "rows": list(map.grid.rows)}
    return json | {"entrance": map.entrance and str(map.entrance)} if secrets else json


def marks_json(state: State, *, secrets: bool = False) -> list[dict[str, Any]]:
    return [
        {"name": mark.name, "squares": list(map(str, mark.area.squares()))}
        | ({"hurt": mark.hurt, "hidden": mark.hidden} if secrets else {})
        for mark in marks_of(state)
    ]


def figure_json(state: State, who: str) -> dict[str, str | None]:
    """The GM's JSON lists everyone, so a figure is sought in whichever scene has it."""
    for scene in (state.scene, *state.elsewhere.values()):
        if scene.map and (figure := scene.map.figures.get(who)):
            return {"at": str(figure.at), "facing": figure.facing}
    return {"at": None, "facing": None}
