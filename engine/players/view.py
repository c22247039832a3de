"""The state as the players may know it."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import evolve, frozen

from engine.model.rolls import QuestionRoll, TestRoll
from engine.model.sheet import Sheet
from engine.model.state import Character, Fight, State


class Shape(StrEnum):
    """All that the players learn of an NPC's wounds. None is the name of a wound level."""

    UNHURT = auto()
    BRUISED = auto()
    BLOODIED = auto()
    REELING = auto()
    OUT = auto()
    DEAD = auto()

    @property
    def out(self) -> bool:
        return self in (Shape.OUT, Shape.DEAD)


@frozen
class PlayersView:
    known: State
    """Built afresh, so that a new field stays secret until it is copied in here.

    It has the players' characters whole, and a bare name for each NPC in sight.
    """
    shapes: Mapping[str, Shape]
    """For those NPCs."""

    @property
    def party(self) -> list[Character]:
        return [character for character in self.known.sheets if character.id not in self.shapes]


def players_view(state: State, viewer: str | None = None) -> PlayersView:
    """`viewer` is a seat's own character, who sees themselves even while hidden."""
    people = {
        who: _as_seen(character, out=state.track(who).out)
        for who, character in state.characters.items()
        if in_sight(state, who, viewer)
    }
    known = State(
        characters=people,
        lineup=tuple(who for who in state.lineup if who in people),
        fight=state.fight and _fight_as_seen(state.fight, people),
        rolls=tuple(
            own_test(roll) if isinstance(roll, TestRoll) else own_question(roll)
            for roll in state.rolls
            if roll.who in people and is_ally(state, roll.who)
        ),
        pot=state.pot,
        rules=state.rules,
        session=state.session,
        session_title=state.session_title,
    )
    return PlayersView(known, {who: shape(state, who) for who in people if not is_ally(state, who)})


def in_sight(state: State, who: str | None, viewer: str | None) -> bool:
    character = state.characters.get(who or "")
    if character is None or (character.hidden and who != viewer):
        return False
    return character.sheet.player or who in state.lineup


def is_ally(state: State, who: str) -> bool:
    return state.characters[who].sheet.player


def shape(state: State, who: str) -> Shape:
    track = state.track(who)
    if track.out:
        return Shape.DEAD if state.characters[who].dead else Shape.OUT
    share = track.ticked / track.total
    if share > 1 / 2:
        return Shape.REELING
    return Shape.BLOODIED if share > 1 / 4 else Shape.BRUISED if share else Shape.UNHURT


def public_name(character: Character) -> str:
    """Copies are numbered in the order that the players saw them."""
    stem = character.name.removesuffix(f" {character.number}")
    renumbered = character.public_number and stem != character.name
    return f"{stem} {character.public_number}" if renumbered else character.name


def own_test(roll: TestRoll) -> TestRoll:
    """A player's roll, less what it says of its targets."""
    return evolve(roll, blows=())


def own_question(roll: QuestionRoll) -> QuestionRoll:
    return evolve(roll, target=None, win=None)


def _as_seen(character: Character, *, out: bool) -> Character:
    name = public_name(character)
    if character.sheet.player:
        return evolve(character, sheet=evolve(character.sheet, name=name, notes=""), hidden=False)
    # A stand-in track, clear or full, is enough to tell who is still worth attacking.
    return Character(id=character.id, sheet=Sheet(name=name), dead=out)


def _fight_as_seen(fight: Fight, people: Mapping[str, Character]) -> Fight:
    return Fight(
        title=fight.title,
        sequence=fight.sequence,
        active=fight.active if fight.active in people else None,
        order=tuple(who for who in fight.order if who in people),
        breathing=fight.breathing.intersection(people),
    )
