"""Marching outside a fight: the cursor shows the way, where it stops, and why."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist

from engine.base.memo import Memo
from engine.history.cues import first_unread_on
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.options import Option, together
from engine.queries.encounters import waiting_in_sight
from engine.queries.map_walks import doors_beside
from engine.queries.marches import MarchPlan
from engine.rules.geometry.ground import DOOR, DOORS, LOCKED_DOOR
from engine.rules.geometry.squares import Square
from engine.session.gm import GmSession
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.map.tokens import tokens
from presentation.map.walks import march_text
from presentation.map.words import square_text
from presentation.phrases import people
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after
from tui.map.walking import ON_THE_WAY


class Marching(Mode):
    """It stays open at a shut door or a note, so that Enter marches on."""

    lets_keys_through = True

    def __init__(self, host: MapHost, player: Player, choices: Sequence[tuple[str, ...]]) -> None:
        """`choices` are those who may march together, the likeliest first."""
        super().__init__(host, Square(0, 0))
        self._player, self._choices, self._marchers = player, choices, choices[0]
        first = min(self._marchers, key=lambda who: who != host.selected)
        self.cursor = self.map.figures[first].at
        self._marched_for: Square | None = None
        self._found, self._halts = Memo[Option](), Memo[Square | None]()

    @property
    def focus(self) -> Square:
        """The door that has stopped them, until the cursor moves on."""
        plan = self._plan
        return plan.way.square if plan and self.cursor == self._marched_for else self.cursor

    def holds(self) -> bool:
        there = all(who in self.map.figures for each in self._choices for who in each)
        return there and self.state.fight is None and super().holds()

    def keys(self) -> Mapping[str, Callable[[], object]]:
        return {
            "enter": self._confirm,
            "!": partial(self._confirm, past_notes=True),
            "d": lambda: self._use_door(self._door_meant),
            "tab": partial(self._next_door, 1),
            "shift+tab": partial(self._next_door, -1),
            "space": self._next_choice,
        }

    def hints(self) -> list[Hint]:
        hints = []
        if halt := self._halt:
            hints.append(Hint("enter", _("Stop at {square}").format(square=halt)))
            hints.append(Hint("!", _("March on")))
        elif not self._locked_out:
            hints.append(Hint("enter", _("Open") if self._opens else _("March")))
        if self._door_meant:
            hints.append(Hint("d", _("Door")))
        hints.append(Hint("tab", _("To a door")))
        if len(self._choices) > 1:
            hints.append(Hint("space", _("Who")))
        return hints + super().hints()

    def click(self, square: Square) -> None:
        """The first click shows the way, and a second takes it."""
        if square == self.cursor:
            self._confirm()
        self.cursor = square

    def overlays(self) -> Overlays:
        overlays = Overlays()
        if plan := self._plan:
            letters = tokens(self.state)
            overlays |= dict.fromkeys((step.square for step in plan.way.steps()), ON_THE_WAY)
            for who, end in {**plan.followers, plan.leader: plan.way.square}.items():
                if end and end != self.map.figures[who].at:
                    overlays[end] = Overlay(Tone.ACCENT, letters[who].letter + "•")
        if halt := self._halt:
            overlays[halt] = Overlay(Tone.NOTE, "!")
        return overlays | super().overlays()

    def status(self) -> list[Span]:
        names = people(map(self.state.name, self._marchers))
        refusal, plan = self._option.refusal, self._plan
        if refusal:
            said = Span(dotted(names, describe(refusal, public=True)), Tone.WARN)
        else:
            said = Span(dotted(march_text(self.state, plan) if plan else "", names))
        if halt := self._halt:
            note = _("A note comes into view at {square}.").format(square=halt)
            return [said, Span(note, Tone.NOTE)]
        here = Span(square_text(self.state, self.cursor), Tone.DIM)
        return [said, here, *self.label()]

    @property
    def _option(self) -> Option:
        session = self._player.session
        find = partial(together.march, session, self._marchers, self.cursor)
        return self._found.get((session.version, self._marchers, self.cursor), find)

    @property
    def _plan(self) -> MarchPlan | None:
        return self._option.march

    @property
    def _halt(self) -> Square | None:
        """Where a note that the GM has not read comes into view, if the march would go past."""
        session, plan, way = self._player.session, self._plan, self._option.way
        if plan is None or not isinstance(session, GmSession):
            return None
        find = partial(first_unread_on, session.timeline, plan.leader, way[1:])
        halt = self._halts.get((session.version, plan.leader, way), find)
        return None if halt == way[-1] else halt

    @property
    def _barring_door(self) -> Square | None:
        """The one that stops the march before its first square."""
        plan = self._plan
        return plan.door if plan and plan.way.before is None else None

    @property
    def _opens(self) -> bool:
        """Whether Enter opens that door. It never opens a locked one."""
        door = self._barring_door
        return door is not None and self.map.grid.ground[door] == DOOR

    @property
    def _locked_out(self) -> bool:
        """Whether that door is locked, so that only its own key gets the GM further."""
        return bool(self._barring_door) and not (self._opens or self._player.session.public)

    @property
    def _door_meant(self) -> Square | None:
        """The one in the way, else the one under the cursor, else one beside a marcher."""
        under = self.cursor if self.map.grid.ground[self.cursor] in DOORS else None
        beside = (door for who in self._marchers for door in doors_beside(self.state, who))
        return self._barring_door or under or next(beside, None)

    def _shut_doors(self) -> list[Square]:
        """The nearest first, as the crow flies."""
        start = self.map.figures[self._marchers[0]].at
        ground = self.map.grid.ground
        doors = (at for at in ground.opaque.squares() if ground[at] in DOOR + LOCKED_DOOR)
        return sorted(doors, key=lambda door: dist(door, start))

    def _next_door(self, step: int) -> None:
        if doors := self._shut_doors():
            self.cursor = after(doors, self.cursor, step)

    def _next_choice(self) -> None:
        self._marchers = after(self._choices, self._marchers)

    def _use_door(self, square: Square | None) -> None:
        if square:
            seen = waiting_in_sight(self.state)
            who = self._marchers[0] if self._player.session.public else None
            self._player.submit(Declare(cmd.Door(square=square, who=who)))
            self.done = not set(waiting_in_sight(self.state)) <= set(seen)

    def _confirm(self, *, past_notes: bool = False) -> None:
        if self._opens:
            self._use_door(self._barring_door)
            return
        if self._locked_out:
            return
        if not past_notes and (halt := self._halt):
            to_the_note = together.march(self._player.session, self._marchers, halt)
            self._player.submit(Declare(to_the_note.command))
            self._marched_for = self.cursor
            return
        plan = self._plan
        self._player.submit(Declare(self._option.command))
        self.done, self._marched_for = not (plan and plan.door), self.cursor
