"""The line under the title: the other scenes, and the calls that are still waiting."""

from collections.abc import Callable
from functools import partial

from engine.model import commands as cmd
from engine.model.scene import Scene
from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted, labelled, listed
from presentation.phrases import turn_text
from tui.panes.cells import fitted, width_of

_MOST_NAMES = 5


def scene_name(scene: Scene) -> str:
    return scene.name or _("First scene")


def has_news(state: State) -> bool:
    return bool(state.scene.calls or _in_play(state))


def elsewhere_row(state: State, width: int, go: Callable[[str], object]) -> Row:
    """A click on a scene calls `go` with its name. Where room is short, the scenes say less."""
    calls = (Span(" " + _calls_text(state), Tone.WARN),) if state.scene.calls else ()
    if not _in_play(state):
        return calls
    room = max(width // 2, width - width_of(calls))
    scenes = _scenes(state, go, with_news=True)
    if width_of(scenes) > room:
        scenes = _scenes(state, go, with_news=False)
    return (*fitted(scenes, room), *calls)


def _scenes(state: State, go: Callable[[str], object], *, with_news: bool) -> Row:
    row: Row = (Span(" "),)
    in_play = _in_play(state)
    for scene in state.scenes.values():
        name = f" {scene_name(scene)} "
        if scene is state.scene:
            row += (Span(name, Tone.PICKED),)
        elif scene.name in in_play:
            click = partial(go, scene.name)
            news = f"({scene_news(state, scene)}) " if with_news else ""
            row += (Span(name, Tone.STRONG, click), Span(news, Tone.DIM, click))
    return row


def scene_news(state: State, scene: Scene) -> str:
    """Whose turn it is there, or who is there; and whether something waits for the GM."""
    playing = state.within(scene.name).whose_turn
    party = [who for who in scene.lineup if state.characters[who].sheet.player]
    return dotted(
        turn_text(playing) if playing else listed(map(state.name, party or scene.lineup), 3),
        _("roll open") if scene.rolls else "",
        _("call waiting") if scene.calls else "",
    )


def _in_play(state: State) -> list[str]:
    """The other scenes where a player's character is lined up, or something is under way."""
    return [
        name
        for name, scene in state.elsewhere.items()
        if scene.fight
        or scene.rolls
        or scene.calls
        or any(state.characters[who].sheet.player for who in scene.lineup)
    ]


def _calls_text(state: State) -> str:
    called: dict[str, list[str]] = {}
    for call in state.scene.calls:
        called.setdefault(_subject(call), []).append(state.name(call.who))
    texts = (f"{listed(names, _MOST_NAMES)} ({subject})" for subject, names in called.items())
    return labelled(_("Waiting for"), dotted(*texts))


def _subject(call: cmd.CallFor) -> str:
    if isinstance(call, cmd.Test):
        return call.talent
    return _("question") if isinstance(call, cmd.Ask) else _("temptation")
