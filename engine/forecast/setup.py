"""The line-up that a forecast is asked about, when it is not the one on the table."""

from collections import defaultdict
from collections.abc import Sequence

from attrs import evolve

from engine.base.record import changed
from engine.base.refusal import Impossible, Refusal
from engine.base.text import match_key
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.people import people_named
from engine.model.state import State
from engine.queries.map import footprint, footprints, standing
from engine.rules.geometry.footprints import distance
from engine.rules.geometry.ground import DOOR, DOORS, LOCKED_DOOR, OPEN_DOOR, SECRET_DOOR
from engine.rules.geometry.walking import Room

_NEAR = 5


def with_party_in(state: State, scene: str) -> State:
    """That scene, where the players' characters arrive as by `send` if they are not there."""
    names = [name for name in state.scenes if match_key(name) == match_key(scene)]
    if not names:
        known = list(filter(None, state.scenes))
        raise Refusal(Impossible.NO_SUCH_SCENE, scene=scene, known=known)
    state = state.within(names[0])
    party = (each for each in state.party if not each.dead)
    absent = tuple(each.id for each in party if each.id not in state.lineup)
    return _after(state, cmd.Send(people=absent)) if absent else state


def with_woken(state: State, people: Sequence[str]) -> State:
    waiting = tuple(who for who in people if state.characters[who].waiting)
    return _after(state, cmd.Wake(people=waiting)) if waiting else state


def in_the_open(state: State, *, on_map: bool = True) -> State:
    """The current scene alone, with no fog and nobody hidden: each side knows where to go.

    People are listed by id, so that the order in which they were added breaks no tie.
    """
    lineup = tuple(sorted(state.lineup))
    people = {who: changed(state.characters[who], hidden=False, unnoticed=False) for who in lineup}
    # The party stays whole, since a dog's side is worked out from its absent master's.
    party = (each.id for each in state.sheets if each.sheet.player)
    for who in (*people_named(state.rolls), *party):
        people.setdefault(who, state.characters[who])
    map = state.scene.map if on_map else None
    map = map and changed(map, fog=False, unseen=frozenset())
    fight = state.fight and changed(state.fight, kind="fight")
    scene = changed(state.scene, lineup=lineup, fight=fight, map=map, calls=(), memories={})
    return changed(state, characters=people, scene=scene, elsewhere={}, prepared={})


def with_doors_unlocked(state: State) -> State:
    """The same state, unless locked or secret doors keep some of those who fight from the others.

    They are then all ordinary doors.
    """
    map, placed = state.scene.map, standing(state)
    figures = [placed[who] for who in state.fighters if who in placed]
    if not (map and figures):
        return state

    def reached(doors: str) -> int:
        room = Room(map.grid.ground.with_doors(doors, OPEN_DOOR).walkable)
        region = room.within(figures[0].area)
        return sum(figure.square in region for figure in figures)

    if reached(DOOR) == reached(DOORS):
        return state
    rows = map.grid.ground.with_doors(LOCKED_DOOR + SECRET_DOOR, DOOR).rows
    unlocked = changed(map, grid=evolve(map.grid, rows=rows))
    return changed(state, scene=changed(state.scene, map=unlocked))


def waiting_groups(state: State) -> list[tuple[str, ...]]:
    """The standing who wait, nearest to the party first.

    They go by group, and otherwise with the copies of their sheet who stand near them.
    """
    people, figures = state.characters, footprints(state)

    def apart(one: str, other: str) -> int:
        return distance(figures[one], figures[other]) if {one, other} <= figures.keys() else 0

    def together(one: str, other: str) -> bool:
        if people[one].group or people[other].group:
            return people[one].group == people[other].group
        origin = people[one].origin
        return origin is not None and origin == people[other].origin and apart(one, other) <= _NEAR

    groups: list[list[str]] = []
    for who in state.lineup:
        if people[who].waiting and not state.is_out(who):
            if not (group := next((each for each in groups if together(each[0], who)), None)):
                groups.append(group := [])
            group.append(who)
    party = next((who for who in state.lineup if people[who].sheet.player), "")
    return sorted(map(tuple, groups), key=lambda group: apart(party, group[0]))


def party_side(state: State) -> str:
    """The key of the players' side or, with no player, of the first to arrive."""
    people = sorted(
        map(state.characters.__getitem__, state.fighters), key=lambda c: not c.sheet.player
    )
    return people[0].side_key if people else ""


def rivals(state: State) -> dict[str, str]:
    """By sheet, the commonest first: the last to arrive of those who stand against the party."""
    party, by_sheet = party_side(state), defaultdict(list)
    for who in state.fighters:
        character = state.characters[who]
        if character.side_key != party and not state.is_out(who):
            by_sheet[character.origin or who].append(who)
    return {sheet: each[-1] for sheet, each in sorted(by_sheet.items(), key=lambda s: -len(s[1]))}


def with_one_more(state: State, like: str) -> State:
    """One more copy of that person's sheet, beside them and in their group."""
    model, figure = state.characters[like], footprint(state, like)
    add = cmd.Add(
        sheet=model.origin or like,
        copies=1,
        side=model.side,
        group=model.group or None,
        at=figure.square if figure else None,
    )
    return _after(state, add)


def without(state: State, who: str) -> State:
    return _after(state, cmd.Remove(person=who))


def _after(state: State, command: cmd.Command) -> State:
    return decide(state, command, DiceSource.seeded(), EVERY_RULE).state
