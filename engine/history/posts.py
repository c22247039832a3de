"""Where the last post ended, once later undos and corrections have had their effect."""

from typing import NamedTuple

from engine.history.timeline import Timeline
from engine.model import events as ev
from engine.model.entries import Step

_GROWTH = {"insert": 1, "replace": 0, "drop": -1}


class LastPost(NamedTuple):
    number: int
    """Of the last step that it covers, as steps are numbered now."""
    unchanged: int
    """How many of the first steps are still as they were posted."""
    then: tuple[Step, ...]
    now: tuple[Step, ...]
    """The steps after those, as they were posted and as they stand. They may differ in secrets."""


def last_post(timeline: Timeline) -> LastPost | None:
    if timeline.posted is None:
        return None
    steps, past = timeline.posted
    number, covered = 0, True
    for at, move in enumerate(timeline.past):
        covered = covered and at < len(past) and past[at] is move
        if isinstance(move, Step):
            number += 1 if covered else 0
        else:
            number += sum(_GROWTH[each.edit] for each in move.entry.changes if each.at <= number)
    pairs = enumerate(zip(steps, timeline.steps[:number], strict=False))
    unchanged = next((at for at, (then, now) in pairs if then is not now), min(number, len(steps)))
    return LastPost(number, unchanged, steps[unchanged:], tuple(timeline.steps[unchanged:number]))


def was_posted(timeline: Timeline, who: str, number: int) -> bool:
    """Whether a post made before that step had this person in it, since they were lined up."""
    post = max((each for each in timeline.posts if each < number), default=None)
    if post is None:
        return False
    for at in range(number - 1, post, -1):
        if any(type(e) is ev.Joined and e.who == who for e in timeline.steps[at - 1].events):
            return False
    return who in timeline.state_at(post).public_names.borne
