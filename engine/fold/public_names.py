"""Giving people the names that the players know them by.

A name goes to whoever comes into sight. It is taken back only from someone who is concealed before
being witnessed, and otherwise passes to nobody else until the numbers start afresh.
"""

from collections.abc import Iterable
from itertools import count

from engine.base.record import changed
from engine.base.text import match_key
from engine.fold.base import applies, require
from engine.model.character import Character
from engine.model.events.public_names import Numbered, Witnessed
from engine.model.public_names import PublicName, PublicNames
from engine.model.rolls import Roll, TestRoll
from engine.model.state import State


def named_for_players(state: State, who: str) -> State:
    """Bring this person's name up to date, or give them one if they have come into sight."""
    character, held = state.characters[who], state.public_names.borne.get(who)
    there = state.within(character.scene)
    lined_up = who in there.lineup
    if character.concealed:
        return state
    if memory := there.scene.memories.get(who):
        character = changed(memory.character, unmasked=character.unmasked)
    stem, numbered = _stem(character)
    if held and held.stem == stem and (held.number or not numbered):
        return state
    state = _given_up(state, who)
    if not lined_up or not (held or is_watched(state, character.scene)):
        return state
    number = _number_for(state, character, held.number if held and numbered else 0)
    witnessed = held is not None and held.witnessed
    return _with_names(state, PublicName(who, stem, number, character.origin, witnessed))


def name_withdrawn(state: State, who: str) -> State:
    """For someone just concealed. One who is on their way to another scene was seen to leave."""
    held = state.public_names.borne.get(who)
    lined_up = who in state.lineup or state.is_elsewhere(who)
    return _taken_back(state, held) if held and lined_up and not held.witnessed else state


def named_afresh(state: State, who: str) -> State:
    """For someone who joins a line-up. A copy is a new person, even under an id used before."""
    return _given_up(state, who, for_good=state.characters[who].origin is not None)


def renamed_for_players(state: State, who: str) -> State:
    """After a change of sheet. A player's character has their name, whoever went by it."""
    character, names = state.characters[who], state.public_names
    if not character.sheet.player:
        return named_for_players(state, who)
    _, numbered = _stem(character)
    for name in () if numbered else names.borne.values():
        if name.bearer != who and match_key(name.text) == match_key(character.name):
            state = _displaced(state, name)
    for each in (who, *state.within(character.scene).lineup):
        state = named_for_players(state, each)
    return state


def witnessed_in(state: State, roll: Roll) -> State:
    """Players see a test, and only their own questions."""
    if isinstance(roll, TestRoll):
        people = [roll.who, *roll.targets]
    elif state.characters[roll.who].sheet.player:
        people = [roll.who, roll.target] if roll.target else [roll.who]
    else:
        return state
    borne, memories = state.public_names.borne, state.scene.memories
    fresh = [who for who in people if who in borne and not borne[who].witnessed]
    if not fresh or not is_watched(state, state.current):
        return state
    seen = (who for who in fresh if not state.characters[who].concealed and who not in memories)
    return _witnessed(state, Witnessed(tuple(seen)))


def numbers_restarted(state: State) -> State:
    """For each stem that nobody bears any more, and whose sheets have no copy left anywhere."""
    names, scenes = state.public_names, state.scenes.values()
    present = {who for scene in scenes for who in (*scene.lineup, *scene.memories)}
    in_use = {sheet for scene in scenes for sheet in scene.numbered}
    ended = {match_key(name.stem) for name in names.given}
    ended -= {match_key(name.stem) for who, name in names.borne.items() if who in present}
    ended -= {match_key(name.stem) for name in names.given if name.origin in in_use}
    borne = {who: name for who, name in names.borne.items() if match_key(name.stem) not in ended}
    former = tuple(name for name in names.former if match_key(name.stem) not in ended)
    return changed(state, public_names=PublicNames(borne, former))


def is_watched(state: State, scene: str) -> bool:
    """Whether any player sees this scene."""
    return state.holds_a_player(scene) or state.watched == scene


