"""Joining, leaving and hiding."""

from attrs import evolve

from engine.fold.base import applies, changed, require, with_character, with_fight
from engine.model import events as ev
from engine.model.state import Character, State


@applies(ev.Joined)
def _joined(state: State, event: ev.Joined) -> State:
    if event.origin is not None:
        state = _with_copy(state, event, event.origin)
    state = with_character(state, event.who, chosen_side=event.side, hidden=True)
    state = changed(state, lineup=(*state.lineup, event.who))
    return state if event.hidden else _appeared(state, ev.Appeared(event.who))


def _with_copy(state: State, event: ev.Joined, origin: str) -> State:
    model = state.characters[origin].sheet
    copy = Character(
        id=event.who,
        sheet=evolve(model, name=f"{model.name} {event.number}"),
        origin=origin,
        number=event.number,
        aubaines=model.aubaines,
    )
    highest = max(event.number, state.numbered.get(origin, 0))
    return changed(
        state,
        characters={**state.characters, event.who: copy},
        numbered={**state.numbered, origin: highest},
    )


@applies(ev.Hid)
def _hid(state: State, event: ev.Hid) -> State:
    """A copy gives back its public number, and the later ones close the gap."""
    character = state.characters[event.who]
    if character.origin is not None and character.public_number:
        for twin in state.characters.values():
            if twin.origin == character.origin and twin.public_number > character.public_number:
                state = with_character(state, twin.id, public_number=twin.public_number - 1)
        shown = state.shown[character.origin] - 1
        state = changed(state, shown={**state.shown, character.origin: shown})
    return with_character(state, event.who, hidden=True, public_number=0)


@applies(ev.Appeared)
def _appeared(state: State, event: ev.Appeared) -> State:
    character = state.characters[event.who]
    if character.origin is None or character.public_number:
        return with_character(state, event.who, hidden=False)
    number = state.shown.get(character.origin, 0) + 1
    state = changed(state, shown={**state.shown, character.origin: number})
    return with_character(state, event.who, hidden=False, public_number=number)


@applies(ev.Left)
def _left(state: State, event: ev.Left) -> State:
    state = _off_the_field(state, (event.who,))
    if state.fight is None:
        return state
    fight, who = state.fight, event.who
    order = tuple(other for other in fight.order if other != who)
    # Whoever was placed before the leaver keeps that place, now before the next in line.
    heirs = [*fight.order[fight.order.index(who) + 1 :], ""] if who in fight.order else [""]
    placings = tuple(
        (placed, next(heir for heir in heirs if heir != placed) if before == who else before)
        for placed, before in fight.placings
        if placed != who
    )
    return with_fight(
        state,
        order=order,
        placings=placings,
        delayed=fight.delayed - {who},
        active=None if fight.active == who else fight.active,
    )


@applies(ev.FightEnded)
def _fight_ended(state: State, event: ev.FightEnded) -> State:
    return changed(_off_the_field(state, state.lineup), fight=None, numbered={}, shown={})


def _off_the_field(state: State, people: tuple[str, ...]) -> State:
    """Copies vanish; the others keep only what lasts between fights."""
    characters = dict(state.characters)
    for who in people:
        if characters[who].origin is not None:
            del characters[who]
        else:
            characters[who] = changed(
                characters[who],
                chosen_side="",
                hidden=False,
                action_reserve=0,
                reaction_reserve=0,
                feat=None,
            )
    lineup = tuple(who for who in state.lineup if who not in people)
    return changed(state, characters=characters, lineup=lineup)


@applies(ev.Prepared)
def _prepared(state: State, event: ev.Prepared) -> State:
    require(state, *(member.sheet for member in event.members))
    return changed(state, prepared={**state.prepared, event.title: event.members})
