"""How a test came out, with the arithmetic of its quality and its damage."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engine.model.rolls import Outcome, TestRoll
from engine.model.state import State
from engine.queries.exchange import is_warded
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, total_of
from presentation.log.sentences import Share
from presentation.phrases import in_order, people

if TYPE_CHECKING:
    from engine.players.sightings import Landed


def is_volley(state: State) -> bool:
    """Whether several tests are open side by side, so that each line must say whose it is."""
    return any(isinstance(roll, TestRoll) and roll.exchange for roll in state.rolls)


def verdict(target: str, success: bool, quality: int, *, warded: bool = False) -> str:
    """`target` is a name, or nothing for a plain test."""
    if not target:
        text = _("Success, quality {quality}") if success else _("Failure")
    elif not success:
        text = _("Miss on {who}")
    elif warded:
        text = _("Warded off by {who}, quality {quality}")
    else:
        text = _("Hit on {who}, quality {quality}") if quality else _("Graze on {who}, quality 0")
    return text.format(who=target, quality=quality)


def lone_outcome(outcome: Outcome, state: State) -> Share:
    """Of the one open test. Targets that fare alike, figure for figure, share their lines."""
    return Share(
        tuple(_outcome_lines(outcome, state, "?")),
        state.name(outcome.target or ""),
        lambda targets: _outcome_lines(outcome, state, people(targets)),
    )


def _outcome_lines(outcome: Outcome, state: State, target: str) -> list[Span]:
    """`state` still has the exchange open."""
    action = _action(outcome, state)
    head = verdict(target, outcome.success, outcome.quality, warded=is_warded(outcome))
    if not outcome.success:
        return [Span(labelled(head, _shortfall(action, outcome.cancelled)), Tone.STRONG)]
    terms = [
        (_("successes"), action.successes),
        (_("cancelled"), -outcome.cancelled),
        (_("difficulty"), -action.difficulty),
        (_("base"), state.rules.quality_base),
    ]
    lines = [Span(f"{head} = {total_of(terms)}", Tone.STRONG)]
    if outcome.target is not None and outcome.quality:
        lines.append(Span(_damage_text(outcome, action), Tone.DIM))
    return lines


def _shortfall(action: TestRoll, cancelled: int) -> str:
    text = _("successes {got}, {needed} needed")
    if cancelled:
        text = ngettext(
            "successes {got} − cancelled {cancelled}, {needed} needed",
            "successes {got} − cancelled {cancelled}, {needed} needed",
            cancelled,
        )
    return text.format(got=action.successes, cancelled=cancelled, needed=max(1, action.difficulty))


def volley_outcome(outcome: Outcome, state: State) -> Share:
    """Those whose tests came out alike, figure for figure, share their lines."""
    head, *details = lines = _outcome_lines(outcome, state, state.name(outcome.target or ""))

    def tell(names: list[str]) -> Iterator[Span]:
        yield Span(f"{people(names)} → {head.text}", Tone.STRONG if outcome.success else Tone.PLAIN)
        yield from details

    return Share(tuple(lines), state.name(_action(outcome, state).who), tell)


def pending_blow(outcome: Outcome, state: State) -> Share:
    """One line for each target, which leaves the log in view. The arithmetic comes as it lands."""
    target, attacker = state.name(outcome.target or ""), state.name(_action(outcome, state).who)

    def tell(blows: list[tuple[str, Outcome]]) -> list[Span]:
        return [Span(blows_text(target, blows), Tone.STRONG)]

    return Share((Outcome, outcome.target), (attacker, outcome), tell)


def blows_text(target: str, blows: Iterable[tuple[str, "Outcome | Landed"]]) -> str:
    """How a volley stands on one target. Each blow comes with its attacker's name."""
    hits, qualities, warded, misses = [], [], [], []
    for name, blow in in_order(blows):
        if not blow.success:
            misses.append(name)
        elif is_warded(blow) if isinstance(blow, Outcome) else blow.warded:
            warded.append(name)
        else:
            hits.append(name)
            qualities.append(str(blow.quality))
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
