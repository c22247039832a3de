"""An account in the GM's words, with the arithmetic of each quality and each damage."""

from collections.abc import Iterable, Iterator, Mapping
from typing import assert_never

from engine.model.events import Event
from engine.players.account import Account, BlowEnding, Ending, Figures, Result, RollEnding
from engine.players.sightings import Told
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, total_of
from presentation.log.events import sentences_of
from presentation.log.sentences import Sentence, Share
from presentation.phrases import in_order, people

_VERDICTS: Mapping[Ending, str] = {
    BlowEnding.MISSED: N_("Miss on {who}"),
    BlowEnding.PARRIED: N_("Miss on {who}"),
    BlowEnding.WARDED: N_("Warded off by {who}, quality {quality}"),
    BlowEnding.GRAZED: N_("Graze on {who}, quality 0"),
    BlowEnding.HIT: N_("Hit on {who}, quality {quality}"),
    RollEnding.PASSED: N_("Success, quality {quality}"),
    RollEnding.FAILED: N_("Failure"),
    RollEnding.PREVAILED: N_("Success against {who}, quality {quality}"),
    RollEnding.RESISTED: N_("Failure against {who}"),
    RollEnding.SHRUGGED_OFF: N_("No effect on {who}, quality {quality}"),
}


def verdict(result: Result, target: str) -> str:
    """`target` names all those who fared so."""
    return _(_VERDICTS[result.ending]).format(who=target, quality=result.quality)


def account_sentences(accounts: Iterable[Account], *, due: bool = False) -> Iterator[Sentence]:
    """With `due`, they speak of what has not landed yet."""
    for account in accounts:
        for result in account.results:
            if not result.among_several:
                yield _lone(result)
            elif due and result.is_blow:
                yield _pending_blow(result)
            else:
                yield _in_a_volley(result)
            if result.effect:
                yield from _followed(result.effect, due)
        for told in account.consequences:
            yield from _followed(told, due)


def _followed(told: Told, due: bool) -> Iterable[Sentence]:
    event, state = told
    assert isinstance(event, Event)
    return sentences_of(event, state, due=due)


def _lone(result: Result) -> Share:
    """Targets that fare alike, figure for figure, share their lines."""
    return Share(
        tuple(_lines(result, "?")),
        result.known.name(result.target or ""),
        lambda targets: _lines(result, people(targets)),
    )


def _in_a_volley(result: Result) -> Share:
    """Those whose tests came out alike, figure for figure, share their lines."""
    head, *details = lines = _lines(result, result.known.name(result.target or ""))
    tone = Tone.STRONG if result.success else Tone.PLAIN

    def tell(names: list[str]) -> list[Span]:
        return [Span(f"{people(names)} → {head.text}", tone), *details]

    return Share(tuple(lines), result.known.name(result.who), tell)


def _pending_blow(result: Result) -> Share:
    """One line for each target, which leaves the log in view. The arithmetic comes as it lands."""
    name = result.known.name

    def tell(blows: list[Result]) -> list[Span]:
        named = ((name(blow.who), blow) for blow in blows)
        return [Span(blows_text(name(result.target or ""), named), Tone.STRONG)]

    return Share((Result, result.target), result, tell)


def blows_text(target: str, blows: Iterable[tuple[str, Result]]) -> str:
    """How a volley stands on one target. Each blow comes with its attacker's name."""
    hits, qualities, warded, misses = [], [], [], []
    for name, blow in in_order(blows):
        assert isinstance(blow.ending, BlowEnding)
        match blow.ending:
            case BlowEnding.MISSED | BlowEnding.PARRIED:
                misses.append(name)
            case BlowEnding.WARDED:
                warded.append(name)
            case BlowEnding.HIT | BlowEnding.GRAZED:
                hits.append(name)
                qualities.append(str(blow.quality))
            case _:
                assert_never(blow.ending)
    hit = ngettext("{who} hits (quality {quality})", "{who} hit (quality {quality})", len({*hits}))
    parts = (
        (hits, hit),
        (warded, ngettext("{who} is warded off", "{who} are warded off", len({*warded}))),
        (misses, ngettext("{who} misses", "{who} miss", len({*misses}))),
    )
    told = (
        text.format(who=people(who), quality=" / ".join(qualities)) for who, text in parts if who
    )
    return labelled(_("On {who}").format(who=target), clauses(told)) + "."


def _lines(result: Result, target: str) -> list[Span]:
    assert result.figures
    roll, outcome = result.figures
    head = verdict(result, target)
    if not outcome.success:
        return [Span(labelled(head, _shortfall(result.figures)), Tone.STRONG)]
    terms = [
        (_("successes"), roll.successes),
        (_("cancelled"), -outcome.cancelled),
        (_("difficulty"), -roll.difficulty),
        (_("base"), result.known.rules.quality_base),
    ]
    lines = [Span(f"{head} = {total_of(terms)}", Tone.STRONG)]
    if roll.blows and outcome.quality:
        lines.append(Span(_damage_text(result.figures), Tone.DIM))
    return lines


def _shortfall(figures: Figures) -> str:
    roll, cancelled = figures.roll, figures.outcome.cancelled
    text = _("successes {got}, {needed} needed")
    if cancelled:
        text = ngettext(
            "successes {got} − cancelled {cancelled}, {needed} needed",
            "successes {got} − cancelled {cancelled}, {needed} needed",
            cancelled,
        )
    return text.format(got=roll.successes, cancelled=cancelled, needed=max(1, roll.difficulty))


def _damage_text(figures: Figures) -> str:
    roll, outcome = figures
    blow = next(blow for blow in roll.blows if blow.target == outcome.target)
    strength = total_of(
        [
            (_("power"), blow.power),
            (_("weapon"), blow.weapon),
            (_("armour"), -blow.armour),
            (_("shield"), -blow.shield),
        ]
    )
    full = outcome.undefended or outcome.damage
    text = _("damage {damage} = {quality} × ({strength})").format(
        damage=full, quality=outcome.quality, strength=strength
    )
    if outcome.damage == full:
        return text
    defended = _("defended down to {damage}").format(damage=outcome.damage)
    return f"{text}, {defended}"
