"""Lining up, leaving, hiding, and prepared fights."""

from collections.abc import Iterator
from itertools import chain, count, islice

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge import turns
from engine.judge.draft import Draft, judges
from engine.judge.settling import settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import Member, State


@judges(cmd.Add)
def _add(draft: Draft, command: cmd.Add) -> cmd.Add:
    member = Member(command.sheet, command.copies, command.side, command.hidden)
    numbers = _line_up(draft, member, command.numbers)
    if draft.state.fight is not None and draft.state.active is None:
        turns.begin_next_turn(draft)
    return evolve(command, numbers=numbers)


def _line_up(draft: Draft, member: Member, wished: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Returns the copies' numbers: those `wished`, as far as they are free."""
    character = draft.character(member.sheet)
    if len(draft.state.lineup) + (member.copies or 1) > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)
    numbers = tuple(islice(_free_numbers(draft.state, member.sheet, wished), member.copies or 0))
    arrivals = [
        ev.Joined(f"{member.sheet}#{number}", member.sheet, number, member.side, member.hidden)
        for number in numbers
    ]
    if member.copies is None:
        if member.sheet in draft.state.lineup:
            raise Refusal(Impossible.ALREADY_LINED_UP, who=character.name)
        arrivals = [ev.Joined(member.sheet, side=member.side, hidden=member.hidden)]
    draft.emit(*arrivals)
    if draft.state.fight is not None:
        turns.take_places(draft, [arrival.who for arrival in arrivals])
    return numbers


def _free_numbers(state: State, sheet: str, wished: tuple[int, ...]) -> Iterator[int]:
    used = state.numbered.get(sheet, 0)
    names = {match_key(character.name) for character in state.characters.values()}
    for number in chain(wished, count(max((used, *wished)) + 1)):
        clash = f"{sheet}#{number}" in state.characters
        if number > used and not clash and match_key(f"{state.name(sheet)} {number}") not in names:
            yield number


@judges(cmd.Remove)
def _remove(draft: Draft, command: cmd.Remove) -> None:
    draft.lined_up(command.person)
    settle(draft)
    was_active = draft.state.active == command.person
    fight = draft.state.fight
    put_off = fight is not None and command.person in fight.delayed - fight.done
    if was_active or put_off:
        turns.end_turn(draft, command.person)
    draft.emit(ev.Left(command.person))
    if was_active:
        turns.begin_next_turn(draft)


@judges(cmd.Hide)
def _hide(draft: Draft, command: cmd.Hide) -> None:
    draft.emit(ev.Hid(draft.lined_up(command.person).id))


@judges(cmd.Reveal)
def _reveal(draft: Draft, command: cmd.Reveal) -> None:
    draft.emit(ev.Appeared(draft.lined_up(command.person).id))


@judges(cmd.Prepare)
def _prepare(draft: Draft, command: cmd.Prepare) -> None:
    for member in command.members:
        draft.character(member.sheet)
    if sum(member.copies or 1 for member in command.members) > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)
    title = _prepared_title(draft.state, command.title) or command.title
    draft.emit(ev.Prepared(title, command.members))


@judges(cmd.Launch)
def _launch(draft: Draft, command: cmd.Launch) -> None:
    title = _prepared_title(draft.state, command.title)
    if title is None:
        raise Refusal(Impossible.NOT_PREPARED, title=command.title)
    if draft.state.fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING)
    settle(draft)
    for member in draft.state.prepared[title]:
        if member.copies is not None or member.sheet not in draft.state.lineup:
            _line_up(draft, member)
    turns.start_fight(draft, title, command.surprise)


def _prepared_title(state: State, title: str) -> str | None:
    return next((known for known in state.prepared if match_key(known) == match_key(title)), None)
