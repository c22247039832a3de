"""What the players know of people: who is there, under which name, and as they last saw them."""

from attrs import evolve

from engine.base.record import changed
from engine.fold.base import applies, with_character, with_scene
from engine.fold.letters import keeps_letters
from engine.fold.public_names import name_withdrawn, named_for_players
from engine.model import events as ev
from engine.model.scene import Listing, Memory
from engine.model.state import State
from engine.queries.memories import as_last_seen


@applies(ev.Hid)
def _hid(state: State, event: ev.Hid) -> State:
    name = state.public_names.borne.get(event.who)
    hide = keeps_letters(_hidden) if name and name.witnessed else _hidden
    return hide(state, event)


def _hidden(state: State, event: ev.Hid) -> State:
    return name_withdrawn(with_character(state, event.who, hidden=True), event.who)


@applies(ev.Appeared)
@keeps_letters
def _appeared(state: State, event: ev.Appeared) -> State:
    return named_for_players(with_character(state, event.who, hidden=False), event.who)


@applies(ev.Fogged)
def _fogged(state: State, event: ev.Fogged) -> State:
    return name_withdrawn(with_character(state, event.who, unnoticed=True), event.who)


@applies(ev.Noticed)
@keeps_letters
def _noticed(state: State, event: ev.Noticed) -> State:
    return named_for_players(with_character(state, event.who, unnoticed=False), event.who)


@applies(ev.Sighted)
def _sighted(state: State, event: ev.Sighted) -> State:
    for who in event.people:
        state = with_character(state, who, met=True)
    return state


@applies(ev.Unmasked)
def _unmasked(state: State, event: ev.Unmasked) -> State:
    return named_for_players(with_character(state, event.who, unmasked=True), event.who)


@applies(ev.LostSight)
def _lost_sight(state: State, event: ev.LostSight) -> State:
    memory = Memory(state.characters[event.who])
    return with_scene(state, memories={**state.scene.memories, event.who: memory})


@applies(ev.SeenAgain)
@keeps_letters
def _seen_again(state: State, event: ev.SeenAgain) -> State:
    memories = dict(state.scene.memories)
    # Today's step may rest on a memory that the upgrade of an old log worked out.
    memories.pop(event.who, None)
    state = with_scene(state, memories=memories)
    return named_for_players(state, event.who) if event.who in state.lineup else state


def keeping_place(state: State, who: str) -> State:
    """Someone who is about to leave unseen keeps their place in the players' lists."""
    if who not in state.scene.memories:
        return state
    seen = as_last_seen(state)
    lists: dict[Listing, tuple[str, ...]] = {
        "characters": tuple(seen.characters),
        "lineup": seen.lineup,
        "order": seen.fight.order if seen.fight else (),
    }
    behind = {name: each[: each.index(who)] for name, each in lists.items() if who in each}
    memory = Memory(seen.characters[who], behind)
    return with_scene(state, memories={**state.scene.memories, who: memory})


def rejoining(state: State, who: str) -> State:
    """Whoever comes back is listed last, so nobody remembered keeps a place behind them."""
    if not any(memory.behind for memory in state.scene.memories.values()):
        return state
    # A sheet never leaves the characters, but a copy is made afresh.
    moved = (
        ("lineup", "order", "characters") if state.characters[who].origin else ("lineup", "order")
    )

    def without_them(memory: Memory) -> Memory:
        behind = {
            listing: tuple(each for each in ahead if each != who) if listing in moved else ahead
            for listing, ahead in memory.behind.items()
        }
        return evolve(memory, behind=behind)

    memories = {each: without_them(memory) for each, memory in state.scene.memories.items()}
    return with_scene(state, memories=memories)


def memories_after_fight(state: State, end: ev.FightEnded) -> dict[str, Memory]:
    """Of those whom the players take to be still there."""
    return {
        who: evolve(memory, character=changed(memory.character, waiting=True))
        for who, memory in state.scene.memories.items()
        if end.stay or who in end.kept or memory.character.waiting
    }
