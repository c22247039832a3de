"""The state as the players believe it to be, with those out of sight as they last saw them."""

from collections.abc import Mapping

from engine.base.record import changed
from engine.model.scene import Listing, Memory
from engine.model.state import State


def as_last_seen(state: State) -> State:
    """Whoever has left unseen is still there, and has no figure."""
    scene, fight = state.scene, state.fight
    if not scene.memories:
        return state
    characters, lined_up = dict(state.characters), set(scene.lineup)
    for who, memory in scene.memories.items():
        seen = memory.character
        if who in lined_up and not (true := characters[who]).unnoticed:
            # Hiding and unmasking are the GM's word, which needs no sight.
            seen = changed(seen, hidden=true.hidden, unmasked=true.unmasked)
        characters[who] = seen
    listed = _restored(tuple(state.characters), "characters", scene.memories)
    if fight is not None:
        active = {who: m for who, m in scene.memories.items() if not m.character.waiting}
        order = [who for who in fight.order if who in active or who not in scene.memories]
        groups = {who: group for who, group in fight.groups.items() if who not in scene.memories}
        groups |= {who: m.character.group for who, m in active.items() if m.character.group}
        fight = changed(
            fight,
            order=_restored(tuple(order), "order", active),
            groups=groups,
            breathing=fight.breathing.difference(scene.memories),
        )
    scene = changed(scene, lineup=_restored(scene.lineup, "lineup", scene.memories), fight=fight)
    return changed(state, characters={who: characters[who] for who in listed}, scene=scene)


def _restored(
    people: tuple[str, ...], listing: Listing, memories: Mapping[str, Memory]
) -> tuple[str, ...]:
    """With those who are missing from it put back, each behind whoever came before them."""
    listed, present = list(people), set(people)
    for who, memory in sorted(memories.items(), key=lambda m: len(m[1].behind.get(listing, ()))):
        if who not in present:
            before = (each for each in memory.behind.get(listing, people)[::-1] if each in present)
            listed.insert(next((listed.index(each) + 1 for each in before), 0), who)
            present.add(who)
    return tuple(listed)
