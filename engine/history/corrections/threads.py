"""Which step a reaction or a spend answers, so that a correction never hands it another roll."""

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State


class Threads:
    """For each open roll of one timeline, the (old) number of the step that made it."""

    def __init__(self, state: State) -> None:
        # Rolls already open are the same on both timelines: any distinct marks will do.
        self.makers = [-1 - place for place in range(len(state.rolls))]

    def follow(self, number: int, step: Step) -> None:
        for event in step.events:
            if isinstance(event, ev.Settled):
                self.makers = []
            elif isinstance(event, ev.Tested | ev.Asked):
                self.makers.append(number)

    def provoked(self, command: cmd.Command, state: State) -> int | None:
        """The step that a riposte answers. Unlike a reaction, it needs no open roll to stand."""
        action = state.open_action
        riposte = isinstance(command, cmd.Attack) and command.made_as == "reaction"
        return self.makers[0] if riposte and action else None

    def answered(self, command: cmd.Command, state: State) -> int | None:
        match command:
            case cmd.React() | cmd.Defend() if state.open_action:
                return self.makers[0]
            case cmd.Exploit(who=who) | cmd.Boost(who=who) | cmd.Reroll(who=who):
                place = state.latest_roll(who)
                return None if place is None else self.makers[place]
        return None
