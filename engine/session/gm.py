"""The GM's way into a campaign: a line comes in, and an entry is on disk before anyone sees it.

This is where the pure parts meet the dice, the clock and the files.
"""

import os
from collections.abc import Callable, Container
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.paths import typed_path
from engine.base.refusal import Impossible, Refusal, Rule
from engine.base.text import matching
from engine.history.corrections import Plan, plan_correction
from engine.history.corrections.revision import require_step
from engine.history.timeline import Timeline
from engine.importers.roster import read_roster
from engine.importers.shipped import bestiary
from engine.judge import EVERY_RULE, Decision, decide
from engine.judge.dice_source import DiceSource
from engine.language.grammar import Param, Verb
from engine.language.parser import params_of, parse
from engine.language.scope import Scope, pick
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.entries import Corrected, Entry, Played, Redone, Step, Undone
from engine.model.requests import Amend, Declare, Redo, Request, Strike, Undo
from engine.model.state import State
from engine.storage.campaign import Campaign


class Seen(NamedTuple):
    """How far a screen had got. A reload makes a new timeline, maybe with the same serial."""

    timeline: Timeline
    serial: int

    @classmethod
    def of(cls, timeline: Timeline) -> "Seen":
        return cls(timeline, timeline.serial)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class GmSession:
    """Any method may raise a Refusal, and has then changed nothing."""

    public = False
    """Whether whoever sits here may know only what the players do."""

    def __init__(
        self,
        campaign: Campaign,
        *,
        seed: int | None = None,
        clock: Callable[[], datetime] = now,
        french: bool = False,
    ) -> None:
        self.campaign = campaign
        self.clock = clock
        self._french = french
        self._roll = partial(Random(seed).randint, 1, 6)

    @property
    def timeline(self) -> Timeline:
        return self.campaign.timeline

    @property
    def seen(self) -> Seen:
        return Seen.of(self.timeline)

    @property
    def verbs(self) -> list[Verb]:
        return list(VERBS.values())

    def params(self, verb: Verb) -> list[Param]:
        """Those that may be given from here."""
        return list(params_of(verb))

    def scope(self, actor: str | None = None) -> Scope:
        """`actor` stands in when neither the line nor the game says who acts."""
        return self._scope(self.timeline.state, actor)

    def scope_before(self, number: int) -> Scope:
        require_step(self.timeline, number)
        actor = getattr(self.timeline.steps[number - 1].command, "who", None)
        return self._scope(self.timeline.state_at(number - 1), actor)

    def _scope(self, state: State, actor: str | None) -> Scope:
        return Scope(state, actor if actor in state.characters else None, self._french)

    def read(self, line: str, actor: str | None = None) -> Request:
        return parse(line, self.scope(actor), self.scope_before)

    def play(self, line: str, actor: str | None = None, seen: Seen | None = None) -> Entry:
        """With `seen`, the line is refused if the campaign has moved on since."""
        return self._commit(lambda: self._entry(self.read(line, actor)), seen)

    def plan(self, request: Amend | Strike) -> Plan:
        if isinstance(request, Amend):
            request = evolve(request, declare=self._completed(request.declare))
        return plan_correction(self.timeline, request, self._roll)

    def correct(self, request: Amend | Strike, plan: Plan, seen: Seen) -> Entry:
        """Save a plan that the GM has looked at, conflicts and added dice included."""
        return self._commit(lambda: self._corrected(request, plan), seen)

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        """The odds of a command, or None if it has no roll. Refused as playing it would be."""
        state, waived = self.timeline.state, _waived(declare)
        seen = prospect(state, declare.command, waived, hurried=hurried)
        if seen is None and not isinstance(declare.command, cmd.Import):
            self._decide(self._completed(declare), DiceSource.seeded())
        return seen

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return offers(self.timeline.state, hurried=hurried)

    def _commit(self, make: Callable[[], Entry], seen: Seen | None) -> Entry:
        def checked(_: Timeline) -> Entry:
            if seen not in (None, self.seen):
                raise Refusal(Impossible.STALE)
            return make()

        return self.campaign.commit(checked)

    def _entry(self, request: Request) -> Entry:
        timeline = self.timeline
        serial = timeline.serial + 1
        match request:
            case Declare():
                return Played(serial=serial, step=self._step(self._completed(request)))
            case Undo(count):
                if count > len(timeline.past):
                    raise Refusal(Impossible.NOTHING_TO_UNDO, most=len(timeline.past))
                return Undone(serial=serial, time=self.clock(), count=count)
            case Redo(count):
                if count > len(timeline.future):
                    raise Refusal(Impossible.NOTHING_TO_REDO, most=len(timeline.future))
                return Redone(serial=serial, time=self.clock(), count=count)
        plan = self.plan(request)
        if plan.conflicts and not request.force:
            raise Refusal(Impossible.CONFLICT, conflicts=plan.conflicts)
        return self._corrected(request, plan)

    def _step(self, declare: Declare) -> Step:
        decision = self._decide(declare, DiceSource(self._roll))
        return Step(
            command=decision.command,
            events=decision.events,
            time=self.clock(),
            typed=declare.dice is not None,
            ruling=decision.ruling,
        )

    def _decide(self, declare: Declare, dice_source: DiceSource) -> Decision:
        dice_source.typed = declare.dice
        return decide(self.timeline.state, declare.command, dice_source, _waived(declare))

    def _corrected(self, request: Amend | Strike, plan: Plan) -> Corrected:
        return Corrected(
            serial=self.timeline.serial + 1,
            time=self.clock(),
            verb="amend" if isinstance(request, Amend) else "strike",
            at=request.step,
            changes=tuple(plan.changes),
        )

    def _completed(self, declare: Declare) -> Declare:
        """With the sheets that it names, so that judging it again reads no file."""
        command = declare.command
        if isinstance(command, cmd.Import):
            command = evolve(command, sheets=read_roster(self._roster_path(command.source)))
        elif isinstance(command, cmd.Stock):
            own, other = (
                {sheet.name: sheet for sheet in bestiary(french=french)}
                for french in (self._french, not self._french)
            )
            stock = (
                other if matching(command.name, other) and not matching(command.name, own) else own
            )
            sheet = stock[pick(command.name, stock, "stock")]
            command = cmd.Stock(name=sheet.name, sheet=sheet)
        return evolve(declare, command=command)

    def _roster_path(self, typed: str) -> Path:
        """From the current folder, or failing that from the campaign's."""
        path = typed_path(typed)
        return next(
            filter(os.path.exists, (Path(typed), path, self.campaign.path.parent / path)), path
        )


def _waived(declare: Declare) -> Container[Rule]:
    return EVERY_RULE if declare.force else ()
