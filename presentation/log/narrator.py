"""The log as it is told to the GM, who hears everything.

A blow lands when a later step settles it, and the file keeps it there. A log shows it with its
cause instead: the last step that rolled or spent in that exchange.

The log imports the judge, the odds and the grammar on demand: a first frame seldom needs them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from engine.history.landmarks import has, has_any
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.account import ROLL_EVENTS, Account, Piece, Traced, named_as_in, pieces
from engine.queries.numbered_scenes import within_numbered
from presentation.base.spans import Span
from presentation.log import steps

if TYPE_CHECKING:
    from engine.analysis.recap import Recap

WIDTH = 78
"""For a recap, where no pane sets one."""

_KEPT = 128
"""How many steps' readings are remembered. Each is wanted again by its neighbours."""
_BETWEEN_SCENES = frozenset({ev.Focused, ev.SceneOpened, ev.SceneLaid, ev.SceneClosed})


class Reading(NamedTuple):
    """A step as one audience learns it."""

    moment: Moment
    pieces: list[Piece]
    rolled_in: int | None
    """The scene's number, if it leaves rolls open there whose results would stand with it."""


class Narrator:
    """Good until the timeline next changes."""

    public = False

    def __init__(self, timeline: Timeline, scene: str | None = None) -> None:
        """`scene` is the one whose open rolls are told, if not the one that the GM was on."""
        self.timeline = timeline
        self._scene = scene
        self._readings: dict[int, Reading] = {}

    def known_at(self, number: int) -> State:
        """The state after this step, as far as the readers know it."""
        state = self.timeline.state_at(number)
        scene = self._scene
        return state.within(scene) if scene is not None and scene in state.elsewhere else state

    # A step's lines

    def lines(self, moment: Moment, until: int | None = None) -> list[Span]:
        """For a log: what the step did, then how its exchange ended, if it had by step `until`."""
        return [*self.own(moment), *self.results(moment, until)] or [steps.settled_line()]

    def tell(self, moment: Moment) -> list[Span]:
        """As it happens: what the step lands, then what it does."""
        return [*self.landed(moment), *self.own(moment)]

    def own(self, moment: Moment) -> list[Span]:
        return steps.own_lines(moment, self.read(moment).pieces)

    def landed(self, moment: Moment) -> list[Span]:
        """The results that this step settles."""
        settled = (piece.accounts for piece in self.read(moment).pieces if piece.accounts)
        return [line for accounts in settled for line in self.word_accounts(accounts)]

    def results(self, moment: Moment, until: int | None = None) -> list[Span]:
        """The results that stand with this step."""
        piece = self._settling(moment, until)
        if piece is None:
            return []
        if self.public or piece.number == moment.number + 1:
            return self.word_accounts(piece.accounts)
        return self.word_accounts(named_as_in(moment.after, each) for each in piece.accounts)

    def word(self, told: Iterable[Traced]) -> list[Span]:
        return steps.told_lines(told)

    def word_accounts(self, accounts: Iterable[Account]) -> list[Span]:
        return steps.account_lines(accounts)

    # Causes and results

    def landing(self, moment: Moment) -> Moment | None:
        """The step in which the results that stand with this one land, cut short as they do."""
        piece = self._settling(moment, None)
        if piece is None:
            return None
        whole = self._reading(piece.number).moment
        events = whole.step.events
        end = next(
            at for at, (_e, state) in enumerate(whole.unfolding(), 1) if state is piece.after
        )
        step = evolve(whole.step, events=events[:end])
        return Moment(piece.number, step, whole.before, piece.after, whole.trail[:end])

    def cause_of(self, piece: Piece) -> int | None:
        """The step with which its results stand, unless the readers saw none of those rolls."""
        for number in range(piece.number - 1, 0, -1):
            reading = self._reading(number)
            if reading.rolled_in == piece.scene:
                return number
            if not _has_rolls(reading.moment.before, piece.scene) or any(
                each.settles and each.scene == piece.scene for each in reading.pieces
            ):
                break
        return None

    def _settling(self, moment: Moment, until: int | None) -> Piece | None:
        scene = self.read(moment).rolled_in
        if scene is None:
            return None
        last = len(self.timeline.steps)
        last, is_away = min(last, last if until is None else until), False
        for number in range(moment.number + 1, last + 1):
            if is_away and not has_any(self.timeline.steps[number - 1], _BETWEEN_SCENES):
                continue  # A roll may stay open for long where the GM has left it.
            later = self._reading(number)
            is_away = later.moment.after.scene.number != scene
            for piece in later.pieces:
                if piece.settles and piece.scene == scene:
                    return piece
            if later.rolled_in == scene or not _has_rolls(later.moment.after, scene):
                break
        return None

    # Reading steps

    def read(self, moment: Moment) -> Reading:
        known = self._readings.get(moment.number)
        if known and known.moment.step is moment.step:
            return known
        if not moment.trail:
            moment = moment._replace(trail=tuple(state for _event, state in moment.unfolding()))
        parts = pieces(moment, self._traced(moment))
        reading = Reading(moment, parts, self._rolled_in(moment, parts))
        self._readings[moment.number] = reading
        if len(self._readings) > _KEPT:
            del self._readings[next(iter(self._readings))]
        return reading

    def _reading(self, number: int) -> Reading:
        step, known = self.timeline.steps[number - 1], self._readings.get(number)
        if known and known.moment.step is step:
            return known
        return self.read(self.timeline.moment(number))

    def _traced(self, moment: Moment) -> Iterable[Traced]:
        return steps.happenings(moment)

    def _rolled_in(self, moment: Moment, parts: list[Piece]) -> int | None:
        for piece in parts:
            may_have_rolls = piece.after.rolls or piece.after.scene.number != piece.scene
            if may_have_rolls and self._takes_results(moment, piece):
                return piece.scene if _has_rolls(moment.after, piece.scene) else None
        return None

    def _takes_results(self, moment: Moment, piece: Piece) -> bool:
        events = moment.step.events
        return any(at >= 0 and type(events[at]) in ROLL_EVENTS for at, _told in piece.told)

    # What follows a step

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


def _has_rolls(state: State, scene: int) -> bool:
    there = within_numbered(state, scene)
    return bool(there and there.rolls)
