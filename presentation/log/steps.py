"""A step as lines of the GM's log."""

from collections.abc import Iterable
from itertools import groupby

from engine.fold import apply
from engine.history.timeline import Moment
from engine.judge import pending
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll
from engine.model.state import State
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, listed
from presentation.log import rolls
from presentation.log.events import arrivals, tell_event
from presentation.log.typed import typed_line


def tell(moment: Moment) -> list[Span]:
    """One span for each line."""
    lines = _told_as_a_whole(moment) or _told(moment.before, moment.step.events)
    command = moment.step.command
    if isinstance(command, cmd.Tempt):
        text = _("{who} gives in ({trait}).")
        lines.insert(0, Span(text.format(who=moment.before.name(command.who), trait=command.trait)))
    if moment.step.ruling:
        lines.append(Span(_("Forced: the GM's ruling."), Tone.WARN))
    return lines or [Span(typed_line(moment))]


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
                labelled(after.name(roll.who), rolls.answer(roll))
                for roll in moment.before.rolls
                if isinstance(roll, QuestionRoll)
            )
            return [Span(_("Settled. {answers}.").format(answers=clauses(answers)), Tone.DIM)]
    return []


def _told(state: State, events: Iterable[ev.Event], *, due: bool = False) -> list[Span]:
    lines: list[Span] = []
    for _kind, alike in groupby(events, _run_of):
        run = list(alike)
        before, state = state, apply(state, run)
        first = run[0]
        if isinstance(first, ev.TieRolled):
            lines.append(_ties(run, state))
        elif isinstance(first, ev.Joined):
            lines.append(arrivals(run, state, hidden=first.hidden))
        else:
            lines += tell_event(first, before if isinstance(first, ev.Left) else state, due=due)
    return lines


def _run_of(event: ev.Event) -> object:
    """Events that give the same answer in a row share a sentence."""
    if isinstance(event, ev.Joined):
        return event.hidden
    return event.tag if isinstance(event, ev.TieRolled) else object()


def _ties(events: list[ev.Event], state: State) -> Span:
    faces = {e.who: "-".join(map(str, e.faces)) for e in events if isinstance(e, ev.TieRolled)}
    rolled = listed(f"{state.name(who)} ({dice})" for who, dice in faces.items())
    return Span(labelled(_("Tie-break"), rolled), Tone.DIM)
