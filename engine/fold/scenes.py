"""Going from one scene to another."""

from engine.base.record import changed
from engine.fold.base import applies
from engine.model import events as ev
from engine.model.scene import Scene
from engine.model.state import State


@applies(ev.SceneOpened)
def _opened(state: State, event: ev.SceneOpened) -> State:
    if event.name not in (scenes := state.scenes):
        new = Scene(name=event.name, number=len(scenes))
        state = changed(state, elsewhere={**state.elsewhere, event.name: new})
    earlier = tuple(name for name in state.visited if name != event.name)
    return changed(state.within(event.name), visited=(*earlier, event.name))


@applies(ev.Focused)
def _focused(state: State, event: ev.Focused) -> State:
    return state.within(event.scene)
