"""What the players noticed, in sentences."""

from collections.abc import Iterable, Iterator
from functools import partial

from engine.base.record import changed
from engine.model import events as ev
from engine.model.character import Character
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.players.account import Account, Result
from engine.players.public import UNSEEN, PublicView
from engine.players.revisions import Revision
from engine.players.shape import Shape
from engine.players.sightings import Advanced, Looks, Renamed, Rolled, Sighting, Told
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
    Revision.CORRECTED: N_("The GM corrected an earlier step."),
}


def lines_of(told: Iterable[Told]) -> list[Span]:
    """Of what is done. How a roll came out is told from its account."""
    return sentences.lines_of(
        each for seen, known in told for each in sighting_sentences(seen, known)
    )


def account_lines(accounts: Iterable[Account], *, due: bool = False) -> list[Span]:
    """With `due`, they speak of what has not landed yet."""
    return sentences.lines_of(each for account in accounts for each in _account(account, due))


def _account(account: Account, due: bool) -> Iterator[Sentence]:
    """A blow of a volley, and the harm that follows it, go to their target's one line."""
    for result in account.results:
        if result.among_several and result.is_blow:
            yield Share((Result, result.target), result, partial(_struck, due=due))
            continue
        yield _lone(result)
        if result.effect:
            yield from sighting_sentences(*result.effect, due)
    for told in account.consequences:
        yield from sighting_sentences(*told, due)


def _struck(results: list[Result], *, due: bool) -> list[Span]:
    effects = [result.effect for result in results if result.effect]
    wounds = [(each, known) for each, known in effects if isinstance(each, ev.Wounded)]
    looks = [_looks(each, known) for each, known in effects if isinstance(each, Looks)]
    target = results[0].known.name(results[0].target or "")
    results.sort(key=lambda result: result.who != UNSEEN)  # Their place in the order is a secret.
    stranger = _("someone unseen")
    blows = ((stranger if r.who == UNSEEN else r.known.name(r.who), r) for r in results)
    lines = [Span(outcomes.blows_text(target, blows), Tone.STRONG)]
    lines += summed(wounds, due=due) if wounds else sentences.lines_of(looks[-1:])
    return [Span(" ".join(line.text for line in lines), lines[-1].tone)]


def revision_line(revision: Revision) -> Span:
    return Span(_(_REVISIONS[revision]), Tone.WARN)


def name_of(view: PublicView, who: str) -> str:
    return _name(view.known, who)


def _name(known: State, who: str) -> str:
    return _("Someone unseen") if who == UNSEEN else known.name(who)


def sighting_sentences(sighting: Sighting, known: State, due: bool = False) -> Iterable[Sentence]:
    if isinstance(sighting, ev.Asked):
        return questions.question_lines(sighting.roll, known)
    if isinstance(sighting, ev.Intended):
        deed = deed_text(sighting.command, known)
        text = _("{who} intends: {line}")
        line = deed[0].lower() + deed[1:]
        return [Span(text.format(who=known.name(sighting.who), line=line), Tone.NOTE)]
    if isinstance(sighting, ev.IntentionWithdrawn):
        text = _("{who} withdraws an intention.")
        return [Span(text.format(who=known.name(sighting.who)), Tone.DIM)]
    if isinstance(sighting, ev.Handed) and UNSEEN in (sighting.giver, sighting.receiver):
        return sentences_of(sighting, _naming_the_unseen(sighting, known))
    if isinstance(sighting, ev.Event):
        return sentences_of(sighting, known, due=due)
    if isinstance(sighting, Advanced):
        gains = listed(f"{name} {old} → {new}" for name, old, new in sighting.gains)
        head = _("{who} improves").format(who=known.name(sighting.who))
        return [Span(labelled(head, gains) + ".", Tone.GOOD)]
    if isinstance(sighting, Renamed):
        text = _("{was} is now called {who}.")
        return [Span(text.format(was=sighting.was, who=known.name(sighting.who)), Tone.STRONG)]
    if isinstance(sighting, Rolled):
        return _rolled(sighting, known)
    return [_looks(sighting, known)] if isinstance(sighting, Looks) else ()


def _naming_the_unseen(handed: ev.Handed, known: State) -> State:
    subject = handed.receiver if handed.taken else handed.giver
    name = _("Someone unseen") if subject == UNSEEN else _("someone unseen")
    stranger = Character(id=UNSEEN, sheet=Sheet(name=name))
    return changed(known, characters={**known.characters, UNSEEN: stranger})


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
    elif rolled.opposes and not (rolled.roll and rolled.targets):
        opponent = known.name(rolled.targets[0]) if rolled.targets else _("someone unseen")
        yield Span(labelled(rolls.opposing(_name(known, rolled.who), opponent), count))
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


def _lone(result: Result) -> Share:
    """Targets that fare alike share a line, and so do those who took the same test."""

    def tell(names: list[str]) -> list[Span]:
        if result.among_several:
            return [Span(f"{people(names)} → {outcomes.verdict(result, target)}.", Tone.STRONG)]
        return [Span(outcomes.verdict(result, people(names)) + ".", Tone.STRONG)]

    target = result.known.name(result.target or "")
    if result.among_several:
        alike = outcomes.verdict(result, target)
        return Share((Result, alike), _name(result.known, result.who), tell)
    return Share((Result, outcomes.verdict(result, "?")), target, tell)


def _looks(looks: Looks, known: State) -> Share:
    text = with_details(_(SHAPES[looks.shape]), [looks.state]) + "."
    tone = Tone.PLAIN if looks.shape is Shape.UNHURT else Tone.HARM
    return Share(text, known.name(looks.who), lambda who: [Span(labelled(people(who), text), tone)])
