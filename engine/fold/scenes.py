"""Making scenes, going from one to another, and closing them."""

from engine.base.record import changed
from engine.fold.base import applies, with_scene
from engine.fold.lineup import out_of_play
from engine.fold.public_names import numbers_restarted
from engine.model import events as ev
from engine.model.scene import Scene
from engine.model.state import State


@applies(ev.SceneOpened)
def _opened(state: State, event: ev.SceneOpened) -> State:
    state = _made(state, event.name)
    earlier = tuple(name for name in state.visited if name != event.name)
    return changed(state.within(event.name), visited=(*earlier, event.name))


@applies(ev.Focused)
def _focused(state: State, event: ev.Focused) -> State:
    return state.within(event.scene)


@applies(ev.SceneLaid)
def _laid(state: State, event: ev.SceneLaid) -> State:
    there = _made(state, event.name).within(event.name)
    empty = Scene(name=event.name, number=there.scene.number, imported=event.imported)
    emptied = changed(out_of_play(there, there.lineup), scene=empty)
    return numbers_restarted(emptied).within(state.current)


@applies(ev.Described)
def _described(state: State, event: ev.Described) -> State:
    return with_scene(state, text=event.text)


@applies(ev.SceneClosed)
def _closed(state: State, event: ev.SceneClosed) -> State:
    elsewhere = dict(state.elsewhere)
    state = out_of_play(state, elsewhere.pop(event.name).lineup)
    visited = tuple(name for name in state.visited if name != event.name)
    state = changed(state, elsewhere=elsewhere, visited=visited)
    return numbers_restarted(_belonging_moved(state, event.name, ""))


@applies(ev.SceneRenamed)
def _renamed(state: State, event: ev.SceneRenamed) -> State:
    there = with_scene(state.within(event.was), name=event.name)
    visited = tuple(event.name if name == event.was else name for name in state.visited)
    there = _belonging_moved(changed(there, visited=visited), event.was, event.name)
    return there if state.current == event.was else there.within(state.current)


def _made(state: State, name: str) -> State:
    if name in (scenes := state.scenes):
        return state
    new = Scene(name=name, number=max(scene.number for scene in scenes.values()) + 1)
    return changed(state, elsewhere={**state.elsewhere, name: new})


def _belonging_moved(state: State, old: str, new: str) -> State:
    moved = {who: changed(c, scene=new) for who, c in state.characters.items() if c.scene == old}
    return changed(state, characters={**state.characters, **moved})
