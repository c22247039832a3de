"""What the GM prepared, brought up when it matters, once.

Cues are worked out from the log and never stored, so an undo or a correction needs no care. A step
is first looked at alone. Only if it may bring one is the past searched, and only the part that
bears on it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from engine.history.cues.cue import Cue, passages
from engine.history.cues.people import hiding_cues, npc_cues
from engine.history.cues.places import place_cues, spots_read
from engine.history.cues.view import noticed_along, prepared_on
from engine.history.timeline import Moment, Timeline
from engine.rules.geometry.squares import Square

__all__ = ["Cue", "come_up", "cues_at", "cues_of", "cues_since", "first_unread_on"]


def cues_of(timeline: Timeline, moments: Sequence[Moment]) -> list[Cue]:
    """What these steps bring, in order. They follow one another, and need not be saved yet."""
    cues: list[Cue] = []
    saved = len(timeline.steps)
    for at, moment in enumerate(moments):
        unsaved = [each for each in moments[:at] if each.number > saved]
        cues += _brought(timeline, moment, unsaved)
    return cues


def cues_at(timeline: Timeline, first: int, last: int | None = None) -> list[Cue]:
    """What step `first` brought, or all those from it to `last`."""
    moments = timeline.moments(max(1, first), first if last is None else last)
    return [cue for moment in moments for cue in _brought(timeline, moment, ())]


def cues_since(earlier: Timeline, timeline: Timeline) -> list[Cue]:
    """What a timeline has brought up and its earlier copy had not, as after a correction."""
    first = min(timeline.steps_kept_since(earlier.serial), len(earlier.steps)) + 1
    known = Counter((cue.kind, cue.text) for cue in cues_at(earlier, first, len(earlier.steps)))
    new = []
    for cue in cues_at(timeline, first, len(timeline.steps)):
        known[cue.kind, cue.text] -= 1
        if known[cue.kind, cue.text] < 0:
            new.append(cue)
    return new


def come_up(timeline: Timeline, scene: str | None = None, last: int | None = None) -> list[Cue]:
    """That scene's text, notes and marks that have come up by step `last`, as they now read."""
    last = len(timeline.steps) if last is None else last
    state = timeline.state_at(last)
    state = state if scene is None else state.within(scene)
    here = state.scene
    cues = [Cue("scene", here.text, here.name)] if here.text and here.entered else []
    if prepared := list(prepared_on(state)):
        read = spots_read(timeline, here.number, last)
        cues += [cue for spot, cue, _ in prepared if spot in read]
    return cues


def first_unread_on(timeline: Timeline, who: str, way: Sequence[Square]) -> Square | None:
    """Where a note not yet read comes into view, if `who` goes that way in the present scene."""
    state = timeline.state
    if not state.characters[who].sheet.player or not any(prepared_on(state)):
        return None
    read = spots_read(timeline, state.scene.number, len(timeline.steps))
    return next((way[each.along] for each in noticed_along(state, who, way, read)), None)


def _brought(timeline: Timeline, moment: Moment, unsaved: Sequence[Moment]) -> Iterator[Cue]:
    return chain(
        _scene_cues(moment),
        place_cues(timeline, moment, unsaved),
        npc_cues(timeline, moment, unsaved),
        hiding_cues(timeline, moment, unsaved),
    )


def _scene_cues(moment: Moment) -> Iterator[Cue]:
    known = (moment.before.scene, *moment.before.elsewhere.values())
    for _, after in passages(moment):
        scene = after.scene
        entered = (each.number for each in known if each.entered)
        if scene.text and scene.entered and scene.number not in entered:
            yield Cue("scene", scene.text, scene.name)
