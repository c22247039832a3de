"""The map's part of the JSON, the GM's or the players' according to the state given."""

from typing import Any

from engine.model.state import State


def map_json(state: State) -> dict[str, Any] | None:
    if state.scene.map is None:
        return None
    grid = state.scene.map.grid
    return {"width": grid.width, "height": grid.height, "rows": list(grid.rows)}


def figure_json(state: State, who: str) -> dict[str, str | None]:
    """The GM's JSON lists everyone, so a figure is sought in whichever scene has it."""
    for scene in (state.scene, *state.elsewhere.values()):
        if scene.map and (figure := scene.map.figures.get(who)):
            return {"at": str(figure.at), "facing": figure.facing}
    return {"at": None, "facing": None}
