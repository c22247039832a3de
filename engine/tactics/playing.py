"""Playing a move through the judge, stage by stage, as far as its first roll."""

from collections.abc import Callable, Container
from contextlib import suppress
from typing import Final

from engine.base.record import changed
from engine.base.refusal import Refusal, Rule
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.state import State
from engine.queries.map import with_figure_on
from engine.queries.marks import hazards
from engine.rules.geometry.ground import LOCKED_DOOR, LOW, WALL
from engine.tactics.choosing import next_stage
from engine.tactics.move import Move, MovePart
from engine.tactics.stages import stopped_short

MOST_STAGES: Final = 20
_ENDING: Final = (cmd.Next, cmd.Settle, cmd.Flee, cmd.Yield)
_ROLLS: Final = (ev.Tested, ev.Asked)


class Playing:
    """One move, and the state that it has led to. Nothing is saved."""

    shown = False
    """Whether anyone will look at the move, rather than only at where it leads."""

    def __init__(
        self, state: State, dice: Callable[[], DiceSource], waived: Container[Rule] = ()
    ) -> None:
        """`dice` gives those of each step."""
        self.state, self._dice, self._waived = state, dice, waived
        self.commands: list[cmd.Command] = []
        self.rollers: list[str] = []
        self._obstacles: list[ev.Painted] = []
        """What a player's character has run into, which their map did not show."""

    def go(self, *, force: bool) -> None:
        """Raises the Refusal that `go` meets, if it can play nothing."""
        for _ in range(MOST_STAGES):
            try:
                stage = next_stage(self.state, self._obstacles, force=force, shown=self.shown)
                if self.play(stage):
                    return
            except Refusal:
                if self.commands:
                    return
                raise
        if not self.commands:  # Every way that they tried was barred.
            self.play(Move((cmd.Next(),), ()))

    def play(self, stage: Move) -> bool:
        """Says whether the move is over."""
        for command in stage.commands:
            if (events := self._tried(command)) is None:
                break
            self.commands.append(command)
            self.rollers += [event.roll.who for event in events if isinstance(event, _ROLLS)]
            if self.rollers or isinstance(command, _ENDING) or ev.TurnBegan in map(type, events):
                return True
            if stopped_short(command, events):
                break
        return False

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
        else:
            return self._npc_walk(command)
        self._obstacles.append(ev.Painted(square, square, WALL if command.verb == "door" else LOW))
        return None

    def _npc_walk(self, command: cmd.Walk) -> tuple[ev.Event, ...]:
        return self._judged(command)

    def _judged(self, command: cmd.Command) -> tuple[ev.Event, ...]:
        decision = decide(self.state, command, self._dice(), self._waived)
        self.state = decision.state
        return decision.events


class Rehearsal(Playing):
    """A move played with throwaway dice, to find its commands and the reasons for them."""

    shown = True

    def __init__(self, state: State, waived: Container[Rule] = ()) -> None:
        roll = DiceSource.seeded().roll
        super().__init__(state, lambda: DiceSource(roll), waived)
        self._parts: dict[str, MovePart] = {}

    @property
    def move(self) -> Move:
        return Move(tuple(self.commands), tuple(self._parts.values()), tuple(self.rollers))

    def play(self, stage: Move) -> bool:
        obstacles, is_over = len(self._obstacles), super().play(stage)
        if len(self._obstacles) > obstacles:
            return False
        for part in stage.parts:
            # A later deed says more than an earlier one, unless it is only to pass.
            earlier = self._parts.setdefault(part.who, part)
            if part.commands and earlier is not part:
                way = earlier.way[:-1] + part.way if part.way else earlier.way
                self._parts[part.who] = changed(part, way=way)
        return is_over

    def _npc_walk(self, command: cmd.Walk) -> tuple[ev.Event, ...]:
        if command.square is None or hazards(self.state, command.who):
            return self._judged(command)
        # Its way is already found: finding it again would cost a crowd most of its time.
        self.state = with_figure_on(self.state, command.who, command.square)
        return self._judged(cmd.Walk(who=command.who))
