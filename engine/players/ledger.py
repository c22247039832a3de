"""Reading a run of set-up, to find what it has changed in the end."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from attrs import evolve

from engine.model.state import State
from engine.players.scenery import GROUND, Kind, Piece, Scenery, is_another_map, is_still_known
from engine.queries.memories import as_last_seen


class Change(NamedTuple):
    number: int
    """Of the step at which it is told."""
    piece: Piece
    old: Any
    new: Any
    state: State | None = None
    """The one to tell it from. None if it is told otherwise, or needs no word."""
    left: bool = False
    """Whether it is an NPC seen to leave a fight."""


class Look(NamedTuple):
    state: State
    scenery: dict[Piece, Any]


class Ledger:
    """What has been told of each piece, against how it stands, as a run is read."""

    def __init__(self, look: Look, first: int, *, arriving: bool) -> None:
        self.start = {} if arriving else look.scenery
        self._found = look.scenery if arriving else {}
        """What was there when the players came, which needs no sentence."""
        self._told = dict(self.start)
        self._latest = look._replace(scenery=dict(look.scenery))
        self._changed_at = dict.fromkeys(self._found, first)
        """The step at which each piece first came to be as it stands."""
        self._values: dict[Piece, list[tuple[Any, int]]] = {}
        """Those that each has had since it was last told, with their steps."""
        self._appeared_at = dict(self._changed_at)
        """For what is new in this run. It is told there, however it was touched up later."""
        self._changes: list[Change] = []

    def settle(self, look: Look, number: int) -> None:
        """The wounds of a roll come of play, and are told with it."""
        for piece in self._known_npcs():
            was, now = self._latest.scenery.get(piece), look.scenery.get(piece)
            if was and now and was.npc.shape != now.npc.shape:
                told = self._told[piece]
                shape = now.npc.shape
                self._accept(number, piece, told._replace(npc=evolve(told.npc, shape=shape)))
        self._see(look, number)

    def take(self, look: Look, number: int) -> None:
        """What befell someone known is told before they go, or before their fight ends."""
        before = self._latest
        ending = before.state.fight is not None and look.state.fight is None
        for piece in self._known_npcs():
            gone = piece not in look.scenery and piece.subject not in look.state.lineup
            if gone or ending:
                self._tell(piece)
                if gone and before.state.fight and not ending and piece in before.scenery:
                    old = self._told.pop(piece)
                    self._changes.append(Change(number, piece, old, None, before.state, left=True))
                else:
                    self._accept(number, piece, look.scenery.get(piece))
        self._see(look, number)

    def keep_to(self, later: Scenery) -> None:
        """Forget what is new in this run and is not to be seen in `later`."""
        now = self._latest.scenery
        ground_holds = GROUND not in now or is_still_known(now[GROUND], later.get(GROUND))

        def holds(piece: Piece) -> bool:
            person = Piece(Kind.NPC, piece.subject)
            if piece.kind is Kind.NPC:
                return piece in self._told or now.get(piece) == later.get(piece)
            in_party = piece.kind is Kind.FIGURE and person not in now
            as_it_was = now.get(piece) == later.get(piece)
            return ground_holds and (piece == GROUND or in_party or as_it_was)

        for piece in [piece for piece in self._changed_at if not holds(piece)]:
            del self._changed_at[piece]

    def closed(self) -> list[Change]:
        now, changed_at = self._latest.scenery, self._changed_at
        old_ground = self._told.get(GROUND) or self._found.get(GROUND)
        if GROUND in changed_at and is_another_map(old_ground, now.get(GROUND)):
            changed_at[GROUND] = self._appeared_at[GROUND] if GROUND in now else changed_at[GROUND]
            self._clear_the_map(changed_at[GROUND])
        new = [piece for piece in changed_at if piece in now and piece not in self._told]
        changed_at |= {piece: self._appeared_at.get(piece, changed_at[piece]) for piece in new}
        places = {who: at for at, who in enumerate(as_last_seen(self._latest.state).lineup)}
        pieces = sorted(changed_at, key=lambda p: (p.kind, places.get(p.subject, 0), p.subject))
        for piece in pieces:
            changed_at[piece] = max(changed_at.get(each, 0) for each in _needed_by(piece))
        for piece in pieces:
            self._tell(piece)
        return self._changes

    def _clear_the_map(self, number: int) -> None:
        """What stood on the old one goes with no word, and all that is on the new one is told."""
        self._found = {p: value for p, value in self._found.items() if p.kind is Kind.NPC}
        for piece in [each for each in self._told if each.kind in (Kind.MARK, Kind.FIGURE)]:
            self._accept(number, piece, None)
            if piece in self._latest.scenery:
                self._changed_at.setdefault(piece, number)

    def _known_npcs(self) -> list[Piece]:
        return [piece for piece in self._told if piece.kind is Kind.NPC]

    def _see(self, look: Look, number: int) -> None:
        was, now = self._latest.scenery, look.scenery
        differing = [piece for piece in {**was, **now} if was.get(piece) != now.get(piece)]
        for piece in differing:
            values = self._values.setdefault(piece, [])
            values.append((now.get(piece), number))
            self._changed_at[piece] = next(at for value, at in values if value == now.get(piece))
        self._appeared_at |= {piece: number for piece in differing if piece not in was}
        if GROUND in now and is_another_map(was.get(GROUND), now[GROUND]):
            self._appeared_at[GROUND] = number
        self._latest = look

    def _tell(self, piece: Piece) -> None:
        number = self._changed_at.pop(piece, None)
        old, new = self._told.get(piece), self._latest.scenery.get(piece)
        if number is None or old == new:
            return
        if old is None and piece in self._found:
            found = self._found[piece]
            is_news = piece.kind is not Kind.NPC and found != new
            old = (found if piece == GROUND else None) if is_news else new
        self._changes.append(Change(number, piece, old, new, self._latest.state))
        self._note(piece, new)

    def _accept(self, number: int, piece: Piece, value: Any) -> None:
        self._changes.append(Change(number, piece, None, value))
        self._note(piece, value)

    def _note(self, piece: Piece, value: Any) -> None:
        self._values.pop(piece, None)
        if value is None:
            self._told.pop(piece, None)
        else:
            self._told[piece] = value


def _needed_by(piece: Piece) -> Iterable[Piece]:
    """Itself, and those that must not be told after it."""
    match piece.kind:
        case Kind.FIGURE:
            return piece, GROUND, Piece(Kind.NPC, piece.subject)
        case Kind.MARK:
            return piece, GROUND
    return (piece,)
