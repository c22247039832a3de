"""A row of the queue: in three panes, in one piece beside the map, or with Wastburg's traits."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from presentation.base.i18n import _, ngettext, pgettext
from presentation.base.spans import Row, Span, Tone, dotted
from presentation.phrases import copy_stem
from tui.panes.aubaines import PIPS_WIDTH, pips
from tui.panes.cells import padded, width_of, wrap
from tui.panes.queue import Line, LineKind
from tui.panes.remarks import remark
from tui.panes.view import View, sign_of
from tui.panes.wounds import gauge, wound_status

_MOST_PIPS = 3
_STANCE_WIDTH = 6
_BESIDE_NAMES = 17


class RowHead(NamedTuple):
    """How the beginning of a row is drawn."""

    width: int
    """That of the names."""
    selected: bool = False
    after_gap: bool = False
    figure: Row = ()
    """What stands for this row on the map."""


def longest_name(view: View, lines: Iterable[Line]) -> int:
    return max((cell_len("".join(_name(view, line))) for line in lines), default=0)


def name_width(longest: int, pane_width: int) -> int:
    return min(longest, max(8, pane_width - _BESIDE_NAMES))


def head_of(view: View, line: Line, head: RowHead) -> Row:
    """Whether it has the turn, its side and its name."""
    state, first = view.state, view.state.characters[line.people[0]]
    active = state.active in line.people and line.kind is not LineKind.MEMBER
    tone = Tone.STRONG if first.sheet.player else Tone.PLAIN
    if active:
        tone = Tone.ACCENT
    elif line.apart or first.waiting or not _standing(view, line):
        tone = Tone.DIM
    stem, ending = _name(view, line)
    if cell_len(stem + ending) > head.width:
        stem = padded(stem, head.width - cell_len(ending))
    return (
        Span("▶", Tone.ACCENT) if active else Span("⋮" if head.after_gap else " ", Tone.DIM),
        _side_sign(view, line),
        *head.figure,
        Span(f" {padded(stem + ending, head.width)} ", Tone.PICKED if head.selected else tone),
    )


def initiative_row(view: View, line: Line, head: RowHead, width: int) -> Row:
    """The stance gives way to a pressing remark that needs its room."""
    row = head_of(view, line, head)
    room = width - width_of(row)
    said, beside = remark(view, line, room), room - _STANCE_WIDTH
    if line.apart or (said.tone is Tone.NOTE and cell_len(said.text) > beside):
        return (*row, said)
    said = remark(view, line, beside) if beside >= _STANCE_WIDTH else Span("")
    first = view.state.characters[(_standing(view, line) or line.people)[0]]
    stance = f"{first.stance.short} {first.sheet.dice_in(first.stance)}" if first.stance else ""
    return (*row, Span(stance.ljust(_STANCE_WIDTH), Tone.DIM), said)


def reserves_row(view: View, line: Line, width: int) -> Row:
    if line.apart or not (counts := _reserves(view, line)):
        return ()
    labels = [pgettext("reserve", "act"), pgettext("reserve", "re")]
    if width < len("".join(labels)) + 2 * _MOST_PIPS + 4:
        labels = [label[0] for label in labels]
    return tuple(
        span
        for label, each in zip(labels, counts, strict=True)
        for span in (Span(f" {label} ", Tone.DIM), _pips(each, _MOST_PIPS))
    )


def compact_row(view: View, line: Line, head: RowHead, width: int) -> Row:
    """Both reserves, a gauge of wounds, and the most pressing thing to say."""
    row = head_of(view, line, head)
    if line.apart:
        return row
    pips = [_pips(each, 2) for each in _reserves(view, line)] or [Span("  ")] * 2
    row += (pips[0], Span(" "), pips[1], Span(" "), *gauge(view, line), Span(" "))
    room, status = width - width_of(row), wound_status(view, line)
    said = remark(view, line, room)
    if not status.text:
        return (*row, said)
    if said.tone is Tone.NOTE and cell_len(f"{status.text} {said.text}") <= room:
        return (*row, status, Span(" "), said)
    # Pending damage comes first. Other wounds give way to a pressing remark.
    due = any(view.due.get(who) for who in line.people)
    return (*row, said if said.tone is Tone.NOTE and not due else status)


def _name(view: View, line: Line) -> tuple[str, str]:
    """A name, and the ending that tells it apart, which is kept when the name is cut."""
    arrow = "▾" if line.unfolded else "▸"
    if line.kind is LineKind.GROUP:
        return arrow + line.group, f" {len(_standing(view, line))}/{len(line.people)}"
    if line.apart:
        count = len(line.people)
        text = {
            LineKind.FALLEN: ngettext("{count} fallen", "{count} fallen", count),
            LineKind.WAITING: ngettext("{count} waiting", "{count} waiting", count),
            LineKind.SHEETS: ngettext("{count} sheet", "{count} sheets", count),
        }[line.kind]
        return arrow + text.format(count=count), ""
    indent = " " if line.kind is LineKind.MEMBER else ""
    name = indent + view.state.name(line.people[0])
    stem = copy_stem(name).removesuffix(" ") or name
    return stem, name.removeprefix(stem)


def _side_sign(view: View, line: Line) -> Span:
    people = [view.state.characters[who] for who in line.people if who in view.state.lineup]
    one_side = len({character.side_key for character in people}) == 1
    return sign_of(view.sides, people[0]) if one_side and len(view.sides) > 1 else Span(" ")


def _standing(view: View, line: Line) -> list[str]:
    return [who for who in line.people if not view.is_out(who)]


def _reserves(view: View, line: Line) -> tuple[list[int], ...]:
    """The action reserves, then the reaction reserves, of those who have any to show."""
    people = [view.state.characters[w] for w in _standing(view, line) if w in view.state.lineup]
    if not (people := [character for character in people if character.stance]):
        return ()
    return [c.action_reserve for c in people], [c.reaction_reserve for c in people]


def _pips(counts: list[int], width: int) -> Span:
    """For a group whose members differ, the most that any of them has."""
    most = max(counts)
    text = "●" * most if most <= width else f"●{most}"
    if min(counts) < most:
        text = f"≤{most}"
    return Span((text or "·").ljust(width), Tone.WARN if most else Tone.DIM)


def party_rows(view: View, line: Line, head: RowHead, width: int) -> list[Row]:
    """One person's rows. Wounds and states get a row only when there are any."""
    character = view.state.characters[line.people[0]]
    holds = not line.several and (character.sheet.player or character.aubaines)
    start = (
        *head_of(view, line, head),
        pips(character.aubaines) if holds else Span(padded(_("NPC"), PIPS_WIDTH), Tone.DIM),
    )
    margin = width_of(start) + 1
    traits = wrap(dotted(*character.sheet.traits), width - margin) if character.sheet.traits else []
    texts: list[Row] = [(Span(text),) for text in traits]
    if condition := _condition(view, line, width - margin):
        texts.append(condition)
    first, *others = texts or [()]
    return [(*start, Span(" "), *first), *((Span(" " * margin), *text) for text in others)]


def _condition(view: View, line: Line, room: int) -> Row:
    boxes = gauge(view, line)
    hurt = any(box.tone is not Tone.DIM for box in boxes)
    status, said = wound_status(view, line), remark(view, line, room)
    parts = [span for span in (status, said) if span.text]
    spaced = (span._replace(text=span.text + " ") for span in parts)
    return (*((*boxes, Span(" ")) if hurt else ()), *spaced)
