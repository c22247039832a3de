"""Format 2 had fog, and did not record who went out of the players' sight or came back."""

from attrs import evolve

from engine.fold import apply
from engine.history.landmarks import has_any
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State

_OF_SIGHT = (ev.LostSight, ev.SeenAgain)
_MAY_REACH_FOG = frozenset({ev.FogSet, ev.Focused, ev.SceneOpened, *_OF_SIGHT})
_CHANGING_SIGHT = frozenset(
    {
        *(ev.MapLaid, ev.FogSet, ev.Painted, ev.DoorMoved, ev.FigurePut, ev.Moved),
        *(ev.Joined, ev.Arrived, ev.Left, ev.Sent, ev.FightEnded, ev.Appeared),
        *(ev.Died, ev.Healed, ev.CounterSet, ev.SheetWritten, ev.RulesChanged, *_OF_SIGHT),
    }
)


def turns_fog_on(step: Step) -> bool:
    return any(type(event) is ev.FogSet and event.on for event in step.events)


def may_change(step: Step) -> bool:
    return has_any(step, _CHANGING_SIGHT)


def with_sight(step: Step, before: State) -> Step:
    """With what it leaves unsaid. Format 3 said some of it a step late, which is then left out."""
    if not (_has_fog(before) or before.scene.memories or has_any(step, _MAY_REACH_FOG)):
        return step
    state, events, scenes = before, [], {before.current}
    for event in step.events:
        if not _is_known(event, state):
            state = apply(state, [event])
            events.append(event)
            scenes.add(state.current)
    for name in (name for name in state.scenes if name in scenes):
        news = _unsaid(state.within(name))
        if news and name != state.current:
            news = [ev.Focused(name), *news, ev.Focused(state.current)]
        events += news
    return step if tuple(events) == step.events else evolve(step, events=tuple(events))


def _has_fog(state: State) -> bool:
    return state.scene.map is not None and state.scene.map.fog


def _is_known(event: ev.Event, state: State) -> bool:
    if isinstance(event, ev.LostSight):
        return event.who in state.scene.memories
    return isinstance(event, ev.SeenAgain) and event.who not in state.scene.memories


def _unsaid(state: State) -> list[ev.Event]:
    from engine.judge.map.fog import news_of_sight  # The first frame seldom waits for the judge.

    if not _has_fog(state):
        return [ev.SeenAgain(who) for who in state.scene.memories]
    return news_of_sight(state)
