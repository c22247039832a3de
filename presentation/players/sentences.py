"""What the players noticed, in sentences."""

from collections.abc import Iterable

from engine.model import events as ev
from engine.model.state import State
from engine.players.log import Revision, Told
from engine.players.public import UNSEEN, PublicView
from engine.players.sightings import Landed, Looks, Rolled, Sighting, Tempted
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log import rolls
from presentation.log.events import tell_event
from presentation.log.phrases import success_count
from presentation.standing import SHAPES

_REVISIONS = {
    Revision.UNDONE: N_("The GM took something back here."),
    Revision.CORRECTED: N_("The GM corrected something above."),
}


def lines_of(told: Iterable[Told], *, due: bool = False) -> list[Span]:
    """With `due`, they speak of what has not landed yet."""
    return [line for sighting, known in told for line in _lines(sighting, known, due)]


def revision_line(revision: Revision) -> Span:
    return Span(_(_REVISIONS[revision]), Tone.WARN)


def name_of(view: PublicView, who: str) -> str:
    return view.name(who) or _("Someone unseen")


def _lines(sighting: Sighting, known: State, due: bool) -> list[Span]:
    match sighting:
        case ev.Event():
            return tell_event(sighting, known, due=due)
        case Rolled(roll=roll) if roll:
            return rolls.test_lines(roll, known)
        case Rolled(successes=successes):
            return [Span(labelled(_deed(sighting, known), success_count(successes)))]
        case Landed(target, success, quality):
            return [Span(rolls.verdict(target, success, quality, known) + ".", Tone.STRONG)]
        case Looks(who, shape):
            return [Span(labelled(known.name(who), _(SHAPES[shape])) + ".", Tone.HARM)]
        case Tempted(who, trait):
            return [Span(_("{who} gives in ({trait}).").format(who=known.name(who), trait=trait))]


def _deed(rolled: Rolled, known: State) -> str:
    if rolled.who == UNSEEN:
        targets = listed(map(known.name, rolled.targets))
        return _("Someone unseen attacks {targets}").format(targets=targets)
    return rolls.deed(known, rolled.who, rolled.targets, reaction=rolled.reaction)
