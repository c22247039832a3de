"""Walking the old timeline and building the corrected one beside it."""

from collections.abc import Callable, Container
from datetime import datetime
from functools import partial

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.history.corrections.moot import is_moot, without_the_gone
from engine.history.corrections.past_dice import PastDice, with_unused_dice
from engine.history.corrections.plan import Conflict, Plan, Recount
from engine.history.corrections.reactions import Blows
from engine.history.corrections.renaming import Clocks, Copies, Scenes, Things, throughout
from engine.history.corrections.shares import Causes, Share, joined, moved_reactions
from engine.history.corrections.turns import Turn, goes_on, is_to_come, turn_of
from engine.history.landmarks import has
from engine.history.public_names import KeptNumbers
from engine.history.steps import step_of
from engine.history.timeline import Moment, Timeline
from engine.judge import EVERY_RULE, Decision, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Change, Step
from engine.model.people import with_people
from engine.model.requests import Amend, Insert, Mend
from engine.model.state import State
from engine.queries.intentions import deed_of

_NEW = 0
"""In place of an old step's number, for one that the correction makes."""


def plan_correction(
    timeline: Timeline, request: Mend, roll: Callable[[], int], now: datetime
) -> Plan:
    """Raises Refusal if the amended or inserted step is itself refused.

    Later steps that are refused become conflicts. `now` dates a step put in an empty campaign.
    """
    if isinstance(request, Insert):
        timeline.require_step(request.step, least=0)
        revision = _Revision(timeline, timeline.state_at(request.step), roll)
        # It takes its neighbour's time, so that times still follow the order of play.
        beside = timeline.steps[max(0, request.step - 1)] if timeline.steps else None
        revision.insert(request, beside.time if beside else now, beside.scene if beside else None)
    else:
        timeline.require_step(request.step)
        first = timeline.moment(request.step)
        revision = _Revision(timeline, first.before, roll)
        if isinstance(request, Amend):
            revision.amend(first, request)
        else:
            revision.strike(first)
    for moment in timeline.moments(request.step + 1):
        if revision.has_rejoined(moment):
            return revision.plan
        revision.judge_again(moment)
    revision.plan.after = revision.state
    return revision.plan


def found_again(timeline: Timeline, old: Moment) -> Moment:
    """The same step on the timeline as it now is."""
    steps = timeline.steps
    if old.number <= len(steps) and steps[old.number - 1] == old.step:
        return timeline.moment(old.number)
    numbers = [number for number, step in enumerate(steps, 1) if step is old.step]
    if not numbers:
        raise Refusal(Impossible.STALE)
    return timeline.moment(numbers[0])


