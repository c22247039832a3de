"""Sorting a document into chapters: one for each fight, however its steps interleave."""

from collections import deque
from collections.abc import Iterator

from attrs import Factory, define

from engine.model.state import State
from presentation.base.i18n import _
from presentation.base.spans import dotted, labelled
from presentation.export.parts import Heading, Part
from presentation.phrases import fight_name

CHAPTER = 3
"""The level of a chapter's heading, under the campaign's and the session's."""
_FIRST_SCENE = 0


@define
class _Chapter:
    scene: int
    parts: list[Part] = Factory(list)
    """Those not yet taken."""
    last: Part | None = None
    title: str = ""
    """The scene's name. Another may come to bear its number, once it is closed."""


class Chapters:
    """They come out in the order in which they began. A scene is known by its number."""

    def __init__(self) -> None:
        self._queue = deque([_Chapter(_FIRST_SCENE)])
        self._fights: dict[int, _Chapter] = {}
        """Those under way, by scene."""

    def add(self, state: State, *parts: Part) -> None:
        """To the chapter of the state's current scene."""
        if parts:
            chapter = self._chapter(state)
            chapter.parts += parts
            chapter.last = parts[-1]

    def last(self, scene: int) -> Part | None:
        """What the next part of this scene would follow."""
        chapter = self._open(scene)
        return chapter.last if chapter else None

    def begin_fight(self, state: State, name: str) -> None:
        self._fights[state.scene.number] = self._append(state, dotted(name, state.current))

    def end_fight(self, scene: int) -> None:
        self._fights.pop(scene, None)

    def begin_session(self, *parts: Part) -> None:
        """A fight still under way goes on in a new chapter."""
        self._fights.clear()
        self._queue.append(_Chapter(_FIRST_SCENE, list(parts)))

    def take(self, *, everything: bool = False) -> Iterator[Part]:
        """The parts before which nothing more can come."""
        while True:
            first = self._queue[0]
            yield from first.parts
            first.parts.clear()
            growing = self._fights.get(first.scene) is first and not everything
            if growing or len(self._queue) == 1:
                return
            self._queue.popleft()

    def _open(self, scene: int) -> _Chapter | None:
        latest = self._queue[-1]
        return self._fights.get(scene) or (latest if latest.scene == scene else None)

    def _chapter(self, state: State) -> _Chapter:
        scene, title = state.scene.number, state.current
        if state.fight and scene not in self._fights:
            # It began in another session, or out of the readers' sight.
            name = _("{fight} (continued)").format(
                fight=fight_name(state.fight.title, state.fight.kind)
            )
            self.begin_fight(state, name)
        if (chapter := self._open(scene)) and chapter.title == title:
            return chapter
        return self._append(state, labelled(_("Scene"), title) if title else _("The first scene"))

    def _append(self, state: State, heading: str) -> _Chapter:
        part = Heading(CHAPTER, heading)
        self._queue.append(_Chapter(state.scene.number, [part], part, state.current))
        return self._queue[-1]
