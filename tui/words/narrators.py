"""Who the log is told to: the GM, who hears everything, or the players."""

from collections import Counter
from collections.abc import Iterable

from engine.judge import pending
from engine.model import events as ev
from engine.model.state import State
from engine.players.log import Landed, Looks, PublicLog, Rolled, Sight, public_recap
from engine.players.view import Shape
from engine.recap import Recap, recap
from engine.timeline import Moment, Timeline
from tui.words import rolls, story
from tui.words.i18n import N_, _
from tui.words.recap import recap_lines
from tui.words.spans import Span, Tone, labelled

SHAPES = {
    Shape.UNHURT: N_("unhurt"),
    Shape.BRUISED: N_("bruised"),
    Shape.BLOODIED: N_("bloodied"),
    Shape.REELING: N_("reeling"),
    Shape.OUT: N_("out"),
    Shape.DEAD: N_("dead"),
}


class Narrator:
    """Good until the timeline next changes."""

    public = False

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline

    def tell(self, moment: Moment) -> list[Span]:
        return story.tell(moment)

    def recap(self, number: int) -> Recap | None:
        return recap(self.timeline, number)

    def outlook(self, number: int) -> list[Span]:
        """What follows step `number` in the log: how the open exchange stands, or a recap."""
        if ended := self.recap(number):
            return recap_lines(ended)
        return self._pending(number, self.timeline.state_at(number))

    def due(self, number: int) -> dict[str, int]:
        """The boxes that each will lose when the exchange open at that step is settled."""
        boxes: Counter[str] = Counter()
        for event in self._landing(number, self.timeline.state_at(number)):
            if isinstance(event, ev.Wounded | ev.Died):
                boxes[event.who] += event.boxes
        return boxes

    def _pending(self, number: int, state: State) -> list[Span]:
        return story.tell_pending(state)

    def _landing(self, number: int, state: State) -> Iterable[Sight]:
        return pending(state)


class PublicNarrator(Narrator):
    public = True

    def __init__(self, timeline: Timeline, viewer: str | None = None) -> None:
        super().__init__(timeline)
        self._log = PublicLog(timeline, viewer)

    def tell(self, moment: Moment) -> list[Span]:
        return _told(self._log.sights(moment))

    def recap(self, number: int) -> Recap | None:
        ended = super().recap(number)
        return ended and public_recap(ended)

    def _pending(self, number: int, state: State) -> list[Span]:
        return _told(self._log.pending(number, state), due=True)

    def _landing(self, number: int, state: State) -> Iterable[Sight]:
        return (sight for sight, _known in self._log.pending(number, state))


def _told(sights: Iterable[tuple[Sight, State]], *, due: bool = False) -> list[Span]:
    return [line for sight, state in sights for line in _sight_lines(sight, state, due)]


def _sight_lines(sight: Sight, state: State, due: bool) -> list[Span]:
    match sight:
        case ev.Event():
            return story.tell_event(sight, state, due=due)
        case Rolled(targets=targets, roll=roll) if roll:
            return rolls.test_lines(roll, state, targets)
        case Rolled(who, reaction, targets, successes):
            head = rolls.deed(state, who, targets, reaction=reaction)
            return [Span(labelled(head, rolls.success_count(successes)))]
        case Landed(target, success, quality):
            return [Span(rolls.verdict(target, success, quality, state) + ".", Tone.STRONG)]
        case Looks(who, shape):
            return [Span(labelled(state.name(who), _(SHAPES[shape])) + ".", Tone.HARM)]
