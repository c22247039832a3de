"""A run of set-up in one scene, which the players' history tells by its result alone.

Each feature of the scenery is told once, as the run leaves it: where it appeared if it is new, and
else where it came to be so. So what was put right before play is in no sentence and no frame.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from engine.fold import apply
from engine.fold.public_names import is_watched
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.state import State
from engine.players.concealment import Concealment
from engine.players.ledger import Ledger, SceneryChange, Snapshot
from engine.players.play import is_play, scenes_set_up, settling_ends
from engine.players.scenery import Kind, Scenery, scenery_of, told_of
from engine.players.sight import Sight
from engine.players.sightings import Sighting
from engine.queries.numbered_scenes import within_numbered


class Run(NamedTuple):
    steps: range
    start: Scenery = MappingProxyType({})
    changes: tuple[SceneryChange, ...] = ()
    """In the order that they are told."""
    unsettled: range = range(0)
    """The steps after which the true scenery may not be the one told."""

    is_quiet: bool = True
    """Whether it leaves the scenery alone."""

    def scenery_at(self, number: int) -> Scenery:
        """As told by the end of that step."""
        told = (change for change in self.changes if change.number <= number)
        scenery = {**self.start, **{change.feature: change.new for change in told}}
        return {feature: value for feature, value in scenery.items() if value is not None}

    def told_at(self, number: int, viewer: str | None) -> Iterator[tuple[Sighting, Sight]]:
        """Each with a sight that names its people."""
        for change in self.changes:
            if change.number == number and change.state:
                sight, feature = Sight(change.state, viewer, change.state.current), change.feature
                if feature.kind is Kind.NPC and sight.sees(feature.subject):
                    sight.id(feature.subject)
                if change.left:
                    yield ev.Left(change.old.npc.id), sight
                yield from (
                    (seen, sight) for seen in told_of(feature, change.old, change.new, sight)
                )


class Runs:
    """Those of one timeline, for one viewer. Good until the timeline changes."""

    def __init__(
        self,
        timeline: Timeline,
        viewer: str | None,
        concealment: Concealment,
        has_news: Callable[[Moment], bool],
    ) -> None:
        """`has_news` says whether a step tells the players anything of its own."""
        self._timeline, self._viewer = timeline, viewer
        self._concealment, self._has_news = concealment, has_news
        self._posts = frozenset(timeline.posts)
        self._recent: dict[int, deque[Run]] = {}
        """By the scene's number."""

    def around(self, moment: Moment, scene: str) -> Run | None:
        """None if that step is play in the scene, or leaves no player there."""
        place = moment.after.within(scene).scene.number
        recent = self._recent.setdefault(place, deque(maxlen=3))
        for run in recent:
            if moment.number in run.steps:
                return run
        if not self._belongs(moment.number, moment.after, place):
            return None
        moments = [*reversed([*self._before(moment, place)]), moment, *self._after(moment, place)]
        recent.appendleft(self._run(moments, place))
        return recent[0]

    def _before(self, moment: Moment, place: int) -> Iterator[Moment]:
        earlier = self._timeline.moments_back(moment.number - 1)
        while (number := moment.number - 1) and number not in self._posts:
            if not self._belongs(number, moment.before, place):
                return
            yield (moment := next(earlier))

    def _after(self, moment: Moment, place: int) -> Iterator[Moment]:
        for later in self._timeline.moments(moment.number + 1):
            if later.number - 1 in self._posts:
                return
            if not self._belongs(later.number, later.after, place):
                return
            yield later

    def _belongs(self, number: int, after: State, place: int) -> bool:
        there = self._attended(after, place)
        step = self._timeline.steps[number - 1]
        return there is not None and not is_play(step, after, there.current)

    def _attended(self, state: State, place: int) -> State | None:
        """The state from that scene, if the viewer is there."""
        there = within_numbered(state, place)
        if there is None:
            return None
        own = state.characters.get(self._viewer or "")
        if own and own.sheet.player:
            return there if own.scene == there.current else None
        return there if is_watched(state, there.current) else None

    def _run(self, moments: list[Moment], place: int) -> Run:
        first, last = moments[0], moments[-1]
        steps = range(first.number, last.number + 1)
        touching = [moment for moment in moments if _sets_up(moment, place)]
        arriving = self._attended(first.before, place) is None
        if not (touching or arriving):
            return Run(steps)

        def snapshot(state: State, number: int) -> Snapshot:
            if (there := within_numbered(state, place)) is None:
                return Snapshot(state, {})
            there = self._concealment.applied(there, number)
            return Snapshot(there, scenery_of(Sight(there, self._viewer, there.current)))

        ledger = Ledger(snapshot(first.before, first.number), first.number, arriving=arriving)
        touched = {moment.number for moment in touching}
        for moment in moments:
            if settled := settling_ends(moment.step):
                state = apply(moment.before, moment.step.events[:settled])
                ledger.settle(snapshot(state, moment.number), moment.number)
            if moment.number in touched or moment is first or has(moment.step, ev.FightEnded):
                ledger.take(snapshot(moment.after, moment.number), moment.number)
        end, timeline = max(touched, default=first.number), self._timeline
        if last.number < len(timeline.steps) and last.number not in self._posts:
            following = timeline.moment(last.number + 1).after
            if self._attended(following, place) is None:
                # They left with no play, so the GM may still be setting the place up.
                ledger.keep_to(snapshot(timeline.state, len(timeline.steps)).scenery)
                end = steps.stop
        changes = self._gathered(ledger.closed(), moments)
        return Run(steps, ledger.start, changes, range(first.number, end), is_quiet=False)

    def _gathered(
        self, changes: list[SceneryChange], moments: list[Moment]
    ) -> tuple[SceneryChange, ...]:
        """Those with no other news between them are told together, whatever order they came in."""
        first = moments[0].number
        numbers = sorted({change.number for change in changes if change.state}, reverse=True)
        told_at = {number: number for number in numbers}
        for later, earlier in pairwise(numbers):
            if not any(map(self._has_news, moments[earlier + 1 - first : later + 1 - first])):
                told_at[earlier] = told_at[later]
        moved = (c._replace(number=told_at[c.number]) if c.state else c for c in changes)
        return tuple(sorted(moved, key=lambda change: change.number))


def _sets_up(moment: Moment, place: int) -> bool:
    there = within_numbered(moment.after, place)
    return there is not None and there.current in scenes_set_up(moment.step, moment.after)
