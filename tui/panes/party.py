"""A Wastburg table at a glance: everyone's aubaines and traits."""

from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone, dotted
from tui.panes.aubaines import PIPS_WIDTH, pips
from tui.panes.cells import padded, width_of, wrap
from tui.panes.combatants import Head, head_of
from tui.panes.queue import Line
from tui.panes.remarks import remark
from tui.panes.view import View
from tui.panes.wounds import gauge, wound_status


def party_rows(view: View, line: Line, head: Head, width: int) -> list[Row]:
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
    if standing := _standing(view, line, width - margin):
        texts.append(standing)
    first, *others = texts or [()]
    return [(*start, Span(" "), *first), *((Span(" " * margin), *text) for text in others)]


def _standing(view: View, line: Line, room: int) -> Row:
    boxes = gauge(view, line)
    hurt = any(box.tone is not Tone.DIM for box in boxes)
    status, said = wound_status(view, line), remark(view, line, room)
    parts = [span for span in (status, said) if span.text]
    spaced = (span._replace(text=span.text + " ") for span in parts)
    return (*((*boxes, Span(" ")) if hurt else ()), *spaced)
