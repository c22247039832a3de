"""What names are looked up in."""

from collections.abc import Iterable

from attrs import frozen

from engine.base.refusal import Refusal
from engine.base.text import matching, nearest
from engine.language.faults import Unclear
from engine.model.sheet import Sheet
from engine.model.state import Character, State


@frozen
class Scope:
    state: State
    actor: str | None = None
    french: bool = False
    """For writing and completing. Reading always takes both languages."""
    seated: bool = False
    """For a player's seat: `actor` always acts, and the GM's figures are out of reach."""

    @property
    def sheet(self) -> Sheet:
        """The actor's, or a blank one."""
        return self.state.characters[self.actor].sheet if self.actor else Sheet(name="")

    @property
    def lined_up(self) -> list[Character]:
        state = self.state
        return [
            state.characters[who] for who in (state.fight.order if state.fight else state.lineup)
        ]

    def person(self, typed: str) -> str:
        """Someone in the fight, and only failing that someone with a sheet."""
        lined_up = self.lined_up
        found = matching(typed, (character.name for character in lined_up))
        return _id_of(typed, lined_up if found else [*lined_up, *self.state.sheets], "person")

    def person_with_sheet(self, typed: str) -> str:
        return _id_of(typed, self.state.sheets, "sheet")


def _id_of(typed: str, characters: list[Character], what: str) -> str:
    ids = {character.name: character.id for character in characters}
    return ids[pick(typed, ids, what)]


def pick(typed: str, names: Iterable[str], what: str, owner: str = "") -> str:
    """The one name that `typed` is, or begins. `what` and `owner` are for the refusal."""
    known = list(names)
    if (found := pick_if_known(typed, known)) is not None:
        return found
    near = nearest(typed, known)
    raise Refusal(Unclear.UNKNOWN_NAME, typed=typed, what=what, owner=owner, known=known, near=near)


def pick_if_known(typed: str, names: Iterable[str]) -> str | None:
    found = matching(typed, names)
    if len(found) > 1 and typed not in found:
        raise Refusal(Unclear.AMBIGUOUS_NAME, typed=typed, known=found)
    return typed if typed in found else next(iter(found), None)
