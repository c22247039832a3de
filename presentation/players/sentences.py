"""What the players noticed, in sentences."""

from collections.abc import Iterable, Iterator

from engine.model import events as ev
from engine.model.state import State
from engine.players.public import UNSEEN, PublicView
from engine.players.revisions import Revision
from engine.players.sightings import Landed, Looks, Rolled, Sighting
from engine.players.witness import Told
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log import outcomes, questions, rolls, sentences
from presentation.log.events import sentences_of
from presentation.log.sentences import Sentence, Share
from presentation.phrases import people, success_count
from presentation.standing import SHAPES

_REVISIONS = {
    Revision.UNDONE: N_("The GM took something back here."),
    Revision.CORRECTED: N_("The GM corrected something above."),
}


def lines_of(told: Iterable[Told], *, due: bool = False) -> list[Span]:
    """With `due`, they speak of what has not landed yet."""
    return sentences.lines_of(
        sentence for sighting, known in told for sentence in _sentences(sighting, known, due)
    )


def revision_line(revision: Revision) -> Span:
    return Span(_(_REVISIONS[revision]), Tone.WARN)


def name_of(view: PublicView, who: str) -> str:
    return _name(view.known, who)


def _name(known: State, who: str) -> str:
    return _("Someone unseen") if who == UNSEEN else known.name(who)


def _sentences(sighting: Sighting, known: State, due: bool) -> Iterable[Sentence]:
    if isinstance(sighting, ev.Asked):
        return questions.question_lines(sighting.roll, known)
    if isinstance(sighting, ev.Event):
        return sentences_of(sighting, known, due=due)
    if isinstance(sighting, Rolled):
        return _rolled(sighting, known)
    return [_landed(sighting, known) if isinstance(sighting, Landed) else _looks(sighting, known)]


def _rolled(rolled: Rolled, known: State) -> Iterator[Sentence]:
    attacker = None
    if rolled.answers and rolled.among_several:
        attacker = _("someone unseen") if rolled.answers == UNSEEN else known.name(rolled.answers)
    count = success_count(rolled.successes)
    if rolled.attack and not rolled.targets:
        head = _("{who} attacks someone unseen").format(who=known.name(rolled.who))
        yield Span(labelled(head, count))
        yield from rolls.test_lines(rolled.roll, known)[1:] if rolled.roll else ()
    elif rolled.roll:
        yield from rolls.test_lines(rolled.roll, known, attacker=attacker)
    elif rolled.who == UNSEEN:
        targets = listed(map(known.name, rolled.targets))
        yield Span(labelled(_("Someone unseen attacks {targets}").format(targets=targets), count))
    elif rolled.targets and not rolled.reaction:
        yield Share((Rolled, rolled.targets), (rolled, known), _volley)
    else:
        head = rolls.deed(
            known, rolled.who, rolled.targets, reaction=rolled.reaction, attacker=attacker
        )
        yield Span(labelled(head, count))


def _volley(attacks: list[tuple[Rolled, State]]) -> list[Span]:
    """NPCs who attack the same targets in one step share a line."""
    first, known = attacks[0]
    if len(attacks) == 1:
        head = rolls.deed(known, first.who, first.targets, reaction=False)
        return [Span(labelled(head, success_count(first.successes)))]
    head = _("{who} attack {targets}").format(
        who=people(known.name(rolled.who) for rolled, known in attacks),
        targets=listed(map(known.name, first.targets)),
    )
    counts = " / ".join(str(rolled.successes) for rolled, _known in attacks)
    return [Span(labelled(head, f"{_('successes')} {counts}"))]


def _landed(landed: Landed, known: State) -> Sentence:
    text = outcomes.verdict(landed.target, landed.success, landed.quality, known) + "."
    if not landed.among_several:
        return Span(text, Tone.STRONG)

    def tell(names: list[str]) -> list[Span]:
        unseen_first = sorted(names, key=lambda name: name != _("Someone unseen"))
        return [Span(f"{people(unseen_first)} → {text}", Tone.STRONG)]

    return Share(text, _name(known, landed.who), tell)


def _looks(looks: Looks, known: State) -> Span:
    cause = f" ({looks.state})" if looks.state else ""
    return Span(f"{labelled(known.name(looks.who), _(SHAPES[looks.shape]))}{cause}.", Tone.HARM)