class _Revision:
    def __init__(self, timeline: Timeline, state: State, roll: Callable[[], int]) -> None:
        self.plan = Plan(timeline.version, timeline.state, timeline.state)
        self.state = state
        self._dice = PastDice(timeline, roll)
        self._numbers = KeptNumbers(timeline)
        self._causes = Causes(state)
        self._copies, self._scenes = Copies(), Scenes()
        self._clocks, self._things = Clocks(), Things()
        self._played = {
            each for name in state.scenes for each in turn_of(state.within(name)).shares()
        }
        """The turns in which the old timeline has had a step so far."""

    def strike(self, old: Moment) -> None:
        self._drop(old)
        self._causes.old.follow(old.number, old.step)

    def amend(self, old: Moment, request: Amend) -> None:
        declare = request.declare
        command = _keeping_ids(declare.command, old.step)
        dice = self._dice.source(old, command, self._id_now).given(declare)
        waived = EVERY_RULE if request.force or declare.force else ()
        decision = decide(self.state, command, dice, waived, scene=old.step.scene)
        self.plan.made = Moment(old.number, self._keep(old, decision, dice), old.before, self.state)
        self._causes.old.follow(old.number, old.step)

    def insert(self, request: Insert, time: datetime, scene: str | None) -> None:
        """It is played in `scene`, that of the step before, if its actor is there."""
        declare = request.declare
        if scene is not None and not _takes_part(self.state.within(scene), declare.command.actor):
            scene = None
        dice = self._dice.fresh(request.step + 1).given(declare)
        waived = EVERY_RULE if request.force or declare.force else ()
        decision = decide(self.state, declare.command, dice, waived, scene=scene)
        decision = self._numbers.in_new_step(request.step, self.state, decision, self._id_now)
        made = Moment(request.step + 1, step_of(decision, dice, time), self.state, decision.state)
        self.plan.made = made
        self._put_in(made.number, made.step, made.after)

    def has_rejoined(self, old: Moment) -> bool:
        return (
            self._causes.new.open == self._causes.old.open
            and self.state == old.before
            and not self._copies.any_renumbered(old.before)
        )

    def judge_again(self, old: Moment) -> None:
        then = _played_in(old)
        turn = self._turn_now(then)
        every = self._causes.shares(old, then, self._renamed)
        parts = [part for part in every if not self._causes.is_lost(part, then)]
        self._causes.old.follow(old.number, old.step)
        if parts:
            self._catch_up(old, turn, deed_of(then, parts[0].now))
            parts = self._still_wanted(old, turn, parts)
        kept = self._judge(old, turn, parts)
        self._causes.follow_actors(old.number, every, kept)
        self.plan.reactions += moved_reactions(old.number, every, kept, then, self.state)
        if (after := old.after.scenes.get(then.current)) is None or after.fight is None:
            self._played = {each for each in self._played if each.scene != turn.scene}
        self._played |= turn.shares()

    def _renamed(self, old: cmd.Command) -> cmd.Command:
        command = self._scenes.renamed(with_people(old, self._id_now))
        command = throughout(command, self._clocks.renamed)
        return throughout(command, partial(self._things.renamed, state=self.state))

    def _still_wanted(self, old: Moment, turn: Turn, parts: list[Share]) -> list[Share]:
        """Each reaction follows its blow, and what would now do nothing is left out."""
        now, seated = self._here(old), old.step.seated
        if self._cuts_a_turn_short(old, now):
            return []
        possible = partial(self._is_possible, old, old.step.ruling)
        blows = Blows(_played_in(old), now, self._id_now, possible)
        wanted = []
        for part in parts:
            command = blows.following(part.old, part.now, seated=seated)
            if command is not None and not is_moot(deed_of(now, command), now, turn):
                wanted.append(part._replace(now=command))
        return wanted

    def _judge(self, old: Moment, turn: Turn, parts: list[Share]) -> list[Share]:
        """Keep the step or drop it, and give the parts that stand."""
        if not parts:
            self.plan.dropped.append(old)
            self._drop(old)
            return []
        now, conflicts = self._here(old), len(self.plan.conflicts)
        same_turn = turn_of(now).overlaps(turn)
        try:
            if not all(self._causes.answers_the_same(part, now) for part in parts):
                raise Refusal(Impossible.ROLL_LOST)
            if not same_turn and isinstance(deed_of(now, parts[0].now), cmd.Next):
                self._insist_on_next(old, turn)
            dice, decision = self._decide(old, joined(old, parts), EVERY_RULE)
        except Refusal as refusal:
            others = self._still_possible(old, parts)
            if others and others != parts:
                others = self._judge(old, turn, others)
            else:
                others = []
                self._drop(old)
            self.plan.conflicts[conflicts:] = [Conflict(old, refusal)]
            return others
        if refusal_now := self._new_refusal(old, joined(old, parts), decision, same_turn):
            self.plan.conflicts.append(Conflict(old, refusal_now))
            decision = evolve(decision, ruling=decision.ruling or (Rule.TURN_LOST,))
        self._keep(old, decision, dice, seated=old.step.seated)
        return parts

    def _still_possible(self, old: Moment, parts: list[Share]) -> list[Share]:
        """Of a step for several people that is refused, the shares that are not."""
        now = self._here(old)
        narrowed = (part._replace(now=without_the_gone(part.now, now)) for part in parts)
        return [
            part
            for part in narrowed
            if self._causes.answers_the_same(part, now)
            and self._is_possible(old, EVERY_RULE, part.now)
        ]

    def _is_possible(self, old: Moment, waived: Container[Rule], command: cmd.Command) -> bool:
        dice, scene = DiceSource.seeded(), self._here(old).current
        try:
            decide(self.state, command, dice, waived, seated=old.step.seated, scene=scene)
        except Refusal as refusal:
            return refusal.code is Impossible.TOTAL_NEEDED  # That comes with the step's own dice.
        return True

    def _cuts_a_turn_short(self, old: Moment, now: State) -> bool:
        """Whether this `next` went from one person to another who now share a group's turn."""
        then, turn = _played_in(old), turn_of(now)
        if not isinstance(deed_of(then, old.step.command), cmd.Next) or has(old.step, ev.PartEnded):
            return False
        following = self._turn_now(old.after.within(then.current))
        return turn.overlaps(self._turn_now(then)) and turn.overlaps(following)

    def _turn_now(self, then: State) -> Turn:
        """The turn under way in an old state, as the corrected timeline names it."""
        return turn_of(then, self._id_now)._replace(scene=self._scenes.fight_now(then.current))

    def _id_now(self, old_id: str) -> str:
        return self._copies.id_now(old_id, self.state)

    def _here(self, old: Moment) -> State:
        """The corrected state, in the scene where that step is now played."""
        actor = self.state.characters.get(self._id_now(old.step.command.actor or ""))
        scene = actor.scene if actor and old.step.seated else self._scenes.name_now(old.step.scene)
        return (
            self.state.within(scene)
            if scene is not None and scene in self.state.elsewhere
            else self.state
        )

    def _decide(
        self, old: Moment, command: cmd.Command, waived: Container[Rule]
    ) -> tuple[DiceSource, Decision]:
        dice, scene = self._dice.source(old, command, self._id_now), self._here(old).current
        return dice, decide(self.state, command, dice, waived, seated=old.step.seated, scene=scene)

    def _new_refusal(
        self, old: Moment, command: cmd.Command, decision: Decision, same_turn: bool
    ) -> Refusal | None:
        """Why a step that stands under `force` would not without it. Old rulings still hold."""
        if not set(decision.ruling) <= set(old.step.ruling):
            try:
                self._decide(old, command, old.step.ruling)
            except Refusal as refusal:
                return refusal
        then = _played_in(old)
        deeds = (deed_of(then, part) for part in old.step.command.parts)
        own = any(deed.is_action and deed.actor in then.playing for deed in deeds)
        return _turn_lost(old) if own and not same_turn else None

    def _catch_up(self, old: Moment, turn: Turn, command: cmd.Command) -> None:
        """Those who now have a turn ahead of this step's, and never played it, pass.

        So do the former members of its group, ahead of this actor or of the `next` that ended it.
        """
        while is_to_come(now := self._here(old), turn):
            if not self._played.isdisjoint(turn_of(now).shares()) or not self._pass(old):
                return
        while goes_on(now := self._here(old), turn):
            waits = command.is_action and now.fight and command.actor in now.fight.yet_to_play
            if not (
                waits or (isinstance(command, cmd.Next) and not has(old.step, ev.PartEnded))
            ) or not self._pass(old):
                return

    def _insist_on_next(self, old: Moment, turn: Turn) -> None:
        """The turn before lost its own `next`. Only `force` gives it one back."""
        if self._here(old).fight is None:
            raise Refusal(Impossible.NO_FIGHT)
        while is_to_come(self._here(old), turn) and self._pass(old):
            pass
        if not turn_of(self._here(old)).overlaps(turn):
            raise Refusal(Impossible.NO_TURN_TO_END)
        self.plan.conflicts.append(Conflict(old, _turn_lost(old)))

    def _pass(self, old: Moment) -> bool:
        now, dice = self._here(old), self._dice.source(old, cmd.Next(), self._id_now)
        try:
            decision = decide(self.state, cmd.Next(), dice, scene=now.current)
        except Refusal:  # Nobody is left standing.
            return False
        self.plan.passes.append(now.whose_turn)
        self._put_in(old.number, step_of(decision, dice, old.step.time), decision.state)
        return True

    def _put_in(self, ahead_of: int, step: Step, after: State) -> None:
        self.plan.changes.append(Change(at=ahead_of, edit="insert", step=step))
        self._causes.new.follow(_NEW, step)
        self._scenes.follow_renamings((), step.events)
        self.state = after

    def _keep(
        self, old: Moment, decision: Decision, dice: DiceSource, *, seated: bool = False
    ) -> Step:
        self._copies.follow(old.step.events, decision.events)
        id_now = partial(self._copies.id_now, state=decision.state)
        decision = self._numbers.in_step(old, self.state, decision, id_now)
        step = step_of(decision, dice, old.step.time, seated=seated)
        if old.step.typed and dice.throws:
            step = evolve(step, typed=True)
            # A total is judged only as it is called out, so that ruling is not made again.
            if Rule.IMPOSSIBLE_TOTAL in old.step.ruling and not dice.from_table:
                step = evolve(step, ruling=(*step.ruling, Rule.IMPOSSIBLE_TOTAL))
        if (step := with_unused_dice(step, dice)) != old.step:
            self.plan.changes.append(Change(at=old.number, edit="replace", step=step))
        if dice.added:
            self.plan.added[old.number] = dice.added
        for who, was, now in dice.resized:
            self.plan.recounted.append(Recount(old.number, self.state.name(who), was, now))
        self._causes.new.follow(old.number, step)
        self._clocks.follow(old.step.events, step.events)
        self._things.follow(old.step.command, step.command)
        self._scenes.follow(old, self.state, decision.state)
        self._scenes.follow_renamings(old.step.events, step.events)
        self.state = decision.state
        return step

    def _drop(self, old: Moment) -> None:
        self._causes.dropped.add(old.number)
        self._copies.follow(old.step.events, ())
        self._scenes.follow_renamings(old.step.events, ())
        self.plan.changes.append(Change(at=old.number, edit="drop"))


def _takes_part(state: State, who: str | None) -> bool:
    """Someone who is lined up nowhere may roll in any scene."""
    return who in state.lineup or any(roll.who == who for roll in state.rolls)


def _played_in(old: Moment) -> State:
    return old.before if old.step.scene is None else old.before.within(old.step.scene)


def _turn_lost(old: Moment) -> Refusal:
    return Refusal(Rule.TURN_LOST, who=_played_in(old).whose_turn)


def _keeping_ids(command: cmd.Command, old: Step) -> cmd.Command:
    """Later steps know people by id, so an amended `new` or `add` makes the same people."""
    match command, old.command:
        case cmd.Add(sheet=sheet), cmd.Add(numbers=numbers) as was if was.sheet == sheet:
            return evolve(command, numbers=numbers)
        case cmd.New(name=name), cmd.New(name=old_name, id=old_id):
            made = next(event.who for event in old.events if isinstance(event, ev.SheetWritten))
            return evolve(command, id=old_id if name == old_name else made)
    return command
