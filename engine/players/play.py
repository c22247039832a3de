"""Telling play from setting up, from a step and the state that it leaves."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from engine.model import events as ev
from engine.model.entries import Step
from engine.model.rolls import TestRoll
from engine.model.state import State

SCENERY_EVENTS: Final = frozenset(
    {
        *(ev.MapLaid, ev.Painted, ev.DoorMoved, ev.FogSet, ev.Explored, ev.Marked, ev.Unmarked),
        *(ev.FigurePut, ev.Moved, ev.Turned, ev.SceneLaid, ev.RulesChanged, ev.SheetWritten),
        *(ev.Joined, ev.Arrived, ev.Left, ev.Sent, ev.Waited, ev.Woke, ev.Grouped, ev.SideChosen),
        *(ev.Hid, ev.Appeared, ev.Fogged, ev.Noticed, ev.LostSight, ev.SeenAgain, ev.Numbered),
        *(ev.Wounded, ev.Healed, ev.Died, ev.CounterSet, ev.ConditionBegan, ev.ConditionEnded),
    }
)
"""Those that may change what the players see of a map, its marks or its NPCs."""

_ALWAYS_PLAY: Final = frozenset(
    {ev.FightBegan, ev.SequenceBegan, ev.TurnBegan, ev.GroupTurnBegan, ev.PartEnded, ev.Sprung}
)
_PLAY_IF_SEEN: Final = frozenset(
    {
        *(ev.Tested, ev.Retested, ev.Asked, ev.Reasked, ev.DiceRolled),
        *(ev.Moved, ev.Walked, ev.DoorMoved, ev.Left, ev.Waited, ev.Unmasked),
    }
)


def is_play(step: Step, after: State, scene: str) -> bool:
    """Whether it is play in that scene, supposing that players are there."""
    if step.seated and scene == (after.current if step.scene is None else step.scene):
        return True
    events: Sequence[ev.Event] = step.events if scene == after.current else ()
    if ev.Focused in map(type, step.events):
        events = [event for event, where in _located(step.events, after) if where == scene]
    if not _ALWAYS_PLAY.isdisjoint(map(type, events)):
        return True
    if _PLAY_IF_SEEN.isdisjoint(map(type, events)):
        return False
    there = after.within(scene)
    lost = {event.who for event in step.events if type(event) is ev.LostSight}
    for event in events:
        for who in _actors(event, there) if type(event) in _PLAY_IF_SEEN else ():
            if _is_in_sight(there, who, just_lost=who in lost):
                return True
    return False


def scenes_set_up(step: Step, after: State) -> list[str]:
    """Those whose scenery this step may have changed, other than by play or by settling a roll."""
    if SCENERY_EVENTS.isdisjoint(map(type, step.events)):
        return []
    scenes: dict[str, None] = {}
    for event, where in islice(_located(step.events, after), settling_ends(step), None):
        if type(event) in SCENERY_EVENTS:
            scenes[where] = None
            if type(event) is ev.RulesChanged:  # New wound levels change how NPCs look everywhere.
                scenes |= dict.fromkeys(after.scenes)
            if isinstance(event, ev.Happened) and event.who in after.characters:
                scenes[after.characters[event.who].scene] = None
    existing = (name for name in scenes if name == after.current or name in after.elsewhere)
    return [name for name in existing if not is_play(step, after, name)]


def settling_ends(step: Step) -> int:
    """How many of its first events are the results of earlier rolls."""
    kinds = list(map(type, step.events))
    return kinds.index(ev.Settled) + 1 if ev.Settled in kinds else 0


def _located(events: tuple[ev.Event, ...], after: State) -> Iterator[tuple[ev.Event, str]]:
    scene = after.current
    for event in events:
        if type(event) is ev.Focused:
            scene = event.scene
        yield event, scene


def _actors(event: ev.Event, state: State) -> tuple[str, ...]:
    """Those who make play of this event, if the players see one of them."""
    match event:
        case ev.Tested(roll) | ev.Retested(roll=roll) | ev.Asked(roll) | ev.Reasked(roll=roll):
            if isinstance(roll, TestRoll):
                return roll.who, *roll.targets
            asker = state.characters.get(roll.who)
            return (roll.who,) if asker and asker.sheet.player else ()
        case ev.Moved(who) | ev.Walked(who) | ev.Unmasked(who):
            return (who,)
        case ev.Left(who, fled=True) | ev.Waited(who, how="yielded"):
            return (who,)
        case ev.DoorMoved(by=str(who)) | ev.DiceRolled(author=str(who), hidden=False):
            return (who,)
    return ()


def _is_in_sight(state: State, who: str, *, just_lost: bool) -> bool:
    """Or was, until they left or walked out of it."""
    character = state.characters.get(who)
    if character and character.concealed:
        return False
    known = who in state.public_names.borne or (character is not None and character.sheet.player)
    return known and (just_lost or who not in state.scene.memories)
