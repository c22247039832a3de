"""Keeping the players' numbers where the fold alone cannot: after a post, and in a correction."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from attrs import evolve

from engine.base.text import match_key
from engine.fold import apply
from engine.history.landmarks import has
from engine.history.posts import was_posted
from engine.history.timeline import Moment, Timeline
from engine.judge import Decision
from engine.model import events as ev
from engine.model.public_names import PublicName
from engine.model.state import State


def keeping_posted(timeline: Timeline, number: int, before: State, decision: Decision) -> Decision:
    """For the step of that number. A post is no step, so one that conceals says who was in it."""
    names = before.public_names.borne
    concealed = (each.who for each in decision.events if isinstance(each, ev.Hid | ev.Fogged))
    unwitnessed = (who for who in concealed if who in names and not names[who].witnessed)
    posted = tuple(who for who in unwitnessed if was_posted(timeline, who, number))
    if not posted:
        return decision
    events = (ev.Witnessed(posted), *decision.events)
    return evolve(decision, events=events, state=apply(before, events))


class _Numbers(NamedTuple):
    """Those of one stem in the old timeline, from some step until they start afresh."""

    last: int
    """The step at which they do."""
    seen: set[int]
    witnessed: dict[int, str]
    """With who bore each."""


class KeptNumbers:
    """Gives people in a corrected timeline the numbers that the players knew them by."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._numbers: dict[str, _Numbers] = {}
        """By the stem's key."""

    def in_step(
        self, old: Moment, before: State, decision: Decision, id_now: Callable[[str], str]
    ) -> Decision:
        """For an old step judged again. `id_now` gives an old id's new one."""
        decision = keeping_posted(self._timeline, old.number, before, decision)
        if decision.state.public_names == old.after.public_names:
            return decision
        pinned = {event.who for event in old.step.events if type(event) is ev.Numbered}
        return self._kept(old.number, old.after, before, decision, id_now, pinned)

    def in_new_step(
        self, after: int, before: State, decision: Decision, id_now: Callable[[str], str]
    ) -> Decision:
        """For one that is put in after the old step of that number."""
        decision = keeping_posted(self._timeline, after + 1, before, decision)
        then = self._timeline.state_at(after)
        return self._kept(after, then, before, decision, id_now, set())

    def _kept(
        self,
        number: int,
        then: State,
        before: State,
        decision: Decision,
        id_now: Callable[[str], str],
        pinned: set[str],
    ) -> Decision:
        state = decision.state
        olds = {id_now(who): name for who, name in then.public_names.borne.items()}
        present = {who for scene in state.scenes.values() for who in scene.lineup}
        wishes: dict[str, int] = {}
        newcomers: list[PublicName] = []
        for who, name in state.public_names.borne.items():
            old, earlier = olds.get(who), before.public_names.borne.get(who)
            if not name.number or who not in present:
                continue
            if old is None or old.stem != name.stem:
                if earlier is None or earlier.text != name.text:
                    newcomers.append(name)
            elif old.number != name.number and self._goes_back(number, old, name, pinned):
                wishes[who] = old.number
        for name in newcomers:
            wishes[name.bearer] = self._unseen(number, name, state, wishes)
        events = tuple(_numbering(state, wishes))
        return evolve(decision, events=decision.events + events, state=apply(state, events))

    def _goes_back(self, number: int, old: PublicName, now: PublicName, pinned: set[str]) -> bool:
        """Someone never witnessed may close a gap, but not by taking a witnessed number."""
        if old.bearer in pinned or old.number < now.number:
            return True
        witnessed = self._ahead(number, old.stem).witnessed
        return old.bearer in witnessed.values() or now.number in witnessed

    def _unseen(self, number: int, name: PublicName, state: State, wishes: dict[str, int]) -> int:
        names, key = state.public_names.borne, match_key(name.stem)
        taken = {n for who, n in wishes.items() if match_key(names[who].stem) == key}
        least = max(name.number, max(self._ahead(number, name.stem).seen, default=0) + 1)
        return next(each for each in count(least) if each not in taken)

    def _ahead(self, number: int, stem: str) -> _Numbers:
        key, timeline = match_key(stem), self._timeline
        if key in self._numbers and number < self._numbers[key].last:
            return self._numbers[key]
        numbers, posts = _Numbers(len(timeline.steps) + 1, set(), {}), set(timeline.posts)
        names = None
        for moment in timeline.moments(max(1, number)):
            if moment.after.public_names is names and moment.number not in posts:
                continue
            names = moment.after.public_names
            borne = [name for name in names.borne.values() if match_key(name.stem) == key]
            if not borne and has(moment.step, ev.FightEnded):
                numbers = numbers._replace(last=moment.number)
                break
            numbers.seen.update(name.number for name in borne)
            fixed = (name for name in borne if name.witnessed or moment.number in posts)
            numbers.witnessed.update((name.number, name.bearer) for name in fixed)
        self._numbers[key] = numbers
        return numbers


def _numbering(state: State, wishes: dict[str, int]) -> Iterator[ev.Numbered]:
    """Taking a number moves whoever has it, so each is checked as things then stand."""
    for who, number in wishes.items():
        if state.public_names.borne[who].number != number:
            yield (event := ev.Numbered(who, number))
            state = apply(state, (event,))
