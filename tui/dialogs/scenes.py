"""Going to another scene, making one, or sending someone to one."""

from collections.abc import Callable
from functools import partial

from engine.model.state import State
from presentation.base.i18n import _
from tui.dialogs.ask import Ask
from tui.dialogs.dialog import Dialog
from tui.dialogs.picker import Item, Picker
from tui.panes.elsewhere import scene_name, scene_news


def scene_items(state: State, go: Callable[[str], object]) -> list[Item]:
    """The other scenes, the one last left first, so that Enter goes back to it."""
    names = dict.fromkeys([*reversed(state.visited), *state.elsewhere])
    scenes = (state.elsewhere[name] for name in names if name in state.elsewhere)
    return [Item(scene_name(s), scene_news(state, s), partial(go, s.name)) for s in scenes]


def scene_picker(
    state: State,
    open: Callable[[Dialog], object],
    go: Callable[[str], object],
    send: Callable[[], object],
) -> Picker:
    question = _("What is it called? It has its own line-up, fight and map.")
    new = partial(open, Ask(_("New scene"), question, go))
    items = [*scene_items(state, go), Item(_("New scene"), _("For a party that splits"), new)]
    if state.elsewhere:
        items.append(Item(_("Send"), _("Move people from one scene to another"), send))
    return Picker(_("Scenes"), items)
