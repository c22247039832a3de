"""Walking one figure: the squares in reach are marked, and the cursor says what each brings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.base.memo import Memo, by_identity
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.options import Option, blows
from engine.options.asking import Asking
from engine.options.squares import getting_there
from engine.queries.map import foes_by_distance, side_of, standing
from engine.queries.map_walks import doors_beside, reachable, way_towards
from engine.rules.geometry.directions import turned
from engine.rules.geometry.footprints import Footprint
from engine.rules.geometry.ground import DOOR, DOORS, LOCKED_DOOR, SECRET_DOOR
from engine.rules.geometry.squares import Facing, Square
from engine.rules.geometry.walking import Way
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, dotted
from presentation.map.tokens import tokens
from presentation.map.walks import walk_text
from presentation.map.words import facing_name, square_name
from presentation.refusals.describe import describe
from tui.dialogs.dialog import Hint
from tui.map.mode import MapHost, Mode, Overlay, Overlays, Player, after, clockwise

IN_REACH, ON_THE_WAY = Overlay(Tone.HEADING, "•"), Overlay(Tone.ACCENT, "●")
_reachable = by_identity(reachable)


class Walking(Mode):
    def __init__(self, host: MapHost, player: Player, walkers: Sequence[str]) -> None:
        """`walkers` are those on the map who may walk just now, the likeliest first."""
        super().__init__(host, Square(0, 0))
        self._player, self._walkers = player, walkers
        self._turn = self.state.playing
        self._found = Memo[Option]()
        self._take(walkers[0])

    def holds(self) -> bool:
        there = all(who in self.map.figures for who in self._walkers)
        return there and self.state.playing == self._turn and super().holds()

    def keys(self) -> Mapping[str, Callable[[], object]]:
        keys: dict[str, Callable[[], object]] = {
            "enter": self._confirm,
            "tab": partial(self._approach, 1),
            "shift+tab": partial(self._approach, -1),
            "f": self._turn_round,
            "d": self._door,
            "a": self._walk_and_attack,
            "space": lambda: self._take(after(self._walkers, self._who)),
        }
        if not self._player.session.public:
            keys["!"] = partial(self._confirm, force=True)
        return keys

    def hints(self) -> list[Hint]:
        opens = isinstance(self._option.command, cmd.Door)
        hints = [Hint("enter", _("Open") if opens else _("Walk"))]
        if self._stays and self._face:
            hints[0] = Hint("enter", _("Turn"))
        if self._refused and self._has_room and "!" in self.keys():
            hints.append(Hint("!", _("Force")))
        if self._door_meant():
            hints.append(Hint("d", _("Door")))
        hints += [Hint("tab", _("To a foe")), Hint("f", _("Facing")), Hint("a", _("Then attack"))]
        if len(self._walkers) > 1:
            hints.append(Hint("space", _("Next figure")))
        return hints + super().hints()

    def click(self, square: Square) -> None:
        """The first click shows what a walk would bring, and a second makes it."""
        if square == self.cursor and not self._stays:
            self._confirm()
        self.cursor = square

    def overlays(self) -> Overlays:
        reach = self._reach
        overlays = dict.fromkeys(reach, IN_REACH)
        way = self._option.way
        overlays |= dict.fromkeys(way, ON_THE_WAY)
        ghost = tokens(self.state)[self._who].text(self._facing) if way else ""
        return overlays | dict.fromkeys(self._end.squares(), Overlay(Tone.PICKED, ghost))

    def status(self) -> list[Span]:
        head = _("{who} to {square}").format(who=self.state.name(self._who), square=self.cursor)
        refusal = self._option.refusal
        why_not = describe(refusal, public=True) if refusal else ""
        if self._at_shut_door:
            door = square_name(self.map.grid.ground[self.cursor])
            return [Span(dotted(str(self.cursor), door, why_not))]
        brings = walk_text(self.state, self._who, self.cursor)
        if self.cursor in self._reach:  # Or else the square itself is the cause.
            brings = why_not or brings
        text = dotted(head, brings, facing_name(self._face) if self._face else "")
        return [Span(text, Tone.WARN if self._refused else Tone.PLAIN), *self.label()]

    def _take(self, who: str) -> None:
        self._who = who
        self._face: Facing | None = None
        self._foe: str | None = None
        self.cursor = self._start.square

    @property
    def _start(self) -> Footprint:
        sheet = self.state.characters[self._who].sheet
        return Footprint(self.map.figures[self._who].at, side_of(sheet))

    @property
    def _end(self) -> Footprint:
        return self._start.at(self.cursor)

    @property
    def _facing(self) -> Facing:
        return self._face or turned(self._start, self.map.figures[self._who].facing, self._end)

    @property
    def _reach(self) -> dict[Square, Way]:
        return _reachable(self.state, self._who)

    @property
    def _option(self) -> Option:
        """The walk to the cursor or, on a shut door, what can be done about it."""
        session, who, square = self._player.session, self._who, self.cursor

        def find() -> Option:
            asking = Asking(session, who, square, quick=True)
            if self._at_shut_door:
                return next(getting_there(asking, square))
            return blows.go_to(asking, square)

        return self._found.get((session.version, who, square), find)

    @property
    def _stays(self) -> bool:
        return self.cursor == self._start.square

    @property
    def _at_shut_door(self) -> bool:
        return self.map.grid.ground[self.cursor] in DOOR + LOCKED_DOOR + SECRET_DOOR

    @property
    def _refused(self) -> bool:
        return self._option.refusal is not None and not self._at_shut_door

    @property
    def _has_room(self) -> bool:
        others = standing(self.state, but=self._who).values()
        return self.map.grid.ground.fits(self._end) and not any(map(self._end.overlaps, others))

    def _door_meant(self) -> Square | None:
        """The one under the cursor, or else one beside the walker."""
        if self.map.grid.ground[self.cursor] in DOORS and not self._stays:
            return self.cursor
        beside = doors_beside(self.state, self._who)
        return next((door for door in beside if not self._start.overlaps(Footprint(door))), None)

    def _approach(self, step: int) -> None:
        if foes := foes_by_distance(self.state, self._who):
            self._foe = after(foes, self._foe, step)
            if way := way_towards(self.state, self._who, self._foe):
                self.cursor = way.square

    def _turn_round(self) -> None:
        self._face = clockwise(self._facing)

    def _door(self) -> None:
        if square := self._door_meant():
            self._player.submit(Declare(cmd.Door(square=square, who=self._who)))

    def _confirm(self, *, force: bool = False) -> None:
        """Staying put costs nothing: at most, it turns the figure."""
        if self._at_shut_door:
            self._player.submit(Declare(self._option.command))
            return
        if not self._stays:
            walk = cmd.Walk(who=self._who, square=self.cursor, face=self._face)
            self._player.submit(Declare(walk, force=force))
        elif self._face:
            turn = cmd.Face(who=self._who, facing=self._face)
            self._player.submit(Declare(turn, force=force))
        self.done = True

    def _walk_and_attack(self) -> None:
        self._confirm()
        if self.done:
            self._player.begin(cmd.Attack.verb, who=self._who)
