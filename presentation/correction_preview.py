"""What the GM is shown before a correction is made: what matters at a table, then the details."""

from collections.abc import Iterable, Iterator

from engine.fold import apply
from engine.history.corrections import Plan
from engine.history.corrections.plan import Reaction
from engine.history.landmarks import has_any
from engine.history.timeline import Timeline
from engine.judge import pending
from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log.differences import differences
from presentation.log.narrator import Narrator
from presentation.log.steps import tell_pending
from presentation.log.typed import step_line
from presentation.phrases import dice_count, faces_text, track_text, with_details
from presentation.refusals.describe import conflict_line

_ROLLING = frozenset({ev.Tested, ev.Asked, ev.Retested, ev.Reasked})


def conflict_lines(plan: Plan) -> list[Span]:
    title = _("These later steps no longer stand")
    return _section(title, map(conflict_line, plan.conflicts), Tone.HARM)


def summary_lines(plan: Plan) -> list[Span]:
    """Wounds, falls, reactions and clocks. Empty if the correction changes none of them."""
    before, after = _once_settled(plan.before), _once_settled(plan.after)
    wounds = list(_wound_lines(before, after, plan.after))
    lines = [*wounds, *(Span(_reaction_text(each), Tone.WARN) for each in plan.reactions)]
    lines += map(Span, _clock_texts(before, after))
    if not lines:
        return []
    if plan.reactions and not wounds:
        lines.insert(0, Span(_("Nobody's wounds change.")))
    if plan.made and has_any(plan.made.step, _ROLLING):
        lines += [Span(text, Tone.DIM) for text in _in_the_log(plan)[:2]]
    told = {reaction.step for reaction in plan.reactions}
    if count := sum(1 for moment in plan.dropped if moment.number not in told):
        text = ngettext(
            "{count} later step goes with it.", "{count} later steps go with it.", count
        )
        lines.append(Span(text.format(count=count), Tone.WARN))
    return lines


def detail_lines(plan: Plan) -> list[Span]:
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
    changes = differences(plan.before, plan.after)
    if plan.passes:
        changes.append(labelled(_("Turns never played, and now passed"), listed(plan.passes)))
    if plan.before.rolls != plan.after.rolls:
        changes += [labelled(_("Pending"), line.text) for line in tell_pending(plan.after)]
    return [
        *_section(_("What changes"), changes or _no_figure_changes(plan)),
        *_section(_("The log will read"), _in_the_log(plan) if plan.changes else []),
        *_section(_("Dice added"), added, Tone.WARN),
        *_section(_("Pools that changed"), recounted, Tone.WARN),
        *_section(_("These steps go with it"), map(step_line, plan.dropped)),
    ]


def _section(title: str, texts: Iterable[str], tone: Tone = Tone.PLAIN) -> list[Span]:
    body = [Span("  " + text, tone) for text in texts]
    return [Span(title, Tone.HEADING), *body] if body else []


def _once_settled(state: State) -> State:
    return apply(state, pending(state))


def _wound_lines(before: State, after: State, unsettled: State) -> Iterator[Span]:
    """Those who fall or stand come first. A blow that is still open counts as landed."""
    people = [who for who in after.characters if _wounds(before, who) != _wounds(after, who)]
    for who in sorted(people, key=lambda who: _is_out(before, who) == _is_out(after, who)):
        now, name = after.track(who), after.name(who)
        if _is_out(before, who) != now.out:
            name = (_("{who} now falls") if now.out else _("{who} now stands")).format(who=name)
        was = _wounds(before, who)[0]
        figures = _("dead") if after.characters[who].dead else track_text(now)
        text = labelled(name, _("wounds {was} → {now}").format(was=was, now=figures))
        if _wounds(unsettled, who) != _wounds(after, who):
            text = with_details(text, [_("pending")])
        yield Span(text, Tone.HARM if _wounds(after, who) > _wounds(before, who) else Tone.GOOD)


def _wounds(state: State, who: str) -> tuple[int, bool]:
    if who not in state.characters:
        return 0, False
    return state.track(who).ticked, state.characters[who].dead


def _is_out(state: State, who: str) -> bool:
    return who in state.characters and state.track(who).out


def _clock_texts(before: State, after: State) -> Iterator[str]:
    for name, now in after.clocks.items():
        if (was := before.clocks.get(name)) and was.filled != now.filled:
            yield labelled(now.name, f"{was.filled}/{was.size} → {now.filled}/{now.size}")


def _reaction_text(reaction: Reaction) -> str:
    if reaction.now is None:
        return _("{who}'s reaction is dropped.").format(who=reaction.was)
    text = _("{who}'s reaction is now {other}'s, with the same dice.")
    return text.format(who=reaction.was, other=reaction.now)


def _no_figure_changes(plan: Plan) -> list[str]:
    if not plan.changes:
        return [_("Nothing: the step is the same as before.")]
    leaves = [_("The step leaves the log.")] if plan.made is None else []
    return [*leaves, _("Today's figures stay as they are.")]


def _in_the_log(plan: Plan) -> list[str]:
    if plan.made is None:
        return []
    return [line.text for line in Narrator(Timeline()).own(plan.made)]
