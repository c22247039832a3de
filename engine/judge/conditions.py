"""States: putting them on, what they do at each turn, and when they end."""

from collections.abc import Callable, Container

from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge.draft import Draft, judges
from engine.judge.settling import harm, heal
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.character import Condition


@judges(cmd.PutState)
def _state(draft: Draft, command: cmd.PutState) -> None:
    condition = Condition(
        command.name,
        mod=command.mod,
        turns=command.turns,
        skip=command.skip,
        hurt=command.hurt,
        heal=command.heal,
        until=command.until and draft.character(command.until).id,
        public=command.public,
    )
    for who in command.people:
        draft.emit(ev.ConditionBegan(draft.character(who).id, condition))


@judges(cmd.ClearState)
def _clear(draft: Draft, command: cmd.ClearState) -> None:
    names, before = [draft.character(who).name for who in command.people], len(draft.events)
    for who in command.people:
        end_conditions(draft, who, lambda held: match_key(held.name) == match_key(command.name))
    if len(draft.events) == before:
        raise Refusal(Impossible.NO_SUCH_STATE, people=names, state=command.name)


def end_conditions(draft: Draft, who: str, ends: Callable[[Condition], bool]) -> None:
    held = draft.character(who).conditions
    draft.emit(*(ev.ConditionEnded(who, condition.name) for condition in held if ends(condition)))


def end_conditions_until(draft: Draft, people: Container[str | None]) -> None:
    """End, on whoever bears them, the states that last until one of these people's turn."""
    for character in draft.state.characters.values():
        if character.conditions:
            end_conditions(draft, character.id, lambda held: held.until in people)


def let_conditions_act(draft: Draft, who: str) -> None:
    for condition in draft.character(who).conditions:
        if condition.hurt:
            harm(draft, who, condition.hurt, state=condition.name)
        if condition.heal and draft.state.track(who).ticked:
            heal(draft, who, condition.heal, state=condition.name)
