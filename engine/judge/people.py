"""The GM's hand on characters: wounds, states and potential."""

from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import match_key
from engine.judge.draft import Draft, judges
from engine.judge.settling import harm, settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import Condition


@judges(cmd.Settle)
def _ok(draft: Draft, command: cmd.Settle) -> None:
    if not draft.state.rolls:
        raise Refusal(Impossible.NOTHING_OPEN)
    settle(draft)


@judges(cmd.Hurt)
def _hurt(draft: Draft, command: cmd.Hurt) -> None:
    settle(draft)
    for who in command.people:
        harm(draft, who, command.boxes)


@judges(cmd.Kill)
def _kill(draft: Draft, command: cmd.Kill) -> None:
    settle(draft)
    for who in command.people:
        harm(draft, who, "death")


@judges(cmd.Heal)
def _heal(draft: Draft, command: cmd.Heal) -> None:
    settle(draft)
    for who in command.people:
        character = draft.character(who)
        draft.forbid(character.dead, Rule.DEAD, who=character.name)
        track = draft.state.track(who)
        left = track.after(-command.boxes).ticked
        draft.emit(ev.Healed(who, track.ticked - left, left))


@judges(cmd.PutState)
def _state(draft: Draft, command: cmd.PutState) -> None:
    condition = Condition(command.name, command.mod, command.turns, command.skip)
    for who in command.people:
        draft.emit(ev.ConditionBegan(draft.character(who).id, condition))


@judges(cmd.ClearState)
def _clear(draft: Draft, command: cmd.ClearState) -> None:
    characters = [draft.character(who) for who in command.people]
    ended = [
        ev.ConditionEnded(character.id, condition.name)
        for character in characters
        for condition in character.conditions
        if match_key(condition.name) == match_key(command.name)
    ]
    if not ended:
        names = [character.name for character in characters]
        raise Refusal(Impossible.NO_SUCH_STATE, people=names, state=command.name)
    draft.emit(*ended)


@judges(cmd.Motivate)
def _motivate(draft: Draft, command: cmd.Motivate) -> None:
    set_potential(draft, command.person, draft.character(command.person).potential + 1)


@judges(cmd.Sleep)
def _sleep(draft: Draft, command: cmd.Sleep) -> None:
    settle(draft)
    for character in draft.state.characters.values():
        if character.potential_spent:
            set_potential(draft, character.id, character.sheet.potential)


def set_potential(draft: Draft, who: str, points: int) -> None:
    character = draft.character(who)
    points = min(points, character.sheet.potential)
    draft.emit(ev.PotentialChanged(who, points - character.potential, points))
