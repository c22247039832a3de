"""Whom to leave out of the players' past, because they were concealed before being witnessed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import define

from engine.base.record import changed
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.public_names import PublicName, PublicNames
from engine.model.state import State

_REWORDING = frozenset({ev.Hid, ev.Fogged, ev.Numbered})


@define(eq=False)
class _Stay:
    """Someone's time in line-ups, up to a step that concealed or renumbered them."""

    until: int
    since: int = 0
    """0 until the reading has gone back that far."""


class _Renumbering(NamedTuple):
    old: PublicName
    number: int


def rewords_the_past(step: Step) -> bool:
    """Whether this step may change who is left out of earlier ones, or their numbers."""
    return any(type(event) in _REWORDING for event in step.events)


class Concealment:
    """Good until the steps change. It reads them from the end, and only as far back as needed."""

    def __init__(
        self,
        steps: Sequence[Step],
        state_at: Callable[[int], State],
        posted: Callable[[str, int], bool] = lambda who, number: False,
    ) -> None:
        """`posted` says whether someone had been in a post before the step of that number."""
        self._steps, self._state_at, self._posted = steps, state_at, posted
        self._unread = len(steps)
        self._open: dict[str, list[_Stay]] = {}
        """The stays whose beginning has not been read yet."""
        self._stays: dict[str, list[_Stay]] = {}
        self._effects: dict[int, tuple[PublicNames, list[_Renumbering]]] = {}
        """By step, the names that it left and the numbers that it changed."""

    def applied(self, state: State, number: int) -> State:
        """A state met during that step, as the players' history has it."""
        while self._unread >= max(number, 1):
            self._read(self._unread)
            self._unread -= 1
        if self._stays.keys().isdisjoint(state.lineup):
            return state
        ends = [
            (stay.until, who)
            for who in state.lineup
            for stay in self._stays.get(who, ())
            if stay.since <= number <= stay.until and not state.characters[who].concealed
        ]
        if not ends:
            return state
        erased = [who for until, who in ends if self._is_erased(who, until)]
        names = dict(state.public_names.borne)
        for until in sorted({until for until, _who in ends}):
            for old, new_number in self._effect(until)[1]:
                if (name := names.get(old.bearer)) and name.text == old.text:
                    names[old.bearer] = changed(name, number=new_number)
        return in_disguise(state, erased, names)

    def _is_erased(self, who: str, until: int) -> bool:
        """Someone witnessed keeps their name. A log of format 3 does not say who was in a post."""
        return who not in self._effect(until)[0].borne and not self._posted(who, until)

    def _effect(self, number: int) -> tuple[PublicNames, list[_Renumbering]]:
        if number not in self._effects:
            before, after = (self._state_at(at).public_names for at in (number - 1, number))
            pairs = ((old, after.borne.get(who)) for who, old in before.borne.items())
            moved = [
                _Renumbering(old, new.number)
                for old, new in pairs
                if new and new.stem == old.stem and new.number != old.number
            ]
            self._effects[number] = after, moved
        return self._effects[number]

    def _read(self, number: int) -> None:
        for event in reversed(self._steps[number - 1].events):
            if type(event) is ev.Joined:
                for stay in self._open.pop(event.who, ()):
                    stay.since = number
            elif type(event) in _REWORDING:
                assert isinstance(event, ev.Happened)
                stay = _Stay(number)
                self._open.setdefault(event.who, []).append(stay)
                self._stays.setdefault(event.who, []).append(stay)


def in_disguise(state: State, hidden: Sequence[str], names: dict[str, PublicName]) -> State:
    """With these people hidden, and everyone under these names. Nobody's number closes up."""
    characters = {who: changed(state.characters[who], hidden=True) for who in hidden}
    return changed(
        state,
        characters={**state.characters, **characters},
        public_names=PublicNames(names, state.public_names.former),
    )
