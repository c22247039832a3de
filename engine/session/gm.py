"""The GM's session: it reads, judges and saves requests, with the app's dice and clock."""

from collections.abc import Callable, Container, Iterator
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.refusal import Impossible, Refusal, Rule
from engine.history.corrections import Plan, plan_correction
from engine.history.corrections.revision import require_step
from engine.history.timeline import Timeline
from engine.judge import EVERY_RULE, Decision, decide
from engine.judge.dice_source import DiceSource
from engine.language.arguments import params_of
from engine.language.grammar import Param, Verb
from engine.language.parser import parse
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.entries import Corrected, Entry, Played, Posted, Redone, Step, Undone
from engine.model.requests import Amend, Declare, Go, Post, Redo, Request, Strike, Undo
from engine.model.state import State
from engine.session.meaning import command_meaning, digest, require_meaning, revision_meaning
from engine.session.sources import completed
from engine.storage.campaign import Campaign

_LATELY = 500
"""How many steps back a character's habits are looked for."""


class _Planned(NamedTuple):
    aim: tuple[Amend | Strike, str]
    """The correction, and its meaning: another's strike may put a new step under its number."""
    dice: list[int]
    """Those that it added."""


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class GmSession:
    """A `Session` that may do and know everything."""

    public = False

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
        self.french = french
        self.roll = partial(Random(seed).randint, 1, 6)
        self._planned: _Planned | None = None

    @property
    def timeline(self) -> Timeline:
        return self.campaign.timeline

    @property
    def version(self) -> int:
        return self.timeline.version

    @property
    def verbs(self) -> list[Verb]:
        return list(VERBS.values())

    def refresh(self) -> bool:
        return self.campaign.refresh()

    def params(self, verb: Verb) -> list[Param]:
        return list(params_of(verb))

    def scope(self, actor: str | None = None) -> Scope:
        return self._scope(self.timeline.state, actor)

    def scope_before(self, number: int) -> Scope:
        require_step(self.timeline, number)
        step, state = self.timeline.steps[number - 1], self.timeline.state_at(number - 1)
        if step.scene is not None and step.scene in state.elsewhere:
            state = state.within(step.scene)
        return self._scope(state, step.command.actor)

    def _scope(self, state: State, actor: str | None) -> Scope:
        return Scope(state, actor if actor in state.characters else None, self.french)

    def past(self, who: str) -> Iterator[cmd.Command]:
        steps = reversed(self.timeline.steps[-_LATELY:])
        return (part for step in steps for part in step.command.parts if part.actor == who)

    def read(self, line: str, actor: str | None = None) -> Request:
        return parse(line, self.scope(actor), self.scope_before)

    def meaning(self, request: Request) -> str:
        if not isinstance(request, Declare):
            return digest(revision_meaning(self.timeline, request))
        state = self.timeline.state
        try:
            command = self._previewed(request.command)
            events = decide(state, command, DiceSource.seeded(), EVERY_RULE).events
        except Refusal:
            events = ()
        return digest(command_meaning(state, request.command, events))

    def submit(self, request: Request, meant: str | None = None) -> Entry:
        return self.campaign.commit(lambda _: self._entry(request, meant))

    def play(self, line: str, actor: str | None = None, meant: str | None = None) -> Entry:
        return self.campaign.commit(lambda _: self._entry(self.read(line, actor), meant))

    def plan(self, request: Amend | Strike) -> Plan:
        """What a correction would do. Planning it again adds the same dice, if it needs any."""
        aim = (request, self.meaning(request))
        if self._planned is None or self._planned.aim != aim:
            self._planned = _Planned(aim, [])
        taken = self._planned.dice

        def one_more() -> int:
            taken.append(self.roll())
            return taken[-1]

        if isinstance(request, Amend):
            request = evolve(request, declare=self._completed(request.declare))
        dice = chain(tuple(taken), iter(one_more, None))
        return plan_correction(self.timeline, request, partial(next, dice))

    def correct(self, request: Amend | Strike, plan: Plan) -> Entry:
        """Save the plan last made, unless it would now change something else."""

        def checked(timeline: Timeline) -> Entry:
            previewed, fresh = self._planned, self.plan(request)
            if self._planned is not previewed or _effects(fresh) != _effects(plan):
                raise Refusal(Impossible.STALE)
            return self._corrected(request, fresh)

        return self.campaign.commit(checked)

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        state, waived = self.timeline.state, _waived(declare)
        seen = prospect(state, declare.command, waived, hurried=hurried)
        if seen is None and not isinstance(declare.command, cmd.Import):
            dice_source = DiceSource.seeded().given(declare)
            decide(state, self._previewed(declare.command), dice_source, waived)
        return seen

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return offers(self.timeline.state, hurried=hurried)

    def played(self, decision: Decision, *, typed: bool, seated: bool = False) -> Played:
        """The next entry, for a command that has been judged."""
        step = Step(
            command=decision.command,
            events=decision.events,
            time=self.clock(),
            typed=typed,
            ruling=decision.ruling,
            seated=seated,
            scene=decision.scene,
        )
        return Played(serial=self.timeline.serial + 1, step=step)

    def _entry(self, request: Request, meant: str | None) -> Entry:
        if meant is not None:
            require_meaning(meant, self.meaning(request))
        timeline = self.timeline
        serial = timeline.serial + 1
        match request:
            case Declare():
                command, dice = (
                    self._completed(request).command,
                    DiceSource(self.roll).given(request),
                )
                decision = decide(timeline.state, command, dice, _waived(request))
                return self.played(decision, typed=dice.from_table)
            case Undo(count):
                if count > len(timeline.past):
                    raise Refusal(Impossible.NOTHING_TO_UNDO, most=len(timeline.past))
                return Undone(serial=serial, time=self.clock(), count=count)
            case Redo(count):
                if count > len(timeline.future):
                    raise Refusal(Impossible.NOTHING_TO_REDO, most=len(timeline.future))
                return Redone(serial=serial, time=self.clock(), count=count)
            case Post():
                return Posted(serial=serial, time=self.clock())
            case Go():
                raise Refusal(Impossible.NO_FIGHT)
        plan = self.plan(request)
        if plan.conflicts and not request.force:
            raise Refusal(Impossible.CONFLICT, conflicts=plan.conflicts)
        return self._corrected(request, plan)

    def _corrected(self, request: Amend | Strike, plan: Plan) -> Corrected:
        self._planned = None
        return Corrected(
            serial=self.timeline.serial + 1,
            time=self.clock(),
            verb="amend" if isinstance(request, Amend) else "strike",
            at=request.step,
            changes=tuple(plan.changes),
        )

    def _completed(self, declare: Declare) -> Declare:
        return evolve(
            declare, command=completed(declare.command, self.campaign, french=self.french)
        )

    def _previewed(self, command: cmd.Command) -> cmd.Command:
        """A roster is too slow to read at every key."""
        if isinstance(command, cmd.Import):
            return command
        return completed(command, self.campaign, french=self.french)


def _effects(plan: Plan) -> object:
    conflicts = [(conflict.moment.step, conflict.refusal.code) for conflict in plan.conflicts]
    return plan.changes, conflicts, [moment.step for moment in plan.dropped]


def _waived(declare: Declare) -> Container[Rule]:
    return EVERY_RULE if declare.force else ()
