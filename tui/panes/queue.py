"""Which rows the top panes have, which one is selected, and which ones are in sight."""

from bisect import bisect_left
from collections.abc import Container, Iterator
from enum import Enum, auto
from typing import NamedTuple

from tui.panes.cells import beyond, window
from tui.panes.view import View

FREE_ROWS = 2
"""Left for everyone else, however many players there are."""


class LineKind(Enum):
    PERSON = auto()
    GROUP = auto()
    FALLEN = auto()
    WAITING = auto()
    SHEETS = auto()
    """Those that nobody has lined up."""
    MEMBER = auto()
    """One person under the unfolded row of several."""


class Line(NamedTuple):
    """One row of the top panes."""

    kind: LineKind
    people: tuple[str, ...]
    group: str = ""
    unfolded: bool = False

    @property
    def several(self) -> bool:
        return self.kind not in (LineKind.PERSON, LineKind.MEMBER)

    @property
    def apart(self) -> bool:
        """Whether it gathers people who take no part in play, and so shows no figures."""
        return self.several and self.kind is not LineKind.GROUP

    @property
    def key(self) -> tuple[LineKind, str]:
        """What stays the same while its people come and go."""
        return self.kind, self.group


class QueueWindow(NamedTuple):
    lines: list[Line]
    after_gap: Container[Line]
    """Those that do not directly follow the row above them in the order of play."""
    beyond: str


class Queue:
    def __init__(self, view: View) -> None:
        self._view = view
        self._unfolded: set[tuple[LineKind, str]] = set()
        self._first = 0
        self._whole = True
        """Whether the selected person stands for their whole group."""
        self._selected = _first_choice(view)
        self._arrange()

    @property
    def selected(self) -> str | None:
        return self._selected

    @property
    def selection(self) -> tuple[str, ...]:
        """The selected person or, on a group's row, its standing members."""
        line = self.cursor
        if line and line.kind is LineKind.GROUP and self._whole:
            return tuple(who for who in line.people if not self._view.is_out(who))
        return (self._selected,) if self._selected else ()

    @property
    def cursor(self) -> Line | None:
        holding = self._lines_of.get(self._selected)
        return holding[0 if self._whole else -1] if holding else None

    def show(self, view: View) -> None:
        """The selection follows the turn, and otherwise stays where it was put."""
        former, self._view = self._view, view
        self._arrange()
        now, before = view.state, former.state
        turn_passed = now.playing and not set(now.playing) & set(before.playing)
        who = self._selected
        out_of_play = who not in view.in_play and who not in former.sheets
        set_aside = out_of_play and view.in_play != former.in_play
        if turn_passed or who not in view.people or set_aside:
            self._selected, self._whole = _first_choice(view), True
        elif self._whole and (line := self.cursor) and line.kind is LineKind.GROUP:
            self.select(line)  # The member who stood for the group may have fallen.

    def choose(self, who: str | None) -> None:
        """Selects one person, even if their group stays folded."""
        if who in self._view.people:
            self._selected, self._whole = who, False

    def select(self, line: Line) -> None:
        standing = (who for who in line.people if not self._view.is_out(who))
        active = self._view.state.active
        self._selected = active if active in line.people else next(standing, line.people[0])
        self._whole = line.kind is not LineKind.MEMBER

    def move(self, rows: int) -> None:
        if line := self.cursor:
            at = self.lines.index(line) + rows
            self.select(self.lines[max(0, min(at, len(self.lines) - 1))])
        elif self.lines:
            self.select(self.lines[0])

    def unfold(self) -> None:
        """Unfolds the selected group, or folds it again. With none selected, takes the first."""
        line = self.cursor
        if line is None or line.kind is LineKind.PERSON:
            line = next(line for line in self.lines if line.several)
            self.select(line)
        if line.unfolded or line.kind is LineKind.MEMBER:
            self.fold_up()
        else:
            self._unfolded.add(line.key)
            self._arrange()

    def show_selected(self) -> None:
        """Unfolds the row that hides whoever is selected."""
        if (line := self.cursor) and line.several:
            self._unfolded.add(line.key)
            self._arrange()

    def fold_up(self) -> None:
        if holding := self._lines_of.get(self._selected):
            self._unfolded.discard(holding[0].key)
            self._whole = True
            self._arrange()

    def in_sight(self, height: int) -> QueueWindow:
        """The players' characters stay, and the others scroll by them.

        They scroll a page at a time, so that a slow link repaints less.
        """
        lines = self.lines
        if len(lines) <= height:
            return QueueWindow(lines, (), "")
        kept = {at for at, line in enumerate(lines) if self._is_player(line)}
        if len(kept) > height - FREE_ROWS:
            kept = set()
        others = [at for at in range(len(lines)) if at not in kept]
        cursor = lines.index(self.cursor) if self.cursor else 0
        at = min(bisect_left(others, cursor), len(others) - 1)
        room = height - len(kept)
        if min(at + 1, len(others) - 1) >= self._first + room:
            self._first = at
        self._first = window(self._first, at, room, len(others))
        page = others[self._first : self._first + room]
        # Whoever has the turn or is about to be hurt displaces the last rows of the page.
        urgent = [at for at in others if at == cursor or self._is_urgent(lines[at])]
        chosen = sorted({*urgent, *page}, key=lambda at: (at != cursor, at not in urgent, at))
        shown = sorted([*kept, *chosen[:room]])
        gaps = {lines[at] for at in shown[1:] if at - 1 not in shown}
        return QueueWindow(
            [lines[at] for at in shown], gaps, beyond(self._first, room, len(others))
        )

    def _arrange(self) -> None:
        self.lines = list(_lines(self._view, self._unfolded))
        self._lines_of: dict[str | None, list[Line]] = {}
        for line in self.lines:
            for who in line.people:
                self._lines_of.setdefault(who, []).append(line)

    def _is_player(self, line: Line) -> bool:
        characters = self._view.state.characters
        in_play = line.kind in (LineKind.PERSON, LineKind.GROUP)
        return in_play and any(characters[who].sheet.player for who in line.people)

    def _is_urgent(self, line: Line) -> bool:
        view = self._view
        return line.kind is not LineKind.MEMBER and any(
            who in view.state.playing or view.due.get(who) for who in line.people
        )


