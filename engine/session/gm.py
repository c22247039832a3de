"""The GM's session: it reads, judges and saves requests, with the app's dice and clock."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, partial
from random import Random
from typing import TypeAlias

from attrs import evolve

from engine.analysis.chances import Offer, Prospect, offers, prospect
from engine.base.memo import Memo
from engine.base.refusal import Impossible, Refusal, Rule
from engine.history.corrections import Plan
from engine.history.cues import Cue, cues_at, cues_since
from engine.history.public_names import keeping_posted
from engine.history.steps import step_of
from engine.history.timeline import Moment, Timeline
from engine.judge import EVERY_RULE
from engine.judge.dice_source import DiceSource
from engine.language.arguments import params_of
from engine.language.grammar import Param, Verb
from engine.language.parser import parse
from engine.language.scope import Scope
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.entries import Corrected, Entry, Played, Posted, Redone, Undone
from engine.model.events import Event
from engine.model.people import people_named
from engine.model.requests import (
    Amend,
    Declare,
    Go,
    Insert,
    Mend,
    Post,
    Redo,
    Request,
    Strike,
    Undo,
)
from engine.model.state import State
from engine.queries.intentions import deed_of
from engine.session.judging import decided, require_intendable, waived_by
from engine.session.meaning import (
    command_meaning,
    digest,
    require_meaning,
    revision_meaning,
    unnamed_people,
)
from engine.session.planner import Planner, have_same_effects
from engine.session.presses import Presses
from engine.session.sources import completed
from engine.storage.campaign import Campaign
from engine.tactics import propose

_LATELY = 500
"""How many steps back a character's habits are looked for."""


Chooser: TypeAlias = Callable[[Sequence[Moment], State], Sequence[cmd.Command]]
"""Given the steps played so far and the state after them, the next move. None at all ends it."""


