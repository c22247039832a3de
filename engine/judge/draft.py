"""One command being judged: the events so far, and the state that they lead to."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from engine.base.refusal import Impossible, Refusal, Rule
from engine.fold import apply
from engine.judge.dice_source import DiceSource
from engine.model.character import Character
from engine.model.commands import Command
from engine.model.events import Event, Focused
from engine.model.scene import Fight
from engine.model.state import State


class Draft:
    def __init__(
        self, state: State, dice: DiceSource, waived: Container[Rule], *, seated: bool = False
    ) -> None:
        self.state = state
        self.dice = dice
        self.seated = seated
        """Whether a player's seat plays the command."""
        self.events: list[Event] = []
        self.ruling: list[Rule] = []
        self.has_rolled = False
        """The rolls of one step stay open together, so once it has made one it settles nothing."""
        self._waived = waived

    def judge(self, command: Command) -> Command:
        """Emit what follows from `command`, and return it as it should be stored."""
        return JUDGES[type(command)](self, command) or command

    def emit(self, *events: Event) -> None:
        self.state = apply(self.state, events)
        self.events += events

    @contextmanager
    def within(self, scene: str | None) -> Iterator[None]:
        """Judge in that scene for a while. None is the current one."""
        home = self.state.current
        if scene is None or scene == home:
            yield
            return
        self.emit(Focused(scene))
        yield
        self.emit(Focused(home))

    def forbid(self, broken: bool, rule: Rule, **facts: Any) -> None:
        """Refuse, unless the GM overrides this rule."""
        if not broken:
            return
        if rule not in self._waived:
            raise Refusal(rule, **facts)
        if rule not in self.ruling:
            self.ruling.append(rule)

    def character(self, who: str) -> Character:
        """The person with that id, unless a correction has taken them out of the past."""
        if who not in self.state.characters:
            raise Refusal(Impossible.GONE, who=self.state.name(who))
        return self.state.characters[who]

    def present(self, who: str) -> Character:
        """Someone who is not lined up in another scene."""
        character = self.character(who)
        if self.state.is_elsewhere(who):
            raise Refusal(Impossible.ELSEWHERE, who=character.name, scene=character.scene)
        return character

    def lined_up(self, who: str) -> Character:
        character = self.present(who)
        if who not in self.state.lineup:
            raise Refusal(Impossible.NOT_LINED_UP, who=character.name)
        return character

    def fighter(self, who: str) -> Character:
        character = self.lined_up(who)
        if character.waiting:
            raise Refusal(Impossible.WAITING, who=character.name)
        return character

    @property
    def fight(self) -> Fight:
        if self.state.fight is None:
            raise Refusal(Impossible.NO_FIGHT)
        return self.state.fight


Judge = TypeVar("Judge", bound=Callable[[Draft, Any], Command | None])

JUDGES: dict[type[Command], Callable[[Draft, Any], Command | None]] = {}
"""A judge emits events. It returns a command only to complete the one that it was given."""


def judges(kind: type[Command]) -> Callable[[Judge], Judge]:
    def register(judge: Judge) -> Judge:
        JUDGES[kind] = judge
        return judge

    return register
