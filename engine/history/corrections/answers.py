"""Which step a reaction, a spend or an answer is to, so that a correction keeps it so."""

from collections import defaultdict

from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.state import State
from engine.queries.eligibility import oldest_call
from engine.queries.exchange import exchange_to_answer, open_attacks
from engine.queries.intentions import deed_of


class Makers:
    """For each open roll and waiting call of a timeline, the old number of its step."""

    def __init__(self, state: State) -> None:
        self._scene = state.current
        self._rolls: dict[str, list[int]] = defaultdict(list)
        self._calls: dict[str, list[int]] = defaultdict(list)
        # What is already open is the same on both timelines: any marks that no step has will do.
        for name, scene in state.scenes.items():
            self._rolls[name] = [-1 - place for place in range(len(scene.rolls))]
            self._calls[name] = [-1 - place for place in range(len(scene.calls))]

    @property
    def open(self) -> list[dict[str, list[int]]]:
        """Equal on two timelines that have the same things open."""
        return [{k: v for k, v in each.items() if v} for each in (self._rolls, self._calls)]

    def follow(self, number: int, step: Step) -> None:
        for event in step.events:
            match event:
                case ev.SceneOpened(scene) | ev.Focused(scene):
                    self._scene = scene
                case ev.SceneLaid(scene) | ev.SceneClosed(scene):
                    self._rolls[scene], self._calls[scene] = [], []
                case ev.SceneRenamed(was, name):
                    self._scene = name if self._scene == was else self._scene
                    for each in (self._rolls, self._calls):
                        each[name] = each.pop(was, [])
                case ev.Settled():
                    self._rolls[self._scene] = []
                case ev.Tested() | ev.Asked():
                    self._rolls[self._scene].append(number)
                case ev.Called():
                    self._calls[self._scene].append(number)
                case ev.CallClosed(index=index):
                    del self._calls[self._scene][index]

    def provoked(self, command: cmd.Command, state: State) -> int | None:
        """The step that a riposte answers. Unlike a reaction, it needs no open roll to stand."""
        command = deed_of(state, command)
        if isinstance(command, cmd.Attack) and command.made_as == "reaction":
            return self._reacted_to(state, command.who, cmd.EVERY_BLOW)
        return None

    def answered(self, command: cmd.Command, state: State) -> int | None:
        match command := deed_of(state, command):
            case cmd.React() | cmd.Defend():
                return self._reacted_to(state, command.who, command.to)
            case cmd.Exploit() | cmd.Boost() | cmd.Reroll():
                place, makers = state.latest_roll(command.who, command.to), self._rolls
            case cmd.Answer(who=who) | cmd.Decline(who=who):
                place, makers = oldest_call(state, who), self._calls
            case cmd.Fold(who=who, text="", risk=None):
                place, makers = oldest_call(state, who, cmd.Ask), self._calls
            case _:
                return None
        return None if place is None else makers[state.current][place]

    def _reacted_to(self, state: State, who: str, to: str | None) -> int | None:
        """The blows open together were all made by one step."""
        attacks = open_attacks(state)
        if attacks and to in (None, cmd.EVERY_BLOW):
            return self._rolls[state.current][attacks[0].id]
        exchange = exchange_to_answer(state, who, None if to == cmd.EVERY_BLOW else to)
        return None if exchange is None else self._rolls[state.current][exchange.id]