class _NoMoveError(Exception):
    """Leaves a commit with nothing written."""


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
        self.steps_played = 0
        """By the last request: a `go` may play several."""
        self.presses = Presses()
        self._find_cues: Callable[[], list[Cue]] = list
        self._planner: Planner | None = None
        self._meanings = Memo[str]()

    @property
    def timeline(self) -> Timeline:
        return self.campaign.timeline

    @property
    def version(self) -> int:
        return self.timeline.version

    @property
    def cues(self) -> list[Cue]:
        """Those that the last request brought. Ask before the next refresh."""
        return self._find_cues()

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
        self.timeline.require_step(number)
        step, state = self.timeline.steps[number - 1], self.timeline.state_at(number - 1)
        if step.scene is not None and step.scene in state.elsewhere:
            state = state.within(step.scene)
        return self._scope(state, step.command.actor)

    def scope_after(self, number: int) -> Scope:
        self.timeline.require_step(number, least=0)
        return self._scope(self.timeline.state_at(number), None)

    def _scope(self, state: State, actor: str | None) -> Scope:
        return Scope(state, actor if actor in state.characters else None, self.french)

    def past(self, who: str) -> Iterator[cmd.Command]:
        return self.past_until(len(self.timeline.steps), who)

    def past_until(self, last: int, who: str) -> Iterator[cmd.Command]:
        """The same, as things stood after that step."""
        forgotten: tuple[type[cmd.Command], ...] = ()
        for step in reversed(self.timeline.steps[max(0, last - _LATELY) : last]):
            if isinstance(step.command, cmd.StartContest) and who in people_named(step.events):
                forgotten = cmd.Test, cmd.Ask
            own = (part for part in step.command.parts if part.actor == who)
            yield from (part for part in own if not isinstance(part, forgotten))

    def read(self, line: str, actor: str | None = None) -> Request:
        return parse(line, self.scope(actor), self.scope_before, self.scope_after)

    def meaning(self, request: Request) -> str:
        state = self.timeline.state
        return self._meanings.get((self.version, request), lambda: self._meaning(state, request))

    def submit(self, request: Request, meant: str | None = None) -> Entry:
        """Of the steps that a `go` makes, it gives the last."""
        return self._commit(lambda: self._entries(request, meant))

    def submit_as_shown(self, request: Request) -> Entry:
        if not isinstance(request, Declare):
            return self.submit(request, self.meaning(request))
        shown = self.timeline.state

        def entries() -> list[Entry]:
            moved = self.timeline.state is not shown
            return self._entries(request, self._meaning(shown, request) if moved else None)

        return self._commit(entries)

    def play(self, line: str, actor: str | None = None, meant: str | None = None) -> Entry:
        return self._commit(lambda: self._entries(self.read(line, actor), meant))

    def play_on(self, choose: Chooser, meant: str | None = None) -> list[Moment]:
        """Play move after move as one press, in one append. `meant` is the meaning of `go`.

        A later move that is refused ends it, and those before it stand.
        """

        def entries() -> list[Entry]:
            if meant is not None:
                require_meaning(meant, self.meaning(Go()))
            moments = self._judged(map(Declare, choose([], self.timeline.state)))
            if not moments:
                raise _NoMoveError
            with suppress(Refusal):
                while commands := choose(moments, moments[-1].after):
                    moments = self._judged(map(Declare, commands), moments)
            return self._played(moments)

        try:
            self._commit(entries)
        except _NoMoveError:
            return []
        return list(self.timeline.moments(len(self.timeline.steps) - self.steps_played + 1))

    def plan(self, request: Mend) -> Plan:
        """What a correction would do. Planning it again adds the same dice, if it needs any."""
        meaning, planner = self.meaning(request), self._planner
        if planner is None or (planner.request, planner.meaning) != (request, meaning):
            planner = self._planner = Planner(request, meaning, self.clock())
        if not isinstance(request, Strike):
            then = self.scope_before if isinstance(request, Amend) else self.scope_after
            require_intendable(then(request.step).state, request.declare.command)
            request = evolve(request, declare=self._completed(request.declare))
        return planner.plan(self.timeline, request, self.roll)

    def correct(self, request: Mend, plan: Plan) -> Entry:
        """Save the plan last made, unless it would now change something else."""

        def checked() -> list[Entry]:
            previewed = self._planner
            if plan.version == self.version and previewed and previewed.request == request:
                return [self._corrected(request, plan)]
            fresh = self.plan(request)
            if self._planner is not previewed or not have_same_effects(fresh, plan):
                raise Refusal(Impossible.STALE)
            return [self._corrected(request, fresh)]

        return self._commit(checked)

    def check(self, command: cmd.Command) -> None:
        self._rehearsed(self.timeline.state, command, ())

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        state, command, waived = self.timeline.state, declare.command, waived_by(declare)
        if isinstance(command, cmd.Proceed):
            self._rehearsed(state, command, waived)
            return prospect(state, deed_of(state, command), hurried=hurried)
        seen = prospect(state, command, waived, hurried=hurried)
        if seen is None and not isinstance(command, cmd.Import):
            decided(state, self._previewed(command), DiceSource.seeded().given(declare), waived)
        return seen

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return offers(self.timeline.state, hurried=hurried)

    def _meaning(self, state: State, request: Request) -> str:
        if isinstance(request, Go):
            with suppress(Refusal):
                commands = propose(state, force=request.force).commands
                meanings = [command_meaning(state, command, ()) for command in commands]
                return digest(commands, meanings, state.rolls)
        if not isinstance(request, Declare):
            return digest(revision_meaning(self.timeline, request))
        try:
            events = self._rehearsed(state, request.command, EVERY_RULE)
        except Refusal:
            events = ()
        caught = sorted(unnamed_people(events))
        return digest(command_meaning(state, request.command, events), caught)

    def _rehearsed(
        self, state: State, command: cmd.Command, waived: Container[Rule]
    ) -> tuple[Event, ...]:
        return decided(state, self._previewed(command), DiceSource.seeded(), waived).events

    def _commit(self, make: Callable[[], Sequence[Entry]]) -> Entry:
        earlier: Timeline | None = None

        def entries(timeline: Timeline) -> Sequence[Entry]:
            nonlocal earlier
            made = make()
            earlier = timeline.copy() if isinstance(made[0], Corrected | Redone) else None
            return made

        saved, timeline = self.campaign.commit_all(entries), self.timeline
        self.steps_played = sum(1 for entry in saved if isinstance(entry, Played))
        self.presses.join(timeline, self.steps_played)
        last = len(timeline.steps)
        if earlier is None:
            self._find_cues = cache(partial(cues_at, timeline, last - self.steps_played + 1, last))
        else:
            self._find_cues = cache(partial(cues_since, earlier, timeline))
        if isinstance(saved[-1], Corrected):
            self._planner = None
        return saved[-1]

    def _entries(self, request: Request, meant: str | None) -> list[Entry]:
        if meant is not None:
            require_meaning(meant, self.meaning(request))
        timeline = self.timeline
        serial = timeline.serial + 1
        match request:
            case Declare():
                return self._played(self._judged([self._completed(request)]))
            case Go(force):
                commands = propose(timeline.state, force=force).commands
                return self._played(self._judged(map(Declare, commands)))
            case Post():
                return [Posted(serial=serial, time=self.clock())]
            case Undo(count):
                if count > len(timeline.past):
                    raise Refusal(Impossible.NOTHING_TO_UNDO, most=len(timeline.past))
                return [Undone(serial=serial, time=self.clock(), count=count)]
            case Redo(count):
                if count > len(timeline.future):
                    raise Refusal(Impossible.NOTHING_TO_REDO, most=len(timeline.future))
                return [Redone(serial=serial, time=self.clock(), count=count)]
        plan = self.plan(request)
        if plan.conflicts and not request.force:
            raise Refusal(Impossible.CONFLICT, conflicts=plan.conflicts)
        return [self._corrected(request, plan)]

    def _judged(self, declares: Iterable[Declare], unsaved: Sequence[Moment] = ()) -> list[Moment]:
        """`unsaved`, then a step for each."""
        moments = list(unsaved)
        for declare in declares:
            state = moments[-1].after if moments else self.timeline.state
            dice = DiceSource(self.roll).given(declare)
            decision = decided(state, declare.command, dice, waived_by(declare))
            number = len(self.timeline.steps) + len(moments) + 1
            decision = keeping_posted(self.timeline, number, state, decision)
            step = step_of(decision, dice, self.clock())
            moments.append(Moment(number, step, state, decision.state))
        return moments

    def _played(self, moments: Iterable[Moment]) -> list[Entry]:
        numbered = enumerate(moments, self.timeline.serial + 1)
        return [Played(serial=serial, step=moment.step) for serial, moment in numbered]

    def _corrected(self, request: Mend, plan: Plan) -> Corrected:
        return Corrected(
            serial=self.timeline.serial + 1,
            time=self.clock(),
            verb=request.verb,
            at=request.step + 1 if isinstance(request, Insert) else request.step,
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
