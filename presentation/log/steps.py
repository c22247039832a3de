"""A step as lines of the GM's log."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate

from engine.base.text import match_key
from engine.fold import apply
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.rolls import QuestionRoll
from engine.model.state import State
from presentation.adventure import scene_holds
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, listed
from presentation.log.events import sentences_of
from presentation.log.questions import answer
from presentation.log.sentences import lines_of, shared
from presentation.log.typed import typed_line
from presentation.phrases import quoted, scene_name

_GONE_AFTER = (ev.Left, ev.ConditionEnded)
"""What these speak of is found only in the state before them."""
_SIDE_EFFECTS = (ev.FigurePut, ev.Noticed)
"""What a change to a sheet may bring about, and its line does not say."""
_RESTORED = (ev.PotentialChanged, ev.SupplyChanged)


def tell(moment: Moment) -> list[Span]:
    """One span for each line. A step that a seat played away from the GM names its scene."""
    lines = _told_as_a_whole(moment) or _told(happenings(moment))
    if moment.step.ruling:
        lines.append(Span(_("Forced: the GM's ruling."), Tone.WARN))
    first, *others = lines or [Span(typed_line(moment))]
    if (scene := moment.step.scene) not in (None, moment.before.current):
        first = first._replace(text=f"[{scene or _('first scene')}] {first.text}")
    return [first, *others]


def happenings(moment: Moment) -> Iterator[tuple[ev.Event, State]]:
    """Each event, with the state that names its people: as a rule, the one after it."""
    step, state = moment.step, moment.before
    if isinstance(tempt := step.command, cmd.Tempt) and not has(step, ev.Tempted):
        yield ev.Tempted(tempt.who, tempt.trait), state  # Format 1 had no such event.
    revealed = set()
    for event, after in moment.unfolding():
        if type(event) is ev.Appeared:
            revealed.add(event.who)
            yield event, moment.after  # The fog has its say as the step ends.
        elif not _goes_without_saying(event, step, revealed):
            yield event, state if type(event) in _GONE_AFTER else after
        state = after


def _goes_without_saying(event: ev.Event, step: Step, revealed: Container[str]) -> bool:
    """Whoever is revealed leaves the fog, and whoever surrenders leaves their group."""
    if type(event) is ev.Noticed:
        return event.who in revealed
    return type(event) is ev.Grouped and isinstance(step.command, cmd.Yield)


def still_to_land(state: State) -> Sequence[ev.Event]:
    if not state.rolls:
        return ()
    from engine.judge import pending

    return pending(state)


def tell_pending(state: State) -> list[Span]:
    """What settling the open rolls would do."""
    events = still_to_land(state)
    _now, *states = accumulate(events, lambda old, event: apply(old, (event,)), initial=state)
    return _told(zip(events, states, strict=True), due=True)


def _told_as_a_whole(moment: Moment) -> list[Span]:
    """For the commands whose events, one by one, would say too much."""
    events, after = moment.step.events, moment.after
    match moment.step.command:
        case cmd.Import() as command:
            return [*_imported(command, moment), *_left_out(moment)]
        case cmd.GoToScene(name=name, like=str(like)):
            text = _("Scene: {name}, a copy of {other}.").format(name=name, other=scene_name(like))
            return [Span(text, Tone.ACCENT), *_left_out(moment)]
        case cmd.New() | cmd.Stock():
            names = (event.sheet.name for event in events if isinstance(event, ev.SheetWritten))
            return [Span(labelled(_("New sheet"), listed(names)) + ".")]
        case cmd.Set() | cmd.SetRules() as command:
            what = typed_line(moment).split(maxsplit=1)[1]
            label = _("Changed") if isinstance(command, cmd.Set) else _("House rule")
            moved = (pair for pair in happenings(moment) if type(pair[0]) in _SIDE_EFFECTS)
            return [Span(labelled(label, what)), *_told(moved)]
        case cmd.Sleep():
            settled = _told(pair for pair in happenings(moment) if type(pair[0]) not in _RESTORED)
            refills = _told(
                pair for pair in happenings(moment) if type(pair[0]) is ev.SupplyChanged
            )
            slept = Span(_("Everyone sleeps: all potential is restored."), Tone.GOOD)
            return [*settled, slept, *refills]
        case cmd.Settle():
            if lines := _told(happenings(moment)):
                return lines
            answers = (
                labelled(after.name(roll.who), answer(roll))
                for roll in moment.before.rolls
                if isinstance(roll, QuestionRoll)
            )
            return [Span(_("Settled. {answers}.").format(answers=clauses(answers)), Tone.DIM)]
    return []


def _imported(command: cmd.Import, moment: Moment) -> Iterator[Span]:
    laid = {match_key(e.name) for e in moment.step.events if isinstance(e, ev.SceneLaid)}
    if count := len(command.sheets):
        text = ngettext("{count} sheet imported", "{count} sheets imported", count)
        names = listed(sheet.name for sheet in command.sheets)
        yield Span(labelled(text.format(count=count), names) + ".")
    kept = []
    for scene in command.scenes:
        if match_key(scene.name) in laid:
            yield Span(labelled(f"{_('Scene')} {quoted(scene.name)}", scene_holds(scene)) + ".")
        else:
            kept.append(scene.name)
    if kept:
        text = ngettext(
            "The party has been in {scenes}, which is left as it is.",
            "The party has been in {scenes}, which are left as they are.",
            len(kept),
        )
        yield Span(text.format(scenes=listed(map(quoted, kept))), Tone.WARN)
    yield from _told(
        pair for pair in happenings(moment) if type(pair[0]) is ev.FigurePut and pair[0].grew
    )


def _left_out(moment: Moment) -> list[Span]:
    """Those whom a new scene should have held."""
    texts = (
        N_("{who} is lined up elsewhere, and is left out of {scene}."),
        N_("{who} are lined up elsewhere, and are left out of {scene}."),
    )
    return lines_of(
        shared(moment.after.name(who), *texts, Tone.WARN, scene=scene_name(event.name))
        for event in moment.step.events
        if isinstance(event, ev.SceneLaid)
        for who in event.without
    )


def _told(events: Iterable[tuple[ev.Event, State]], *, due: bool = False) -> list[Span]:
    return lines_of(
        sentence for event, state in events for sentence in sentences_of(event, state, due=due)
    )
