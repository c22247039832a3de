"""The campaign's names, indexed so that a key at the prompt costs the same with any number."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter

from engine.base.memo import by_identity
from engine.base.text import match_key, nearest
from engine.model.character import Character
from engine.model.state import State

MOST_OFFERED = 40
"""Past this many names, typing another letter is quicker than looking through them."""

_AFTER_ALL = "\U0010ffff"
_NEIGHBOURS = 15


class NameIndex:
    """Names sorted by their match key. Short answers come back in the order given."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list(names)
        self._rank = {name: at for at, name in enumerate(names)}
        self._sorted = sorted(self._rank, key=match_key)
        self._keys = [match_key(name) for name in self._sorted]

    def matching(self, typed: str) -> list[str]:
        """As `engine.base.text.matching`."""
        wanted = match_key(typed)
        if not wanted:
            return []
        found = self._between(wanted, wanted + "\0")
        if not found and wanted[-1].isdigit():  # The digits sort just before the colon.
            found = self._between(wanted, wanted + "0")
            found += self._between(wanted + ":", wanted + _AFTER_ALL)
        elif not found:
            found = self._between(wanted, wanted + _AFTER_ALL)
        return self._in_order(found) if len(found) <= MOST_OFFERED else found

    def beginning(self, typed: str) -> list[str]:
        """The first few that begin so."""
        wanted = match_key(typed)
        if not wanted:
            return self.names[:MOST_OFFERED]
        return self._in_order(self._between(wanted, wanted + _AFTER_ALL)[:MOST_OFFERED])

    def after(self, others: list[str]) -> list[str]:
        """`others`, then the names that are not among them."""
        rest = self.names.copy()
        for at in sorted({self._rank[name] for name in others if name in self._rank}, reverse=True):
            del rest[at]
        return others + rest

    def near(self, typed: str, others: Sequence[str] = ()) -> list[str]:
        """What `typed` may be a misspelling of, of `others` and those that begin or end alike."""
        wanted = match_key(typed)
        keys, names = self._backwards
        alike = _around(self._sorted, bisect_left(self._keys, wanted))
        alike += _around(names, bisect_left(keys, wanted[::-1]))
        return nearest(typed, [*others, *alike])

    @cached_property
    def _backwards(self) -> tuple[list[str], list[str]]:
        pairs = sorted(
            (key[::-1], name) for key, name in zip(self._keys, self._sorted, strict=True)
        )
        return [key for key, _ in pairs], [name for _, name in pairs]

    def _between(self, first: str, beyond: str) -> list[str]:
        return self._sorted[bisect_left(self._keys, first) : bisect_left(self._keys, beyond)]

    def _in_order(self, names: list[str]) -> list[str]:
        return sorted(names, key=self._rank.__getitem__)


def _around(names: list[str], at: int) -> list[str]:
    start = max(0, min(at - _NEIGHBOURS, len(names) - 2 * _NEIGHBOURS))
    return names[start : start + 2 * _NEIGHBOURS]


@lru_cache(maxsize=8)
def _indexed(
    ids: tuple[str, ...], names: tuple[str, ...], origins: tuple[str | None, ...]
) -> tuple[dict[str, str], dict[str, str], NameIndex, NameIndex]:
    """The ids of the sheets and of the copies, then their names. Most steps change none."""
    everyone = list(zip(ids, names, origins, strict=True))
    sheets = {name: id for id, name, origin in everyone if origin is None}
    copies = {name: id for id, name, origin in everyone if origin is not None}
    return sheets, copies, NameIndex(list(sheets)), NameIndex(list(copies))


class Directory:
    """What is looked up among all the characters of a state, in any scene."""

    def __init__(self, characters: Mapping[str, Character]) -> None:
        self.characters = characters
        names, origins = (
            tuple(map(attrgetter(field), characters.values())) for field in ("sheet.name", "origin")
        )
        indexed = _indexed(tuple(characters), names, origins)
        self.sheet_ids, self.copy_ids, self.sheets, self.copies = indexed

    @cached_property
    def players(self) -> list[Character]:
        return [c for c in self.characters.values() if c.sheet.player and not c.archived]

    @cached_property
    def sides(self) -> dict[str, str]:
        """By match key."""
        return {character.side_key: character.side for character in self.characters.values()}

    @cached_property
    def states(self) -> list[str]:
        held = (condition for c in self.characters.values() for condition in c.conditions)
        return list(dict.fromkeys(condition.name for condition in held))

    def matching(self, typed: str) -> list[str]:
        """The names, of sheets or of copies, that `typed` is or begins."""
        return self.sheets.matching(typed) + self.copies.matching(typed)

    def holds(self, name: str) -> bool:
        """Whether that is someone's whole name."""
        found = self.sheets.matching(name)[:1] + self.copies.matching(name)[:1]
        return match_key(name) in map(match_key, found)


class Lineup:
    """Those lined up in a state's current scene."""

    def __init__(self, state: State) -> None:
        queue = dict.fromkeys([*(state.fight.order if state.fight else ()), *state.lineup])
        self.characters = [state.characters[who] for who in queue]
        """In the order of the queue, then those who have yet to join it."""
        self.ids = {character.name: character.id for character in self.characters}
        self.names = NameIndex(list(self.ids))
        self.places = {who: at for at, who in enumerate(queue)}


directory_of = by_identity(Directory)
lineup_of = by_identity(Lineup)
