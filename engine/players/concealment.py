"""Hiding someone also hides what the log has already said of them.

That holds while they stay hidden, and for good if they leave unseen, or if all that had happened
to them was that the GM lined them up in sight by mistake.
"""

from collections.abc import Sequence

from engine.fold import apply
from engine.history.landmarks import has, people_in
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State


class Concealment:
    """For the steps as they now stand."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._stretch = range(0)
        """The steps of the line-up last looked at."""
        self._spans: list[tuple[str, range]] = []

    def over(self, number: int, state: State) -> State:
        """A state met during step `number`, with those people hidden already."""
        if not state.lineup:
            return state
        if number not in self._stretch:
            self._stretch = self._stretch_around(number)
            self._spans = self._spans_in(self._stretch)
        concealed = (who for who, span in self._spans if number in span and who in state.lineup)
        return apply(state, map(ev.Hid, concealed))

    def _stretch_around(self, number: int) -> range:
        steps = self._steps
        before = (n for n in range(number - 1, 0, -1) if has(steps[n - 1], ev.FightEnded))
        after = (n for n in range(number, len(steps)) if has(steps[n - 1], ev.FightEnded))
        return range(next(before, 0) + 1, next(after, len(steps)) + 1)

    def _spans_in(self, stretch: range) -> list[tuple[str, range]]:
        joined: dict[str, int] = {}
        noticed: set[str] = set()
        hidden: dict[str, range] = {}
        for_good = []
        for number in stretch:
            step = self._steps[number - 1]
            for event in step.events:
                match event:
                    case ev.Hid(who) if who in joined:
                        hidden[who] = range(joined[who], number + 1)
                        if who not in noticed:
                            for_good.append((who, hidden[who]))
                    case ev.Appeared(who):
                        hidden.pop(who, None)
                    case ev.Left(who) if who in hidden:
                        for_good.append((who, hidden.pop(who)))
            noticed |= people_in(step)
            for arrival in (event.who for event in step.events if isinstance(event, ev.Joined)):
                joined[arrival] = number
                noticed.discard(arrival)
        return [*for_good, *hidden.items()]
