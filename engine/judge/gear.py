"""Gaining and passing on gear, supplies and weapons. A holder who is None is the stash."""

from collections.abc import Iterable, Sequence
from typing import Final

from attrs import evolve

from engine.base.refusal import Code, Detail, Refusal, says, when
from engine.base.text import N_, match_key, matching, nearest
from engine.judge.draft import Draft, judges
from engine.judge.supplies import refill, telling_loads
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.sheet import MOST_GEAR, MOST_OF_ONE, Gear, Supply
from engine.model.stash import MOST_STASHED
from engine.model.state import State
from engine.queries.gear import (
    belongings,
    count_of,
    gear_of,
    known_in_party,
    loose_weapon,
    lootable,
    pooled,
    stock_of,
    weapon_count,
)
from engine.sheets.items import MOST_ITEMS

_MOST_NAMED: Final = 3


class GearFault(Code):
    """With no `who`, they speak of the stash."""

    NOT_HELD = says(
        when("who", N_("“{name}” is not carried by {who}."), N_("The stash holds no “{name}”.")),
        Detail.GUESS_AND_CANDIDATES,
        public=True,
    )
    WHICH_THING = says(N_("“{name}” could be more than one thing."), Detail.CANDIDATES, public=True)
    TOO_FEW_HELD = says(
        when(
            "who",
            N_("Too few of “{name}” are carried by {who}: {left}."),
            N_("The stash holds too few of “{name}”: {left}."),
        ),
        public=True,
    )
    NO_GEAR = says(
        when("who", N_("No gear is carried by {who}."), N_("The stash holds no gear.")), public=True
    )
    NOTHING_TO_LOOT = says(N_("No fallen foe here carries any gear."))
    NO_ROOM = says(
        when(
            "who",
            N_("{who} has room for only {room} more of “{name}”."),
            N_("The stash has room for only {room} more of “{name}”."),
        ),
        public=True,
    )
    TOO_MANY_THINGS = says(
        when(
            "who",
            N_("{who} cannot list more than {most} of these."),
            N_("The stash cannot list more than {most} things."),
        ),
        public=True,
    )
    WEAPON_HELD = says(N_("{who} already has a weapon called “{name}”."), public=True)
    TO_THE_ARCHIVE = says(N_("{who} is in the archive, where it would be lost from sight."))
    SAME_HOLDER = says(N_("{who} would be both giving and receiving."), public=True)
    ALL_WITH_A_COUNT = says(
        N_("`all` takes no number: name the thing, or leave it out."), public=True
    )
    OUTSIDE_THE_PARTY = says(
        N_("A player hands to the party in their scene or to the stash, and takes from the stash."),
        public=True,
    )


@judges(cmd.Gain)
def _gain(draft: Draft, command: cmd.Gain) -> None:
    holders: Sequence[str | None] = [draft.character(who).id for who in command.people] or [None]
    usual = known_in_party(draft.state, command.name) or Gear(command.name)
    with telling_loads(draft, holders):
        for holder in holders:
            _must_not_be_archived(draft, holder)
            own = stock_of(draft.state, holder, command.name)
            if holder and isinstance(own, Supply):
                refill(draft, holder, own, command.count)
            elif not isinstance(own, Supply):
                _gain_gear(draft, holder, own or usual, command)


def _gain_gear(draft: Draft, holder: str | None, known: Gear, command: cmd.Gain) -> None:
    _must_have_room(draft.state, holder, known, command.count)
    left = count_of(draft.state, holder, known.name) + command.count
    kg = known.kg if command.kg is None else command.kg
    draft.emit(
        ev.GearChanged(holder=holder, name=known.name, change=command.count, left=left, kg=kg)
    )


@judges(cmd.Hand)
def _hand(draft: Draft, command: cmd.Hand) -> cmd.Hand:
    giver = draft.character(command.who)
    if command.to is not None:
        receiver = draft.character(command.to)
        is_a_companion = receiver in draft.state.party and receiver.scene == giver.scene
        if draft.seated and not is_a_companion:
            raise Refusal(GearFault.OUTSIDE_THE_PARTY)
    name = _pass_on(draft, [giver.id], command.to, command.name, command.count, taken=False)
    return evolve(command, name=name)


@judges(cmd.Take)
def _take(draft: Draft, command: cmd.Take) -> cmd.Take:
    if draft.seated and command.sources:
        raise Refusal(GearFault.OUTSIDE_THE_PARTY)
    givers: Sequence[str | None] = [draft.character(who).id for who in command.sources] or [None]
    taker = draft.character(command.who).id
    name = _pass_on(draft, givers, taker, command.name, command.count, taken=True)
    return evolve(command, name=name)


@judges(cmd.Loot)
def _loot(draft: Draft, command: cmd.Loot) -> None:
    if command.people:
        people = [draft.character(who).id for who in command.people]
        _pass_on(draft, people, None, cmd.ALL_GEAR, 1, taken=True)
        return
    there, gone = lootable(draft.state)
    if not pooled([*there, *gone]):
        raise Refusal(GearFault.NOTHING_TO_LOOT)
    if pooled(there):
        _pass_on(draft, [each.id for each in there], None, cmd.ALL_GEAR, 1, taken=True)
    if left_behind := pooled(gone):
        for piece in left_behind:
            _must_have_room(draft.state, None, piece, piece.count)
        draft.emit(ev.Looted(left_behind))


