"""A step as lines of the GM's log."""

from collections.abc import Iterable

from engine.fold import apply
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.judge import pending
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.rolls import QuestionRoll
from engine.model.state import State
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, listed
from presentation.log.events import sentences_of
from presentation.log.questions import answer
from presentation.log.sentences import Sentence, lines_of
from presentation.log.typed import typed_line


def tell(moment: Moment) -> list[Span]:
    """One span for each line. A step that a seat played away from the GM names its scene."""
    lines = _told_as_a_whole(moment) or _told(moment.before, events_to_tell(moment.step))
    if moment.step.ruling:
        lines.append(Span(_("Forced: the GM's ruling."), Tone.WARN))
    first, *others = lines or [Span(typed_line(moment))]
    if (scene := moment.step.scene) not in (None, moment.before.current):
        first = first._replace(text=f"[{scene or _('first scene')}] {first.text}")
    return [first, *others]


def events_to_tell(step: Step) -> tuple[ev.Event, ...]:
    """Its events, and the temptation that format 1 recorded in the command alone."""
    if isinstance(tempt := step.command, cmd.Tempt) and not has(step, ev.Tempted):
        return ev.Tempted(tempt.who, tempt.trait), *step.events
    return step.events


def tell_pending(state: State) -> list[Span]:
    """What settling the open exchange would do."""
    return _told(state, pending(state), due=True)


def _told_as_a_whole(moment: Moment) -> list[Span]:
    """For the commands whose events, one by one, would say too much."""
    events, after = moment.step.events, moment.after
    match moment.step.command:
        case cmd.Import(sheets=sheets):
            count = len(sheets)
            text = ngettext("{count} sheet imported", "{count} sheets imported", count)
            return [Span(labelled(text.format(count=count), listed(s.name for s in sheets)) + ".")]
        case cmd.New() | cmd.Stock():
            names = (event.sheet.name for event in events if isinstance(event, ev.SheetWritten))
            return [Span(labelled(_("New sheet"), listed(names)) + ".")]
        case cmd.Set() | cmd.SetRules() as command:
            what = typed_line(moment).split(maxsplit=1)[1]
            label = _("Changed") if isinstance(command, cmd.Set) else _("House rule")
            return [Span(labelled(label, what))]
        case cmd.Sleep():
            settled = [event for event in events if not isinstance(event, ev.PotentialChanged)]
            slept = Span(_("Everyone sleeps: all potential is restored."), Tone.GOOD)
            return [*_told(moment.before, settled), slept]
        case cmd.Settle() if not _told(moment.before, events):
            answers = (
                labelled(after.name(roll.who), answer(roll))
                for roll in moment.before.rolls
                if isinstance(roll, QuestionRoll)
            )
            return [Span(_("Settled. {answers}.").format(answers=clauses(answers)), Tone.DIM)]
    return []


def _told(state: State, events: Iterable[ev.Event], *, due: bool = False) -> list[Span]:
    sentences: list[Sentence] = []
    for event in events:
        before, state = state, apply(state, (event,))
        sentences += sentences_of(event, before if isinstance(event, ev.Left) else state, due=due)
    return lines_of(sentences)
