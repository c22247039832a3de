"""What becomes of a reaction when a correction turns the blow that it answered elsewhere."""

from collections.abc import Callable, Iterator, Sequence

from attrs import evolve

from engine.model import commands as cmd
from engine.model.scene import Exchange
from engine.model.state import State
from engine.queries.exchange import exchange_to_answer, open_attacks
from engine.queries.intentions import deed_of


class Blows:
    """The open attacks ahead of one step, on the old timeline and on the corrected one."""

    def __init__(
        self,
        then: State,
        now: State,
        id_now: Callable[[str], str],
        is_possible: Callable[[cmd.Command], bool],
    ) -> None:
        self._then, self._now, self._id_now, self._is_possible = then, now, id_now, is_possible
        self._heirs: set[tuple[int, str]] = set()
        """Those who have been handed a reaction in this step, with the exchange."""

    def following(self, old: cmd.Command, part: cmd.Command, *, seated: bool) -> cmd.Command | None:
        """`part` is `old` with today's ids. None if it is to be dropped."""
        deed = deed_of(self._then, old)
        if not is_made_in_reaction(deed):
            return part
        attacker = deed.to if isinstance(deed, cmd.React | cmd.Defend) else None
        was = _answered(self._then, deed.actor or "", attacker)
        if attacker is not None and attacker != cmd.EVERY_BLOW:
            attacker = self._id_now(attacker)
        now = _answered(self._now, part.actor or "", attacker)
        former = {self._id_now(who) for exchange in was for who in exchange.targets}
        if any(part.actor in exchange.targets for exchange in now):
            return part
        follows = isinstance(part, cmd.React | cmd.Defend) and part.unnamed and not seated
        if part.actor in former:
            return self._handed_on(part, now, former) if follows else None
        if follows and not former:  # It answered a test, which may have become an attack.
            return self._handed_on(part, now, former) or part
        return part

    def _handed_on(
        self, part: cmd.Command, blows: Sequence[Exchange], former: set[str]
    ) -> cmd.Command | None:
        """To the first new target who has not answered, if they can make it."""
        for exchange in blows:
            answered = {roll.who for roll in exchange.answers}
            for who in exchange.targets:
                if who not in former | answered and (exchange.id, who) not in self._heirs:
                    self._heirs.add((exchange.id, who))
                    return next(filter(self._is_possible, _as_made_by(who, part)), None)
        return None


def is_made_in_reaction(command: cmd.Command) -> bool:
    """A riposte is one."""
    if isinstance(command, cmd.Attack):
        return command.made_as == "reaction"
    return isinstance(command, cmd.React | cmd.Defend)


def _answered(state: State, who: str, attacker: str | None) -> list[Exchange]:
    """The attacks that this person's reaction may be to."""
    if attacker in (None, cmd.EVERY_BLOW):
        return open_attacks(state)
    exchange = exchange_to_answer(state, who, attacker)
    return [exchange] if exchange else []


def _as_made_by(who: str, reaction: cmd.Command) -> Iterator[cmd.Command]:
    """As it was or, failing that, without what only its first maker had."""
    if isinstance(reaction, cmd.React):
        yield evolve(reaction, who=who)
        yield evolve(reaction, who=who, talent=None, att=None, exploit=None, use=None)
    elif isinstance(reaction, cmd.Defend):
        yield evolve(reaction, who=who)
        factors = tuple(factor for factor in reaction.factors if not factor.trait)
        yield evolve(reaction, who=who, factors=factors, use=None)
