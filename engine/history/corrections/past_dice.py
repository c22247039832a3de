"""The dice that a past step rolled, handed back to the step that replaces it."""

from collections.abc import Callable, Iterable

from attrs import evolve

from engine.history.timeline import Moment, Timeline
from engine.judge.dice_source import DiceSource
from engine.model import events as ev
from engine.model.commands import Command
from engine.model.entries import Step
from engine.model.rolls import Spend, TestRoll, Throw
from engine.rules.dice import Faces
from engine.rules.pools import pool_size


class PastDice:
    """The dice of a timeline, asked for step after step."""

    def __init__(self, timeline: Timeline, roll: Callable[[], int]) -> None:
        self._timeline = timeline
        self._steps = timeline.steps
        self._roll = roll
        self._ties: dict[str, tuple[int, dict[str, Faces]]] = {}
        """By scene: the last step of its fight, and that fight's tie-breaks."""

    def source(self, old: Moment, command: Command, id_now: Callable[[str], str]) -> DiceSource:
        """Gives that step's dice again to `command`, and rolls only what is missing."""
        throws = [evolve(throw, who=id_now(throw.who)) for throw in _stored_throws(old.step)]
        plain = (e for e in old.step.events if isinstance(e, ev.DiceRolled))
        return DiceSource(
            self._roll,
            fallen=_handed_over(throws, [part.actor for part in command.parts]),
            ties={id_now(place): faces for place, faces in self._ties_around(old).items()},
            plain=next(((e.plain.sides, e.faces) for e in plain), (0, ())),
        )

    def fresh(self, ahead_of: int) -> DiceSource:
        """New dice for a step put in ahead of that one. A tie is still broken as it was."""
        if ahead_of > len(self._steps):
            return DiceSource(self._roll)
        return DiceSource(self._roll, ties=self._ties_around(self._timeline.moment(ahead_of)))

    def _ties_around(self, old: Moment) -> dict[str, Faces]:
        ties: dict[str, Faces] = {}
        own = [event for event in old.step.events if isinstance(event, ev.TieRolled)]
        visited = [event.scene for event in old.step.events if isinstance(event, ev.Focused)]
        for scene in [old.before.current, *filter(old.before.elsewhere.__contains__, visited)]:
            if old.number > self._ties.get(scene, (0, {}))[0]:
                self._ties[scene] = self._read_ties(old, scene)
            ties |= self._ties[scene][1]
        # Someone sent between two fights has dice in both: this step's own come first.
        return ties | {
            e.place: e.faces for e in own if ties.get(e.place, ())[: len(e.faces)] != e.faces
        }

    def _read_ties(self, old: Moment, scene: str) -> tuple[int, dict[str, Faces]]:
        """To the end of the fight, since a correction can bring a tie-break forward."""
        fight, current = old.before.within(scene).fight, old.before.current
        ties = dict(fight.ties) if fight else {}
        for number in range(old.number, len(self._steps) + 1):
            for event in self._steps[number - 1].events:
                match event:
                    case ev.SceneOpened(name) | ev.Focused(name):
                        current = name
                    case ev.TieRolled() if current == scene:
                        ties[event.place] = event.faces
                    case ev.FightEnded() if current == scene:
                        return number, ties
        return len(self._steps), ties


def with_unused_dice(step: Step, dice: DiceSource) -> Step:
    """The step, keeping what fell and is not in its events, should a later correction need it."""
    fallen = dice.throws if dice.from_table else dice.throws + dice.fallen
    used = _throws_in(step.events)
    if [(t.faces, t.successes, t.pool) for t in fallen] == [
        (t.faces, t.successes, t.pool) for t in used
    ]:
        return step
    if len(fallen) == 1 and fallen[0].successes is None:
        return evolve(step, spare=fallen[0].faces[len(used[0].faces) if used else 0 :])
    return evolve(step, throws=tuple(fallen))


def _stored_throws(step: Step) -> list[Throw]:
    throws = list(step.throws) or _throws_in(step.events)
    if not step.spare:
        return throws
    throw = throws[0] if throws else Throw("")
    return [evolve(throw, faces=throw.faces + step.spare)]


def _throws_in(events: Iterable[ev.Event]) -> list[Throw]:
    return [throw for throw in map(_throw_in, events) if throw]


def _throw_in(event: ev.Event) -> Throw | None:
    match event:
        case ev.Retested(_, Spend.BOOST) | ev.Reasked(_, Spend.BOOST):
            return None
        case ev.Tested(roll) | ev.Retested(roll=roll) if roll.called_out:
            return _called_out(roll)
        case ev.Tested(roll) | ev.Retested(_, Spend.REROLL | Spend.EXPLOIT_REROLL, roll):
            return Throw(roll.who, roll.faces, roll.first)
        case ev.Retested(_, Spend.EXPLOIT_DIE, roll):
            return Throw(roll.who, roll.faces[-1:])
        case ev.Asked(question) | ev.Reasked(roll=question) if question.faces:
            return Throw(question.who, question.faces)
    return None


def _called_out(roll: TestRoll) -> Throw:
    return Throw(roll.who, successes=roll.successes - roll.bought, pool=pool_size(roll.pool))


def _handed_over(throws: list[Throw], actors: list[str | None]) -> list[Throw]:
    """Each keeps their own. Those of someone who no longer acts go to someone who now does."""
    throwers = dict.fromkeys(throw.who for throw in throws)
    newcomers = (who for who in actors if who is not None and who not in throwers)
    heirs = dict(zip((who for who in throwers if who not in actors), newcomers, strict=False))
    return [evolve(throw, who=heirs.get(throw.who, throw.who)) for throw in throws]
