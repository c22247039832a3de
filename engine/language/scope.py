"""What names are looked up in."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from engine.base.refusal import Refusal
from engine.base.text import matching, nearest
from engine.language.directory import MOST_OFFERED, Directory, directory_of, lineup_of
from engine.language.faults import Unclear
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State


@frozen
class Scope:
    state: State
    actor: str | None = None
    french: bool = False
    """For writing and completing. Reading always takes both languages."""
    seated: bool = False
    """For a player's seat: `actor` always acts, and the GM's verbs and options are refused."""
    waking: bool = False
    """Whether a side and `all` mean those who wait, rather than the others."""
    living: bool = False
    """Whether plurals leave out the dead."""

    @property
    def sheet(self) -> Sheet:
        """The actor's, or a blank one."""
        return self.state.characters[self.actor].sheet if self.actor else Sheet(name="")

    @property
    def lined_up(self) -> list[Character]:
        """In the order of the queue."""
        return lineup_of(self.state).characters

    @property
    def lined_up_ids(self) -> dict[str, str]:
        """By name."""
        return lineup_of(self.state).ids

    @property
    def directory(self) -> Directory:
        return directory_of(self.state.characters)

    def place(self, who: str | None) -> int:
        """In the queue. Anyone else comes after it."""
        places = lineup_of(self.state).places
        return places.get(who or "", len(places))

    def called(self, typed: str) -> list[str]:
        """The names that `typed` is or begins: in the line-up, or failing that among the sheets."""
        found = lineup_of(self.state).names.matching(typed) or self.directory.sheets.matching(typed)
        return [typed] if _is_among(typed, found) else found

    def person(self, typed: str) -> str:
        """The id of the one person called so. Copies in other scenes are the last resort."""
        found = self.called(typed) or self.directory.copies.matching(typed)
        name = _the_one(typed, found)
        if name is None:
            here, sheets = list(self.lined_up_ids), self.directory.sheets
            raise _unknown(typed, "person", sheets.after(here), sheets.near(typed, here))
        directory = self.directory
        return (
            self.lined_up_ids.get(name) or directory.sheet_ids.get(name) or directory.copy_ids[name]
        )

    def person_with_sheet(self, typed: str) -> str:
        sheets = self.directory.sheets
        name = _the_one(typed, sheets.matching(typed))
        if name is None:
            raise _unknown(typed, "sheet", sheets.names, sheets.near(typed))
        return self.directory.sheet_ids[name]


def pick(typed: str, names: Iterable[str], what: str, owner: str = "") -> str:
    """The one name that `typed` is, or begins. `what` and `owner` are for the refusal."""
    known = list(names)
    if (found := pick_if_known(typed, known)) is not None:
        return found
    raise _unknown(typed, what, known, nearest(typed, known), owner)


def pick_if_known(typed: str, names: Iterable[str]) -> str | None:
    return _the_one(typed, matching(typed, names))


def _the_one(typed: str, found: Sequence[str]) -> str | None:
    if _is_among(typed, found):
        return typed
    if len(found) > 1:
        raise Refusal(Unclear.AMBIGUOUS_NAME, typed=typed, known=found)
    return found[0] if found else None


def _is_among(typed: str, found: Sequence[str]) -> bool:
    """A whole name finds only its other spellings, so a long list cannot hold it."""
    return len(found) <= MOST_OFFERED and typed in found


def _unknown(typed: str, what: str, known: list[str], near: list[str], owner: str = "") -> Refusal:
    return Refusal(
        Unclear.UNKNOWN_NAME, typed=typed, what=what, owner=owner, known=known, near=near
    )