def _first_choice(view: View) -> str | None:
    return view.state.active or next(iter((*view.in_play, *view.waiting)), None)


def _lines(view: View, unfolded: Container[tuple[LineKind, str]]) -> Iterator[Line]:
    places = _places(view)
    down = [line for line in places if _has_fallen(view, line)]
    fallen = tuple(who for line in down for who in line.people)
    bodies = tuple(filter(view.is_out, view.waiting))
    if len(fallen) > 1 or bodies:
        gone = set(down)
        places = [line for line in places if line not in gone]
        places.append(Line(LineKind.FALLEN, fallen + bodies))
    if waiting := tuple(who for who in view.waiting if not view.is_out(who)):
        places.append(Line(LineKind.WAITING if waiting[1:] else LineKind.PERSON, waiting))
    if view.sheets:
        places.append(Line(LineKind.SHEETS, view.sheets))
    for line in places:
        if line.key in unfolded:
            yield line._replace(unfolded=True)
            yield from (Line(LineKind.MEMBER, (who,)) for who in line.people)
        else:
            yield line


def _places(view: View) -> list[Line]:
    """A row for each place in the order of play: a person, or a group."""
    groups = view.state.fight.groups if view.state.fight else view.state.groups
    places: dict[tuple[str, str], list[str]] = {}
    for who in view.in_play:
        group = groups.get(who, "")
        places.setdefault((group, "" if group else who), []).append(who)
    return [
        Line(LineKind.GROUP, tuple(people), group)
        if people[1:]
        else Line(LineKind.PERSON, (people[0],))
        for (group, _who), people in places.items()
    ]


def _has_fallen(view: View, line: Line) -> bool:
    """A player's character never shrinks, and neither does whoever has the turn."""
    state = view.state
    return state.fight is not None and all(
        view.is_out(who) and who != state.active and not state.characters[who].sheet.player
        for who in line.people
    )
