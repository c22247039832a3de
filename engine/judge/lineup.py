"""Lining up, leaving, archiving, hiding, unmasking and grouping."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice

from attrs import evolve, fields_dict

from engine.base import limits
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key, spelt_as_known
from engine.judge import turns
from engine.judge.draft import Draft, judges
from engine.judge.map.figures import place_near
from engine.judge.map.fog import make_known, update_fog
from engine.judge.ranking import take_places
from engine.judge.settling import drop_calls, settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.lineup import Member
from engine.model.people import people_named
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.queries.names import public_name
from engine.queries.party import side_on_joining


@judges(cmd.Add)
def _add(draft: Draft, command: cmd.Add) -> cmd.Add:
    member = Member(
        **{name: getattr(command, name) for name in fields_dict(Member) if name != "own"}
    )
    party = (command.sheet, *command.others)
    if command.others and command.at is None and (map := draft.state.scene.map):
        member = evolve(member, at=map.entrance, face=member.face or map.entrance_facing)
    people = [
        who for sheet in party for who in _join(draft, evolve(member, sheet=sheet), command.numbers)
    ]
    _take_positions(draft, people, member)
    numbers = tuple(draft.character(who).number for who in people if command.copies)
    return evolve(command, numbers=numbers)


def line_up(draft: Draft, member: Member) -> None:
    _take_positions(draft, _join(draft, member), member)


def _take_positions(draft: Draft, people: Sequence[str], member: Member) -> None:
    if member.at is not None:
        place_near(draft, people, member.at, member.face)
    enter_fight(draft, people)


def _join(draft: Draft, member: Member, wished: tuple[int, ...] = ()) -> list[str]:
    """Returns those who joined. Copies take the numbers `wished`, as far as they are free."""
    sheet, model = member.sheet, draft.character(member.sheet)
    must_have_room(draft, member.copies or 1)
    if member.waiting and model.sheet.player:
        raise Refusal(Impossible.NOBODY_TO_WAIT, people=[model.name])
    joined = partial(
        ev.Joined,
        side=member.side or side_on_joining(draft.state, sheet),
        hidden=member.hidden,
        group=group_for(draft, member),
        waiting=member.waiting,
        tactic=member.tactic,
        morale=member.morale,
    )
    if member.copies is not None:
        numbers = islice(_free_numbers(draft.state, sheet, wished), member.copies)
        arrivals = [joined(f"{sheet}#{number}", sheet, number) for number in numbers]
    elif draft.present(sheet).id in draft.state.lineup:
        raise Refusal(Impossible.ALREADY_LINED_UP, who=model.name)
    else:
        arrivals = [joined(sheet)]
    draft.emit(*arrivals)
    if member.own is not None and member.copies is not None:
        for arrival in arrivals:
            _give_own_sheet(draft, arrival.who, member.own)
    return [arrival.who for arrival in arrivals]


def _give_own_sheet(draft: Draft, who: str, sheet: Sheet) -> None:
    names = (character.name for character in draft.state.characters.values())
    if not sheet.name or spelt_as_known(sheet.name, names):
        sheet = evolve(sheet, name=draft.state.name(who))
    draft.emit(ev.SheetWritten(who, sheet, by_hand=True))


def group_for(draft: Draft, member: Member) -> str:
    if member.group is None:
        return ""
    return _group_named(draft.state, member.group or draft.state.name(member.sheet))


def must_have_room(draft: Draft, more: int) -> None:
    if len(draft.state.lineup) + more > limits.COMBATANTS:
        raise Refusal(Impossible.TOO_MANY_COMBATANTS, most=limits.COMBATANTS)


def enter_fight(draft: Draft, people: Sequence[str]) -> None:
    """Give those just lined up their places, if a fight is under way."""
    if fighters := [who for who in people if draft.state.is_fighting(who)]:
        take_places(draft, fighters)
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
@judges(cmd.Flee)
def _remove(draft: Draft, command: cmd.Remove | cmd.Flee) -> None:
    people = [draft.lined_up(who).id for who in command.people]
    was_playing = prepare_to_leave(draft, people)
    drop_calls(draft, set(people))
    draft.emit(*(ev.Left(who, fled=isinstance(command, cmd.Flee)) for who in people))
    if was_playing:
        pass_deserted_turn(draft)


@judges(cmd.Archive)
def _archive(draft: Draft, command: cmd.Archive) -> None:
    named = [draft.character(who) for who in command.people]
    sheets = [each.id for each in named if each.origin is None and not each.archived]
    if not sheets:
        people, copies = [c.name for c in named], [c.name for c in named if c.origin]
        raise Refusal(Impossible.NOBODY_TO_ARCHIVE, people=people, copies=copies)
    for name, scene in draft.state.scenes.items():
        leaving = tuple(who for who in sheets if who in scene.lineup)
        concerned = (*scene.rolls, *scene.calls)
        if not leaving and set(sheets).isdisjoint(people_named(concerned)):
            continue
        with draft.within(name):
            if leaving:
                draft.judge(cmd.Remove(person=leaving[0], others=leaving[1:]))
            settle(draft)
            drop_calls(draft, set(sheets))
            update_fog(draft)
    draft.emit(*map(ev.Archived, sheets))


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
    """Someone whom the fog hides is made known too, though their figure stays under it."""
    people = [draft.lined_up(who) for who in command.people]
    draft.emit(*(ev.Appeared(character.id) for character in people))
    make_known(draft, [character.id for character in people])


@judges(cmd.Unmask)
def _unmask(draft: Draft, command: cmd.Unmask) -> None:
    people = [draft.character(who) for who in command.people]
    masked = [character.id for character in people if character.alias]
    if not masked:
        raise Refusal(Impossible.NO_ALIAS, people=[character.name for character in people])
    draft.emit(*[ev.Unmasked(who, public_name(draft.state, who)) for who in masked])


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
