"""An NPC's notes, and whoever attacks from hiding."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from engine.history.cues.cue import Cue, Milestone, in_scene, passages
from engine.history.landmarks import has_any
from engine.history.timeline import Moment, Timeline
from engine.model import events as ev
from engine.model.character import Character
from engine.model.entries import Step
from engine.model.state import State
from engine.queries.morale import is_alone

_BEARING = frozenset(
    {
        *(ev.FightBegan, ev.Joined, ev.Arrived, ev.Woke, ev.Left, ev.Sent, ev.Waited),
        *(ev.Wounded, ev.Died, ev.CounterSet, ev.SideChosen),
    }
)
_ROLLING = frozenset({ev.Tested})


class _Reached(NamedTuple):
    """It is the same for all the copies of a sheet, until their notes are rewritten."""

    sheet: str
    notes: str
    milestone: Milestone


def npc_cues(timeline: Timeline, moment: Moment, unsaved: Sequence[Moment]) -> list[Cue]:
    """`unsaved` are the steps between the timeline's last and this one."""
    reached = _newly_reached(moment)
    if not reached:
        return []
    saved = _moments_back_with(timeline, moment.number - 1 - len(unsaved), reached)
    for earlier in chain(unsaved, saved):
        for again in _newly_reached(earlier):
            reached.pop(again, None)
        if not reached:
            break
    # Of several milestones at once, the last says the most.
    return list({(key.sheet, key.notes): cue for key, cue in reached.items()}.values())


def _newly_reached(moment: Moment) -> dict[_Reached, Cue]:
    if not has_any(moment.step, _BEARING):
        return {}
    found: dict[_Reached, Cue] = {}
    for before, after in passages(moment):
        if before and before.fight and not after.fight:
            after = _as_the_fight_ended(moment, after.current) or after
        if now := _milestones(after):
            then = _milestones(before) if before else {}
            found |= {key: cue for key, cue in now.items() if key not in then}
    return found


def _as_the_fight_ended(moment: Moment, scene: str) -> State | None:
    """`end` settles the last blow before it clears the line-up."""
    states = (in_scene(state, scene) for _, state in reversed(list(moment.unfolding())))
    return next((state for state in states if state and state.fight), None)


def _milestones(state: State) -> dict[_Reached, Cue]:
    found: dict[_Reached, Cue] = {}
    for who in state.fighters if state.fight else ():
        npc = state.characters[who]
        if npc.sheet.notes and not npc.sheet.player:
            for milestone in _milestones_of(state, who):
                cue = Cue("npc", npc.sheet.notes, state.current, who, why=milestone)
                found.setdefault(_Reached(_sheet_of(npc), cue.text, milestone), cue)
    return found


def _milestones_of(state: State, who: str) -> Iterator[Milestone]:
    track = state.track(who)
    yield "fighting"
    if track.past_half:
        yield "reeling"
    if track.out:
        yield "out"
    elif is_alone(state, who):
        yield "alone"


def _moments_back_with(
    timeline: Timeline, last: int, wanted: dict[_Reached, Cue]
) -> Iterator[Moment]:
    """From step `last` back to the writing of those notes, less the stretches without their NPCs.

    `wanted` may shrink meanwhile.
    """
    for stretch in timeline.stretches_back(last):
        sheets = {key.sheet for key in wanted}
        notes = {(key.sheet, key.notes) for key in wanted}
        if _has_joined(stretch.steps, sheets) or _is_in_play(stretch.before, stretch.after, sheets):
            yield from timeline.moments(stretch.first, stretch.last)
        people = stretch.before.characters.values()
        if not any((_sheet_of(each), each.sheet.notes) in notes for each in people):
            return


def _has_joined(steps: Sequence[Step], sheets: set[str]) -> bool:
    events = (event for step in steps for event in step.events)
    return any(type(e) is ev.Joined and (e.origin or e.who) in sheets for e in events)


def _is_in_play(before: State, after: State, sheets: set[str]) -> bool:
    """Whether one of them is lined up in a scene where something happens between those states."""
    later = after.scenes
    return any(
        _sheet_of(before.characters[who]) in sheets
        for name, scene in before.scenes.items()
        if later.get(name) is not scene or name == before.current
        for who in scene.lineup
    )


def _sheet_of(character: Character) -> str:
    return character.origin or character.id


def hiding_cues(timeline: Timeline, moment: Moment, unsaved: Sequence[Moment]) -> list[Cue]:
    """Outside a fight, every such attack is one."""
    cues = []
    for cue in _attacks_from_hiding(moment):
        saved = timeline.moments_back(moment.number - 1 - len(unsaved))
        for earlier in chain(reversed(unsaved), saved):
            there = in_scene(earlier.after, cue.scene)
            if there is None or there.fight is None:
                cues.append(cue)
                break
            if any(each.who == cue.who for each in _attacks_from_hiding(earlier)):
                break
    return cues


def _attacks_from_hiding(moment: Moment) -> list[Cue]:
    if not has_any(moment.step, _ROLLING):
        return []
    attacks = (e.roll for e in moment.step.events if type(e) is ev.Tested and e.roll.is_attack)
    people = (moment.after.characters.get(who) for who in dict.fromkeys(a.who for a in attacks))
    return [
        Cue("hiding", each.name, each.scene, each.id)
        for each in people
        if each and each.hidden and not each.sheet.player
    ]
