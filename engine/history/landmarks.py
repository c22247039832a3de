"""Finding one's way along a timeline without folding it."""

from collections.abc import Sequence
from enum import Enum

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.people import people_named
from engine.model.rolls import TestRoll


class Landmark(Enum):
    """Each is known by the event that opens it."""

    TURN = ev.TurnBegan
    SEQUENCE = ev.SequenceBegan
    FIGHT = ev.FightBegan
    SCENE = ev.SceneOpened
    SESSION = ev.SessionOpened


def has(step: Step, kind: type[ev.Event]) -> bool:
    return kind in map(type, step.events)


def has_any(step: Step, kinds: frozenset[type[ev.Event]]) -> bool:
    return not kinds.isdisjoint(map(type, step.events))


def seek(steps: Sequence[Step], start: int, landmark: Landmark, direction: int) -> int:
    """The number of the nearest such step past `start`, or failing that the end on that side."""
    end = len(steps) if direction > 0 else 0
    numbers = range(start + direction, end, direction)
    return next((number for number in numbers if has(steps[number - 1], landmark.value)), end)


def is_sequel(step: Step) -> bool:
    """Whether it answers or improves a roll that is open, as a reaction or a spend does."""
    for event in step.events:
        match event:
            case ev.Settled():
                return False
            case ev.Retested() | ev.Reasked():
                return True
            case ev.Tested(roll) if roll.reaction and not roll.is_attack:
                return True
            case ev.Asked(question) if question.defends:
                return True
    return False


def opens_something(step: Step) -> bool:
    """Whether it is more than the sequel of an exchange, its settling or the end of a turn."""
    return not isinstance(step.command, cmd.Next | cmd.Settle) and not is_sequel(step)


def end_of_exchange(steps: Sequence[Step], number: int) -> int:
    """The last of the reactions and spends that follow that step, or itself."""
    while 0 < number < len(steps) and is_sequel(steps[number]):
        number += 1
    return number


def people_in(step: Step) -> set[str]:
    """The ids of those who act in a step, or are acted upon."""
    people: set[str | None] = set()
    for event in step.events:
        match event:
            case ev.Happened(who):
                people.add(who)
            case ev.Tested(roll) | ev.Asked(roll) | ev.Retested(roll=roll) | ev.Reasked(roll=roll):
                people.add(roll.who)
                people.update(roll.targets if isinstance(roll, TestRoll) else (roll.target,))
            case ev.AubainesChanged(holder=holder, by=by):
                people.update((holder, by))
            case ev.Noted(author=author) | ev.DiceRolled(author=author):
                people.add(author)
            case ev.Handed() | ev.GearChanged() | ev.ClockMoved():
                people.update(people_named(event))
            case ev.Called(request):
                people.update(people_named(request))
        if isinstance(event, ev.Wounded | ev.Died):
            people.add(event.by)
    return {who for who in people if who is not None}