@applies(Witnessed)
def _witnessed(state: State, event: Witnessed) -> State:
    require(state, *event.people)
    names = filter(None, map(state.public_names.borne.get, event.people))
    return _with_names(state, *(changed(name, witnessed=True) for name in names))


@applies(Numbered)
def _numbered(state: State, event: Numbered) -> State:
    wished = changed(state.public_names.borne[event.who], number=event.number)
    state = _with_names(state, wished)
    for name in state.public_names.borne.values():
        if name.bearer != event.who and match_key(name.text) == match_key(wished.text):
            state = _displaced(state, name)
    return state


def _stem(character: Character) -> tuple[str, bool]:
    """With whether a number always follows it, as it does for a copy with no name of its own."""
    if character.origin is None:
        return character.alias or character.name, False
    stem = character.name.removesuffix(f" {character.number}")
    return character.alias or stem, bool(character.alias) or stem != character.name


def _number_for(state: State, character: Character, wished: int) -> int:
    """Their own former one, or `wished` if it is free, or none if they need none, or the next."""
    who, (stem, numbered) = character.id, _stem(character)
    names = state.public_names
    if character.sheet.player and not numbered:
        return 0
    if own := next((n for n in names.former if (n.bearer, n.stem) == (who, stem)), None):
        wished = own.number
    # A true name is nobody else's to keep, once they have given it up.
    rivals = names.given if numbered or character.alias else names.borne.values()
    is_complete = wished > 0 or not numbered
    if is_complete and _is_free(state, PublicName(who, stem, wished), rivals):
        return wished
    return _next_number(state, who, stem, least=1 if numbered else 2)


def _is_free(state: State, name: PublicName, rivals: Iterable[PublicName]) -> bool:
    party = (c for c in state.characters.values() if c.origin is None and c.sheet.player)
    taken = [c.name for c in party if c.id != name.bearer]
    if name.number:  # Two different numbers never read alike, and a crowd has hundreds.
        rivals = [each for each in rivals if each.number in (0, name.number)]
    taken += [each.text for each in rivals if each.bearer != name.bearer]
    return match_key(name.text) not in map(match_key, taken)


def _next_number(state: State, who: str, stem: str, least: int) -> int:
    given, key = state.public_names.given, match_key(stem)
    stems = {each for each in {name.stem for name in given} if match_key(each) == key}
    highest = max([name.number for name in given if name.stem in stems], default=0)
    numbers = count(max(least, highest + 1))
    return next(n for n in numbers if _is_free(state, PublicName(who, stem, n), given))


def _displaced(state: State, name: PublicName) -> State:
    number = _next_number(state, name.bearer, name.stem, least=2)
    return _with_names(state, changed(name, number=number))


def _taken_back(state: State, name: PublicName) -> State:
    """The later numbers close the gap, unless one of them has to stay as it is."""
    names, key = state.public_names, match_key(name.stem)
    borne = {who: each for who, each in names.borne.items() if who != name.bearer}
    later = sorted(
        (n for n in borne.values() if n.number > name.number and match_key(n.stem) == key),
        key=lambda each: each.number,
    )
    present = {who for scene in state.scenes.values() for who in scene.lineup}
    movable = all(not each.witnessed and each.bearer in present for each in later)
    used_before = any(n.number >= name.number and match_key(n.stem) == key for n in names.former)
    if movable and not used_before:
        if not name.number:
            later = [each for each in later if not _stem(state.characters[each.bearer])[1]]
        for ahead, each in zip((name, *later), later, strict=False):
            borne[each.bearer] = changed(each, number=ahead.number)
    return changed(state, public_names=PublicNames(borne, names.former))


def _given_up(state: State, who: str, *, for_good: bool = False) -> State:
    names = state.public_names
    if who not in names.borne:
        return state
    borne = dict(names.borne)
    name = changed(borne.pop(who), bearer="" if for_good else who)
    former = names.former if name in names.former else (*names.former, name)
    return changed(state, public_names=PublicNames(borne, former))


def _with_names(state: State, *given: PublicName) -> State:
    names = state.public_names
    borne = {**names.borne, **{name.bearer: name for name in given}}
    return changed(state, public_names=PublicNames(borne, names.former))
