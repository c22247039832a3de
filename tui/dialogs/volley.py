"""The form of a volley in which each attacker has a target and a weapon of their own."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve
from rich.cells import cell_len

from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.state import State
from engine.queries.striking import can_strike, foes_of, weapon_for
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.dialogs.dialog import Dialog, Hint
from tui.keys import Press
from tui.panes.cells import beyond, padded, window

_MOST_ROWS = 9


class Volley(Dialog):
    def __init__(
        self, state: State, attacks: Sequence[cmd.Attack], submit: Callable[[Declare], object]
    ) -> None:
        self.title, self.height = _("Who strikes whom"), min(len(attacks), _MOST_ROWS)
        self._state, self._attacks, self._submit = state, list(attacks), submit
        self._at = self._top = 0

    def rows(self, width: int, height: int) -> list[Row]:
        self._top = window(self._top, self._at, height, len(self._attacks))
        self.subtitle = beyond(self._top, height, len(self._attacks))
        names = [self._who_with_what(attack) for attack in self._attacks]
        rows: list[Row] = []
        for at in range(len(names))[self._top : self._top + height]:
            here = at == self._at
            head = f"{'▶' if here else ' '} {padded(names[at], max(map(cell_len, names)))} "
            chips = (self._chip(at, choice) for choice in self._choices(self._attacks[at]))
            rows.append((Span(head, Tone.ACCENT if here else Tone.PLAIN), *chips))
        return rows

    def hints(self) -> list[Hint]:
        return [
            Hint("enter", _("Roll")),
            Hint("right", _("Target"), "←→"),
            Hint("down", _("Who"), "↑↓"),
        ]

    def press(self, press: Press) -> None:
        if press.key in ("up", "down"):
            self._at = (self._at + (1 if press.key == "down" else -1)) % len(self._attacks)
        elif press.key in ("left", "right"):
            choices = self._choices(attack := self._attacks[self._at])
            at = choices.index(attack) + (1 if press.key == "right" else -1)
            self._choose(self._at, choices[at % len(choices)])
        elif press.key == "enter":
            self.done = True
            self._submit(Declare(cmd.Several(each=tuple(self._attacks))))

    def refreshed(self) -> None:
        self.done = True  # Its choices were made for a campaign that has since moved.

    def _who_with_what(self, attack: cmd.Attack) -> str:
        name = self._state.name(attack.who)
        return f"{name} ({attack.weapon})" if attack.weapon else name

    def _choices(self, attack: cmd.Attack) -> list[cmd.Attack]:
        """The same attack on each foe that this attacker can strike. An area stays as it is."""
        state, choices = self._state, []
        for foe in foes_of(state, attack.who) if attack.targets else ():
            weapon = weapon_for(state, attack.who, foe, attack.weapon or "")
            if attack.targets == (foe,):
                choices.append(attack)
            elif weapon and can_strike(state, attack.who, foe, weapon):
                choices.append(evolve(attack, targets=(foe,), weapon=weapon.name))
        return choices if attack in choices else [attack, *choices]

    def _chip(self, at: int, choice: cmd.Attack) -> Span:
        text = ", ".join(map(self._state.name, choice.targets)) or str(choice.at)
        click = partial(self._choose, at, choice)
        if choice != self._attacks[at]:
            return Span(f" {text} ", Tone.DIM, click)
        return Span(f"[{text}]", Tone.PICKED if at == self._at else Tone.STRONG, click)

    def _choose(self, at: int, choice: cmd.Attack) -> None:
        self._at, self._attacks[at] = at, choice