def _pass_on(
    draft: Draft,
    givers: Sequence[str | None],
    receiver: str | None,
    typed: str,
    count: int,
    *,
    taken: bool,
) -> str:
    """Moves `count` in all, from the first givers to have any. Returns the thing's whole name."""
    _must_not_be_archived(draft, receiver)
    if receiver in givers:
        raise Refusal(GearFault.SAME_HOLDER, who=_names(draft.state, [receiver]))
    move = ev.Handed(name=typed, receiver=receiver, taken=taken)
    with telling_loads(draft, [*givers, receiver]):
        if typed == cmd.ALL_GEAR:
            _move_all(draft, givers, move, count)
            return typed
        name, held = _held(draft.state, givers, typed)
        if sum(held.values()) < count:
            who = _names(draft.state, givers)
            raise Refusal(GearFault.TOO_FEW_HELD, who=who, name=name, left=sum(held.values()))
        for giver, available in held.items():
            if share := min(available, count):
                _move(draft, evolve(move, giver=giver, name=name, count=share))
                count -= share
        return name


def _held(
    state: State, givers: Sequence[str | None], typed: str
) -> tuple[str, dict[str | None, int]]:
    """The one name that is meant, and how many each giver has."""
    lists = {giver: belongings(state, giver) for giver in givers}
    spelt = {match_key(name): name for held in lists.values() for name in held}
    found = matching(typed, spelt.values())
    if len(found) > 1:
        raise Refusal(GearFault.WHICH_THING, name=typed, known=found)
    if not found:
        known, who = list(spelt.values()), _names(state, givers)
        near = nearest(typed, known, 1)
        raise Refusal(GearFault.NOT_HELD, who=who, name=typed, known=known, near=near)
    key = match_key(found[0])
    counts = {
        giver: sum(count for name, count in held.items() if match_key(name) == key)
        for giver, held in lists.items()
    }
    return found[0], counts


def _move_all(draft: Draft, givers: Sequence[str | None], move: ev.Handed, count: int) -> None:
    """What a supply of the receiver's has no room for stays where it is."""
    if count != 1:
        raise Refusal(GearFault.ALL_WITH_A_COUNT)
    pieces = [(who, each) for who in givers for each in gear_of(draft.state, who) if each.count]
    if not pieces:
        raise Refusal(GearFault.NO_GEAR, who=_names(draft.state, givers))
    moved = False
    for giver, piece in pieces:
        if share := min(piece.count, _room(draft.state, move.receiver, piece)):
            _move_counted(draft, evolve(move, giver=giver, name=piece.name, count=share), piece)
            moved = True
    if not moved:
        _must_have_room(draft.state, move.receiver, pieces[0][1], 1)


def _move(draft: Draft, move: ev.Handed) -> None:
    """A weapon that is also counted, as gear or as its own supply, goes with the last of them."""
    state = draft.state
    thing, held = stock_of(state, move.giver, move.name), count_of(state, move.giver, move.name)
    share, armed = min(held, move.count), weapon_count(state, move.giver, move.name)
    weapons = max(0, armed - (max(held, armed) - move.count))
    if share and move.receiver and weapon_count(state, move.receiver, move.name):
        weapons = 0
    for _ in range(weapons):
        _move_weapon(draft, evolve(move, count=1, kind="weapon"))
    if thing and share:
        _move_counted(draft, evolve(move, count=share), thing)


def _move_counted(draft: Draft, move: ev.Handed, thing: Supply | Gear) -> None:
    _must_have_room(draft.state, move.receiver, thing, move.count)
    draft.emit(evolve(move, kind="supply" if isinstance(thing, Supply) else "gear"))


def _move_weapon(draft: Draft, move: ev.Handed) -> None:
    state, receiver = draft.state, move.receiver
    loose = loose_weapon(state, move.giver, move.name)
    if receiver is None:
        _must_list_one_more(state, None, len(state.stash.weapons), MOST_STASHED)
    else:
        sheet = state.characters[receiver].sheet
        if sheet.weapon(move.name):
            raise Refusal(GearFault.WEAPON_HELD, who=sheet.name, name=move.name)
        _must_list_one_more(state, receiver, len(sheet.weapons), MOST_ITEMS)
        if loose and loose.needs:
            _must_have_room(state, receiver, loose.needs, 0)
    draft.emit(move)
    feat = state.characters[move.giver].feat if move.giver else None
    if move.giver and feat and feat.reloads and match_key(feat.name) == match_key(move.name):
        draft.emit(ev.FeatAbandoned(move.giver, feat.name))


def _room(state: State, holder: str | None, thing: Supply | Gear) -> int:
    own = stock_of(state, holder, thing.name)
    most = own.most if isinstance(own, Supply) else MOST_OF_ONE
    return most - count_of(state, holder, thing.name)


def _must_not_be_archived(draft: Draft, receiver: str | None) -> None:
    if receiver and draft.character(receiver).archived:
        raise Refusal(GearFault.TO_THE_ARCHIVE, who=draft.state.name(receiver))


def _must_have_room(state: State, holder: str | None, thing: Supply | Gear, count: int) -> None:
    if count > (room := _room(state, holder, thing)):
        raise Refusal(GearFault.NO_ROOM, who=_names(state, [holder]), name=thing.name, room=room)
    if stock_of(state, holder, thing.name):
        return
    if holder is None:
        _must_list_one_more(state, None, len(state.stash.gear), MOST_STASHED)
    elif isinstance(thing, Supply):
        _must_list_one_more(state, holder, len(state.characters[holder].sheet.supplies), MOST_ITEMS)
    else:
        _must_list_one_more(state, holder, len(gear_of(state, holder)), MOST_GEAR)


def _must_list_one_more(state: State, holder: str | None, listed: int, most: int) -> None:
    if listed >= most:
        raise Refusal(GearFault.TOO_MANY_THINGS, who=_names(state, [holder]), most=most)


def _names(state: State, holders: Iterable[str | None]) -> str:
    """Empty for the stash."""
    names = [state.name(who) for who in holders if who]
    return ", ".join(names[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")
