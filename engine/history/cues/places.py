"""Which of a map's notes and marks the party has come upon, and in which step."""

from collections.abc import Container, Iterator, Sequence
from weakref import WeakKeyDictionary

from attrs import Factory, define

from engine.history.cues.cue import Cue, Passage, passages
from engine.history.cues.view import Spot, noticed_along, way_of
from engine.history.landmarks import has
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.map import Map
from engine.model.state import State
from engine.rules.geometry.squares import Square


@define
class _Progress:
    """What the party has read on one map, from the step that laid it to step `through`."""

    laid: int
    through: int
    serial: int
    """The timeline's, when this was last brought up to date."""
    read: dict[Spot, int] = Factory(dict)
    """With the step that brought each."""
    cues: dict[int, list[Cue]] = Factory(dict)
    """By step."""


_PROGRESS: WeakKeyDictionary[Timeline, dict[int, _Progress]] = WeakKeyDictionary()
"""By the number of the scene, which no renaming changes."""


def place_cues(timeline: Timeline, moment: Moment, unsaved: Sequence[Moment]) -> list[Cue]:
    """`unsaved` are the steps between the timeline's last and this one."""
    cues: list[Cue] = []
    saved = len(timeline.steps)
    for passage in passages(moment):
        if not _ways(moment, passage):
            continue
        scene = passage.after.scene.number
        if moment.number <= saved:
            cues += _progress(timeline, scene, moment.number).cues.get(moment.number, ())
            continue
        read = spots_read(timeline, scene, saved)
        for each in (*unsaved, moment):
            read = set() if _lays_map(each, scene) else read
            found = _come_upon(each, scene, read)
            read.update(spot for spot, _ in found)
        cues += [cue for _, cue in found]
    return cues


def spots_read(timeline: Timeline, scene: int, last: int) -> set[Spot]:
    """By step `last`, on the map that the scene of that number then had."""
    return {spot for spot, at in _progress(timeline, scene, last).read.items() if at <= last}


def _progress(timeline: Timeline, scene: int, last: int) -> _Progress:
    """At least as far as step `last`. Each step is looked at once, unless it is changed."""
    known = _PROGRESS.setdefault(timeline, {})
    progress = known.get(scene)
    kept = timeline.steps_kept_since(progress.serial) if progress else 0
    if progress is None or progress.laid > min(kept, last):
        laid = _step_that_laid(timeline, scene, last)
        progress = known[scene] = _Progress(laid, max(0, laid - 1), timeline.serial)
    elif kept < progress.through:
        progress.through = kept
        progress.read = {spot: at for spot, at in progress.read.items() if at <= kept}
        progress.cues = {at: cues for at, cues in progress.cues.items() if at <= kept}
    for moment in _moments_on_map(timeline, scene, progress.through + 1, last):
        if _lays_map(moment, scene):
            progress.laid, progress.read, progress.cues = moment.number, {}, {}
        if found := _come_upon(moment, scene, progress.read):
            progress.read |= {spot: moment.number for spot, _ in found}
            progress.cues[moment.number] = [cue for _, cue in found]
    progress.through, progress.serial = max(progress.through, last), timeline.serial
    return progress


def _come_upon(moment: Moment, scene: int, read: Container[Spot]) -> list[tuple[Spot, Cue]]:
    found = (
        (spot, cue)
        for passage in passages(moment)
        if passage.after.scene.number == scene
        for who, way in _ways(moment, passage).items()
        for _, spot, cue in noticed_along(passage.after, who, way, read)
    )
    return list(dict.fromkeys(found))


def _ways(moment: Moment, passage: Passage) -> dict[str, list[Square]]:
    """Where each hero who moved has been in this step. If the map changed, all look around."""
    before, after = passage
    old, map = before.scene.map if before else None, after.scene.map
    if map is None or map is old or not (map.grid.labels or map.marks):
        return {}
    same_map = old is not None and old.grid is map.grid and old.marks is map.marks
    moves = {event.who: event for event in moment.step.events if type(event) is ev.Moved}
    ways = {}
    # Whoever leads a march comes first, so that what they pass is told in order.
    for who in dict.fromkeys([*moves, *map.figures]):
        figure, character = map.figures.get(who), after.characters.get(who)
        if figure is None or character is None or character.dead or not character.sheet.player:
            continue
        was = old.figures.get(who) if old else None
        if not same_map or was is None or was.at != figure.at:
            ways[who] = way_of(moves[who]) if who in moves else [figure.at]
    return ways


def _moments_on_map(timeline: Timeline, scene: int, first: int, last: int) -> Iterator[Moment]:
    """Less the stretches in which that scene's map did not change."""
    for stretch in reversed(list(timeline.stretches_back(last, first))):
        if _map_of(stretch.before, scene) is not _map_of(stretch.after, scene):
            yield from timeline.moments(max(first, stretch.first), stretch.last)


def _step_that_laid(timeline: Timeline, scene: int, last: int) -> int:
    for stretch in timeline.stretches_back(last):
        if _map_of(stretch.after, scene) is None:
            return stretch.last
        if _map_of(stretch.before, scene) is _map_of(stretch.after, scene):
            continue
        for number in range(stretch.last, stretch.first - 1, -1):
            if has(timeline.steps[number - 1], ev.MapLaid) and _lays_map(
                timeline.moment(number), scene
            ):
                return number
    return 0


def _lays_map(moment: Moment, scene: int) -> bool:
    return has(moment.step, ev.MapLaid) and any(
        type(event) is ev.MapLaid and after.scene.number == scene
        for event, after in moment.unfolding()
    )


def _map_of(state: State, scene: int) -> Map | None:
    every = (state.scene, *state.elsewhere.values())
    return next((each.map for each in every if each.number == scene), None)
