"""Undos, redos and corrections in words: what they would do, and what they did."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from engine.fold import apply
from engine.history.corrections import Plan
from engine.history.timeline import Aside, Correction, Moment, Move, Timeline
from engine.model import events as ev
from engine.model.entries import Corrected, Entry, Redone, Step, Undone
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log.story import tell_pending, track_text, turn_text, typed_line
from presentation.refusals.describe import conflict_line, step_line

_MOST_LINES = 5
_COUNTERS = {
    "action_reserve": N_("action reserve"),
    "reaction_reserve": N_("reaction reserve"),
    "aubaines": N_("aubaines"),
    "potential": N_("potential"),
}


def tell_entry(entry: Entry, timeline: Timeline) -> list[str]:
    """What an undo, a redo or a correction just did. Nothing for a step, which the log tells."""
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
    text = _("Step {step} amended") if entry.verb == "amend" else _("Step {step} struck")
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
        # A step played after an undone correction may not fit the state without it.
        with suppress(LookupError):
            state = apply(state, move.events)


def _dice_of(step: Step) -> str:
    rolls = [event.roll for event in step.events if isinstance(event, ev.Tested | ev.Asked)]
    return f" ({' '.join(map(str, rolls[0].faces))})" if rolls and rolls[0].faces else ""


def _replayed(steps: Iterable[Step], state: State, first: int) -> Iterator[Moment]:
    for number, step in enumerate(steps, first):
        before, state = state, apply(state, step.events)
        yield Moment(number, step, before, state)


def plan_lines(plan: Plan) -> list[Span]:
    """What the GM is shown before a correction is made."""
    added = [
        _("Rolled for step {step}: {faces}").format(step=at, faces=" ".join(map(str, faces)))
        for at, faces in plan.added.items()
    ]
    passes = [labelled(_("Turns passed"), listed(plan.passes))] if plan.passes else []
    changes = differences(plan.before, plan.after)
    if plan.before.rolls != plan.after.rolls:
        changes += [labelled(_("Pending"), line.text) for line in tell_pending(plan.after)]
    sections = [
        (_("These later steps no longer stand"), map(conflict_line, plan.conflicts), Tone.HARM),
        (_("What changes"), changes or [_("Nothing.")], Tone.PLAIN),
        (_("Dice added"), added, Tone.WARN),
        (_("These steps go with it"), [*map(step_line, plan.dropped), *passes], Tone.PLAIN),
    ]
    lines = []
    for title, texts, tone in sections:
        if body := [Span("  " + text, tone) for text in texts]:
            lines += [Span(title, Tone.HEADING), *body]
    return lines


def differences(before: State, after: State) -> list[str]:
    lines = []
    for who in {**before.characters, **after.characters}:
        if who not in after.characters:
            lines.append(labelled(before.name(who), _("no longer there")))
        elif who not in before.characters:
            lines.append(labelled(after.name(who), _("now there")))
        elif changes := _changes_to(who, before, after):
            lines.append(labelled(after.name(who), "; ".join(changes)))
    if before.pot != after.pot:
        lines.append(labelled(_("Pot"), f"{before.pot} → {after.pot}"))
    if after.active is not None and before.active != after.active:
        lines.append(turn_text(after.name(after.active)) + ".")
    return lines


def _changes_to(who: str, before: State, after: State) -> list[str]:
    old, new = _figures(who, before), _figures(who, after)
    return [f"{label} {old[label]} → {new[label]}" for label in old if old[label] != new[label]]


def _figures(who: str, state: State) -> dict[str, str]:
    character = state.characters[who]
    return {
        _("name"): character.name,
        _("wounds"): _("dead") if character.dead else track_text(state.track(who)),
        **{_(label): str(getattr(character, name)) for name, label in _COUNTERS.items()},
        _("stance"): character.stance.french if character.stance else "–",
        _("states"): listed(condition.name for condition in character.conditions) or "–",
    }
