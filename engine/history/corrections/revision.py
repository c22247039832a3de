"""Walking the old timeline and building the corrected one beside it."""

from collections.abc import Callable, Container

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.history.corrections.fallen import Fallen
from engine.history.corrections.plan import Conflict, Plan
from engine.history.corrections.threads import Threads
from engine.history.timeline import Moment, Timeline
from engine.judge import EVERY_RULE, Decision, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Change, Step
from engine.model.requests import Amend, Strike
from engine.model.state import State

_ACTIONS = (cmd.Test, cmd.Attack, cmd.Walk, cmd.Breathe, cmd.Feat, cmd.Delay)


def plan_correction(timeline: Timeline, request: Amend | Strike, roll: Callable[[], int]) -> Plan:
    """Raises Refusal if the amended step is itself refused; later ones become conflicts."""
    require_step(timeline, request.step)
    moments = timeline.moments(request.step)
    first = next(moments)
    revision = _Revision(timeline, first.before, roll)
    if isinstance(request, Amend):
        revision.amend(first, request)
    else:
        revision.strike(first)
    for moment in moments:
        if revision.has_rejoined(moment):
            return revision.plan
        revision.judge_again(moment)
    revision.plan.after = revision.state
    return revision.plan


def require_step(timeline: Timeline, number: int, *, least: int = 1) -> None:
    if not least <= number <= len(timeline.steps):
        raise Refusal(Impossible.NO_SUCH_STEP, step=number, last=len(timeline.steps))


class _Revision:
    def __init__(self, timeline: Timeline, state: State, roll: Callable[[], int]) -> None:
        self.plan = Plan(timeline.state, timeline.state)
        self.state = state
        self._fallen = Fallen(timeline, roll)
        self._old, self._new = Threads(state), Threads(state)
        self._gone: set[int] = set()
        """Steps struck or dropped: what answered them goes too."""
        self._played = {_turn(state)}
        """The turns in which the old timeline has had a step so far."""

    def strike(self, old: Moment) -> None:
        self._drop(old)
        self._old.follow(old.number, old.step)

    def amend(self, old: Moment, request: Amend) -> None:
        declare = request.declare
        dice_source = self._fallen.dice_source(old)
        dice_source.typed = declare.dice
        waived = EVERY_RULE if request.force or declare.force else ()
        decision = decide(self.state, _keeping_ids(declare.command, old.step), dice_source, waived)
        self._keep(old, decision, dice_source)
        self._old.follow(old.number, old.step)

    def has_rejoined(self, old: Moment) -> bool:
        return self._new.makers == self._old.makers and self.state == old.before

    def judge_again(self, old: Moment) -> None:
        answered = self._old.answered(old.step.command, old.before)
        provoked = self._old.provoked(old.step.command, old.before)
        self._old.follow(old.number, old.step)
        if answered in self._gone or provoked in self._gone:
            self._drop_quietly(old)
        else:
            self._catch_up(old)
            self._judge(old, answered)
        if old.after.fight is None:
            self._played.clear()
        self._played.add(_turn(old.before))

    def _judge(self, old: Moment, answered: int | None) -> None:
        command = self._following_target(old.step.command)
        same_turn = _turn(self.state) == _turn(old.before)
        if self._is_moot(old, same_turn):
            self._drop_quietly(old)
            return
        try:
            if self._new.answered(command, self.state) != answered:
                raise Refusal(Impossible.ROLL_LOST)
            if not same_turn and isinstance(command, cmd.Next):
                self._insist_on_next(old)
            dice_source, decision = self._decide(old, command, EVERY_RULE)
        except Refusal as refusal:
            self.plan.conflicts.append(Conflict(old, refusal))
            self._drop(old)
            return
        if refusal_now := self._new_refusal(old, command, decision, same_turn):
            self.plan.conflicts.append(Conflict(old, refusal_now))
            ruling = decision.ruling or (Rule.TURN_LOST,)
            decision = evolve(decision, ruling=ruling)
        self._keep(old, decision, dice_source)

    def _decide(
        self, old: Moment, command: cmd.Command, waived: Container[Rule]
    ) -> tuple[DiceSource, Decision]:
        dice_source = self._fallen.dice_source(old)
        return dice_source, decide(self.state, command, dice_source, waived)

    def _new_refusal(
        self, old: Moment, command: cmd.Command, decision: Decision, same_turn: bool
    ) -> Refusal | None:
        """Why a step that stands under `force` would not without it. Old rulings still hold."""
        if not set(decision.ruling) <= set(old.step.ruling):
            try:
                self._decide(old, command, old.step.ruling)
            except Refusal as refusal:
                return refusal
        if not same_turn and _is_own_action(old):
            return Refusal(Rule.TURN_LOST, who=old.before.name(old.before.active or ""))
        return None

    def _is_moot(self, old: Moment, same_turn: bool) -> bool:
        """An `ok` with nothing to settle, or the `next` of a turn that no longer takes place."""
        if isinstance(old.step.command, cmd.Settle):
            return not self.state.rolls
        if isinstance(old.step.command, cmd.Next) and self.state.fight is not None:
            return not same_turn and not _is_to_come(self.state, old.before)
        return False

    def _catch_up(self, old: Moment) -> None:
        """Those who now have a turn ahead of this step's, and never played it, pass."""
        while _is_to_come(self.state, old.before) and _turn(self.state) not in self._played:
            if not self._pass(old):
                return

    def _insist_on_next(self, old: Moment) -> None:
        """The turn before lost its own `next`. Only `force` gives it one back."""
        if self.state.fight is None:
            raise Refusal(Impossible.NO_FIGHT)
        lost = Refusal(Rule.TURN_LOST, who=old.before.name(old.before.active or ""))
        while _is_to_come(self.state, old.before) and self._pass(old):
            pass
        if _turn(self.state) != _turn(old.before):
            raise Refusal(Impossible.NO_TURN_TO_END)
        self.plan.conflicts.append(Conflict(old, lost))

    def _pass(self, old: Moment) -> bool:
        try:
            _, decision = self._decide(old, cmd.Next(), ())
        except Refusal:  # Nobody is left standing.
            return False
        step = Step(command=decision.command, events=decision.events, time=old.step.time)
        self.plan.changes.append(Change(at=old.number, edit="insert", step=step))
        self.plan.passes.append(self.state.name(self.state.active or ""))
        self._new.follow(0, step)
        self.state = decision.state
        return True

    def _following_target(self, command: cmd.Command) -> cmd.Command:
        action = self.state.open_action
        if isinstance(command, cmd.React | cmd.Defend) and command.unnamed:
            if action and action.targets:
                followed: cmd.Command = evolve(command, who=action.targets[0])
                return followed
            return evolve(command, unnamed=False)
        return command

    def _keep(self, old: Moment, decision: Decision, dice_source: DiceSource) -> None:
        step = Step(
            command=decision.command,
            events=decision.events,
            time=old.step.time,
            typed=dice_source.typed is not None
            or (old.step.typed and dice_source.thrown is not None),
            spare=dice_source.spare,
            ruling=decision.ruling,
        )
        if step != old.step:
            self.plan.changes.append(Change(at=old.number, edit="replace", step=step))
        if dice_source.added:
            self.plan.added[old.number] = dice_source.added
        self._new.follow(old.number, step)
        self.state = decision.state

    def _drop(self, old: Moment) -> None:
        self._gone.add(old.number)
        self.plan.changes.append(Change(at=old.number, edit="drop"))

    def _drop_quietly(self, old: Moment) -> None:
        self.plan.dropped.append(old)
        self._drop(old)


