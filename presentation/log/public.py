"""The log as it is told to the players."""

from collections.abc import Iterable

from engine.analysis.recap import Recap
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.log import Landed, Looks, PublicLog, Rolled, Sight, public_recap
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled
from presentation.log import rolls, story
from presentation.log.narrator import Narrator
from presentation.standing import SHAPES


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
