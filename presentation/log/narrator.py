"""The log as it is told to the GM, who hears everything.

The log imports the judge, the odds and the grammar on demand: a first frame seldom needs them.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from presentation.base.spans import Span
from presentation.log import steps

if TYPE_CHECKING:
    from engine.analysis.recap import Recap

WIDTH = 78
"""For a recap, where no pane sets one."""


class Narrator:
    """Good until the timeline next changes."""

    public = False

    def __init__(self, timeline: Timeline, scene: str | None = None) -> None:
        """`scene` is the one whose open rolls are told, if not the one that the GM was on."""
        self.timeline = timeline
        self._scene = scene

    def known_at(self, number: int) -> State:
        """The state after this step, as far as the readers know it."""
        state = self.timeline.state_at(number)
        scene = self._scene
        return state.within(scene) if scene is not None and scene in state.elsewhere else state

    def tell(self, moment: Moment) -> list[Span]:
        return steps.tell(moment)

    def recap(self, number: int, moments: Sequence[Moment] = ()) -> "Recap | None":
        """Of the fight that this step ends. Its `moments`, if at hand, save folding it again."""
        if not number or not has(self.timeline.steps[number - 1], ev.FightEnded):
            return None
        from engine.analysis.recap import recap

        return recap(self.timeline, number, moments or None)

    def outlook(self, number: int, width: int = WIDTH) -> list[Span]:
        """What follows step `number` in the log: how the open exchange stands, or a recap."""
        if ended := self.recap(number):
            from presentation.log.recap import recap_lines

            return recap_lines(ended, width)
        return steps.tell_pending(self.known_at(number))

    def due(self, number: int) -> dict[str, int]:
        """The boxes that each will lose when the exchange open at that step is settled."""
        boxes: Counter[str] = Counter()
        for event in steps.still_to_land(self.known_at(number)):
            if isinstance(event, ev.Wounded | ev.Died):
                boxes[event.who] += event.boxes
        return boxes
