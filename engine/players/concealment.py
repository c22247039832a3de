"""Whom to leave out of the players' log at a past step, because they were concealed later.

That holds while they stay concealed, and for good if they leave unseen, or if all that had
happened to them was that the GM lined them up in sight by mistake.
"""

from collections.abc import Sequence

from attrs import define

from engine.history.landmarks import people_in
from engine.model import events as ev
from engine.model.entries import Step

_UNDOES: dict[type[ev.Event], type[ev.Event]] = {ev.Appeared: ev.Hid, ev.Noticed: ev.Fogged}
_BEGINNING = frozenset({ev.Joined, ev.Arrived, ev.Sent})
_CONCEALING = frozenset({*_UNDOES, *_UNDOES.values()})


@define(eq=False)
class _Stay:
    """The part of someone's stay in a line-up that came before they were concealed."""

    hidden_at: int
    joined_at: int = 0
    """0 until the reading has gone back that far."""
    revealed: bool = False
    """Whether the person was later revealed. The stay is then told, unless it was an empty one."""


def rewords_the_past(step: Step) -> bool:
    """Whether this step may change who is left out of earlier ones."""
    return any(type(event) in _CONCEALING for event in step.events)


class Concealment:
    """Good until the steps change. It reads them from the end, and only as far back as needed."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._unread = len(steps)
        self._undone: dict[str, set[type[ev.Event]]] = {}
        """For each person, the ways of being concealed that a later step ends."""
        self._open: dict[str, list[_Stay]] = {}
        """The stays whose beginning has not been read yet."""
        self._stays: dict[str, list[_Stay]] = {}

    def among(self, people: Sequence[str], number: int) -> list[str]:
        """Those of `people` who are left out of step `number`."""
        while self._unread and (self._unread >= number or self._in_doubt()):
            self._read(self._unread)
            self._unread -= 1
        if not self._stays:
            return []
        return [
            who
            for who in people
            if who in self._stays
            and any(stay.joined_at <= number <= stay.hidden_at for stay in self._stays[who])
        ]

    def _in_doubt(self) -> bool:
        return any(stay.revealed for stays in self._open.values() for stay in stays)

    def _read(self, number: int) -> None:
        step = self._steps[number - 1]
        if self._open and self._in_doubt():
            arrivals = {e.who for e in step.events if isinstance(e, ev.Joined | ev.Arrived)}
            for who in people_in(step) - arrivals:
                self._drop_revealed(who)
        for event in reversed(step.events):
            if type(event) not in _CONCEALING and type(event) not in _BEGINNING:
                continue
            if isinstance(event, ev.Appeared | ev.Noticed):
                self._undone.setdefault(event.who, set()).add(_UNDOES[type(event)])
            elif isinstance(event, ev.Hid | ev.Fogged):
                stay = _Stay(number, revealed=type(event) in self._undone.get(event.who, ()))
                self._open.setdefault(event.who, []).append(stay)
                self._stays.setdefault(event.who, []).append(stay)
            elif isinstance(event, ev.Joined | ev.Arrived | ev.Sent):
                if isinstance(event, ev.Joined):
                    self._undone.pop(event.who, None)
                for stay in self._open.pop(event.who, ()):
                    # Fogged on the way to another scene, they were still seen to leave.
                    stay.joined_at = number + isinstance(event, ev.Sent)

    def _drop_revealed(self, who: str) -> None:
        for stay in [stay for stay in self._open.get(who, ()) if stay.revealed]:
            self._open[who].remove(stay)
            self._stays[who].remove(stay)
