"""Each actor's share of a later step, and whether what it answered is still there."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from engine.history.corrections.answers import Makers
from engine.history.corrections.plan import Reaction
from engine.history.corrections.reactions import is_made_in_reaction
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model.state import State
from engine.queries.intentions import deed_of


class Share(NamedTuple):
    old: cmd.Command
    now: cmd.Command
    answered: int | None
    """The old number of the step that it was an answer to."""


class Causes:
    """What is open on the old timeline and on the corrected one, and what has gone from it."""

    def __init__(self, state: State) -> None:
        self.old, self.new = Makers(state), Makers(state)
        self.dropped: set[int | None] = set()
        """Steps struck or dropped: what answered them goes too."""
        self._displaced: set[tuple[int | None, str | None]] = set()
        """Steps that stand without one of their old actors, whose spends go too."""

    def shares(
        self, old: Moment, then: State, renamed: Callable[[cmd.Command], cmd.Command]
    ) -> list[Share]:
        parts = old.step.command.parts
        return [Share(part, renamed(part), self.old.answered(part, then)) for part in parts]

    def is_lost(self, share: Share, then: State) -> bool:
        if share.answered in self.dropped or self.old.provoked(share.old, then) in self.dropped:
            return True
        is_spend = deed_of(then, share.old).answers == "roll"
        return is_spend and (share.answered, share.old.actor) in self._displaced

    def answers_the_same(self, share: Share, now: State) -> bool:
        return self.new.answered(share.now, now) == share.answered

    def follow_actors(self, number: int, every: Sequence[Share], kept: Sequence[Share]) -> None:
        staying = {share.now.actor for share in kept}
        leaving = (share for share in every if share.now.actor not in staying)
        self._displaced.update((number, share.old.actor) for share in leaving)


def moved_reactions(
    number: int, every: Sequence[Share], kept: Sequence[Share], then: State, now: State
) -> Iterator[Reaction]:
    """Those of that step that are dropped, or are now someone else's."""
    makers = {id(share.old): share.now.actor for share in kept}
    for share in every:
        maker = makers.get(id(share.old))
        if maker != share.now.actor and is_made_in_reaction(deed_of(then, share.old)):
            was = then.name(share.old.actor or "")
            yield Reaction(number, was, now.name(maker) if maker else None)


def joined(old: Moment, shares: Sequence[Share]) -> cmd.Command:
    whole = old.step.command
    if isinstance(whole, cmd.Several):
        return evolve(whole, each=tuple(share.now for share in shares))
    return shares[0].now
