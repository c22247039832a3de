"""What to do on a turn. Pure: the same state gives the same move, and the judge has tried it."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Final

from engine.base.memo import by_identity
from engine.base.record import changed
from engine.base.refusal import Impossible, Refusal, Rule
from engine.fold import apply
from engine.judge import EVERY_RULE, decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.people import with_people
from engine.model.state import State
from engine.players.sight import Sight
from engine.players.view import view_through
from engine.queries.exchange import blows_waiting
from engine.queries.intentions import is_reaction, next_intention
from engine.queries.map import with_figure_on
from engine.queries.marks import hazards
from engine.rules.geometry.ground import LOCKED_DOOR, LOW, WALL
from engine.tactics.move import Deed, Move, MovePart
from engine.tactics.stages import actions, reactions, stopped_short

__all__ = ["Move", "MovePart", "propose", "propose_for"]

_MOST_STAGES: Final = 20
_LAST: Final = (ev.Tested, ev.Asked, ev.TurnBegan)
"""A move stops at a roll, or when the turn passes."""


def propose(state: State, *, force: bool = False) -> Move:
    """What `go` plays. `force` gives a tactic to a player's character who has none.

    Raises the Refusal that `go` meets.
    """
    if state.fight is None:
        raise Refusal(Impossible.NO_FIGHT)
    return _proposed(state, force)


@by_identity
def _proposed(state: State, force: bool) -> Move:
    rehearsal = _Rehearsal(state)
    for _ in range(_MOST_STAGES):
        try:
            if rehearsal.play(_next_stage(rehearsal, force)):
                break
        except Refusal:
            if not rehearsal.commands:
                raise
            break
    return rehearsal.move


def propose_for(state: State, *people: str, foe: str | None = None) -> Move:
    """What these people would do next, on the GM's state or on a seat's, whoever has the turn.

    With `foe`, they close in on that one and strike, and the turn does not pass.
    """
    rehearsal = _Rehearsal(state, EVERY_RULE)
    for _ in range(_MOST_STAGES):
        stage = actions(rehearsal.state, people, foe)
        if not (stage.commands or foe) and state.playing and people[0] in state.playing:
            stage = Move((cmd.Next(),), stage.parts)
        people = tuple(part.who for part in stage.parts if not foe or part.deed != "advance")
        if rehearsal.play(stage) or not (stage.commands and people):
            break
    return rehearsal.move


class _Rehearsal:
    """A move so far, played with throwaway dice."""

    def __init__(self, state: State, waived: Container[Rule] = ()) -> None:
        self.state, self._waived = state, waived
        self.commands: list[cmd.Command] = []
        self.obstacles: list[ev.Painted] = []
        """What a player's character has run into, which their map did not show."""
        self._parts: dict[str, MovePart] = {}
        self._roll = DiceSource.seeded().roll

    @property
    def move(self) -> Move:
        return Move(tuple(self.commands), tuple(self._parts.values()))

    def play(self, stage: Move) -> bool:
        """Says whether the move is over."""
        ended = False
        for command in stage.commands:
            if (events := self._tried(command)) is None:
                return False
            self.commands.append(command)
            ended = isinstance(command, cmd.Next | cmd.Settle) or any(
                isinstance(event, _LAST) for event in events
            )
            if ended or stopped_short(command, events):
                break
        for part in stage.parts:
            # A later deed says more than an earlier one, unless it is only to pass.
            earlier = self._parts.setdefault(part.who, part)
            if part.commands and earlier is not part:
                way = earlier.way[:-1] + part.way if part.way else earlier.way
                self._parts[part.who] = changed(part, way=way)
        return ended

    def _tried(self, command: cmd.Command) -> tuple[ev.Event, ...] | None:
        """What follows from it. None if it runs into an obstacle."""
        state, map = self.state, self.state.scene.map
        if not (map and isinstance(command, cmd.Walk | cmd.Door) and (square := command.square)):
            return self._judged(command)
        if isinstance(command, cmd.Door):
            if map.grid.ground[square] != LOCKED_DOOR:
                return self._judged(command)
        elif state.characters[command.who].sheet.player:
            with suppress(Refusal):
                return self._judged(command)
        elif hazards(state, command.who):
            return self._judged(command)
        else:
            # Its way is already found: finding it again would cost a crowd most of its time.
            self.state = with_figure_on(state, command.who, square)
            return self._judged(cmd.Walk(who=command.who))
        self.obstacles.append(ev.Painted(square, square, WALL if command.verb == "door" else LOW))
        return None

    def _judged(self, command: cmd.Command) -> tuple[ev.Event, ...]:
        decision = decide(self.state, command, DiceSource(self._roll), self._waived)
        self.state = decision.state
        return decision.events


def _next_stage(rehearsal: _Rehearsal, force: bool) -> Move:
    state, people = rehearsal.state, rehearsal.state.characters
    for blow in blows_waiting(state):
        if any(map(is_reaction, people[blow.target].intends)):
            return _alone(blow.target, "proceed", cmd.Proceed(who=blow.target))
    if (stage := reactions(state)).commands:
        return stage
    stage = actions(state, [who for who in state.playing if not people[who].sheet.player])
    players = [who for who in state.playing if people[who].sheet.player]
    if stage.commands or not players:
        return stage if stage.commands else Move((cmd.Next(),), stage.parts)
    if state.rolls:
        return _alone(players[0], "settle", cmd.Settle())
    parts, awaited = list(stage.parts), []
    for who in players:
        if next_intention(state, who):
            return _alone(who, "proceed", cmd.Proceed(who=who))
        if people[who].sheet.tactic or force:
            if (stage := _as_a_player(state, who, rehearsal.obstacles)).commands:
                return stage
            parts += stage.parts
        elif not state.track(who).out:
            awaited.append(who)
    if awaited:
        raise Refusal(Rule.PLAYERS_TURN, who=state.name(awaited[0]))
    return Move((cmd.Next(),), tuple(parts))


def _as_a_player(state: State, who: str, obstacles: Iterable[ev.Event]) -> Move:
    """Their tactic's next stage, chosen from what their seat knows."""
    sight = Sight.of(state, who)
    stage = actions(apply(view_through(sight).known, obstacles), [sight.id(who)])
    true_ids = {sight.id(each): each for each in sight.names}
    return with_people(stage, true_ids.__getitem__)


def _alone(who: str, deed: Deed, command: cmd.Command) -> Move:
    return Move((command,), (MovePart(who, deed, (command,)),))
