"""The GM's hand on characters: wounds, rest and potential."""

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge.draft import Draft, judges
from engine.judge.settling import harm, heal, settle
from engine.judge.supplies import refill_for
from engine.model import commands as cmd
from engine.model import events as ev


@judges(cmd.Settle)
def _ok(draft: Draft, command: cmd.Settle) -> None:
    if not draft.state.rolls:
        raise Refusal(Impossible.NOTHING_OPEN)
    settle(draft)


@judges(cmd.Hurt)
def _hurt(draft: Draft, command: cmd.Hurt) -> None:
    _settle_around(draft, command.people)
    for who in command.people:
        harm(draft, who, command.boxes, why=command.why)


@judges(cmd.Kill)
def _kill(draft: Draft, command: cmd.Kill) -> None:
    _settle_around(draft, command.people)
    for who in command.people:
        harm(draft, who, "death")


@judges(cmd.Heal)
def _heal(draft: Draft, command: cmd.Heal) -> None:
    _settle_around(draft, command.people)
    for who in command.people:
        character = draft.character(who)
        draft.forbid(character.dead, Rule.DEAD, who=character.name)
        boxes = draft.state.track(who).ticked if command.boxes == "all" else command.boxes
        heal(draft, who, boxes, why=command.why)


def _settle_around(draft: Draft, people: tuple[str, ...]) -> None:
    """Settle here, and wherever else one of these people is lined up."""
    settle(draft)
    for who in people:
        scene = draft.character(who).scene
        if draft.state.is_elsewhere(who) and draft.state.elsewhere[scene].rolls:
            with draft.within(scene):
                settle(draft)


@judges(cmd.Motivate)
def _motivate(draft: Draft, command: cmd.Motivate) -> None:
    for who in (command.person, *command.others):
        set_potential(draft, who, draft.character(who).potential + 1)


@judges(cmd.Sleep)
def _sleep(draft: Draft, command: cmd.Sleep) -> None:
    settle(draft)
    for character in draft.state.characters.values():
        if character.potential_spent:
            set_potential(draft, character.id, character.sheet.potential)
        refill_for(draft, character.id, "day")


def set_potential(draft: Draft, who: str, points: int) -> None:
    character = draft.character(who)
    points = min(points, character.sheet.potential)
    draft.emit(ev.PotentialChanged(who, points - character.potential, points))
