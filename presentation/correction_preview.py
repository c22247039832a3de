"""What the GM is shown before a correction is made."""

from engine.fold import apply
from engine.history.corrections import Plan
from engine.history.timeline import Moment
from presentation.base.i18n import _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log.differences import differences
from presentation.log.steps import tell, tell_pending
from presentation.log.typed import step_line
from presentation.phrases import dice_count, faces_text
from presentation.refusals.describe import conflict_line


def plan_lines(plan: Plan, old: Moment) -> list[Span]:
    """`old` is the step that is amended or struck."""
    added = [
        _("Rolled for step {step}: {faces}").format(step=at, faces=faces_text(faces))
        for at, faces in plan.added.items()
    ]
    recounted = [
        _("Step {step}: {who} called out successes for {was}, and now has {now}.").format(
            step=each.step, who=each.who, now=dice_count(each.now), was=dice_count(each.was)
        )
        for each in plan.recounted
    ]
    passes = [labelled(_("Turns passed"), listed(plan.passes))] if plan.passes else []
    changes = differences(plan.before, plan.after)
    if plan.before.rolls != plan.after.rolls:
        changes += [labelled(_("Pending"), line.text) for line in tell_pending(plan.after)]
    sections = [
        (_("These later steps no longer stand"), map(conflict_line, plan.conflicts), Tone.HARM),
        (_("What changes"), changes or _in_the_log(plan, old), Tone.PLAIN),
        (_("Dice added"), added, Tone.WARN),
        (_("Pools that changed"), recounted, Tone.WARN),
        (_("These steps go with it"), [*map(step_line, plan.dropped), *passes], Tone.PLAIN),
    ]
    lines = []
    for title, texts, tone in sections:
        if body := [Span("  " + text, tone) for text in texts]:
            lines += [Span(title, Tone.HEADING), *body]
    return lines


def _in_the_log(plan: Plan, old: Moment) -> list[str]:
    """What changes when none of today's figures does."""
    if not plan.changes:
        return [_("Nothing: the step is the same as before.")]
    unchanged, step = _("Today's figures stay as they are."), plan.changes[0].step
    if step is None:
        return [_("The step leaves the log."), unchanged]
    new = Moment(old.number, step, old.before, apply(old.before, step.events))
    return [_("The log will read:"), *("  " + line.text for line in tell(new)), unchanged]
