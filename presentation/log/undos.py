"""What an undo, a redo or a correction did, and the marks that they leave in the log."""

from collections.abc import Iterable, Iterator

from engine.history.checkpoint import after_past_step
from engine.history.timeline import Aside, Correction, Moment, Move, Timeline
from engine.model import events as ev
from engine.model.entries import Corrected, Entry, Posted, Redone, Step, Undone
from engine.model.rolls import TestRoll
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, labelled
from presentation.log.typed import step_line, typed_line
from presentation.phrases import faces_text, success_count, with_details

_MOST_LINES = 5
_CORRECTIONS = {
    "amend": N_("Step {step} amended"),
    "strike": N_("Step {step} struck"),
    "insert": N_("Step {step} inserted"),
}


def tell_entry(entry: Entry, timeline: Timeline) -> list[str]:
    """What an undo, a redo, a correction or a post just did. The log tells a step."""
    match entry:
        case Undone(count=count):
            label, state = _("Undone"), timeline.state
            moves = timeline.future[-count:][::-1]
        case Redone(count=count):
            label, moves = _("Redone"), timeline.past[-count:]
            # After a correction, the steps to name people by are no longer where they were.
            state = timeline.state_at(max(0, len(timeline.steps) - _steps_in(moves)))
        case Corrected():
            return [_correction_text(entry) + "."]
        case Posted():
            return [_("Everything so far is marked as posted.")]
        case _:
            return []
    lines = [labelled(label, text) for text in _move_texts(moves[:_MOST_LINES], state)]
    if len(moves) > _MOST_LINES:
        lines.append(_("… and {count} more").format(count=len(moves) - _MOST_LINES))
    return [*lines, _("Now at step {step}.").format(step=len(timeline.steps))]


def aside_lines(aside: Aside, *, in_full: bool) -> list[Span]:
    """A correction always leaves a mark in the log. What was taken away shows only `in_full`."""
    if isinstance(aside.entry, Undone):
        texts = _move_texts(aside.moves, aside.state) if in_full else ()
        return [Span("↶ " + labelled(_("Undone"), text), Tone.DIM) for text in texts]
    lines = [Span(f"✎ {_correction_text(aside.entry)}.", Tone.WARN)]
    (correction,) = aside.moves
    if in_full and isinstance(correction, Correction):
        changed = {change.at for change in aside.entry.changes if change.edit != "insert"}
        lines += [
            was_line(moment)
            for moment in _replayed(correction.displaced, aside.state, correction.start)
            if moment.number in changed
        ]
    return lines


def was_line(moment: Moment) -> Span:
    return Span("  " + labelled(_("was"), step_line(moment)), Tone.DIM)


def _correction_text(entry: Corrected) -> str:
    text = _(_CORRECTIONS[entry.verb])
    if entry.verb == "insert":
        others = len(entry.changes) - 1
    else:
        others = sum(change.at != entry.at for change in entry.changes)
    more = ngettext(
        ", which changed {count} later step", ", which changed {count} later steps", others
    )
    return text.format(step=entry.at) + (more.format(count=others) if others else "")


def _steps_in(moves: Iterable[Move]) -> int:
    return sum(isinstance(move, Step) for move in moves)


def _move_texts(moves: Iterable[Move], state: State) -> Iterator[str]:
    for move in moves:
        if isinstance(move, Correction):
            yield _("the correction of step {step}").format(step=move.entry.at)
            continue
        yield typed_line(Moment(0, move, state, state)) + _dice_of(move)
        state = after_past_step(state, move)


def _dice_of(step: Step) -> str:
    rolls = [event.roll for event in step.events if isinstance(event, ev.Tested | ev.Asked)]
    throws = [
        success_count(roll.successes)
        if isinstance(roll, TestRoll) and roll.called_out
        else faces_text(roll.faces)
        for roll in rolls
    ]
    return with_details("", [" / ".join(throw or "–" for throw in throws)]) if any(throws) else ""


def _replayed(steps: Iterable[Step], state: State, first: int) -> Iterator[Moment]:
    for number, step in enumerate(steps, first):
        before, state = state, after_past_step(state, step)
        yield Moment(number, step, before, state)
