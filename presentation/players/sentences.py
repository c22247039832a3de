"""What the players noticed, in sentences."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.model import events as ev
from engine.model.state import State
from engine.players.public import UNSEEN, PublicView, Shape
from engine.players.revisions import Revision
from engine.players.sightings import Advanced, Landed, Looks, Rolled, Sighting
from engine.players.witness import Told
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, labelled, listed
from presentation.log import outcomes, questions, rolls, sentences
from presentation.log.events import sentences_of
from presentation.log.events.harm import summed
from presentation.log.sentences import Sentence, Share
from presentation.phrases import few_or_crowd, in_order, people, success_count, with_details
from presentation.players.deeds import deed_text
from presentation.standing import SHAPES

_REVISIONS = {
    Revision.UNDONE: N_("The GM took something back here."),
    Revision.CORRECTED: N_("The GM corrected something above."),
}


def lines_of(told: Iterable[Told], *, due: bool = False) -> list[Span]:
    """With `due`, they speak of what has not landed yet."""
    return sentences.lines_of(_in_sequence(told, due))


def _in_sequence(told: Iterable[Told], due: bool) -> Iterator[Sentence]:
    """A blow of a volley, and the harm that follows it, go to their target's one line."""
    struck = None
    for each in told:
        sighting, known = each
        if isinstance(sighting, Landed) and sighting.among_several and sighting.target:
            struck = sighting.target
            yield Share((Landed, struck), each, partial(_struck, due=due))
            continue
        if isinstance(sighting, ev.Wounded | Looks) and sighting.who == struck:
            yield Share((Landed, struck), each, partial(_struck, due=due))
        else:
            yield from _sentences(sighting, known, due)
        struck = None


def _struck(told: list[Told], *, due: bool) -> list[Span]:
    blows = [(_name(known, each.who), each) for each, known in told if isinstance(each, Landed)]
    wounds = [(each, known) for each, known in told if isinstance(each, ev.Wounded)]
    looks = [_looks(each, known) for each, known in told if isinstance(each, Looks)]
    target = told[0].known.name(blows[0][1].target or "")
    blows.sort(key=lambda blow: blow[1].who != UNSEEN)  # Their place in the order is a secret.
    lines = [Span(outcomes.blows_text(target, blows), Tone.STRONG)]
    lines += summed(wounds, due=due) if wounds else sentences.lines_of(looks[-1:])
    return [Span(" ".join(line.text for line in lines), lines[-1].tone)]


def revision_line(revision: Revision) -> Span:
    return Span(_(_REVISIONS[revision]), Tone.WARN)


def name_of(view: PublicView, who: str) -> str:
    return _name(view.known, who)


def _name(known: State, who: str) -> str:
    return _("Someone unseen") if who == UNSEEN else known.name(who)


def _sentences(sighting: Sighting, known: State, due: bool) -> Iterable[Sentence]:
    if isinstance(sighting, ev.Asked):
        return questions.question_lines(sighting.roll, known)
    if isinstance(sighting, ev.Intended):
        deed = deed_text(sighting.command, known)
        text = _("{who} intends: {line}")
        line = deed[0].lower() + deed[1:]
        return [Span(text.format(who=known.name(sighting.who), line=line), Tone.NOTE)]
    if isinstance(sighting, ev.Event):
        return sentences_of(sighting, known, due=due)
    if isinstance(sighting, Advanced):
        gains = listed(f"{name} {old} → {new}" for name, old, new in sighting.gains)
        head = _("{who} improves").format(who=known.name(sighting.who))
        return [Span(labelled(head, gains) + ".", Tone.GOOD)]
    if isinstance(sighting, Rolled):
        return _rolled(sighting, known)
    return [_landed(sighting, known) if isinstance(sighting, Landed) else _looks(sighting, known)]


def _rolled(rolled: Rolled, known: State) -> Iterator[Sentence]:
    attacker = None
    if rolled.answers and rolled.among_several:
        attacker = _("someone unseen") if rolled.answers == UNSEEN else known.name(rolled.answers)
    count = success_count(rolled.successes)
    if rolled.blast and not rolled.roll:
        head = _("{who} aims at {square}").format(
            who=_name(known, rolled.who), square=rolled.blast.at
        )
        yield Span(labelled(head, count))
        yield from rolls.caught_lines(map(known.name, rolled.targets))
    elif rolled.attack and not rolled.targets and not rolled.blast:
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
    named = in_order((known.name(rolled.who), rolled.successes) for rolled, known in attacks)
    targets = few_or_crowd(map(known.name, first.targets))
    head = _("{who} attack {targets}").format(who=people(dict(named)), targets=targets)
    counts = " / ".join(str(count) for _who, count in named)
    return [Span(labelled(head, f"{_('successes')} {counts}"))]


def _landed(landed: Landed, known: State) -> Share:
    """Targets that fare alike share a line, and so do those who took the same test."""

    def tell(names: list[str]) -> list[Span]:
        targets = people(names) if landed.target else ""
        text = outcomes.verdict(targets, landed.success, landed.quality, warded=landed.warded)
        whose = f"{people(names)} → " if landed.among_several else ""
        return [Span(f"{whose}{text}.", Tone.STRONG)]

    alike = (
        landed.target is None,
        landed.success,
        landed.quality,
        landed.warded,
    )
    return Share((Landed, *alike), _name(known, landed.target or landed.who), tell)


def _looks(looks: Looks, known: State) -> Share:
    text = with_details(_(SHAPES[looks.shape]), [looks.state]) + "."
    tone = Tone.PLAIN if looks.shape is Shape.UNHURT else Tone.HARM
    return Share(text, known.name(looks.who), lambda who: [Span(labelled(people(who), text), tone)])
