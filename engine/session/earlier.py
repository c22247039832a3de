"""The GM's session as things stood after a past step, to make up what was forgotten then."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.history.corrections.revision import found_again
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.language.grammar import Param, Verb
from engine.language.parser import parse
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.requests import Declare, Insert, Request
from engine.session.gm import GmSession
from engine.session.sources import completed

_LATELY = 200
"""How many steps back a hero's last roll is looked for."""


class Earlier:
    """A `Standpoint`. What is declared from it is to be inserted after `step`."""

    public = False

    def __init__(self, session: GmSession, step: int) -> None:
        self._session, self.step = session, step
        self._scope = session.scope_after(step)
        self._after = session.timeline.moment(step) if step else None

    @property
    def version(self) -> int:
        return self._session.version

    @property
    def verbs(self) -> list[Verb]:
        return [verb for verb in self._session.verbs if issubclass(verb.makes, cmd.Command)]

    def params(self, verb: Verb) -> list[Param]:
        return self._session.params(verb)

    def scope(self, actor: str | None = None) -> Scope:
        return evolve(self._scope, actor=actor if actor in self._scope.state.characters else None)

    def past(self, who: str) -> Iterator[cmd.Command]:
        return self._session.past_until(self.step, who)

    def read(self, line: str, actor: str | None = None) -> Request:
        return parse(line, self.scope(actor))

    def meaning(self, request: Request) -> str:
        return self._session.meaning(self.inserted(request))

    def inserted(self, request: Request) -> Request:
        """After the same step, whatever number that has since been given."""
        if not isinstance(request, Declare):
            return request
        after = self._after and found_again(self._session.timeline, self._after)
        return Insert(after.number if after else 0, request)

    def check(self, command: cmd.Command) -> None:
        self._rehearse(Declare(command))

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        waived = EVERY_RULE if declare.force else ()
        seen = prospect(self._scope.state, declare.command, waived, hurried=hurried)
        if seen is None and not isinstance(declare.command, cmd.Import):
            self._rehearse(declare)
        return seen

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return offers(self._scope.state, hurried=hurried)

    def _rehearse(self, declare: Declare) -> None:
        command = completed(declare.command, self._session.campaign, french=self._session.french)
        dice = DiceSource.seeded().given(declare)
        decide(self._scope.state, command, dice, EVERY_RULE if declare.force else ())


class LateSpend(NamedTuple):
    then: Earlier
    """Just before the roll was settled."""
    offer: Offer
    typed: bool
    """Whether the roll was made with real dice."""


def late_spends(session: GmSession) -> list[LateSpend]:
    """What each hero could have spent on their last roll, if it is settled. The latest first."""
    timeline, found = session.timeline, list[LateSpend]()
    heroes = {c.id for c in timeline.state.characters.values() if c.sheet.player}
    heroes -= {roll.who for scene in timeline.state.scenes.values() for roll in scene.rolls}
    last, then = len(timeline.steps), None
    for number in range(last, max(0, last - _LATELY), -1):
        step = timeline.steps[number - 1]
        rolls = (e.roll for e in step.events if isinstance(e, ev.Tested | ev.Asked))
        if rollers := heroes.intersection(roll.who for roll in rolls):
            heroes -= rollers
            earlier = Earlier(session, number if then is None else then)
            spends = (offer for offer in earlier.offers() if offer.command.who in rollers)
            found += (LateSpend(earlier, offer, bool(step.typed)) for offer in spends)
        if step.scene is None and any(isinstance(event, ev.Settled) for event in step.events):
            then = number - 1
    return found
