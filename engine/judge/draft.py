"""One command being judged: the events so far, and the state that they lead to."""

from collections.abc import Callable, Container
from typing import Any, TypeVar

from engine.base.refusal import Impossible, Refusal, Rule
from engine.fold import apply
from engine.judge.dice_source import DiceSource
from engine.model.commands import Command
from engine.model.events import Event
from engine.model.state import Character, Fight, State


class Draft:
    def __init__(self, state: State, dice_source: DiceSource, waived: Container[Rule]) -> None:
        self.state = state
        self.dice_source = dice_source
        self.events: list[Event] = []
        self.ruling: list[Rule] = []
        self._waived = waived

    def emit(self, *events: Event) -> None:
        self.state = apply(self.state, events)
        self.events += events

    def forbid(self, broken: bool, rule: Rule, **facts: Any) -> None:
        """Refuse, unless the GM overrides this rule."""
        if not broken:
            return
        if rule not in self._waived:
            raise Refusal(rule, **facts)
        if rule not in self.ruling:
            self.ruling.append(rule)

    def character(self, who: str) -> Character:
        """Someone can be missing only when a correction has taken them out of the past."""
        if who not in self.state.characters:
            raise Refusal(Impossible.GONE, who=self.state.name(who))
        return self.state.characters[who]

    def lined_up(self, who: str) -> Character:
        character = self.character(who)
        if who not in self.state.lineup:
            raise Refusal(Impossible.NOT_LINED_UP, who=character.name)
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
