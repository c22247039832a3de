"""Lining up, leaving, hiding, grouping, and prepared fights."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge import turns
from engine.judge.draft import Draft, judges
from engine.judge.fights import start_fight
from engine.judge.map.figures import place_near
from engine.judge.map.layout import lay
from engine.judge.ranking import take_places
from engine.judge.settling import drop_calls, settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.commands import Fog
from engine.model.events import Sighted
from engine.model.lineup import Member
from engine.model.state import State


@judges(cmd.Add)
def _add(draft: Draft, command: cmd.Add) -> cmd.Add:
    member = Member(
        command.sheet, command.copies, command.side, command.hidden, command.group, command.at
    )
    return evolve(command, numbers=_line_up(draft, member, command.numbers))


def _line_up(draft: Draft, member: Member, wished: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Returns the copies' numbers: those `wished`, as far as they are free."""
    sheet, name = member.sheet, draft.character(member.sheet).name
    must_have_room(draft, member.copies or 1)
    group = "" if member.group is None else _group_named(draft.state, member.group or name)
    numbers = tuple(islice(_free_numbers(draft.state, sheet, wished), member.copies or 0))
    arrivals = [
        ev.Joined(f"{sheet}#{number}", sheet, number, member.side, member.hidden, group)
        for number in numbers
    ]
    if member.copies is None:
        if draft.present(sheet).id in draft.state.lineup:
            raise Refusal(Impossible.ALREADY_LINED_UP, who=name)
        arrivals = [ev.Joined(sheet, side=member.side, hidden=member.hidden, group=group)]
    draft.emit(*arrivals)
    people = [arrival.who for arrival in arrivals]
    if member.at is not None:
        place_near(draft, people, member.at)
    enter_fight(draft, people)
    return numbers


def must_have_room(draft: Draft, more: int) -> None:
    if len(draft.state.lineup) + more > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)


def enter_fight(draft: Draft, people: Sequence[str]) -> None:
    """Give those just lined up their places, if a fight is under way."""
    if draft.state.fight is not None:
        take_places(draft, people)
        if not draft.state.playing:
            turns.begin_next_turn(draft)


def _free_numbers(state: State, sheet: str, wished: tuple[int, ...]) -> Iterator[int]:
    used = max(scene.numbered.get(sheet, 0) for scene in state.scenes.values())
    names = {match_key(character.name) for character in state.characters.values()}
    for number in chain(wished, count(max((used, *wished)) + 1)):
        clash = f"{sheet}#{number}" in state.characters
        if number > used and not clash and match_key(f"{state.name(sheet)} {number}") not in names:
            yield number


@judges(cmd.Remove)
def _remove(draft: Draft, command: cmd.Remove) -> None:
    people = [draft.lined_up(who).id for who in command.people]
    was_playing = prepare_to_leave(draft, people)
    drop_calls(draft, set(people))
    draft.emit(*map(ev.Left, people))
    if was_playing:
        pass_deserted_turn(draft)


def prepare_to_leave(draft: Draft, people: Iterable[str]) -> bool:
    """Settle, and end the turns that these people have begun. Says whether one was playing."""
    settle(draft)
    fight = draft.state.fight
    if fight is None:
        return False
    begun = (fight.delayed - fight.done).union(fight.playing)
    for who in people:
        if who in begun:
            turns.end_turn(draft, who)
    return not set(people).isdisjoint(fight.playing)


def pass_deserted_turn(draft: Draft) -> None:
    """Pass the turn, unless a member of its group is left to act."""
    if not any(map(draft.state.is_free, draft.state.playing)):
        turns.pass_turn(draft)


@judges(cmd.Hide)
def _hide(draft: Draft, command: cmd.Hide) -> None:
    draft.emit(*(ev.Hid(draft.lined_up(who).id) for who in command.people))


@judges(cmd.Reveal)
def _reveal(draft: Draft, command: cmd.Reveal) -> None:
    """Someone whom only the fog hides is made known too, though their figure stays under it."""
    people = [draft.lined_up(who) for who in command.people]
    draft.emit(*(ev.Appeared(character.id) for character in people))
    if fogged := tuple(each.id for each in people if each.unnoticed and not each.hidden):
        draft.emit(Sighted(fogged))


@judges(cmd.Group)
def _group(draft: Draft, command: cmd.Group) -> None:
    group = _group_named(draft.state, command.name)
    draft.emit(*(ev.Grouped(draft.lined_up(who).id, group) for who in command.people))


@judges(cmd.Ungroup)
def _ungroup(draft: Draft, command: cmd.Ungroup) -> None:
    people = [draft.lined_up(who) for who in command.people]
    if not any(character.group for character in people):
        raise Refusal(Impossible.NOT_IN_A_GROUP, people=[character.name for character in people])
    draft.emit(*(ev.Grouped(character.id) for character in people if character.group))


def _group_named(state: State, name: str) -> str:
    return spelt_as_known(name, state.groups.values()) or name


@judges(cmd.Prepare)
def _prepare(draft: Draft, command: cmd.Prepare) -> None:
    for member in command.members:
        draft.character(member.sheet)
    if sum(member.copies or 1 for member in command.members) > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)
    title = spelt_as_known(command.title, draft.state.prepared) or command.title
    draft.emit(ev.Prepared(title, command.members, command.grid, command.fog))


@judges(cmd.Launch)
def _launch(draft: Draft, command: cmd.Launch) -> None:
    title = spelt_as_known(command.title, draft.state.prepared)
    if title is None:
        raise Refusal(Impossible.NOT_PREPARED, title=command.title)
    if draft.state.fight is not None:
        raise Refusal(Impossible.FIGHT_RUNNING)
    settle(draft)
    prepared = draft.state.prepared[title]
    laid = draft.state.scene.map
    if prepared.grid not in (None, laid and laid.grid):
        lay(draft, prepared.grid)
    if prepared.fog and not (draft.state.scene.map and draft.state.scene.map.fog):
        draft.judge(Fog(on=True))
    for member in prepared.members:
        if member.copies is not None or member.sheet not in draft.state.lineup:
            _line_up(draft, member)
        elif member.at is not None:
            place_near(draft, [member.sheet], member.at)
    start_fight(draft, title, command.surprise)


def spelt_as_known(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that is the whole of `name`, whatever its case and accents."""
    return next((each for each in known if match_key(each) == match_key(name)), None)
