"""Format 1 stored a defended blow's factors, and not the damage that it would have done."""

from attrs import evolve

from engine.model import events as ev
from engine.model.entries import Step
from engine.model.rolls import TestRoll
from engine.model.state import State


def lacks_full_damage(step: Step) -> bool:
    return any(map(_lacks_it, step.events))


def with_full_damage(step: Step, before: State) -> Step:
    if not lacks_full_damage(step):
        return step
    tests = (roll for roll in before.rolls if isinstance(roll, TestRoll))
    strengths = {blow.target: blow.strength for test in tests for blow in test.blows}

    def completed(event: ev.Event) -> ev.Event:
        if not (isinstance(event, ev.Resolved) and _lacks_it(event)):
            return event
        outcome = event.outcome
        full = outcome.quality * strengths.get(outcome.target or "", 0)
        return ev.Resolved(evolve(outcome, undefended=full)) if full > outcome.damage else event

    return evolve(step, events=tuple(map(completed, step.events)))


def _lacks_it(event: ev.Event) -> bool:
    if type(event) is not ev.Resolved:
        return False
    return event.outcome.defended is not None and event.outcome.undefended is None
