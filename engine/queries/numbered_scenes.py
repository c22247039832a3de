"""Following a scene through the log by its number, which outlasts a renaming."""

from engine.model.state import State


def within_numbered(state: State, number: int) -> State | None:
    """The state from that scene, if there is one."""
    if state.scene.number == number:
        return state
    name = next((name for name, each in state.elsewhere.items() if each.number == number), None)
    return None if name is None else state.within(name)
