"""How a test came out, with the arithmetic of its quality and its damage."""

from collections.abc import Iterator

from engine.model.rolls import Outcome, TestRoll
from engine.model.state import State
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, total_of
from presentation.log.sentences import Share
from presentation.phrases import people


def is_volley(state: State) -> bool:
    """Whether several tests are open side by side, so that each line must say whose it is."""
    return any(isinstance(roll, TestRoll) and roll.exchange for roll in state.rolls)


def verdict(target: str | None, success: bool, quality: int, state: State) -> str:
    if target is None:
        text = _("Success, quality {quality}") if success else _("Failure")
    elif success:
        text = _("Hit on {who}, quality {quality}") if quality else _("Graze on {who}, quality 0")
    else:
        text = _("Miss on {who}")
    return text.format(who=state.name(target or ""), quality=quality)


def outcome_lines(outcome: Outcome, state: State) -> list[Span]:
    """`state` still has the exchange open."""
    action = _action(outcome, state)
    head = verdict(outcome.target, outcome.success, outcome.quality, state)
    terms = [(_("successes"), action.successes), (_("cancelled"), -outcome.cancelled)]
    if not outcome.success:
        needed = _("{count} needed").format(count=max(1, action.difficulty))
        return [Span(labelled(head, f"{total_of(terms)}, {needed}"), Tone.STRONG)]
    terms += [(_("difficulty"), -action.difficulty), (_("base"), state.rules.quality_base)]
    lines = [Span(f"{head} = {total_of(terms)}", Tone.STRONG)]
    if outcome.target is not None and outcome.quality:
        lines.append(Span(_damage_text(outcome, action), Tone.DIM))
    return lines


def volley_outcome(outcome: Outcome, state: State) -> Share:
    """Those whose tests came out alike, figure for figure, share their lines."""
    head, *details = lines = outcome_lines(outcome, state)

    def tell(names: list[str]) -> Iterator[Span]:
        yield Span(f"{people(names)} → {head.text}", Tone.STRONG if outcome.success else Tone.PLAIN)
        yield from details

    return Share(tuple(lines), state.name(_action(outcome, state).who), tell)


def pending_blow(outcome: Outcome, state: State) -> Share:
    """One line for each target, which leaves the log in view. The arithmetic comes as it lands."""

    def tell(blows: list[Outcome]) -> Iterator[Span]:
        hits = [blow for blow in blows if blow.success]
        misses = [blow for blow in blows if not blow.success]
        hit = ngettext("{who} hits (quality {quality})", "{who} hit (quality {quality})", len(hits))
        missed = ngettext("{who} misses", "{who} miss", len(misses))
        quality = " / ".join(str(blow.quality) for blow in hits)
        parts = (
            text.format(
                who=people(state.name(_action(b, state).who) for b in some), quality=quality
            )
            for text, some in ((hit, hits), (missed, misses))
            if some
        )
        label = _("On {who}").format(who=state.name(outcome.target or ""))
        yield Span(labelled(label, clauses(parts)) + ".", Tone.STRONG)

    return Share((Outcome, outcome.target), outcome, tell)


def _action(outcome: Outcome, state: State) -> TestRoll:
    action = state.rolls[outcome.exchange]
    assert isinstance(action, TestRoll)
    return action


def _damage_text(outcome: Outcome, action: TestRoll) -> str:
    blow = next(blow for blow in action.blows if blow.target == outcome.target)
    strength = total_of(
        [
            (_("power"), blow.power),
            (_("weapon"), blow.weapon),
            (_("armour"), -blow.armour),
            (_("shield"), -blow.shield),
        ]
    )
    full = outcome.damage
    if outcome.defended is not None:
        # Format 1 stored the factors, and not their product.
        full = outcome.undefended or outcome.quality * blow.strength
    text = _("damage {damage} = {quality} × ({strength})").format(
        damage=full, quality=outcome.quality, strength=strength
    )
    if outcome.damage == full:
        return text
    defended = _("defended down to {damage}").format(damage=outcome.damage)
    return f"{text}, {defended}"
