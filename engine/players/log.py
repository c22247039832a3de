"""The log as the players may read it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from engine.analysis.recap import ClockTally, Recap, Tally, clock_tallies, moments_of_fight, recap
from engine.history.landmarks import has
from engine.history.posts import was_posted
from engine.history.timeline import Moment, Timeline
from engine.judge import pending
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State
from engine.players.concealment import Concealment, rewords_the_past
from engine.players.play import scenes_set_up
from engine.players.public import UNSEEN, PublicView
from engine.players.revisions import Revision, Revisions
from engine.players.sight import Sight, followed_scene
from engine.players.sightings import Landed, Sighting, Told
from engine.players.view import view_through
from engine.players.witness import Witness


class PublicLog:
    """Good until the timeline next changes."""

    def __init__(
        self,
        timeline: Timeline,
        viewer: str | None = None,
        *,
        every_scene: bool = False,
        revisions: Revisions | None = None,
    ) -> None:
        """`viewer` is a seat's key. A journal has `every_scene` that holds a player's character.

        `revisions` are those of an earlier log for the same timeline and viewer.
        """
        self._timeline = timeline
        self._revisions = revisions or Revisions(timeline, viewer)
        self._viewer = viewer
        concealment = Concealment(timeline.steps, timeline.state_at, partial(was_posted, timeline))
        self._witness = Witness(viewer, concealment, timeline, every_scene=every_scene)
        self._serial, self._moves = timeline.serial, len(timeline.past)
        self._may_redo = bool(timeline.future)

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    def view_then(self, number: int) -> PublicView:
        """As a screen showed it just after that step, less whoever has been hidden since."""
        return view_through(self._sight_at(number))

    def view_at(self, number: int) -> PublicView:
        """As the history has it. Of the last step, that is the present view."""
        if not 0 < number < len(self._timeline.steps):
            return self.view_then(number)
        moment = self._timeline.moment(number)
        return self._witness.view_after(moment, followed_scene(moment.after, self._viewer))

    def view_after(self, moment: Moment, results: Sequence[ev.Event] = ()) -> PublicView:
        """As `view_at`, with no folding. A journal's is of the scene that the step was in.

        `results` are those of the open rolls, to be shown as if they had landed. A moment
        that is cut short where they land is taken as the one before it, with those results.
        """
        state = moment.after
        if moment.step.scene is not None and moment.step.scene in state.elsewhere:
            state = state.within(moment.step.scene)
        if moment.step is not self._timeline.steps[moment.number - 1]:
            moment, results = self._timeline.moment(moment.number - 1), moment.step.events
        return self._witness.view_after(moment, self._witness.scene_seen(state), results)

    def told(self, moment: Moment) -> list[Told]:
        return [told for _at, told in self.traced(moment)]

    def traced(self, moment: Moment) -> list[tuple[int, Told]]:
        """As `told`, each with the place of its event in the step, or -1 if it has none."""
        return list(self._witness.of_step(moment))

    def latest(self) -> Iterator[list[Told] | Revision]:
        """Each step or revision that the players noticed, newest first."""
        for moment in self._timeline.moments_back(len(self._timeline.steps)):
            yield from reversed(self.revisions(moment.number))
            if told := self.told(moment):
                yield told
        yield from reversed(self.revisions(0))

    def extends(self, earlier: "PublicLog") -> int | None:
        """The last step that an earlier log knew, if all that it told still reads the same."""
        timeline = self._timeline
        if earlier is self:
            return len(timeline.steps)
        if timeline is not earlier._timeline or earlier._may_redo:
            return None
        moves = timeline.past[earlier._moves :]
        # An undo takes a serial and leaves no move.
        if len(moves) != self._serial - earlier._serial:
            return None
        if not all(isinstance(move, Step) and not rewords_the_past(move) for move in moves):
            return None
        known = len(timeline.steps) - len(moves)
        retells = (_may_retell_set_up(timeline, each) for each in timeline.moments(known + 1))
        return None if any(retells) else known

    def pending(self, number: int | None = None) -> list[Told]:
        """How the open rolls stand. What they would do to an NPC stays unknown until they land."""
        return [told for _at, told in self.traced_pending(number)[1]]

    def traced_pending(self, number: int | None = None) -> tuple[State, list[tuple[int, Told]]]:
        """The true state, and `pending` with the place of each among its pending events."""
        number = len(self._timeline.steps) if number is None else number
        state = self._sight_at(number).state
        told = self._witness.of_events(pending(state), state, number)
        return state, [(at, each) for at, each in told if _is_due(each.sighting)]

    def recap(self, number: int | None = None, moments: Sequence[Moment] = ()) -> Recap | None:
        """Of the fight that the players saw this step end, if any.

        `moments` saves folding it again: those from the step that began it to this one.
        """
        timeline = self._timeline
        number = len(timeline.steps) if number is None else number
        if not number or not has(timeline.steps[number - 1], ev.FightEnded):
            return None
        before = moments[-1].before if moments else timeline.state_at(number - 1)
        if self._witness.scene_seen(before) != before.current:
            return None
        ended = recap(timeline, number, moments or None)
        if ended is None:
            return None
        fight = (moments or moments_of_fight(timeline, number)) if ended.clocks else ()
        clocks = clock_tallies(told for moment in fight for told in self.told(moment))
        return _public_recap(ended, clocks)

    def standing_recap(self, number: int | None = None) -> Recap | None:
        """The last recap, for as long as nothing that the players notice has followed it."""
        timeline = self._timeline
        number = len(timeline.steps) if number is None else number
        if self._sight_at(number).state.fight is not None:
            return None
        for moment in timeline.moments_back(number):
            if ended := self.recap(moment.number):
                return ended if self.view_at(moment.number) == self.view_at(number) else None
            if self.told(moment):
                break
        return None

    def revisions(self, number: int) -> list[Revision]:
        """The undos and corrections made just after this step that changed what players saw."""
        return self._revisions.after(number)

    def _sight_at(self, number: int) -> Sight:
        return self._witness.sight_of(self._timeline.state_at(number), number)


def _may_retell_set_up(timeline: Timeline, moment: Moment) -> bool:
    """The end of a fight clears the line-up, and so changes what a run of set-up comes to.

    So does a roll that lands, if something was set up while it was open.
    """
    if has(moment.step, ev.FightEnded) or scenes_set_up(moment.step, moment.after):
        return True
    if not has(moment.step, ev.Settled):
        return False
    while_open = takewhile(_leaves_a_roll_open, timeline.moments_back(moment.number - 1))
    return any(scenes_set_up(each.step, each.after) for each in while_open)


def _leaves_a_roll_open(moment: Moment) -> bool:
    return any(scene.rolls for scene in moment.after.scenes.values())


def _is_due(sighting: Sighting) -> bool:
    """Whether the players may know of it before it lands."""
    if isinstance(sighting, ev.ClockMoved):
        return sighting.by != UNSEEN
    return isinstance(sighting, Landed | ev.Wounded | ev.Died)


def _public_recap(recap: Recap, clocks: tuple[ClockTally, ...]) -> Recap:
    """The players' own figures. Damage dealt would tell them an enemy's boxes."""
    tallies = tuple(
        Tally(
            name=tally.name,
            player=True,
            hidden=False,
            taken=tally.taken,
            earned=tally.earned,
            spent=tally.spent,
            successes=tally.successes,
            yeses=tally.yeses,
        )
        for tally in recap.tallies
        if tally.player and not tally.hidden
    )
    return Recap(recap.sequences, tallies, counts_dealt=False, kind=recap.kind, clocks=clocks)