def _turn(state: State) -> tuple[int, str | None, bool]:
    """The sequence, whose turn it is, and whether they had put it off."""
    fight = state.fight
    return (
        (fight.sequence, fight.active, fight.active in fight.delayed) if fight else (0, None, False)
    )


def _is_to_come(state: State, then: State) -> bool:
    """Whether passing turns from `state` leads to the turn that was under way in `then`."""
    if state.fight is None or then.fight is None or _turn(state) == _turn(then):
        return False
    if state.fight.sequence != then.fight.sequence:
        return state.fight.sequence < then.fight.sequence
    who = then.fight.active
    return who in state.fight.waiting and not state.track(who).out


def _is_own_action(old: Moment) -> bool:
    command = old.step.command
    harmful = isinstance(command, cmd.Ask) and command.target is not None
    acts = isinstance(command, _ACTIONS) or harmful
    return acts and getattr(command, "who", None) == old.before.active


def _keeping_ids(command: cmd.Command, old: Step) -> cmd.Command:
    """Later steps know people by id, so an amended `new` or `add` makes the same people."""
    match command, old.command:
        case cmd.Add(sheet=sheet), cmd.Add(numbers=numbers) as was if was.sheet == sheet:
            return evolve(command, numbers=numbers)
        case cmd.New(name=name), cmd.New(name=old_name, id=old_id):
            made = next(event.who for event in old.events if isinstance(event, ev.SheetWritten))
            return evolve(command, id=old_id if name == old_name else made)
    return command
