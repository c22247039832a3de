"""A row's wounds: one person's boxes, or a bar for each member of a group."""

from engine.players.shape import Shape
from engine.rules.wounds import Track
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Row, Span, Tone, signed
from presentation.phrases import people
from presentation.standing import SHAPES
from tui.panes.cells import spread
from tui.panes.queue import Line, LineKind
from tui.panes.view import View

_STATUS_WIDTH = 7
_GAUGE_WIDTH = 4
_BARS = "▁▃▅▇"
_SHAPE_BARS = dict(zip(Shape, _BARS, strict=False))


def wounds_row(view: View, line: Line, width: int) -> Row:
    if line.apart:
        names = () if line.kind is LineKind.SHEETS else map(view.state.name, line.people)
        return (Span(" " + people(names), Tone.DIM),)
    who, status = line.people[0], wound_status(view, line)
    status = status._replace(text=status.text and status.text + " ")
    if line.kind is LineKind.GROUP:
        gap = " " if 2 * len(line.people) < width - len(status.text) else ""
        bars = (_bar(view, member, gap) for member in line.people)
        return spread((Span(" "), *bars), (status,), width)
    if shape := view.shapes.get(who):
        return (Span(" " + _(SHAPES[shape]), Tone.DIM if shape.out else Tone.PLAIN),)
    boxes = _boxes(view.state.track(who), view.due.get(who, 0), width - 1 - _STATUS_WIDTH)
    return spread((Span(" "), *boxes), (status,), width)


def gauge(view: View, line: Line) -> Row:
    """A few cells, however long the track. A group's gauge is that of all its tracks together."""
    if any(who in view.shapes for who in line.people):
        return ()
    tracks = [view.state.track(who) for who in line.people]
    ticked, total = sum(t.ticked for t in tracks), sum(t.total for t in tracks)
    due = sum(view.due.get(who, 0) for who in line.people)
    return tuple(_cells(ticked, due, total, _GAUGE_WIDTH))


def wound_status(view: View, line: Line) -> Span:
    who = line.people[0]
    if due := sum(view.due.get(each, 0) for each in line.people):
        return Span(_("{count} due").format(count=due), Tone.WARN)
    if line.several:
        count = sum(1 for each in line.people if _bar(view, each).text in _BARS[1:])
        hurt = ngettext("{count} hurt", "{count} hurt", count).format(count=count)
        return Span(hurt if count else "", Tone.HARM)
    if shape := view.shapes.get(who):
        return Span(_(SHAPES[shape]), Tone.DIM if shape.out else Tone.PLAIN)
    track = view.state.track(who)
    if track.out:
        return Span(_("dead") if view.state.characters[who].dead else _("out"), Tone.HARM)
    return Span(f"{signed(-track.penalty)}D" if track.penalty else "", Tone.HARM)


def _bar(view: View, who: str, gap: str = "") -> Span:
    if view.is_out(who):
        return Span("✗" + gap, Tone.DIM)
    if view.due.get(who):
        return Span("▣" + gap, Tone.WARN)
    if who in view.shapes:
        bar = _SHAPE_BARS[view.shapes[who]]
    else:
        track = view.state.track(who)
        bar = _BARS[_share(track.ticked, track.total, len(_BARS) - 1)]
    return Span(bar + gap, Tone.DIM if bar == _BARS[0] else Tone.HARM)


def _boxes(track: Track, due: int, room: int) -> list[Span]:
    """Level by level if that fits, else end to end, else as a gauge with its figures."""
    if track.total > room:
        cells = max(1, room - len(f" {track.total}/{track.total}"))
        figures = Span(f" {track.ticked}/{track.total}", Tone.DIM)
        return [*_cells(track.ticked, due, track.total, cells), figures]
    spaced = track.total + len(track.levels) - 1 <= room
    return [
        cell._replace(text=" " + cell.text) if spaced and at and at % track.boxes == 0 else cell
        for at, cell in enumerate(_cells(track.ticked, due, track.total, track.total))
    ]


def _cells(ticked: int, due: int, total: int, count: int) -> list[Span]:
    full, coming = (min(count, _share(boxes, total, count)) for boxes in (ticked, ticked + due))
    return [
        *[Span("■", Tone.HARM)] * full,
        *[Span("▣", Tone.WARN)] * (coming - full),
        *[Span("□", Tone.DIM)] * (count - coming),
    ]


def _share(boxes: int, total: int, cells: int) -> int:
    """Rounded up, so that the least wound shows."""
    return -(-boxes * cells // total)
