"""Marks: pinning them, the harm that they do, and their end."""

from attrs import asdict, evolve

from engine.base import limits
from engine.base.refusal import MapImpossible, Refusal
from engine.base.text import spelt_as_known
from engine.judge.draft import Draft, judges
from engine.judge.map import checks
from engine.judge.settling import harm
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.map import Mark
from engine.model.state import State
from engine.queries.blasts import covered
from engine.queries.map import footprint
from engine.queries.map_fog import in_view, shows_in
from engine.queries.marks import marks_of
from engine.rules.geometry.area import Area
from engine.rules.geometry.footprints import Footprint


@judges(cmd.SetMark)
def _mark(draft: Draft, command: cmd.SetMark) -> None:
    pin(draft, Mark(**asdict(command, recurse=False)))


def pin(draft: Draft, mark: Mark) -> None:
    marks = checks.map_of(draft.state).marks
    checks.must_be_on_map(draft.state, *mark.corners)
    if taken := spelt_as_known(mark.name, (each.name for each in marks)):
        raise Refusal(MapImpossible.MARK_TAKEN, name=taken)
    if len(marks) >= limits.MARKS:
        raise Refusal(MapImpossible.TOO_MANY_MARKS, most=limits.MARKS)
    draft.emit(ev.Marked(evolve(mark, squares=_squares_of(draft.state, mark).written)))


def _squares_of(state: State, mark: Mark) -> Area:
    """A radius covers what an area's would or, from a rectangle, spreads until it meets walls."""
    area, ground = (
        Area.rectangle(mark.corners[0], mark.corners[-1]),
        checks.map_of(state).grid.ground,
    )
    if len(area) == 1:
        return area | covered(state, mark.corners[0], mark.radius)
    for _ in range(mark.radius):
        area |= (area - ground.opaque).widened() & ground.whole - ground.opaque
    return area


@judges(cmd.Unmark)
def _unmark(draft: Draft, command: cmd.Unmark) -> None:
    known = [mark.name for mark in checks.map_of(draft.state).marks]
    name = spelt_as_known(command.name, known)
    if name is None:
        raise Refusal(MapImpossible.NO_SUCH_MARK, name=command.name, known=known)
    draft.emit(ev.Unmarked(name))


def suffer_marks(draft: Draft, who: str) -> None:
    """As a turn begins on them."""
    if (marks := marks_of(draft.state)) and (figure := footprint(draft.state, who)):
        under = figure.area
        for mark in marks:
            if mark.hurt and mark.area & under:
                suffer(draft, who, mark, figure)


def suffer(draft: Draft, who: str, mark: Mark, figure: Footprint) -> None:
    """A trap that springs out of the players' sight stays hidden."""
    state, victim = draft.state, draft.character(who)
    in_the_open = not checks.map_of(state).fog or shows_in(in_view(state), figure)
    if mark.hidden and (victim.sheet.player or (in_the_open and not victim.concealed)):
        draft.emit(ev.Sprung(mark.name, next((mark.area & figure.area).squares())))
    harm(draft, who, mark.hurt, mark=mark.name)
    if mark.once:
        draft.emit(ev.Unmarked(mark.name, "spent"))


def end_marks(draft: Draft, *, with_fight: bool = False) -> None:
    """Those whose last sequence has begun, or all that are timed."""
    timed = (mark for mark in marks_of(draft.state) if mark.sequences is not None)
    draft.emit(*(ev.Unmarked(m.name, "over") for m in timed if with_fight or not m.sequences))
