"""The shared screen: the part of the map and the rows of the order that can be read from a sofa."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import dist, inf
from typing import NamedTuple

from engine.players.public import PublicView
from engine.queries.map import footprints
from presentation.base.i18n import _, ngettext
from web.page.drawing import Drawing, DrawnFigure
from web.page.people import Participant

_WIDEST = 28, 16
"""The most squares that leave a figure's letter over 24 pixels high, at 1920 × 1080."""
_CLOSE_UP, _MARGIN = (19, 11), 2
"""The size of the view while every figure fits in it, with so many squares round them."""
_SPLITS = ((1, 1), (2, 1), (3, 1), (2, 2), (3, 2), (4, 2), (4, 3))
"""Columns and rows of views, for a party that has split up."""
_PACE = 4
"""A view moves by so many squares at a time, so that it does not shift at every walk."""


class Views(NamedTuple):
    columns: int
    drawings: tuple[Drawing, ...]


class _Box(NamedTuple):
    across: range
    down: range

    @classmethod
    def of(cls, figure: DrawnFigure) -> "_Box":
        (column, row), side = figure.square, figure.side
        return cls(range(column, column + side), range(row, row + side))

    def around(self, other: "_Box") -> "_Box":
        spans = zip(self, other, strict=True)
        return _Box(*(range(min(a.start, b.start), max(a.stop, b.stop)) for a, b in spans))

    def fits(self, size: tuple[int, int], margin: int = 0) -> bool:
        return len(self.across) + 2 * margin <= size[0] and len(self.down) + 2 * margin <= size[1]


def views(whole: Drawing, view: PublicView) -> Views:
    """As few as hold every player's character and whoever is playing, with the others near them."""
    if not whole.figures:
        return Views(1, (whole,))
    everyone = reduce(_Box.around, map(_Box.of, whole.figures))
    if everyone.fits(_CLOSE_UP, _MARGIN):
        columns, size, boxes = 1, _CLOSE_UP, [everyone]
    elif everyone.fits(_WIDEST):
        columns, size, boxes = 1, _WIDEST, [everyone]
    else:
        columns, size, boxes = _split(whole.figures, view)
    framed = (
        whole._replace(
            across=_window(whole.across, box.across, size[0]),
            down=_window(whole.down, box.down, size[1]),
        )
        for box in boxes
    )
    return Views(columns, tuple(framed))


def _split(
    figures: Sequence[DrawnFigure], view: PublicView
) -> tuple[int, tuple[int, int], list[_Box]]:
    """How many columns of views, the size of each, and what each must hold."""
    needed = {view.active, *(character.id for character in view.party)}
    busy = {*view.known.playing, *(who for roll in view.rolls for who in (roll.who, *roll.targets))}
    first = [each for each in figures if each.id in needed] or figures[-1:]
    for columns, rows in _SPLITS:
        size = (_WIDEST[0] + 1) // columns - 1, (_WIDEST[1] + 1) // rows - 1
        boxes: list[_Box] = []
        for figure in sorted(first, key=lambda figure: figure.square):
            if not _join(boxes, figure, size):
                boxes.append(_Box.of(figure))
        if len(boxes) <= columns * rows:
            break

    def remoteness(figure: DrawnFigure) -> tuple[bool, bool, float]:
        near = min(dist(figure.square, each.square) for each in first)
        return figure.id not in busy, figure.out, near

    for figure in sorted(figures, key=remoteness):
        _join(boxes, figure, size)
    return columns, size, boxes


def _join(boxes: list[_Box], figure: DrawnFigure, size: tuple[int, int]) -> bool:
    """Widens the first box that would still fit in a view with this figure, if there is one."""
    for at, box in enumerate(boxes):
        if (wider := box.around(_Box.of(figure))).fits(size):
            boxes[at] = wider
            return True
    return False


def _window(whole: range, held: range, size: int) -> range:
    """So many lines of the whole, about those that it must hold, with a margin if it can."""
    spare = max(0, min(_MARGIN, (size - len(held)) // 2))
    start = round((held.start + held.stop - size) / 2 / _PACE) * _PACE
    start = min(max(start, held.stop + spare - size), held.start - spare)
    start = max(whole.start, min(start, whole.stop - size))
    return range(start, min(start + size, whole.stop))


def roster(
    everyone: Sequence[Participant], view: PublicView
) -> tuple[list[Participant], dict[str, int]]:
    """One row for each group of NPCs; and, by id, the rank from 1 of each row that may be left out.

    The page drops the last ranks until the rest fit: the fallen, then those far from the party,
    then those who play last. The players' characters and whoever is playing always stay.
    """
    party = {each.id for each in view.party}
    groups = view.fight.groups if view.fight else {npc.id: npc.group for npc in view.npcs}
    figures = footprints(view.known)
    heroes = [figure.square for who, figure in figures.items() if who in party]

    def group_of(person: Participant) -> tuple[str, str]:
        group = "" if person.id in party else groups.get(person.id, "")
        return (group, "") if group else ("", person.id)

    def remoteness(members: Sequence[Participant]) -> float:
        squares = [figures[each.id].square for each in members if each.id in figures]
        return min((dist(own, hero) for own in squares for hero in heroes), default=inf)

    rows, distances = [], {}
    for (name, _id), each in groupby(everyone, group_of):
        members = list(each)
        rows.append(row := _folded(name, members, view))
        distances[row.id] = remoteness([member for member in members if not member.out])
    now = next((at for at, row in enumerate(rows) if row.active), 0)
    spare = [row for row in rows[now:] + rows[:now] if row.id not in party and not row.active]
    spare.sort(key=lambda row: (row.out, distances[row.id]))
    return rows, {row.id: rank for rank, row in enumerate(spare, 1)}


def _folded(group: str, members: Sequence[Participant], view: PublicView) -> Participant:
    """It bears the letter of a member who still stands."""
    if len(members) == 1:
        return members[0]
    up = [member for member in members if not member.out]
    first, count = (up or members)[0], len(up)
    standing = ngettext("{count} standing", "{count} standing", count).format(count=count)
    return first._replace(
        name=f"{group} ×{len(members)}",
        letter=first.letter if view.map else group[0],
        active=any(member.active for member in members),
        wounds=standing if up else _("out"),
        details="",
    )
