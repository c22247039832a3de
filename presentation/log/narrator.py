"""The log as it is told to the GM, who hears everything."""

from collections import Counter
from collections.abc import Sequence

from engine.analysis.recap import Recap, recap
from engine.base.memo import Memo
from engine.history.timeline import Moment, Timeline
from engine.judge import pending
from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import spoken
from presentation.base.spans import Span
from presentation.log import steps
from presentation.log.recap import recap_lines
from presentation.odds import WIDTH

_TOLD = Memo[tuple[Moment, list[Span]]](32)
"""A screen asks for the same last steps after every key."""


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
        # Keeping the moment with its lines stops its id from being given to another.
        _kept, lines = _TOLD.get((id(moment), spoken()), lambda: (moment, steps.tell(moment)))
        return list(lines)

    def recap(self, number: int, moments: Sequence[Moment] = ()) -> Recap | None:
        """Of the fight that this step ends. Its `moments`, if at hand, save folding it again."""
        return recap(self.timeline, number, moments or None)

    def outlook(self, number: int, width: int = WIDTH) -> list[Span]:
        """What follows step `number` in the log: how the open exchange stands, or a recap."""
        if ended := self.recap(number):
            return recap_lines(ended, width)
        return steps.tell_pending(self.known_at(number))

    def due(self, number: int) -> dict[str, int]:
        """The boxes that each will lose when the exchange open at that step is settled."""
        boxes: Counter[str] = Counter()
        for event in pending(self.known_at(number)):
            if isinstance(event, ev.Wounded | ev.Died):
                boxes[event.who] += event.boxes
        return boxes
